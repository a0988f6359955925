import type { RefusalBody } from "../wire/protocol.ts";
import { messages } from "./catalogues/en.ts";

const GROUP = "refusal.";

/** A refusal's message has only plain placeholders, so it can be read back. */
const PATTERNS: readonly (readonly [code: string, pattern: RegExp])[] = Object.entries(messages)
  .filter(([key]) => key.startsWith(GROUP))
  .map(([key, message]) => {
    const literal = message.replace(/[$()*+.?[\\\]^|]/g, "\\$&");
    return [key.slice(GROUP.length), new RegExp(`^${literal.replace(/\{(\w+)\}/g, "(?<$1>.{1,300}?)")}$`)];
  });

/** Gives a refusal's English its code and values. Only the text survives Colyseus's calls between processes. */
export function describeRefusal(error: string): RefusalBody {
  for (const [refusal, pattern] of PATTERNS) {
    const found = pattern.exec(error);
    if (found) return { error, refusal, values: found.groups };
  }
  return { error, refusal: "other", values: { detail: error } };
}
