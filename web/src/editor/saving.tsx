// Saving and discarding drafts, and recovering text that never became one.
import { choose } from "../dialogs";
import type { Document } from "../requests";
import { ask, Refusal, stored } from "../server";
import { attempt, files, openName, tell } from "../state";
import {
  blank,
  hasUnsentText,
  inTurn,
  load,
  type Open,
  openFile,
  refresh,
  sendAll,
  settle,
  take,
  textOf,
} from "./documents";
import { leftByOthers } from "./unsent";

async function saveOne(open: Open): Promise<boolean> {
  const { name } = open.known;
  try {
    open.known = await ask("save", { name });
  } catch (error) {
    const { other, keepsOurs, keepsTheirs } = await settle(error, "Overwrite it with mine", "Take what is on disk");
    if (keepsTheirs) await discardNow(open);
    if (!keepsOurs) return false;
    open.known = await ask("edit", { name, text: textOf(open), previous: open.known.stamp, base: other.disk });
    return saveOne(open);
  }
  return true;
}

export const hasUnsavedText = () => hasUnsentText.peek() || Boolean(files.peek()?.own.some((each) => each.unsaved));

export function save(): Promise<void> {
  return attempt(() =>
    inTurn(async () => {
      await sendAll();
      await refresh();
      const names = files.peek()?.own.flatMap((each) => (each.unsaved ? [each.name] : []));
      const saved = [];
      for (const name of names ?? []) if (await saveOne(await load(name))) saved.push(name);
      await refresh();
      if (saved.length) tell(`Saved ${saved.join(", ")}.`);
    }),
  );
}

async function discardNow(open: Open): Promise<void> {
  const { name } = open.known;
  await ask("discard", { name });
  const onDisk = await ask("read", { name }).catch(() => blank(name));
  take(open, onDisk);
  await refresh();
}

export const discard = () => inTurn(async () => discardNow(await load(openName.peek())));

const declined = new Set<string>();

/** Hands the server what was typed in a page that could no longer reach it. */
export function takeOverUnsent(age: number): Promise<void> {
  return inTurn(async () => {
    for (const { unsent, id, forget } of leftByOthers(age).filter((each) => !declined.has(each.id))) {
      const { name, text, stamp, base } = unsent;
      declined.add(id);
      await sendAll();
      try {
        await ask("edit", { name, text, previous: stamp, base });
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 409)) throw error;
        await load(name);
        const shown = (
          <>
            <p>Another window has text for {name} that never reached the server:</p>
            <pre>{text}</pre>
          </>
        );
        const answer = await choose("Which version should stand?", shown, ["Take that text", "Keep what is here"]);
        if (!answer) continue;
        const previous = (error.details.theirs as Document).stamp;
        if (answer === "Take that text") await ask("edit", { name, text, previous, base });
      }
      forget();
      await refresh();
    }
  });
}

/** Opens the file that was open last. */
export async function begin(): Promise<void> {
  files.value = await ask("files", {});
  await attempt(() => takeOverUnsent(0));
  const likely = [
    stored(() => sessionStorage.getItem("open")),
    files.value.own.find((each) => each.unsaved)?.name,
    "rules.yaml",
  ];
  const names = [...(files.value?.own ?? []).map((each) => each.name), ...(files.value?.bases ?? [])];
  await openFile(likely.find((name) => name && names.includes(name)) ?? names[0] ?? "");
}
