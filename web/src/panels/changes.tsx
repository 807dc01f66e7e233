// The Changes tab: what the pack does to its bases, in words, odds and examples.
import { effect, signal } from "@preact/signals";
import { sendEdits } from "../editor/documents";
import type { Requests } from "../requests";
import { ask, messageOf, oneAtATime } from "../server";
import { files, outline, tab, version } from "../state";
import { Examples, Failure, Form, Manual, Stale, useJob, Working } from "../widgets";

const [changes, failure, isBusy] = [signal<ReturnType<Requests["changes"]> | null>(null), signal(""), signal(false)];

const compare = oneAtATime(async () => {
  isBusy.value = true;
  try {
    [changes.value, failure.value] = [await ask("changes", {}), ""];
  } catch (error) {
    failure.value = messageOf(error);
  }
  isBusy.value = false;
});

// The first comparison is slow, so it is started before it is wanted.
effect(() => {
  if (version.value && (tab.value === "Changes" || (outline.value?.bases.length && !changes.peek()))) compare();
});

/** A result, with the version of the rules that it is for. */
async function dated<T>(work: () => Promise<T>): Promise<T & { version?: string }> {
  await sendEdits();
  const asked = version.peek();
  return { ...(await work()), version: asked };
}

function Outdated({ result }: { result: { version?: string } }) {
  return result.version === version.value ? null : (
    <p class="wb-note">The rules have changed since this was worked out.</p>
  );
}

function Odds() {
  const { isRunning, result, failure, run } = useJob<ReturnType<Requests["odds"]> & { version?: string }>();
  return (
    <>
      <h2>Odds of your own</h2>
      <Form onSubmit={(values) => run(() => dated(() => ask("odds", { script: String(values.get("script")) })))}>
        <label>
          Steps, ending in what to measure
          <input name="script" class="wb-code" required placeholder="creature.action(target); target.field" />
        </label>
        <button type="submit">Work out the odds</button>
      </Form>
      {isRunning && <Working worker="slow" />}
      <Failure text={failure} />
      {result && (
        <>
          <Outdated result={result} />
          <img
            class="wb-chart"
            alt="The odds, as in the table below"
            src={`data:image/svg+xml,${encodeURIComponent(result.svg)}`}
          />
          <pre>{result.table}</pre>
        </>
      )}
    </>
  );
}

function EveryExample() {
  const { isRunning, result, failure, run } = useJob<ReturnType<Requests["examples"]> & { version?: string }>();
  const count = (status: string) => result?.others.filter((each) => each.status === status).length;
  return (
    <>
      <h2>Examples</h2>
      <p class="note">One of a base's examples is “changed” if this pack gives it a new result.</p>
      <button type="button" onClick={() => run(() => dated(() => ask("examples", {})))}>
        Run every example
      </button>
      {isRunning && <Working worker="slow" />}
      <Failure text={failure} />
      {result && (
        <>
          <Outdated result={result} />
          <p role="status">
            {result.passed} passed, {count("changed")} changed, {count("failed")} failed
          </p>
          <Examples results={result.others} withRules />
        </>
      )}
    </>
  );
}

function Handout() {
  const { isRunning, failure, run } = useJob();
  async function download(): Promise<void> {
    await sendEdits();
    const href = URL.createObjectURL(new Blob([await ask("handout", {})], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: `${files.value?.folder}.html` }).click();
  }
  return (
    <>
      <p>
        <button type="button" class="wb-main" onClick={() => run(download)}>
          Download a handout
        </button>{" "}
        <small>One page for the players, without secrets.</small>
      </p>
      {isRunning && <Working worker="slow" />}
      <Failure text={failure} />
    </>
  );
}

export function ChangesPanel() {
  const { html, is_overlay, stale } = changes.value ?? {};
  return (
    <>
      {isBusy.value && <Working worker="slow">Comparing</Working>}
      <Failure text={failure.value} />
      <Stale is={stale} />
      {html && <Manual html={html} />}
      {html && <Handout />}
      {html === "" && (
        <p>
          {is_overlay
            ? "This pack changes nothing yet."
            : "This pack is a game of its own, so there is nothing to compare."}
        </p>
      )}
      <Odds />
      <EveryExample />
    </>
  );
}
