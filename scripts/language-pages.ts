// Builds each page once for each language, with that language's messages inside it. The server picks the page,
// so a player downloads only their own words, and they cost no round trip.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import subsetFont from "subset-font";
import { normalizePath, type Plugin } from "vite";
import { LANGUAGES, pageIn } from "../src/language/languages.ts";
import { FALLBACK_LANGUAGE, type PageWords } from "../src/language/page-words.ts";
import { compileAll } from "../src/language/words.ts";

export interface Catalogue {
  name: string;
  /** A font file in a package. The build keeps only the letters that a page's messages use. */
  face?: string;
  messages: Record<string, string>;
  terms?: Record<string, string>;
}

const LANGUAGE_DIR: string = join(import.meta.dirname, "../src/language");
/** The groups of keys that only one page needs. Every other group goes into every page. */
const OWN_GROUPS: Readonly<Record<string, string | undefined>> = {
  page: "none",
  editor: "editor",
  mapProblem: "editor",
  parser: "editor",
  paint: "editor",
  theme: "editor",
};
const SELDOM_SHOWN: RegExp = /^(tournament|replay|failure|net|mapProblem|parser|bot)\.|Blurb$/;
/** Hinting and alternate glyphs would nearly double a face's size. */
const SUBSET_OPTIONS = { targetFormat: "woff2", noHinting: true, noLayoutClosure: true } as const;

export async function loadCatalogues(): Promise<Record<string, Catalogue>> {
  const load = async (language: string): Promise<[string, Catalogue]> => [
    language,
    await import(pathToFileURL(join(LANGUAGE_DIR, `catalogues/${language}.ts`)).href),
  ];
  return Object.fromEntries(await Promise.all(LANGUAGES.map(load)));
}

function escapeHtml(text: string): string {
  return text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The letters of a match's headings and buttons, and then the rest, whose part of a face is seldom fetched. */
function lettersByUse(entries: [key: string, message: string][]): string[][] {
  const lettersOf = (some: typeof entries): string[] => [
    ...new Set(some.flatMap(([, message]) => message.match(/\P{ASCII}/gu) ?? [])),
  ];
  const labels = entries.filter(([key, message]) => !SELDOM_SHOWN.test(key) && !message.endsWith("."));
  const usual = lettersOf(labels);
  return [usual, lettersOf(entries).filter((letter) => !usual.includes(letter))].filter(
    (part) => part.length > 0,
  );
}

/** `placeFace` is given a font's file and the text that it must cover, and gives its address. */
async function translatePage(
  html: string,
  path: string,
  language: string,
  placeFace: (file: string, text: string) => Promise<string>,
): Promise<string> {
  const catalogues = await loadCatalogues();
  const { face, messages: own, terms } = catalogues[language];
  const all = { ...catalogues[FALLBACK_LANGUAGE].messages, ...own, ...terms };
  const page = basename(path, ".html");
  const needed = Object.entries(all).filter(([key]) => (OWN_GROUPS[key.split(".")[0]] ?? page) === page);
  const words: PageWords = {
    language,
    messages: compileAll(Object.fromEntries(needed)),
    names: Object.fromEntries(LANGUAGES.map((tag) => [tag, catalogues[tag].name])),
    faces: [],
  };
  for (const [index, letters] of (face ? lettersByUse(needed) : []).entries()) {
    const url = await placeFace(createRequire(import.meta.url).resolve(face!), letters.join(""));
    // A part with no range is for every letter that a later one does not claim.
    const points = letters.map((letter) => `U+${letter.codePointAt(0)!.toString(16)}`);
    words.faces.push({ url, unicodeRange: index > 0 ? points.join() : undefined });
  }
  const json = JSON.stringify(words).replaceAll("<", "\\u003c");
  return html
    .replace(/<html lang="\w+"/, `<html lang="${language}"`)
    .replace(/\{(page\.[\w.]+)\}/g, (_, key: string) => escapeHtml(all[key]))
    .replace("</head>", () => `<script type="application/json" id="words">${json}</script></head>`);
}

export function languagePages(): Plugin {
  return {
    name: "language-pages",
    load: (id) =>
      id === normalizePath(join(LANGUAGE_DIR, "words.ts"))
        ? 'export const words = JSON.parse(document.getElementById("words").textContent);'
        : undefined,
    // In development the server names the language in the address.
    transformIndexHtml(html, { path, server, originalUrl = "" }): Promise<string> | undefined {
      const asked = LANGUAGES.find((tag) => originalUrl.endsWith(`?language=${tag}`)) ?? FALLBACK_LANGUAGE;
      return server && translatePage(html, path, asked, async (file) => `/@fs/${normalizePath(file)}`);
    },
    generateBundle: {
      order: "post",
      async handler(_options, bundle): Promise<void> {
        const placeFace = async (file: string, text: string): Promise<string> => {
          const source = await subsetFont(readFileSync(file), text, SUBSET_OPTIONS);
          return this.getFileName(this.emitFile({ type: "asset", name: basename(file), source }));
        };
        for (const [path, page] of Object.entries(bundle)) {
          if (page.type !== "asset" || !path.endsWith(".html")) continue;
          const html = String(page.source);
          page.source = await translatePage(html, path, FALLBACK_LANGUAGE, placeFace);
          // The monitor's pages are in a folder, and stay in English.
          for (const language of path.includes("/") ? [] : LANGUAGES.slice(1)) {
            const source = await translatePage(html, path, language, placeFace);
            this.emitFile({ type: "asset", fileName: pageIn(language, path), source });
          }
        }
      },
    },
  };
}
