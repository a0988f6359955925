import type { GetICUArgs } from "@schummar/icu-type-parser";
import format, { type FormatOptions, type FormatValues } from "icu-minify/format";
import type { messages } from "./catalogues/en.ts";
import { words } from "./words.ts";

export type Key = keyof typeof messages;

/** What the placeholders of a message need. A plural needs a number, and a plain placeholder a `Plain`. */
export type Values<K extends Key, Plain = string | number> = GetICUArgs<
  (typeof messages)[K],
  { ICUArgument: Plain; ICUNumberArgument: number; ICUDateArgument: Date }
>;

export type ValuesIfAny<K extends Key> = [Extract<(typeof messages)[K], `${string}{${string}`>] extends [
  never,
]
  ? []
  : [values: Values<K>];

/** An `Intl` object is slow to make, and the HUD asks for words on every frame. */
function cached<Options, Made>(
  Maker: new (language: string, options?: Options) => Made,
): (language: unknown, options?: Options) => Made {
  const made: Record<string, Made> = {};
  return (_, options) => (made[JSON.stringify(options)] ??= new Maker(words.language, options));
}

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: cached(Intl.DateTimeFormat),
    getNumberFormat: cached(Intl.NumberFormat),
    getPluralRules: cached(Intl.PluralRules),
  },
};

/** For a key that is made at run time, from a mode's id or a refusal's code. It gives nothing if there is no entry. */
export function lookUp(key: string, values?: object): string | undefined {
  const message = words.messages[key];
  return message && (format(message, words.language, values as FormatValues<string>, OPTIONS) as string);
}

/** A message in the page's language, or in English in Node. */
export function t<K extends Key>(key: K, ...[values]: ValuesIfAny<K>): string {
  return lookUp(key, values) ?? key;
}
