import { type Draft, readGrid } from "../../../src/maps/grid-format.ts";
import { load, remove, save, savedKeys } from "../../storage.ts";
import { withPlaces } from "../drawing/paints.ts";

/* Each draft has a key of its own in `localStorage`, so that tabs which work on different ones never meet. */

const DRAFT_VERSION: number = 1;
const KEY_PREFIX: string = "draft.";

interface Stamp {
  version: number;
  savedMs: number;
}

export interface SavedDraft {
  readonly id: string;
  /** Also tells one saving from another. */
  readonly savedMs: number;
  readonly draft: Draft;
}

export function newDraftId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Gives nothing if the browser blocks storage, or has no room left. */
export function saveDraft(id: string, draft: Draft, afterMs: number = 0): SavedDraft | undefined {
  const savedMs = Math.max(Date.now(), afterMs + 1);
  const isSaved = save("localStorage", KEY_PREFIX + id, { version: DRAFT_VERSION, savedMs, map: draft });
  return isSaved ? { id, savedMs, draft } : undefined;
}

/** A draft that is damaged, or of a later version, is left where it is. */
export function loadDraft(id: string): SavedDraft | undefined {
  const saved = load("localStorage", KEY_PREFIX + id) as (Stamp & { map: unknown }) | null;
  if (saved?.version !== DRAFT_VERSION) return undefined;
  const draft = toDraft(saved.map);
  return draft && { id, savedMs: saved.savedMs, draft };
}

export function savedMsOf(id: string): number | undefined {
  return (load("localStorage", KEY_PREFIX + id) as Stamp | null)?.savedMs;
}

/** Newest first. */
export function listDrafts(): SavedDraft[] {
  return savedKeys("localStorage")
    .filter((key) => key.startsWith(KEY_PREFIX))
    .flatMap((key) => loadDraft(key.slice(KEY_PREFIX.length)) ?? [])
    .sort((a, b) => b.savedMs - a.savedMs);
}

export function deleteDraft(id: string): void {
  remove("localStorage", KEY_PREFIX + id);
}

export function toDraft(document: unknown): Draft | undefined {
  try {
    const draft = readGrid(document, () => undefined);
    return withPlaces(draft, draft.places);
  } catch {
    return undefined;
  }
}
