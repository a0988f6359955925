import { XMLParser, XMLValidator } from "fast-xml-parser";
import { t } from "../../language/translate.ts";
import { MAX_DEPTH, MAX_MARKUP_MEGABYTES, MAX_NODES } from "../limits.ts";
import { MapError, parserCause, quote } from "../problems.ts";

/** The parser's form of an element: its children under its tag, and its attributes under ":@". */
type XmlNode = Record<string, XmlNode[]> & { ":@"?: Record<string, string>; "#text"?: string };
type Json = Record<string, unknown>;

const DATA_ELEMENT: RegExp = /(<data\b[^<>]*(?<!\/)>)([^]*?)(?=<\/data\s*>|$)/g;

/** The list in Tiled's JSON that holds each repeated tag. */
const LISTS: ReadonlyMap<string, string> = new Map([
  ["layer", "layers"],
  ["objectgroup", "layers"],
  ["imagelayer", "layers"],
  ["group", "layers"],
  ["tileset", "tilesets"],
  ["tile", "tiles"],
  ["object", "objects"],
]);

/** Reads a Tiled map, tileset or template into the shape of Tiled's JSON, with numbers left as strings. */
export function parseTiledXml(text: string): Json {
  if (text.includes("<!ENTITY")) throw new MapError(t("mapProblem.entities"));
  // Layer data is most of a file, and may hold a tag for each tile. The parser gets only its number, and its
  // line breaks so that messages count lines rightly.
  const bodies: string[] = [];
  const markup = text.replace(DATA_ELEMENT, (_, open: string, body: string) => {
    return `${open}${bodies.push(body) - 1}${"\n".repeat(body.split("\n").length - 1)}`;
  });
  if (markup.length > MAX_MARKUP_MEGABYTES * 2 ** 20) {
    throw new MapError(t("mapProblem.markupSize", { megabytes: MAX_MARKUP_MEGABYTES }));
  }
  const root = parseElements(markup).find((node) => tagOf(node) !== "#text");
  const verdict = XMLValidator.validate(markup);
  if (verdict !== true) {
    const { code, line, col, msg } = verdict.err;
    throw new MapError(t("mapProblem.badXmlAt", { line, column: col, cause: parserCause(quote(msg), code) }));
  }
  return root ? { ...toJson(root, bodies), type: tagOf(root) } : {};
}

function parseElements(text: string): XmlNode[] {
  let nodes = 0;
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    maxNestedTags: MAX_DEPTH,
    updateTag: () => {
      if (++nodes > MAX_NODES) throw new MapError(t("mapProblem.tooManyTags", { most: MAX_NODES }));
      return true;
    },
  });
  try {
    return parser.parse(text);
  } catch (error) {
    if (error instanceof MapError) throw error;
    throw new MapError(t("mapProblem.badXml", { cause: parserCause(quote((error as Error).message)) }));
  }
}

function tagOf(node: XmlNode): string {
  return Object.keys(node).find((key) => key !== ":@") ?? "";
}

function toJson(node: XmlNode, bodies: readonly string[]): Json {
  const tag = tagOf(node);
  const json: Json = { ...node[":@"] };
  const lists: Record<string, Json[]> = {};
  for (const child of node[tag]) {
    const name = tagOf(child);
    const list = tag === "template" ? undefined : LISTS.get(name);
    if (list) (lists[list] ??= []).push(toJson(child, bodies));
    else if (name === "properties") json.properties = child.properties.map((each) => each[":@"]);
    else if (name === "data") Object.assign(json, layerData(child, bodies));
    else if (name !== "#text") json[name] = toJson(child, bodies);
  }
  return { ...json, ...lists };
}

function layerData(node: XmlNode, bodies: readonly string[]): Json {
  const { encoding, compression } = node[":@"] ?? {};
  const text = (bodies[Number(node.data[0]?.["#text"])] ?? "").replace(
    /<!--[^]*?(?:-->|$)|<!\[CDATA\[|\]\]>|&#\w+;/g,
    "",
  );
  if (encoding) return { encoding, compression, data: text };
  // The oldest form: a tag for each tile, with no `gid` where it is empty.
  const tags = text.split("<tile").slice(1);
  return { data: tags.map((tile) => Number(/gid\s*=\s*["']([^"']*)/.exec(tile)?.[1] ?? 0)) };
}
