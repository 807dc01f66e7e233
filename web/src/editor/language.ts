// The language server's help: problems with their fixes, completion, hover and definitions.
import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { setDiagnostics } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { activateHover, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Fix } from "../requests";
import { ask, oneAtATime } from "../server";
import { attempt, openName, problems, tell } from "../state";
import { goTo, sendEdits, view } from "./documents";
import { offsetOf, positionOf, spanOf } from "./positions";

/** The text that the problems of the open file were found in. Their fixes fit no other. */
let checked = view.state.doc;

export const check = oneAtATime(async () => {
  const [name, text] = [openName.peek(), view.state.doc];
  const found = await sendEdits()
    .then(() => ask("problems", { name }))
    .catch(() => null);
  if (!found || name !== openName.peek()) return;
  if (text !== view.state.doc) return void check();
  [checked, problems.value] = [text, found];
  const here = found.filter((problem) => problem.file === name);
  const diagnostics = here.map(({ range, severity, message, fixes }) => ({
    ...spanOf(text, range),
    severity: severity === 1 ? ("error" as const) : ("warning" as const),
    message,
    actions: fixes.map((fix) => ({ name: fix.title, apply: () => applyFix(fix) })),
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
});

export function applyFix({ range, newText }: Fix): void {
  if (!checked.eq(view.state.doc)) {
    tell("The text has changed. The fix will be offered again once it is checked.");
    return;
  }
  const span = spanOf(checked, range);
  view.dispatch({
    changes: { ...span, insert: newText },
    selection: { anchor: span.from + newText.length },
    scrollIntoView: true,
  });
  view.focus();
}

function fixAtCursor(): boolean {
  const { line } = positionOf(view.state.doc, view.state.selection.main.head);
  const fix = problems.value?.flatMap((problem) => problem.fixes).find((each) => each.range.start.line === line);
  if (fix) applyFix(fix);
  return true;
}

async function askAt<Name extends "complete" | "hover" | "definition">(request: Name, name: string, offset: number) {
  const position = positionOf(view.state.doc, offset);
  await sendEdits();
  return ask(request, { name, ...position });
}

function define(name: string, offset: number): boolean {
  attempt(async () => {
    const place = await askAt("definition", name, offset);
    await (place ? goTo(place) : tell("Nothing here is defined in the pack or its bases."));
  });
  return true;
}

export function languageHelp(name: string): Extension {
  const complete: CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(/[a-z_]\w*|[\w)\]][.(]/)) return null;
    const items = await askAt("complete", name, context.pos).catch(() => []);
    const options = items.map(({ label, detail, documentation, sortText, textEdit }) => ({
      label,
      detail,
      sortText,
      info: typeof documentation === "string" ? documentation : undefined,
      apply: textEdit.newText,
    }));
    return items[0]
      ? { from: offsetOf(context.state.doc, items[0].textEdit.range.start), options, validFor: /^\w*$/ }
      : null;
  };
  const hover = hoverTooltip(async (editor, offset) => {
    const found = await askAt("hover", name, offset).catch(() => null);
    if (!found?.range) return null;
    const dom = Object.assign(document.createElement("div"), {
      className: "wb-hover",
      textContent: found.contents.value,
    });
    const { from, to } = spanOf(editor.state.doc, found.range);
    return { pos: from, end: to, above: true, create: () => ({ dom }) };
  });
  const describe = (editor: EditorView) => {
    activateHover(editor, editor.state.selection.main.head, 1, {
      until: (change) => Boolean(change.docChanged || change.selection),
    });
    return true;
  };
  return [
    autocompletion({ override: [complete], icons: false, defaultKeymap: false }),
    hover,
    keymap.of([
      { key: "F12", run: (editor) => define(name, editor.state.selection.main.head), preventDefault: true },
      { key: "F1", run: describe, preventDefault: true },
      { key: "Mod-.", run: fixAtCursor },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, editor) {
        const offset = event.ctrlKey || event.metaKey ? editor.posAtCoords(event) : null;
        return offset !== null && define(name, offset);
      },
    }),
  ];
}

export const defineAtCursor = () => define(openName.peek(), view.state.selection.main.head);
