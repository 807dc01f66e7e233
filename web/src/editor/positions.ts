// The server counts lines and columns from 0. CodeMirror counts characters from the start of the text.
import type { Text } from "@codemirror/state";
import type { Position, Range } from "vscode-languageserver-protocol";

export function offsetOf(text: Text, { line, character }: Position): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export const spanOf = (text: Text, range: Range) => ({
  from: offsetOf(text, range.start),
  to: offsetOf(text, range.end),
});

export function positionOf(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}
