// Searches the manual, with the site's own matcher and index.
import { useSignal } from "@preact/signals";
import type { IndexEntry } from "../requests";
import { ask, messageOf } from "../server";
import { showRule, version } from "../state";

type Matcher = (query: string) => { entry: IndexEntry }[];
declare const rulebinder: { matcher(entries: IndexEntry[]): Matcher };
const MOST = 12;
let made: { version?: string; matcher: Promise<Matcher> } | null = null;

function matcher(): Promise<Matcher> {
  if (!made || made.version !== version.peek())
    made = { version: version.peek(), matcher: ask("index", {}).then(rulebinder.matcher) };
  return made.matcher;
}

export function Search() {
  const [query, found, chosen, status] = [useSignal(""), useSignal<IndexEntry[]>([]), useSignal(0), useSignal("")];
  async function search(): Promise<void> {
    try {
      status.value = query.value && "Searching…";
      const matches = (await matcher())(query.value);
      [found.value, chosen.value] = [matches.slice(0, MOST).map((each) => each.entry), 0];
      status.value = query.value.trim() && !matches.length ? "Nothing found" : "";
    } catch (error) {
      [made, status.value] = [null, messageOf(error)];
    }
  }
  function open(entry?: IndexEntry): void {
    if (entry) showRule({ address: entry.href });
    [query.value, found.value] = ["", []];
  }
  async function press(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.value.length) {
      event.preventDefault();
      chosen.value = (chosen.value + step + found.value.length) % found.value.length;
    } else if (event.key === "Escape") open();
    else if (event.key === "Enter") {
      if (status.value) await search();
      open(found.value[chosen.value]);
    }
  }
  return (
    <search class="wb-search">
      <input
        id="search-rules"
        type="text"
        role="combobox"
        aria-label="Search the rules"
        placeholder="Search the rules (Ctrl-K)"
        aria-controls="matches"
        aria-expanded={found.value.length > 0}
        aria-activedescendant={found.value.length ? `match-${chosen.value}` : undefined}
        autocomplete="off"
        value={query.value}
        onFocus={search}
        onKeyDown={press}
        onInput={(event) => {
          query.value = event.currentTarget.value;
          search();
        }}
      />
      <small role="status">{status.value}</small>
      <div id="matches" role="listbox" aria-label="Matches" hidden={!found.value.length}>
        {found.value.map((entry, at) => (
          <button
            type="button"
            role="option"
            tabIndex={-1}
            id={`match-${at}`}
            key={entry.href}
            aria-selected={at === chosen.value}
            onClick={() => open(entry)}
          >
            <b>{entry.title}</b> <small>{entry.kind}</small>
            <span>{entry.summary}</span>
          </button>
        ))}
      </div>
    </search>
  );
}
