// The middle of the window: the open file, and the pack's problems under it.
import { useEffect, useRef } from "preact/hooks";
import { choose } from "../dialogs";
import { attempt, files, openName, problems } from "../state";
import { goTo, view } from "./documents";
import { applyFix, defineAtCursor } from "./language";
import { discard } from "./saving";

const MOST_PROBLEMS = 100;
const counted = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function Problems() {
  const found = problems.value ?? [];
  const errors = found.filter((problem) => problem.severity === 1).length;
  const tally = found.length
    ? `${counted(errors, "error")}, ${counted(found.length - errors, "warning")}`
    : "No problems";
  return (
    <section class="wb-problems" aria-label="Problems">
      <p role="status" class={errors ? "wb-failed" : ""}>
        {problems.value ? tally : "Checking…"}
      </p>
      <ul>
        {found.slice(0, MOST_PROBLEMS).map(({ file, range, message, severity, fixes }) => (
          <li
            key={`${file} ${range.start.line} ${range.start.character} ${message}`}
            class={severity === 1 ? "wb-error" : "wb-warning"}
          >
            {file && (
              <button type="button" class="wb-link" onClick={() => attempt(() => goTo({ file, range }))}>
                {file}:{range.start.line + 1}
              </button>
            )}
            <span>{message}</span>
            {fixes.map((fix) => (
              <button type="button" key={fix.title} onClick={() => applyFix(fix)}>
                {fix.title}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EditorPane() {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(view.dom), []);
  const name = openName.value;
  const own = files.value?.own.find((each) => each.name === name);
  async function askToDiscard(): Promise<void> {
    const text = <p>{name} goes back to how it was last saved.</p>;
    if (await choose("Discard the unsaved text?", text, ["Discard"])) await discard();
  }
  return (
    <section class="wb-editor" aria-label="Editor">
      <header class="wb-row">
        <b>{name.replace(/^\//, "")}</b>
        {(name.startsWith("/") || own?.writable === false) && <span class="badge">Read-only</span>}
        {own?.unsaved && (
          <span class="badge">{own.disk === own.base ? "Unsaved" : "Unsaved, and changed on disk"}</span>
        )}
        <span class="wb-gap" />
        {own?.unsaved && (
          <button type="button" onClick={() => attempt(askToDiscard)}>
            Discard
          </button>
        )}
        <button type="button" onClick={defineAtCursor} title="F12, or Ctrl-click a name">
          Go to definition
        </button>
      </header>
      <div class="wb-text" ref={holder} />
      <p id="editor-keys" hidden>
        Press Escape and then Tab to leave the editor.
      </p>
      <Problems />
    </section>
  );
}
