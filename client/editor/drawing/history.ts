import type { Draft } from "../../../src/maps/grid-format.ts";

const MAX_UNDO_STEPS: number = 200;

/** A draft with its undo and redo stacks. The nearest step of each is its last. */
export interface History {
  readonly past: readonly Draft[];
  readonly present: Draft;
  readonly future: readonly Draft[];
  /** The field that the latest step typed in. More typing there is the same step. */
  readonly field?: string;
}

export function startHistory(present: Draft): History {
  return { past: [], present, future: [] };
}

export function record(history: History, present: Draft, field?: string): History {
  if (present === history.present) return history;
  const isSameStep = field !== undefined && field === history.field;
  const past = isSameStep ? history.past : [...history.past, history.present].slice(-MAX_UNDO_STEPS);
  return { past, present, future: [], field };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [...future, present] } : history;
}

export function redone(history: History): History {
  const { past, present, future } = history;
  const next = future.at(-1);
  return next ? { past: [...past, present], present: next, future: future.slice(0, -1) } : history;
}
