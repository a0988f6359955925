import { z } from "zod";
import { MapError, quote } from "./problems.ts";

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
