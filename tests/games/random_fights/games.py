"""What the invariants need to know about each game. It comes from the rules, and is not read from the packs."""

from collections.abc import Callable
from dataclasses import dataclass


def nothing(*arguments):
    pass


@dataclass(frozen=True, kw_only=True)
class Traits:
    """Actions, conditions, resources and fields are given by id, with spaces between."""

    hp_below_zero: bool = False
    commoner: str = "recruit"  # A catalog entry with no special defenses.
    budget: str  # The resources that pay for a turn's actions.
    free: str  # Actions that may cost none of them.
    any_turn: str = ""  # Actions that may be taken on another's turn, besides spells of an immediate action.
    attacks: str  # Actions that attack, and are paid for.
    last_attacks: str  # Those after which the turn holds no other.
    helpless: str  # Conditions in which nothing can be done.
    within_action: str = ""  # Conditions that end with the action that brought them.
    until_next_turn: str  # Conditions that are over when their bearer's next turn starts.
    counters: str = ""  # Fields that are empty as a turn starts.
    urgent: str = ""  # Conditions that end within minutes, for better or worse.
    penalty: str  # A harmful condition that only its duration ends.
    hurt: Callable = lambda rules, game, victim, amount: game.rules.hurt(victim, amount, rules.DamageType.SLASHING)
    ignite: Callable | None = None  # Starts damage that comes every round.
    rest: Callable = lambda game: game.pass_time(8 * HOUR)
    disarm: Callable
    equip: Callable = nothing  # Gives a creature what no sample in the catalog has.
    mishap: Callable = nothing  # Something that the GM does to a creature between turns.


MINUTE, HOUR = 10, 600


def add_a_free_ability(rules, creature):
    creature.abilities += (rules.Effect(label="jeer", actions=0, conditions={rules.Condition.FRIGHTENED: 1}),)


def set_alight(rules, game, victim):
    game.rules.inflict_persistent(victim, rules.Dice.parse("1d4 + 10"), rules.DamageType.FIRE)


def leave_in_the_cold(rules, game, victim):
    victim.environment = rules.catalog.environment.killing_frost


def drain_constitution(rules, game, victim):
    game.rules.harm_ability(victim, rules.Statistic.CONSTITUTION, 2, drains=True)


GAMES = {
    "pf2e": Traits(
        commoner="raider",
        budget="action extra_action",
        free="speak release delay leave_cover use_ability",
        any_turn="speak",
        attacks="strike",
        last_attacks="",
        helpless="dead unconscious petrified",
        within_action="sneaking",
        until_next_turn="shield_raised gaze_averted readied ready_to_aid exhausted_struggle loose_grip passing_through",
        counters="attacks_made actions_taken",
        urgent="dying persistent_damage frightened stunned",
        penalty="dazzled",
        hurt=lambda rules, game, victim, amount: game.rules.deal_damage(victim, amount, rules.DamageType.SLASHING),
        ignite=set_alight,
        rest=lambda game: game.rules.rest(game.creatures),
        disarm=lambda rules, game, victim: game.rules.drop_everything(victim),
        equip=add_a_free_ability,
        mishap=lambda rules, game, victim: victim.apply(rules.Condition.DRAINED),
    ),
    "ffd20": Traits(
        hp_below_zero=True,
        budget="standard_action move_action swift_action",
        free="speak drop_item drop_prone five_foot_step let_go use_power take_readied_action",
        any_turn="speak take_readied_action",
        attacks="attack full_attack charge cleave",
        last_attacks="attack full_attack charge cleave",
        helpless="dead unconscious stunned",
        until_next_turn="defending fighting_defensively charging overextended readied countering",
        counters="feet_moved free_actions_taken",
        urgent="dying casting",
        penalty="dazzled",
        rest=lambda game: game.rules.rest(game.creatures),
        disarm=lambda rules, game, victim: game.rules.let_fall(victim, rules.GearSlot.WEAPON),
        mishap=drain_constitution,
    ),
    "handbook": Traits(
        budget="standard_action move_action free_action",
        free="",
        attacks="attack full_attack",
        last_attacks="attack full_attack",
        helpless="down",
        until_next_turn="defending fighting_defensively",
        penalty="unable_to_act",
        ignite=leave_in_the_cold,
        disarm=lambda rules, game, victim: setattr(victim, "weapon", rules.catalog.weapon.unarmed_strike),
    ),
    "definitions": Traits(
        budget="standard_action move_action swift_action attack_action",
        free="speak drop_prone five_foot_step let_go",
        attacks="attack full_attack charge shield_bash",
        last_attacks="full_attack charge",
        helpless="dead unconscious",
        within_action="off_balance trampling",
        until_next_turn="defending fighting_defensively fighting_recklessly charging overreaching",
        counters="attacks_made free_actions_taken held",
        urgent="dying",
        penalty="denied_dex",
        disarm=lambda rules, game, victim: game.rules.drop_weapon(victim),
    ),
}
