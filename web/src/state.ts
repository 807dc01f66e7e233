// What several parts of the page share.
import { computed, signal } from "@preact/signals";
import type { Files, Outline, Problem } from "./requests";
import { messageOf } from "./server";

export const TABS = ["Rule", "Changes", "Play", "Simulate", "Import"] as const;
export const tab = signal<(typeof TABS)[number]>("Rule");
export const files = signal<Files | null>(null);
/** It changes whenever the rules may have. */
export const version = computed(() => files.value?.version);
export const outline = signal<Outline | null>(null);
export const problems = signal<Problem[] | null>(null);
export const openName = signal("");
/** What the Rule tab is to show: what is at the cursor, or a page of the manual. */
export const wanted = signal<{ file: string; line: number } | { address: string } | { path: string } | null>(null);
export const notice = signal<{ text: string; isBad: boolean } | null>(null);

export function tell(text: string, isBad = false): void {
  notice.value = { text, isBad };
}

/** Runs something that the user asked for, and says why if it cannot be done. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    tell(messageOf(error), true);
  }
}

export function showRule(rule: { address: string } | { path: string }): void {
  wanted.value = rule;
  tab.value = "Rule";
}
