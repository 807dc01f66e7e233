examples:
  every_maneuver_needs_a_free_hand:
    do:
      - {refused: shield_bearer.grapple(raider), because: free_hand}
      - {refused: shield_bearer.shove(raider), because: free_hand}
      - {refused: shield_bearer.disarm(raider), because: free_hand}
  every_maneuver_needs_a_target_of_fitting_size:
    given: let giant = new(raider, size=huge)
    do:
      - {refused: raider.grapple(giant), because: not_too_big}
      - {refused: raider.shove(giant), because: not_too_big}
      - {refused: raider.disarm(giant), because: not_too_big}
      - giant.size = large
      - giant.weapons = [mace]
    expect:
      can(raider.grapple(giant)): true
      can(raider.shove(giant)): true
      can(raider.trip(giant)): true
      can(raider.disarm(giant)): true
  every_maneuver_needs_someone_else_within_reach:
    do:
      - {refused: raider.grapple(raider), because: valid_target}
      - {refused: raider.shove(raider), because: valid_target}
      - {refused: raider.trip(raider), because: valid_target}
      - {refused: raider.disarm(raider), because: valid_target}
      - {refused: "raider.grapple(hedge_mage, distance=10)", because: in_reach}
      - {refused: "raider.shove(hedge_mage, distance=10)", because: in_reach}
      - {refused: "raider.trip(hedge_mage, distance=10)", because: in_reach}
      - {refused: "raider.disarm(hedge_mage, distance=10)", because: in_reach}
  concealment_can_foil_any_maneuver:
    given: [hedge_mage.apply(concealed), "set_remaining(raider, action, 4)"]
    dice: [4, 4, 4, 4]
    expect:
      raider.grapple(hedge_mage).stopped_at: targeting
      raider.shove(hedge_mage).stopped_at: targeting
      raider.trip(hedge_mage).stopped_at: targeting
      raider.disarm(hedge_mage).stopped_at: targeting
