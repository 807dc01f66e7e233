// The squares around the creatures. Arrow keys move among them.
import { useSignal } from "@preact/signals";
import type { Board, Square } from "../requests";
import { focus, look } from "./session";

const [MARGIN, WIDEST] = [4, 41];
const STEPS: Record<string, Square> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const same = (one: Square | null, other: Square) => one?.[0] === other[0] && one[1] === other[1];

/** If they lie too far apart to show them all, the part around `middle`. */
function span(places: number[], middle: number): number[] {
  const low = Math.max(
    Math.min(...places) - MARGIN,
    Math.min(middle - (WIDEST >> 1), Math.max(...places) + MARGIN - WIDEST + 1),
  );
  return Array.from({ length: Math.min(WIDEST, Math.max(...places) + MARGIN - low + 1) }, (_, at) => low + at);
}

export const initials = (title: string) =>
  / \d+$/.test(title) ? title[0] + (title.split(" ").at(-1) ?? "") : title.slice(0, 2);

export function Grid({ board, teamOf }: { board: Board; teamOf: (name: string) => number }) {
  const cursor = useSignal<Square | null>(null);
  const squares = board.creatures.flatMap((each) => (each.square ? [each.square] : []));
  const home = board.creatures.find((each) => each.name === board.current)?.square ?? squares[0];
  if (!home) return null;
  const [xs, ys] = ([0, 1] as const).map((axis) =>
    span(
      squares.map((square) => square[axis]),
      home[axis],
    ),
  ) as [number[], number[]];
  const entry = cursor.value && xs.includes(cursor.value[0]) && ys.includes(cursor.value[1]) ? cursor.value : home;

  function press(event: KeyboardEvent, [x, y]: Square): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    document.getElementById(`square ${x + step[0]} ${y + step[1]}`)?.focus();
  }

  function cell(square: Square) {
    const who = board.creatures.filter((each) => same(each.square, square));
    const mark = board.marks.find((each) => same(each.square, square));
    const label = [`(${square.join(", ")})`, ...who.map((each) => each.title), mark?.title].filter(Boolean).join(" ");
    const isPicked = same(focus.value.square, square);
    const shown = who.find((each) => !board.out.includes(each.name)) ?? who[0];
    return (
      <button
        type="button"
        key={square.join()}
        id={`square ${square.join(" ")}`}
        class={mark ? "wb-marked" : ""}
        title={label}
        aria-label={label}
        aria-pressed={isPicked}
        tabIndex={same(entry, square) ? 0 : -1}
        onFocus={() => (cursor.value = square)}
        onKeyDown={(event) => press(event, square)}
        onClick={() => look({ square: isPicked ? null : square })}
      >
        {shown && (
          <span
            class={`wb-token wb-team-${teamOf(shown.name)} ${shown.name === board.current ? "wb-current" : ""} ${board.out.includes(shown.name) ? "wb-out" : ""}`}
          >
            {initials(shown.title)}
          </span>
        )}
      </button>
    );
  }

  return (
    <fieldset class="wb-grid" aria-label="Grid" style={{ "--columns": xs.length }}>
      {ys.flatMap((y) => xs.map((x) => cell([x, y])))}
    </fieldset>
  );
}
