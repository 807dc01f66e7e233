// Picks an encounter, or creatures for each team. Play and Simulate share the choice.
import { computed, signal } from "@preact/signals";
import type { Fight } from "../requests";
import { outline } from "../state";

const encounter = signal<string | null>(null);
const teams = signal<string[][]>([[], []]);
/** What each team's list shows. A team that has had nothing added is one of that. */
const picked = signal(["", ""]);
const pickedFor = (at: number) => picked.value[at] || outline.value?.creatures[0]?.id || "";
const grid = signal(true);
const chosen = computed(() => encounter.value ?? outline.value?.encounters[0]?.id ?? "");

const counts = (team: string[]) =>
  [...new Set(team)].map((id) => ({ id, count: team.filter((each) => each === id).length }));

export function chosenFight(): Fight {
  const typed = teams.value
    .map((team, at) => (team.length ? team : [pickedFor(at)]))
    .map((team) => counts(team).map(({ id, count }) => (count > 1 ? `${count} ${id}` : id)));
  return {
    encounter: chosen.value,
    teams: chosen.value ? [] : typed.map((team) => team.join(", ")),
    grid: grid.value && Boolean(outline.value?.has_grid),
  };
}

function Team({ members, at }: { members: string[]; at: number }) {
  const creatures = outline.value?.creatures ?? [];
  const set = (ids: string[]) => {
    teams.value = teams.value.with(at, ids);
  };
  const titleOf = (id: string) => creatures.find((each) => each.id === id)?.title ?? id;
  const add = () => set([...members, pickedFor(at)].filter(Boolean));
  return (
    <fieldset>
      <legend>Team {at + 1}</legend>
      <p class="wb-row">
        <select
          aria-label={`Creature for team ${at + 1}`}
          value={pickedFor(at)}
          onChange={(event) => (picked.value = picked.value.with(at, event.currentTarget.value))}
        >
          {creatures.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <button type="button" aria-label={`Add to team ${at + 1}`} onClick={add}>
          Add
        </button>
        {counts(members).map(({ id, count }) => (
          <button
            type="button"
            class="wb-chip"
            key={id}
            aria-label={`Remove one ${titleOf(id)}`}
            onClick={() => set(members.toSpliced(members.indexOf(id), 1))}
          >
            {count > 1 && `${count} `}
            {titleOf(id)} ✕
          </button>
        ))}
      </p>
    </fieldset>
  );
}

export function FightPicker() {
  const { encounters = [], has_grid } = outline.value ?? {};
  return (
    <>
      {encounters.length > 0 && (
        <label>
          Encounter
          <select value={chosen.value} onChange={(event) => (encounter.value = event.currentTarget.value)}>
            {encounters.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
            <option value="">Creatures of my choice</option>
          </select>
        </label>
      )}
      {!chosen.value && teams.value.map((members, at) => <Team key={at} members={members} at={at} />)}
      {has_grid && (
        <label class="wb-tick">
          <input
            type="checkbox"
            checked={grid.value}
            onChange={(event) => (grid.value = event.currentTarget.checked)}
          />{" "}
          On a grid
        </label>
      )}
    </>
  );
}
