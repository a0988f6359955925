import type { ComponentChild } from "preact";
import { type Key, lookUp, type Values } from "../../src/language/translate.ts";

/** No message and no name holds it. */
const MARK = "\0";

/** As `t`, where a placeholder may be an element, such as a player's name. */
export function rich<K extends Key>(key: K, values: Values<K, ComponentChild>): ComponentChild[] {
  const given = values as Record<string, ComponentChild>;
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === "number" ? value : MARK + name + MARK,
  ]);
  const parts = lookUp(key, Object.fromEntries(marked))?.split(MARK) ?? [key];
  return parts.map((part, index) => (index % 2 === 1 ? given[part] : part));
}
