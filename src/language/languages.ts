import { readdirSync } from "node:fs";
import { FALLBACK_LANGUAGE } from "./page-words.ts";

const FILES: string[] = readdirSync(new URL("catalogues", import.meta.url));

/** A tag for each catalogue, with the fallback first. */
export const LANGUAGES: string[] = [
  ...new Set([FALLBACK_LANGUAGE, ...FILES.flatMap((file) => /^([\w-]+)\.[jt]s$/.exec(file)?.[1] ?? [])]),
];

/** Where the build puts a page in a language: `index.html`, `index.ko.html`. */
export function pageIn(language: string, path: string): string {
  return language === FALLBACK_LANGUAGE ? path : path.replace(/\.html$/, `.${language}.html`);
}
