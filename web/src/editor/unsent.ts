// Text that the server has not yet confirmed, kept in the browser's storage. Each page has keys of its own.
import { stored } from "../server";
import { files } from "../state";

/** `stamp` and `base` are those of the file as the server last had it. */
export interface Unsent {
  name: string;
  text: string;
  stamp: string;
  base: string;
}
const thisPage = crypto.randomUUID();
const prefix = () => `unsent/${files.peek()?.pack}/`;

export function keepUnsent(name: string, unsent: Unsent | null): void {
  const key = `${prefix()}${thisPage}/${name}`;
  stored(() =>
    unsent ? localStorage.setItem(key, JSON.stringify({ ...unsent, at: Date.now() })) : localStorage.removeItem(key),
  );
}

/** What other pages left at least `age` milliseconds ago, oldest first. `forget` spares text that has since grown. */
export function leftByOthers(age: number): { unsent: Unsent; id: string; forget: () => void }[] {
  const entries = stored(() => Object.entries<string>(localStorage)) ?? [];
  return entries
    .filter(([key]) => key.startsWith(prefix()) && !key.includes(thisPage))
    .map(([key, kept]) => ({
      unsent: JSON.parse(kept) as Unsent & { at: number },
      id: key + kept,
      forget: () => localStorage.getItem(key) === kept && localStorage.removeItem(key),
    }))
    .filter(({ unsent }) => unsent.at <= Date.now() - age)
    .sort((one, other) => one.unsent.at - other.unsent.at);
}
