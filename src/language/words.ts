import compile from "icu-minify/compile";
import { messages } from "./catalogues/en.ts";
import { FALLBACK_LANGUAGE, type PageWords } from "./page-words.ts";

export function compileAll(source: Readonly<Record<string, string>>): PageWords["messages"] {
  return Object.fromEntries(Object.entries(source).map(([key, message]) => [key, compile(message)]));
}

/** Node speaks English. In a page, scripts/language-pages.ts replaces this module with the page's own words. */
export const words: PageWords = {
  language: FALLBACK_LANGUAGE,
  messages: compileAll(messages),
  names: {},
  faces: [],
};
