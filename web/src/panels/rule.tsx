// The Rule tab: the manual's page for the rule at the cursor or from a search, its examples, and its parts to change.
import { effect, signal } from "@preact/signals";
import { goTo, insert, sendEdits } from "../editor/documents";
import type { ExampleResult, Page, Part, Requests } from "../requests";
import { ask, messageOf, oneAtATime } from "../server";
import { attempt, files, outline, tell, version, wanted } from "../state";
import { Examples, Failure, Manual, Stale } from "../widgets";
import { Search } from "./search";

const [page, failure, isBusy] = [signal<Page | null>(null), signal(""), signal(true)];
const examples = signal<ExampleResult[] | null>(null);
const rest = signal<ReturnType<Requests["see_rest"]> | null>(null);

/** The page comes in three parts, quickest first. The later ones are skipped if there has been another edit. */
const look = oneAtATime(async () => {
  const [asked, target] = [version.peek(), wanted.peek()];
  const isCurrent = () => asked === version.peek() && JSON.stringify(target) === JSON.stringify(wanted.peek());
  isBusy.value = true;
  try {
    const top = await ask("see", { path: page.peek()?.path, ...target });
    const { path } = top;
    if (path !== page.peek()?.path) [examples.value, rest.value] = [null, null];
    [page.value, failure.value] = [top, ""];
    if (isCurrent()) examples.value = await ask("see_examples", { path });
    if (isCurrent()) rest.value = await ask("see_rest", { path });
  } catch (error) {
    failure.value = messageOf(error);
  }
  isBusy.value = false;
});

effect(() => {
  if (version.value && wanted.value) look();
});

let isChanging = false;

async function change({ path, own }: Part): Promise<void> {
  if (own) return goTo(own);
  if (isChanging) return;
  isChanging = true;
  tell("Adding the patch…");
  try {
    await sendEdits();
    const edit = await ask("change", { path });
    await insert(edit);
    tell(`Added a patch to ${edit.file}, with the value as it is now. Change it, then save.`);
  } finally {
    isChanging = false;
  }
}

function Parts({ parts }: { parts: Part[] }) {
  return (
    <ul class="wb-parts">
      {parts.map((part) => (
        <li key={part.path}>
          {part.parts.length ? (
            <details>
              <summary>
                <b>{part.title}</b> <code>{part.value}</code>
              </summary>
              <Parts parts={part.parts} />
            </details>
          ) : (
            <div>
              <b>{part.title}</b> <code>{part.value}</code>
            </div>
          )}
          {files.value?.writable && (
            <button
              type="button"
              aria-label={`${part.own ? "Edit" : "Change this rule"}: ${part.path}`}
              onClick={() => attempt(() => change(part))}
            >
              {part.own ? "Edit" : "Change this rule"}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Welcome() {
  const base = outline.value?.bases[0];
  return (
    <div class="wb-welcome">
      <p>Put the cursor in a rule to see its page and examples here.</p>
      {base && (
        <p>To make a house rule, search {base} above, and press “Change this rule” on the part that should differ.</p>
      )}
    </div>
  );
}

function Shown({ path, html, parts, place }: Page) {
  return (
    <>
      {html ? <Manual html={html} /> : <h2>{path}</h2>}
      <h2>Examples</h2>
      {examples.value?.length ? (
        <Examples results={examples.value} />
      ) : (
        <p class="note">{examples.value ? "It has none." : "Running…"}</p>
      )}
      {parts.length > 0 && <h2>Its parts</h2>}
      <Parts key={path} parts={parts} />
      {place && (
        <p>
          <button type="button" class="wb-link" onClick={() => attempt(() => goTo(place))}>
            Open {place.file.replace(/^\//, "")}
          </button>
        </p>
      )}
      {rest.value?.problems.map((problem) => (
        <Failure key={problem} text={problem} />
      ))}
      <div class="wb-rest">{rest.value && <Manual html={rest.value.html} />}</div>
    </>
  );
}

export function RulePanel() {
  return (
    <>
      <Search />
      <div class="wb-page" aria-busy={isBusy.value}>
        <Failure text={failure.value} />
        <Stale is={page.value?.stale} />
        {page.value?.path ? (
          <Shown {...page.value} />
        ) : page.value ? (
          <Welcome />
        ) : (
          !failure.value && <p>Reading the rules…</p>
        )}
      </div>
    </>
  );
}
