// The Simulate tab: many fights, with the report of `simulate --format html`.
import { sendEdits } from "../editor/documents";
import type { Requests } from "../requests";
import { ask } from "../server";
import { outline, version } from "../state";
import { Failure, Form, useJob, Working } from "../widgets";
import { chosenFight, FightPicker } from "./fight";

/** The report is a page of its own, which takes our colours and is as tall as its content. */
function fit(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument;
  if (!page) return;
  Object.assign(page.body.style, { margin: "0", padding: "0", fontSize: "0.9rem" });
  page.documentElement.style.colorScheme = getComputedStyle(frame).colorScheme;
  new ResizeObserver(() => {
    frame.style.height = `${page.documentElement.offsetHeight + 8}px`;
  }).observe(page.body);
  frame.parentElement?.scrollIntoView({ behavior: "smooth" });
}

export function SimulatePanel() {
  const { isRunning, result, failure, run } = useJob<ReturnType<Requests["simulate"]> & { version?: string }>();
  async function simulate(values: FormData) {
    await sendEdits();
    const [asked, given] = [
      version.peek(),
      { ...chosenFight(), runs: Number(values.get("runs")), compare: values.has("compare") },
    ];
    return { ...(await ask("simulate", given)), version: asked };
  }
  return (
    <>
      <Form onSubmit={(values) => run(() => simulate(values))}>
        <FightPicker />
        <label>
          Fights <input name="runs" type="number" min={1} max={1_000_000} defaultValue={200} required />
        </label>
        {Boolean(outline.value?.bases.length) && (
          <label class="wb-tick">
            <input name="compare" type="checkbox" /> Compare with the same fights without this pack's changes
          </label>
        )}
        <button type="submit" class="wb-main">
          Simulate
        </button>
      </Form>
      {isRunning && <Working worker="fights">Getting ready</Working>}
      <Failure text={failure} />
      {result && (
        <div>
          {result.version !== version.value && (
            <p class="wb-note">The rules have changed since these fights were played.</p>
          )}
          {result.stopped && <p class="wb-note">Stopped. These are the fights that had finished.</p>}
          {result.left_out.map((problem) => (
            <Failure key={problem} text={`Left out, since it no longer fits the rules: ${problem}`} />
          ))}
          {result.comparison && <pre>{result.comparison}</pre>}
          <iframe
            title="Report"
            class="wb-report"
            sandbox="allow-same-origin"
            srcdoc={result.html}
            onLoad={(event) => fit(event.currentTarget)}
          />
        </div>
      )}
    </>
  );
}
