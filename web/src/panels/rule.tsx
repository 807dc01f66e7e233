// The Rule tab: the manual's page for the rule at the cursor or from a search, its examples, and its parts to change.
import { effect, signal } from "@preact/signals";
import { goTo, insert, sendEdits } from "../editor/documents";
import type { Page, Part } from "../requests";
import { ask, messageOf, oneAtATime } from "../server";
import { attempt, files, outline, tell, version, wanted } from "../state";
import { Examples, Failure, Manual, Stale } from "../widgets";
import { Search } from "./search";

const [page, failure, isBusy] = [signal<Page | null>(null), signal(""), signal(true)];

const look = oneAtATime(async () => {
  isBusy.value = true;
  try {
    page.value = await ask("see", { path: page.peek()?.path, ...wanted.peek() });
    failure.value = "";
  } catch (error) {
    failure.value = messageOf(error);
  }
  isBusy.value = false;
});

effect(() => {
  if (version.value && wanted.value) look();
});

async function change({ path, own }: Part): Promise<void> {
  if (own) return goTo(own);
  await sendEdits();
  const edit = await ask("change", { path });
  await insert(edit);
  tell(`Added a patch to ${edit.file}, with the value as it is now. Type the new one, then save.`);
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

function Shown({ path, html, problems, examples, parts, place }: Page) {
  // What a player reads comes first, then what the editor needs, then the rest of the page.
  const cut = html.indexOf("</article>") + "</article>".length;
  return (
    <>
      {html ? <Manual html={html.slice(0, cut)} /> : <h2>{path}</h2>}
      {problems.map((problem) => (
        <Failure key={problem} text={problem} />
      ))}
      <h2>Examples</h2>
      {examples.length ? <Examples results={examples} /> : <p class="note">It has none. Make one in the Play tab.</p>}
      {parts.length > 0 && <h2>Its parts</h2>}
      <Parts key={path} parts={parts} />
      {place && (
        <p>
          <button type="button" class="wb-link" onClick={() => attempt(() => goTo(place))}>
            Open {place.file.replace(/^\//, "")}
          </button>
        </p>
      )}
      {html && <Manual html={html.slice(cut)} />}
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
