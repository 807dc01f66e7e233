// Requests to the server, and ways of not asking too often.
import { signal } from "@preact/signals";
import type { Requests } from "./requests";

const token = new URLSearchParams(location.search).get("token") ?? "";
export const isOffline = signal(false);

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export async function ask<Name extends keyof Requests>(
  name: Name,
  given: Parameters<Requests[Name]>[0],
): Promise<ReturnType<Requests[Name]>> {
  const response = await fetch(`api/${name}?token=${token}`, { method: "POST", body: JSON.stringify(given) }).catch(
    () => null,
  );
  if (response?.status === 413) throw new Refusal("That is too large for the workbench.", 413);
  const body = await response?.json().catch(() => null);
  isOffline.value = !body;
  if (!response || !body) throw new Refusal("The server cannot be reached.", 0);
  if (!response.ok) throw new Refusal(body.refusal, response.status, body);
  return body.result;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The work never overlaps itself. However often it is called meanwhile, it then runs once more. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

/** A browser may refuse storage, or run out of it. The server keeps what matters. */
export function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
