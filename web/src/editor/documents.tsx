// Keeps the open files in step with the server, which holds unsaved text as drafts.
import { isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, Transaction, type TransactionSpec } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { signal } from "@preact/signals";
import { choose } from "../dialogs";
import type { Document, Insertion, Place } from "../requests";
import { ask, Refusal, stored } from "../server";
import { files, openName, tell, wanted } from "../state";
import { offsetOf, spanOf } from "./positions";
import { basics } from "./setup";
import { keepUnsent } from "./unsent";

/** `known` is the file as the server last had it. */
export interface Open {
  state: EditorState;
  known: Document;
}
const PAUSE = 120;
const opened = new Map<string, Open>();
const more: ((name: string) => Extension)[] = [];
let queue: Promise<unknown> = Promise.resolve();
let typing = 0;
export const view = new EditorView();

export const extendEditor = (extension: (name: string) => Extension) => more.push(extension);
export const textOf = (open: Open) => open.state.doc.toString();
export const blank = (name: string) => ({
  name,
  text: "",
  stamp: "",
  disk: "",
  base: "",
  unsaved: false,
  writable: true,
});
const isSent = (open: Open) => textOf(open) === open.known.text;
export const hasUnsentText = signal(false);

/** Work on the files runs in turn, so that no answer from the server overtakes an edit. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => null);
  return result;
}

function backUp(open: Open): void {
  const { name, stamp, base } = open.known;
  keepUnsent(name, isSent(open) ? null : { name, text: textOf(open), stamp, base });
  hasUnsentText.value = ![...opened.values()].every(isSent);
}

function followCursor(): void {
  const here = { file: openName.peek(), line: view.state.doc.lineAt(view.state.selection.main.head).number - 1 };
  if (JSON.stringify(here) !== JSON.stringify(wanted.peek())) wanted.value = here;
}

function watch(name: string, update: ViewUpdate): void {
  const open = opened.get(name);
  if (!open) return;
  open.state = update.state;
  if (update.docChanged) backUp(open);
  if (
    (update.docChanged || update.selectionSet) &&
    !update.transactions.some((each) => each.annotation(Transaction.remote))
  ) {
    clearTimeout(typing);
    typing = window.setTimeout(() => sendEdits().then(followCursor, complain), PAUSE);
  }
}

function complain(error: unknown): void {
  if (error instanceof Refusal && error.status) tell(error.message, true);
}

function add(known: Document): Open {
  const { name, text, writable } = known;
  const extensions = [
    more.map((each) => each(name)),
    basics(name, writable),
    EditorView.updateListener.of((update) => watch(name, update)),
  ];
  const open = { known, state: EditorState.create({ doc: text, extensions }) };
  opened.set(name, open);
  return open;
}

/** A file that is not there can be taken for a new one. */
export async function load(name: string, mayBeNew = false): Promise<Open> {
  const isNew = mayBeNew && !files.peek()?.own.some((each) => each.name === name);
  return opened.get(name) ?? add(isNew ? blank(name) : await ask("read", { name }));
}

function change(open: Open, spec: TransactionSpec): void {
  if (open.known.name === openName.peek()) view.dispatch(spec);
  else open.state = open.state.update(spec).state;
}

/** Takes another version of a file. Undo brings back the whole of the one that was there. */
export function take(open: Open, theirs: Document): void {
  const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
  const anchor = Math.min(open.state.selection.main.head, theirs.text.length);
  open.known = theirs;
  if (!isSent(open))
    change(open, {
      changes: { from: 0, to: open.state.doc.length, insert: theirs.text },
      selection: { anchor },
      annotations,
    });
  backUp(open);
}

export async function settle(error: unknown, ours: string, theirs: string) {
  if (!(error instanceof Refusal && error.status === 409)) throw error;
  const other = error.details.theirs as Document;
  const shown = (
    <>
      <p>{error.message}</p>
      {other.text && <pre>{other.text}</pre>}
    </>
  );
  const answer = await choose("Which version should stand?", shown, [theirs, ours]);
  return { other, keepsOurs: answer === ours, keepsTheirs: answer === theirs };
}

async function send(open: Open): Promise<void> {
  const { name, stamp, base } = open.known;
  try {
    open.known = await ask("edit", { name, text: textOf(open), previous: stamp, base });
  } catch (error) {
    const { other, keepsOurs, keepsTheirs } = await settle(error, "Keep this window's", "Take the other window's");
    if (keepsTheirs) take(open, other);
    else if (keepsOurs) open.known = await ask("edit", { name, text: textOf(open), previous: other.stamp, base });
    else throw error;
  }
  backUp(open);
}

/** Also follows what other programs and windows have done to the open files. */
export async function refresh(): Promise<void> {
  const now = await ask("files", {});
  const haveBasesChanged = now.version !== files.peek()?.version;
  for (const [name, open] of opened) {
    const listed = now.own.find((each) => each.name === name);
    const isOutdated = listed
      ? listed.stamp !== open.known.stamp || listed.base !== open.known.base
      : haveBasesChanged && now.bases.includes(name);
    const fresh = isOutdated ? await ask("read", { name }) : null;
    const isGone = !listed && !name.startsWith("/") && !now.is_gone && Boolean(open.known.disk || open.known.text);
    if (!isSent(open)) continue;
    if (isGone && !open.known.unsaved) opened.delete(name);
    else if (fresh || isGone) {
      const theirs = fresh ?? blank(name);
      if (name === openName.peek() && theirs.text !== open.known.text)
        tell(`${name} was changed elsewhere. Ctrl-Z brings back what was here.`);
      take(open, theirs);
    }
  }
  if (JSON.stringify(now) !== JSON.stringify(files.peek())) files.value = now;
  const [lost, next] = [openName.peek(), now.own[0]];
  if (lost && !opened.has(lost) && next) {
    await show(next.name);
    tell(`${lost} has been renamed or deleted on disk.`);
  }
}

export async function sendAll(): Promise<boolean> {
  const unsent = [...opened.values()].filter((open) => !isSent(open));
  for (const open of unsent) await send(open);
  return unsent.length > 0;
}

export const sendEdits = () => inTurn(async () => (await sendAll()) && refresh());
export const keepUp = () => inTurn(refresh).catch(() => null);

async function show(name: string, mayBeNew = false): Promise<Open> {
  const open = await load(name, mayBeNew);
  if (name !== openName.peek()) {
    view.setState(open.state);
    openName.value = name;
    stored(() => sessionStorage.setItem("open", name));
  }
  return open;
}

export const openFile = (name: string) => inTurn(() => show(name)).then(followCursor);

function select({ range }: Place): void {
  const { from, to } = spanOf(view.state.doc, range);
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

export async function goTo(place: Place): Promise<void> {
  await inTurn(() => show(place.file));
  select(place);
}

export function newFile(name: string): Promise<void> {
  return inTurn(async () => {
    const isThere = files.peek()?.own.some((each) => each.name === name);
    if (!isThere) {
      add(await ask("edit", { name, text: "", previous: "", base: "" }));
      openName.value = "";
    }
    await show(name);
    await refresh();
  });
}

/** Makes an edit that the server has worked out. */
export function insert(edit: Insertion): Promise<void> {
  return inTurn(async () => {
    await refresh();
    if (!files.peek()?.own.some((each) => each.name === edit.file)) {
      if (openName.peek() === edit.file) openName.value = "";
      opened.delete(edit.file);
    }
    const open = await show(edit.file, true);
    if (!isSent(open) || (open.known.stamp && open.known.stamp !== edit.stamp))
      throw new Error(`${edit.file} changed meanwhile. Try again.`);
    view.dispatch({
      changes: { from: offsetOf(view.state.doc, edit.at), insert: edit.text },
      annotations: isolateHistory.of("full"),
    });
    select(edit);
  });
}
