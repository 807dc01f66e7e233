// The window: files, the editor, and the tabs beside it.
import { effect, useSignal } from "@preact/signals";
import { render } from "preact";
import { extendEditor, hasUnsentText, keepUp, sendEdits } from "./editor/documents";
import { FileList, startRule } from "./editor/files";
import { check, languageHelp } from "./editor/language";
import { EditorPane } from "./editor/pane";
import { begin, save, takeOverUnsent } from "./editor/saving";
import { ChangesPanel } from "./panels/changes";
import { ImportPanel, importFiles } from "./panels/import";
import { RulePanel } from "./panels/rule";
import { SimulatePanel } from "./panels/simulate";
import { PlayPanel } from "./play/panel";
import { ask, isOffline, oneAtATime, stored } from "./server";
import { attempt, files, notice, openName, outline, TABS, tab, version } from "./state";

const BETWEEN_LOOKS = 1500;
const ABANDONED_AFTER = 3000;
const NOTICE_LASTS = 8000;
const PANELS = {
  Rule: RulePanel,
  Changes: ChangesPanel,
  Play: PlayPanel,
  Simulate: SimulatePanel,
  Import: ImportPanel,
};
const root = document.documentElement;

function switchColours(): void {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = isDark ? "light" : "dark";
  root.dataset.theme = theme;
  stored(() => localStorage.setItem("theme", theme));
}

function Tabs() {
  function press(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const next = step && TABS.at((TABS.indexOf(tab.value) + step) % TABS.length);
    if (next) document.getElementById(`tab-${next}`)?.focus();
  }
  return (
    <section class="wb-side" aria-label="Tools">
      <div role="tablist">
        {TABS.map((name) => {
          const pick = () => {
            tab.value = name;
          };
          const isChosen = name === tab.value;
          return (
            <button
              type="button"
              role="tab"
              key={name}
              id={`tab-${name}`}
              aria-selected={isChosen}
              aria-controls={`panel-${name}`}
              tabIndex={isChosen ? 0 : -1}
              onClick={pick}
              onFocus={pick}
              onKeyDown={press}
            >
              {name}
            </button>
          );
        })}
      </div>
      {TABS.map((name) => {
        const Panel = PANELS[name];
        return (
          <div
            role="tabpanel"
            key={name}
            id={`panel-${name}`}
            aria-labelledby={`tab-${name}`}
            hidden={name !== tab.value}
          >
            <Panel />
          </div>
        );
      })}
    </section>
  );
}

function Window() {
  const showsFiles = useSignal(false);
  const unsaved = files.value?.own.some((each) => each.unsaved) || hasUnsentText.value;
  return (
    <>
      <header class="wb-top wb-row">
        <button
          type="button"
          class="wb-opener"
          aria-controls="files"
          aria-expanded={showsFiles.value}
          onClick={() => (showsFiles.value = !showsFiles.value)}
        >
          Files
        </button>
        <h1>{outline.value?.title ?? files.value?.folder}</h1>
        {outline.value?.bases[0] && <small>on {outline.value.bases[0]}</small>}
        <span class="wb-gap" />
        {Boolean(outline.value?.kinds.length) && (
          <button type="button" onClick={() => attempt(startRule)}>
            New rule
          </button>
        )}
        {files.value?.writable && (
          <button type="button" class={unsaved ? "wb-main" : ""} title="Ctrl-S" onClick={() => save()}>
            {unsaved ? "Save" : "Saved"}
          </button>
        )}
        <button type="button" aria-label="Switch between light and dark" onClick={switchColours}>
          ◐
        </button>
      </header>
      {isOffline.value && (
        <p class="wb-note wb-bad" role="alert">
          The server has stopped. Your text is kept: run <code>rulebinder serve</code> again, and open the address that
          it prints.
        </p>
      )}
      {files.value?.is_gone && (
        <p class="wb-note wb-bad" role="alert">
          The pack's folder has been moved or deleted. Unsaved text is kept: serve the pack where it is now.
        </p>
      )}
      {files.value?.writable === false && (
        <p class="wb-note">
          This pack can only be read. To change it, run <code>rulebinder new NAME --extends {files.value.folder}</code>
        </p>
      )}
      <div class="wb-body" data-tab={tab.value}>
        <FileList isShown={showsFiles.value} onOpen={() => (showsFiles.value = false)} />
        <EditorPane />
        <Tabs />
      </div>
      <div class="wb-notice" role="status">
        {notice.value && (
          <p class={`wb-row ${notice.value.isBad ? "wb-bad" : ""}`}>
            <span>{notice.value.text}</span>
            <button type="button" aria-label="Dismiss" onClick={() => (notice.value = null)}>
              ✕
            </button>
          </p>
        )}
      </div>
    </>
  );
}

function listen(): void {
  addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.shiftKey || (key !== "s" && key !== "k")) return;
    event.preventDefault();
    if (key === "s") return void save();
    tab.value = "Rule";
    document.getElementById("panel-Rule")?.removeAttribute("hidden");
    document.getElementById("search-rules")?.focus();
  });
  const withFiles = (use: (dropped: File[]) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // The editor would paste the file's text.
    use([...event.dataTransfer.files]);
  };
  addEventListener(
    "dragover",
    withFiles(() => null),
    true,
  );
  addEventListener("drop", withFiles(importFiles), true);
  addEventListener("beforeunload", (event) => hasUnsentText.peek() && isOffline.peek() && event.preventDefault());
}

const describe = oneAtATime(async () => {
  const now = await ask("outline", {}).catch(() => outline.peek());
  if (JSON.stringify(now) !== JSON.stringify(outline.peek())) outline.value = now;
  document.title = `${now?.title ?? files.peek()?.folder} · Rulebinder`;
});

const lookAround = oneAtATime(async () => {
  const wasOffline = isOffline.peek();
  await keepUp();
  if (isOffline.peek()) return;
  if (wasOffline) await attempt(sendEdits);
  await attempt(() => takeOverUnsent(ABANDONED_AFTER));
});

root.dataset.theme = stored(() => localStorage.getItem("theme")) ?? "";
extendEditor(languageHelp);
render(<Window />, document.body);
listen();
effect(() => void (version.value && openName.value && check()));
effect(() => void (version.value && describe()));
effect(() => {
  const timer = notice.value?.isBad === false ? setTimeout(() => (notice.value = null), NOTICE_LASTS) : undefined;
  return () => clearTimeout(timer);
});
attempt(begin).then(() => setInterval(lookAround, BETWEEN_LOOKS));
