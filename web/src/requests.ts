// The requests of workbench/routes.py, with what each takes and gives.
import type { CompletionItem, Diagnostic, Hover, Position, Range, TextEdit } from "vscode-languageserver-protocol";

export interface FileState {
  name: string;
  stamp: string;
  disk: string;
  base: string;
  unsaved: boolean;
  writable: boolean;
}
export type Document = FileState & { text: string };
export interface Files {
  pack: string;
  folder: string;
  is_gone: boolean;
  writable: boolean;
  version: string;
  own: FileState[];
  bases: string[];
}
export interface Place {
  file: string;
  range: Range;
}
/** Text to put into the file whose text has this `stamp`. The `range` is then selected. */
export type Insertion = Place & { stamp: string; at: Position; text: string };
export type Fix = TextEdit & { title: string };
export type Problem = Diagnostic & { message: string; file: string | null; fixes: Fix[] };
export interface Named {
  id: string;
  title: string;
}
export interface Outline {
  title: string;
  bases: string[];
  creatures: Named[];
  encounters: Named[];
  has_grid: boolean;
  kinds: string[];
}
export interface ExampleResult {
  title: string;
  rule: string;
  status: "passed" | "failed" | "changed";
  problems: string[];
  explanation: string;
  place: Place | null;
}
export interface Part {
  path: string;
  title: string;
  value: string;
  own: Place | null;
  parts: Part[];
}
export interface Page {
  path: string;
  html: string;
  parts: Part[];
  place: Place | null;
  stale: boolean;
}
export interface IndexEntry {
  href: string;
  title: string;
  kind: string;
  summary?: string;
}
export interface Fight {
  encounter: string;
  teams: string[];
  grid: boolean;
}
export interface Move {
  steps: unknown[];
  answers: unknown[];
  faces: number[];
}
export interface Session {
  cast: [name: string, entry: string, team: number][];
  moves: Move[];
}
export type Square = [x: number, y: number];
export interface Creature {
  name: string;
  title: string;
  numbers: string[];
  conditions: string[];
  square: Square | null;
}
export interface Board {
  round: number;
  current: string | null;
  creatures: Creature[];
  out: string[];
  things: string[];
  marks: { square: Square; title: string }[];
}
export interface Question {
  id: string;
  prompt: string;
  asked: string;
  details: string[];
  choices: { title: string; value: unknown }[];
  default: unknown;
  type: string;
}
export interface Choice {
  action: string;
  title: string;
  step: string;
}
export interface Played {
  moves: number;
  failure: string;
  board: Board | null;
  question: Question | null;
  /** The page makes it null while it asks for others. */
  choices: Choice[] | null;
  lines: { text: string; kind: string; secret: boolean; depth: number }[];
  last_changes: Record<string, string>;
  all_changes: Record<string, string>;
  stale: boolean;
}
export interface Progress {
  label: string;
  done: number;
  total: number;
}
export type Worker = "quick" | "slow" | "fights";
type Nothing = Record<string, never>;
type At = { name: string } & Position;

export interface Requests {
  files(given: Nothing): Files;
  read(given: { name: string }): Document;
  edit(given: { name: string; text: string; previous: string; base: string }): Document;
  save(given: { name: string }): Document;
  discard(given: { name: string }): null;
  problems(given: { name: string }): Problem[];
  complete(given: At): (CompletionItem & { textEdit: TextEdit })[];
  hover(given: At): (Hover & { contents: { value: string } }) | null;
  definition(given: At): Place | null;
  progress(given: Nothing): Record<Worker, Progress | null>;
  stop(given: { worker: Worker }): null;
  outline(given: Nothing): Outline;
  see(given: { file?: string; line?: number; address?: string; path?: string }): Page;
  see_examples(given: { path: string }): ExampleResult[];
  see_rest(given: { path: string }): { html: string; problems: string[] };
  index(given: Nothing): IndexEntry[];
  change(given: { path: string }): Insertion;
  start_rule(given: { kind: string; name: string }): Insertion;
  start_play(given: Fight): Session;
  play(given: { session: Session; actor: string; square: Square | null }): Played;
  explain(given: { session: Session; line: number }): { brief: string; whole: string };
  keep(given: { session: Session; name: string; expected: Record<string, string> }): Insertion & { problems: string[] };
  changes(given: Nothing): { html: string; is_overlay: boolean; stale: boolean };
  examples(given: Nothing): { passed: number; others: ExampleResult[] };
  odds(given: { script: string }): { svg: string; table: string };
  handout(given: Nothing): string;
  simulate(given: Fight & { runs: number; compare: boolean }): {
    html: string;
    comparison: string;
    left_out: string[];
    stopped: boolean;
  };
  import_files(given: { files: { name: string; content: string }[]; wanted: string }): {
    lines: string[];
    entries: string[];
    file: string | null;
  };
}
