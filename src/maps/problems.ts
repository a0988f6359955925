export interface Problem {
  /** An error leaves the map out. A warning says what the reader did instead. */
  level: "warn" | "error";
  message: string;
}

export type Warn = (message: string) => void;

/** Stops the reading of one file. Each cause is a sentence for the map's author. */
export class MapError extends Error {
  readonly causes: readonly string[];

  constructor(causes: string | readonly string[]) {
    const list = [causes].flat();
    super(list[0]);
    this.causes = list;
  }
}

/** A place in the grid as an author counts it, from 1. */
export function place(row: number, column: number): string {
  return `row ${row + 1}, column ${column + 1}`;
}

export function placeOfCell(cell: number, width: number): string {
  return place(Math.floor(cell / width), cell % width);
}

/** A value from a file, short and with its control characters escaped, so that it is safe in a terminal. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value).replace(/\p{Cc}/gu, "?");
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
