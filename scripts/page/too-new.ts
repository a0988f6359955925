// Finds uses of what an oldest browser lacks. The build lowers syntax, so this looks at APIs and styles, by name.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;

/** Each is used only where it is present, or does no harm where it is ignored. */
const OPTIONAL = new Set([
  "document.exitFullscreen",
  "document.fullscreenElement",
  "document.fullscreenEnabled",
  ".requestFullscreen",
  "cursor",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "user-select",
]);

function lacking(feature: Identifier | undefined): string[] {
  const support = feature?.__compat?.support;
  return Object.entries(OLDEST_BROWSERS).flatMap(([browser, oldest]) => {
    const ranges = [support?.[browser as keyof typeof OLDEST_BROWSERS] ?? []].flat();
    const hasIt = ranges.some(
      ({ version_added: since, flags, prefix }) =>
        !flags && !prefix && since && Number(since.replace("≤", "")) <= oldest,
    );
    return support && !hasIt ? `${browser} ${oldest}` : [];
  });
}

/** The type that a method is called on is not known, so it is too new only if all of that name are. `lib` in tsconfig.json limits the language's own. */
const METHOD_OWNERS = [api.Element, api.HTMLElement, api.Document, api.Response];

type Use = [name: string, feature: Identifier | undefined];

function* scriptUses(source: string): Generator<Use> {
  // What follows with `?.` has been allowed for.
  for (const [use, owner, member] of source.matchAll(/(?<![\w.#])(\w+)\.(\w+)\b(?!\?\.)/g)) {
    const type = { navigator: api.Navigator, document: api.Document, screen: api.Screen, window: api.Window }[
      owner
    ];
    yield [use, type?.[member] ?? javascript.builtins[owner]?.[member] ?? api[owner]?.[`${member}_static`]];
  }
  for (const [, name] of source.matchAll(/(?<![\w.#])(\w+)\(/g))
    if (
      !new RegExp(
        `(function|const|import .*|class) ${name}\\b|^ +(\\w+ )?${name}\\(.*\\)(:.*|.*\\{)$`,
        "m",
      ).test(source)
    )
      yield [
        name,
        javascript.builtins[name] ?? (/^[A-Z]/.test(name) ? api[name] : (api[name] ?? api.Window[name])),
      ];
  for (const [, name] of source.matchAll(/(?<!\b(?:document|navigator))\.(\w+)\(/g)) {
    const methods = METHOD_OWNERS.flatMap((owner) => owner[name] ?? []);
    if (methods.every((method) => lacking(method).length > 0)) yield [`.${name}`, methods[0]];
  }
}

function* styleUses(source: string): Generator<Use> {
  for (const [, property, value] of source.matchAll(/^\s*([a-z][a-z-]*):\s([^;{]*);/gm)) {
    yield [property, css.properties[property]];
    if (OPTIONAL.has(property)) continue;
    for (const [word] of value.matchAll(/[a-z][a-z-]+/g)) {
      yield [`${property}: ${word}`, css.properties[property.replace(/^place-/, "align-")]?.[word]];
    }
  }
  for (const [use, name] of source.matchAll(/(?<![:\w-])([a-z-]+)\(/g))
    yield [use, css.types[name] ?? css.types.color[name]];
  for (const [use, name] of source.matchAll(/:([a-z][a-z-]*)/g)) yield [use, css.selectors[name]];
  for (const [use, name] of source.matchAll(/@([a-z-]+)/g)) yield [use, css["at-rules"][name]];
}

/** A sentence for each. */
export function tooNew(source: string, kind: "script" | "style"): string[] {
  const code = source.replace(/\/\*[^]*?\*\/|(?<!:)\/\/.*/g, "");
  const uses = new Map((kind === "style" ? styleUses : scriptUses)(code));
  return [...uses].flatMap(([name, feature]) => {
    const browsers = OPTIONAL.has(name) ? [] : lacking(feature);
    return browsers.length > 0 ? `${name} is not in ${browsers.join(", ")}` : [];
  });
}
