// How the editor looks, and its keys.
import { acceptCompletion, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--blue)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: [tags.separator, tags.punctuation, tags.brace, tags.squareBracket], color: "var(--soft)" },
  { tag: [tags.labelName, tags.meta], color: "var(--violet)" },
]);

const floating = { background: "var(--card)", color: "var(--ink)", border: "1px solid var(--line)" };
const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--card)", fontSize: "0.875rem" },
  "&.cm-focused": { outline: "2px solid var(--blue)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)", padding: "0.5rem 0 4rem" },
  ".cm-gutters": { background: "var(--card)", color: "var(--soft)", border: "none" },
  ".cm-activeLineGutter": { background: "var(--wash)", color: "var(--ink)" },
  ".cm-tooltip": { ...floating, borderRadius: "0.4rem", boxShadow: "var(--shadow)", maxWidth: "min(34rem, 90vw)" },
  ".cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--blue)", color: "var(--card)" },
  ".cm-diagnosticAction": { background: "var(--accent)", color: "var(--card)" },
  ".cm-panels": floating,
  ".cm-textfield, .cm-button": floating,
});

export function basics(name: string, isWritable: boolean): Extension {
  return [
    EditorState.readOnly.of(!isWritable),
    EditorView.contentAttributes.of({ "aria-label": `Text of ${name}`, "aria-describedby": "editor-keys" }),
    EditorView.lineWrapping,
    keymap.of([
      ...completionKeymap,
      { key: "Tab", run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
      ...(isWritable ? [indentWithTab] : []),
    ]),
    [yaml(), syntaxHighlighting(colours), theme],
    [lineNumbers(), lintGutter(), highlightActiveLineGutter(), highlightSpecialChars(), bracketMatching(), history()],
  ];
}
