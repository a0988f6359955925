import { z } from "zod";
import { t } from "../language/translate.ts";
import { MapError, quote } from "./problems.ts";

const BY_EXPECTED_TYPE: Readonly<Record<string, string | undefined>> = {
  number: t("mapProblem.number"),
  int: t("mapProblem.whole"),
  string: t("mapProblem.text"),
  array: t("mapProblem.list"),
  object: t("mapProblem.anObject"),
  record: t("mapProblem.anObject"),
};

/** XML has only strings, and people quote numbers in JSON too. */
export function unquoteNumber(value: unknown): unknown {
  return typeof value === "string" && value.trim() !== "" && !Number.isNaN(+value) ? +value : value;
}

export function numeric(schema: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(unquoteNumber, schema);
}

/** `owner` names the part of the file that `value` is, if it is not the whole. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, owner?: string): T {
  const result = schema.safeParse(value, { error: inOurWords });
  if (result.success) return result.data;
  const describe = ({ path, message }: z.core.$ZodIssue): string =>
    [owner, path.length > 0 && quote(path.join(".")), message].filter(Boolean).join(": ");
  throw new MapError(result.error.issues.map(describe));
}

/** For a schema with no message of its own, since zod's are in English. Every bound is on a whole number. */
function inOurWords(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "too_small")
    return t("mapProblem.least", { least: Number(issue.minimum) + (issue.inclusive ? 0 : 1) });
  if (issue.code === "too_big") return t("mapProblem.most", { most: Number(issue.maximum) });
  return (issue.code === "invalid_type" && BY_EXPECTED_TYPE[issue.expected]) || t("mapProblem.invalid");
}
