// Small pieces that several panels use.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { goTo } from "./editor/documents";
import type { ExampleResult, Progress, Worker } from "./requests";
import { ask, messageOf } from "./server";
import { attempt, showRule } from "./state";

/** Work that the user starts, with its result or the reason that there is none. */
export function useJob<T>() {
  const [isRunning, result, failure] = [useSignal(false), useSignal<T | null>(null), useSignal("")];
  async function run(work: () => Promise<T>): Promise<void> {
    if (isRunning.peek()) return;
    [isRunning.value, failure.value] = [true, ""];
    try {
      result.value = await work();
    } catch (error) {
      [result.value, failure.value] = [null, messageOf(error)];
    }
    isRunning.value = false;
  }
  return { isRunning: isRunning.value, result: result.value, failure: failure.value, run };
}

export function Failure({ text }: { text: string }) {
  return text ? (
    <p class="wb-note wb-bad" role="alert">
      {text}
    </p>
  ) : null;
}

export function Stale({ is }: { is?: boolean }) {
  return is ? <p class="wb-note">The pack has errors, so this is how it last stood without them.</p> : null;
}

export function Working({ worker, children = "Working" }: { worker: Worker; children?: string }) {
  const progress = useSignal<Progress | null>(null);
  useEffect(() => {
    const timer = setInterval(async () => {
      progress.value = (await ask("progress", {}).catch(() => null))?.[worker] ?? null;
    }, 300);
    return () => clearInterval(timer);
  }, [worker]);
  const label = progress.value?.label ?? children;
  return (
    <p class="wb-row wb-working">
      {progress.value ? (
        <progress aria-label={label} max={progress.value.total} value={progress.value.done} />
      ) : (
        <progress aria-label={label} />
      )}
      <span>{label}…</span>
      <button type="button" onClick={() => attempt(() => ask("stop", { worker }))}>
        Stop
      </button>
    </p>
  );
}

export function Form({ onSubmit, children }: { onSubmit: (values: FormData) => void; children: ComponentChildren }) {
  return (
    <form
      class="wb-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}

/** HTML from the site's templates, which have escaped the pack's text. A link to a rule shows that rule. */
export function Manual({ html }: { html: string }) {
  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    const address = link?.getAttribute("href") ?? "";
    if (!link || address.startsWith("#")) return;
    event.preventDefault();
    if (link.hasAttribute("rel")) window.open(address, "_blank", "noopener,noreferrer");
    else showRule({ address });
  }
  // biome-ignore lint/a11y: the links inside are what is clicked, and Enter on a link clicks it
  return <div class="wb-manual" onClick={follow} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Examples({ results, withRules }: { results: ExampleResult[]; withRules?: boolean }) {
  return (
    <ul class="wb-examples">
      {results.map(({ title, rule, status, problems, explanation, place }) => (
        <li key={rule + title}>
          <span class={`wb-status wb-${status}`}>{status}</span>
          <div>
            <button type="button" class="wb-link" onClick={() => place && attempt(() => goTo(place))}>
              {title}
            </button>
            {withRules && <small> {rule}</small>}
            {problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
            {explanation && (
              <details>
                <summary>What happened</summary>
                <pre>{explanation}</pre>
              </details>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
