import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type CheckedFile, checkMapFile } from "../../src/maps/check-map.ts";
import type { Draft } from "../../src/maps/grid-format.ts";
import { load, save } from "../storage.ts";
import { type History, record, redone, startHistory, undone } from "./drawing/history.ts";
import { emptyDraft } from "./drawing/resize.ts";
import { listDrafts, loadDraft, newDraftId, saveDraft, savedMsOf, toDraft } from "./saving/drafts.ts";

/* The map that this tab works on: its edits, its checks, and keeping it saved. */

/** Of undo, for when the tab comes back from a match or a reload. */
const STEPS_KEPT_IN_TAB: number = 20;

/** What a tab keeps in `sessionStorage`. */
interface TabState {
  id: string;
  savedMs?: number;
  past: unknown[];
  /** A map that is in no draft, such as a copy that has not been edited yet. */
  unsaved?: unknown;
}

export const draftId: Signal<string> = signal(newDraftId());
export const history: Signal<History> = signal(startHistory(emptyDraft()));
/** The draft with the stroke that is under way. */
export const unfinished: Signal<Draft | undefined> = signal();
export const draft: ReadonlySignal<Draft> = computed(() => unfinished.value ?? history.value.present);
export const checked: ReadonlySignal<CheckedFile> = computed(() => checkMapFile(() => draft.value));
/** The browser would not keep the latest edit. */
export const isUnsaved: Signal<boolean> = signal(false);

/** Of the saving that this tab last wrote or read. Unset until the draft is first saved. */
let savedMs: number | undefined;

/** Opens what this tab had or, in a new tab, the latest draft. */
export function resumeWork(): void {
  const tab = load("sessionStorage", "editor") as TabState | null;
  const saved = (tab && loadDraft(tab.id)) ?? listDrafts().at(0);
  const unsaved = toDraft(tab?.unsaved);
  if (unsaved) open(unsaved);
  else if (saved) open(saved.draft, saved);
  if (tab && tab.savedMs === savedMs)
    history.value = { ...history.value, past: tab.past.flatMap((step) => toDraft(step) ?? []) };

  addEventListener("storage", followOtherTabs);
  // A page that comes back from the browser's cache has missed its events.
  addEventListener("pageshow", followOtherTabs);
  addEventListener("pagehide", () => {
    if (unfinished.value) edit(unfinished.value);
    const past = history.value.past.slice(-STEPS_KEPT_IN_TAB);
    const unsaved = savedMs === undefined || isUnsaved.value ? history.value.present : undefined;
    save("sessionStorage", "editor", { id: draftId.value, savedMs, past, unsaved } satisfies TabState);
  });
  addEventListener("beforeunload", (event) => isUnsaved.value && event.preventDefault());
}

/** Without `saved`, it becomes a new draft at its first edit. */
export function open(opened: Draft, saved?: { id: string; savedMs: number }): void {
  savedMs = saved?.savedMs;
  batch(() => {
    draftId.value = saved?.id ?? newDraftId();
    history.value = startHistory(opened);
    unfinished.value = undefined;
    isUnsaved.value = false;
  });
}

export function edit(next: Draft, field?: string): void {
  step(record(history.value, next, field));
}

export function undo(): void {
  step(undone(history.value));
}

export function redo(): void {
  step(redone(history.value));
}

export function saveNow(): void {
  // If another tab has saved what this one has not seen, both versions are kept.
  if ((savedMsOf(draftId.value) ?? savedMs) !== savedMs) draftId.value = newDraftId();
  const saved = saveDraft(draftId.value, history.value.present, savedMs);
  savedMs = saved?.savedMs ?? savedMs;
  isUnsaved.value = !saved;
}

function step(next: History): void {
  const isChange = next !== history.value;
  batch(() => {
    history.value = next;
    unfinished.value = undefined;
  });
  if (isChange) saveNow();
}

/** Another tab's edit of the same draft is a step here too. */
function followOtherTabs(): void {
  if (unfinished.value || isUnsaved.value) return;
  const saved = loadDraft(draftId.value);
  if (!saved || saved.savedMs === savedMs) return;
  savedMs = saved.savedMs;
  history.value = record(history.value, saved.draft);
}
