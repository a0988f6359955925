import { globSync, readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import { describe, expect, test } from "vitest";
import { characterWords, ending, modeBlurb, modeTitle } from "../../client/language/terms.ts";
import { loadCatalogues } from "../../scripts/language-pages.ts";
import { describeRefusal } from "../../src/language/refusals.ts";
import { lookUp, t } from "../../src/language/translate.ts";
import { BOT_NAMES } from "../../src/rooms/match/seating.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { ENDINGS } from "../../src/sim/modes/mode.ts";
import { literalsIn } from "./literals.ts";

const { en, ...others } = await loadCatalogues();
const sources = (pattern: string) => globSync(pattern).map((path) => path.replaceAll("\\", "/"));

/** The names of a message's placeholders, those inside plurals too. */
function placeholders(message: string): string[] {
  const within = (nodes: any): string[] =>
    (Array.isArray(nodes) ? nodes : []).flatMap((node) =>
      Array.isArray(node) ? [node[0], ...Object.values(node[2] ?? {}).flatMap(within)] : [],
    );
  return [...new Set(within(compile(message)))].sort();
}

/** The keys that each mode and character can have. */
const OWN_TERMS = [
  ...MODES.map(({ id, scoreLabel, figures = [], endings = {} }) =>
    [
      "title",
      "blurb",
      ...(scoreLabel ? ["score"] : []),
      ...figures.map((figure) => `figure.${figure.id}`),
      ...Object.keys(endings).map((reason) => `ending.${reason}`),
    ].map((part) => `mode.${id}.${part}`),
  ),
  ...CHARACTERS.map(({ id }) =>
    ["title", "attackBlurb", "specialBlurb"].map((part) => `character.${id}.${part}`),
  ),
];

describe.each(Object.entries(others))("%s", (_language, { messages, terms = {} }) => {
  test("has every message, and no other", () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(en.messages).sort());
  });

  test("has the same placeholders as the English", () => {
    for (const [key, message] of Object.entries({ ...messages, ...terms }))
      expect(placeholders(message), key).toEqual(placeholders(en.messages[key] ?? ""));
  });

  // A mode or a character that no language has yet keeps its English, so adding one needs no entry.
  test("has every term that another language has, and the whole of each mode and character", () => {
    const anywhere = Object.values(others).flatMap((catalogue) => Object.keys(catalogue.terms ?? {}));
    const needed = [
      ...anywhere.filter((key) => !/^(mode|character|ending)\./.test(key)),
      ...OWN_TERMS.filter((keys) => keys.some((key) => anywhere.includes(key))).flat(),
      ...Object.keys(ENDINGS).map((reason) => `ending.${reason}`),
      ...BOT_NAMES.map((name) => `bot.${name.toLowerCase()}`),
      "parser.other",
      "refusal.other",
    ];
    expect(new Set(Object.keys(terms))).toEqual(new Set(needed));
  });
});

test("no Korean particle whose form depends on the last sound follows a placeholder", () => {
  const wrong = Object.values(others.ko.messages).filter((message) =>
    /\}"?(은|는|이|가|을|를|과|와|으로|로)(?![가-힣])/.test(message),
  );
  expect(wrong).toEqual([]);
});

test("every message is used", () => {
  const code = sources("{client,src}/**/*.{ts,tsx,html}")
    .filter((path) => !path.includes("/catalogues/"))
    .map((path) => readFileSync(path, "utf8"))
    .join();
  const named = new Set(Array.from(code.matchAll(/["{]([a-zA-Z]+\.[\w.]+)(?=["}])/g), ([, key]) => key));
  const madeGroups = Array.from(code.matchAll(/\bt\(`(\w+\.)\$/g), ([, group]) => group);
  const isUsed = (key: string) => named.has(key) || madeGroups.some((group) => key.startsWith(group));
  expect(Object.keys(en.messages).filter((key) => !isUsed(key))).toEqual([]);
});

describe("words that are not in the catalogue", () => {
  test("are found between tags, in attributes, in strings and in templates", () => {
    const source =
      'const a = "Try again"; <p class="two words" title="go">{n} left {b ? "on" : `${c} wins`}</p>';
    expect(literalsIn("a.tsx", source).map(({ text }) => text)).toEqual([
      "Try again",
      "go",
      "left",
      "on",
      "{} wins",
    ]);
  });

  test("are in no page but the monitor", () => {
    // The rest of these hold shaders, or the codes of keys.
    const exempt = /^client\/(monitor\/|view\/(rendering|terrain)\/)|\/(bindings|keys|shortcuts)\.ts$/;
    // A mode's look may keep to English, until it takes its first message from the catalogue.
    const isEnglishLook = (path: string) =>
      path.startsWith("client/modes/") && !readFileSync(path, "utf8").includes("/translate.ts");
    const paths = sources("client/**/*.{ts,tsx}").filter(
      (path) => !exempt.test(path) && !isEnglishLook(path),
    );
    expect(paths.flatMap((path) => literalsIn(path).map(({ text }) => `${path}: ${text}`))).toEqual([]);
  });

  test("are in no refusal of a room's", () => {
    const sentences = sources("src/{rooms,colyseus}/**/*.ts").flatMap((path) =>
      literalsIn(path).flatMap(({ text }) => (/^[A-Z].*\.$/.test(text) ? `${path}: ${text}` : [])),
    );
    expect(sentences).toEqual([]);
  });
});

test("English has real plurals and ordinals", () => {
  expect([1, 2, 3, 11, 22].map((place) => t("result.place", { place }))).toEqual(
    ["1st", "2nd", "3rd", "11th", "22nd"].map((place) => `${place} place`),
  );
  expect(t("connecting.seatKept", { seconds: 1 })).toMatch(/for 1 second\.$/);
  expect(t("connecting.seatKept", { seconds: 20 })).toMatch(/for 20 seconds\.$/);
});

test("a mode or a character with no entry shows its own words", () => {
  const mode = {
    ...MODES[0],
    id: "tag",
    title: "Tag",
    blurb: "Run.",
    endings: { caught: "All were caught." },
  };
  expect([modeTitle(mode), modeBlurb(mode), ending(mode, "caught")]).toEqual([
    "Tag",
    "Run.",
    "All were caught.",
  ]);
  expect(characterWords({ ...CHARACTERS[0], id: "ninja", title: "Ninja" }, "title")).toBe("Ninja");
});

test("each refusal's English leads back to its own code and values", () => {
  for (const [key, message] of Object.entries(en.messages).filter(([key]) => key.startsWith("refusal."))) {
    const values = Object.fromEntries(placeholders(message).map((name) => [name, `"${name}" (1)`]));
    const { refusal, values: read } = describeRefusal(lookUp(key, values)!);
    expect([`refusal.${refusal}`, { ...read }]).toEqual([key, values]);
  }
});
