import { XMLParser, XMLValidator } from "fast-xml-parser";
import { MAX_DEPTH, MAX_NODES } from "./limits.ts";
import { MapError, quote } from "./problems.ts";

/** The parser's form of an element: its children under its tag, and its attributes under ":@". */
type XmlNode = Record<string, XmlNode[]> & { ":@"?: Record<string, string>; "#text"?: string };
type Json = Record<string, unknown>;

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
  if (text.includes("<!ENTITY")) throw new MapError("XML entities are not allowed: save it again in Tiled");
  const root = parseElements(text).find((node) => tagOf(node) !== "#text");
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { line, col, msg } = verdict.err;
    throw new MapError(`line ${line}, column ${col}: not valid XML: ${quote(msg)}`);
  }
  return root ? { ...toJson(root), type: tagOf(root) } : {};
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
    // A layer may hold a tag for each tile. Left as text, they are read many times faster.
    stopNodes: ["..data"],
    updateTag: () => {
      if (++nodes > MAX_NODES) throw new Error(`more than ${MAX_NODES} tags`);
      return true;
    },
  });
  try {
    return parser.parse(text);
  } catch (error) {
    throw new MapError(`not valid XML: ${quote((error as Error).message)}`);
  }
}

function tagOf(node: XmlNode): string {
  return Object.keys(node).find((key) => key !== ":@") ?? "";
}

function toJson(node: XmlNode): Json {
  const tag = tagOf(node);
  const json: Json = { ...node[":@"] };
  const lists: Record<string, Json[]> = {};
  for (const child of node[tag]) {
    const name = tagOf(child);
    const list = tag === "template" ? undefined : LISTS.get(name);
    if (list) (lists[list] ??= []).push(toJson(child));
    else if (name === "properties") json.properties = child.properties.map((each) => each[":@"]);
    else if (name === "data") Object.assign(json, layerData(child));
    else if (name !== "#text") json[name] = toJson(child);
  }
  return { ...json, ...lists };
}

function layerData(node: XmlNode): Json {
  const { encoding, compression } = node[":@"] ?? {};
  const text = (node.data[0]?.["#text"] ?? "").replace(/<!--[^]*?(?:-->|$)|<!\[CDATA\[|\]\]>|&#\w+;/g, "");
  if (encoding) return { encoding, compression, data: text };
  // The oldest form: a tag for each tile, with no `gid` where it is empty.
  const tags = text.split("<tile").slice(1);
  return { data: tags.map((tile) => Number(/gid\s*=\s*["']([^"']*)/.exec(tile)?.[1] ?? 0)) };
}
