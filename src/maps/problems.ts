import { z } from "zod";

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

/** A value from a file, short and with its control characters escaped, so that it is safe in a terminal. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value).replace(/\p{Cc}/gu, "?");
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** XML has only strings, and people quote numbers in JSON too. */
export function unquoteNumber(value: unknown): unknown {
  return typeof value === "string" && value.trim() !== "" && !Number.isNaN(+value) ? +value : value;
}

export function numeric(schema: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(unquoteNumber, schema);
}

/** `owner` names the part of the file that `value` is, if it is not the whole. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, owner?: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const describe = ({ path, message }: z.core.$ZodIssue): string =>
    [owner, path.length > 0 && quote(path.join(".")), message].filter(Boolean).join(": ");
  throw new MapError(result.error.issues.map(describe));
}
