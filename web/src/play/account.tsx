// The account of play. Each line opens to its explanation.
import { useEffect, useRef } from "preact/hooks";
import type { Played, Requests, Session } from "../requests";
import { ask } from "../server";
import { tab, version } from "../state";
import { Failure, useJob } from "../widgets";
import { session } from "./session";

function Line({ line, at }: { line: Played["lines"][number]; at: number }) {
  const { result, failure, run } = useJob<ReturnType<Requests["explain"]>>();
  const explain = () => run(() => ask("explain", { session: session.peek() as Session, line: at }));
  return (
    <details
      class={`wb-line wb-${line.kind}`}
      style={{ "--depth": line.depth }}
      onToggle={(event) => event.currentTarget.open && explain()}
    >
      <summary>
        {line.text} {line.secret && <small>(secret)</small>}
      </summary>
      <Failure text={failure} />
      {result && <pre>{result.brief}</pre>}
      {result && result.whole !== result.brief && (
        <details>
          <summary>Every rule that ran</summary>
          <pre>{result.whole}</pre>
        </details>
      )}
    </details>
  );
}

export function Account({ lines }: { lines: Played["lines"] }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.scrollTo({ top: holder.current.scrollHeight }), [lines.length, tab.value]);
  return (
    <div class="wb-account" role="log" aria-label="Account of play" ref={holder}>
      {lines.map((line, at) => (
        <Line key={`${version.value} ${at} ${line.text}`} line={line} at={at} />
      ))}
    </div>
  );
}
