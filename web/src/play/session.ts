// The game being played. The server plays it again from its start after each move, and after each change to the rules.
import { effect, signal } from "@preact/signals";
import { sendEdits } from "../editor/documents";
import type { Fight, Played, Session, Square } from "../requests";
import { ask, messageOf, oneAtATime, stored } from "../server";
import { tab, version } from "../state";

export const session = signal<Session | null>(stored(() => JSON.parse(sessionStorage.getItem("play") ?? "")) ?? null);
export const played = signal<Played | null>(null);
export const failure = signal("");
export const isBusy = signal(false);
/** Whose actions to list, if not those of whoever's turn it is, and a square that they are to be about. */
export const focus = signal<{ actor: string; square: Square | null }>({ actor: "", square: null });
/** Faces that the next move's dice are to show. */
export const faces = signal("");

/** The answers to give without asking, by question. */
const standing = new Map<string, unknown>();

function answered(game: Session, value: unknown): Session {
  const last = game.moves.at(-1);
  return {
    ...game,
    moves: game.moves.map((each) => (each === last ? { ...each, answers: [...each.answers, value] } : each)),
  };
}

const replay = oneAtATime(async () => {
  const [asked, at] = [session.peek(), focus.peek()];
  if (!asked) return;
  try {
    const result = await ask("play", { session: asked, ...at });
    if (asked === session.peek() && at === focus.peek()) played.value = result;
  } catch (error) {
    failure.value = messageOf(error);
  }
});

effect(() => {
  failure.value = "";
  if (version.value && tab.value === "Play") replay();
});

export function look(at: Partial<typeof focus.value>): void {
  focus.value = { ...focus.value, ...at };
  played.value &&= { ...played.value, choices: null };
  replay();
}

function adopt(next: Session | null, result: Played | null): void {
  [session.value, played.value, focus.value] = [next, result, { actor: "", square: null }];
  stored(() => sessionStorage.setItem("play", JSON.stringify(next)));
}

/** A new move that the rules refuse is dropped. One that an edit has spoilt is kept, since the next edit may mend it. */
async function advance(make: () => Promise<Session> | Session, isNew: boolean): Promise<boolean> {
  if (isBusy.peek()) return false;
  [isBusy.value, failure.value] = [true, ""];
  try {
    await sendEdits();
    const playOf = (game: Session) => ask("play", { session: game, actor: "", square: null });
    let next = await make();
    let result = await playOf(next);
    while (isNew && result.question && standing.has(result.question.id) && result.moves === next.moves.length) {
      next = answered(next, standing.get(result.question.id));
      result = await playOf(next);
    }
    if (isNew && result.moves < next.moves.length) throw new Error(result.failure);
    adopt(next, result);
  } catch (error) {
    failure.value = messageOf(error);
  }
  isBusy.value = false;
  return !failure.value;
}

/** The session without the moves that can no longer be reached. */
function soFar(): Session {
  const whole = session.peek() as Session;
  return { ...whole, moves: whole.moves.slice(0, played.peek()?.moves || 1) };
}

export const start = (fight: Fight) => advance(() => ask("start_play", fight), true);
export function end(): void {
  standing.clear();
  adopt(null, null);
}

export async function move(step: string): Promise<boolean> {
  const [now, chosen] = [soFar(), faces.peek().match(/\d+/g) ?? []];
  const isTaken = await advance(
    () => ({ ...now, moves: [...now.moves, { steps: [step], answers: [], faces: chosen.map(Number) }] }),
    true,
  );
  if (isTaken) faces.value = "";
  return isTaken;
}

export function answer(value: unknown, isForEveryTime: boolean): Promise<boolean> {
  if (isForEveryTime) standing.set(played.peek()?.question?.id ?? "", value);
  return advance(() => answered(soFar(), value), true);
}

export const canUndo = () => (session.value?.moves.length ?? 0) > 1;

export function undo(): Promise<boolean> {
  const [whole, now] = [session.peek() as Session, soFar()];
  return advance(
    () => (now.moves.length < whole.moves.length ? now : { ...now, moves: now.moves.slice(0, -1) }),
    false,
  );
}
