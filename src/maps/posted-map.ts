import { marksOf } from "../sim/terrain/places.ts";
import { toMapFile } from "../sim/terrain/tile-map.ts";
import { OWN_MAP_ID } from "../wire/protocol.ts";
import { checkMapDocument } from "./check-map.ts";
import { printGrid } from "./grid-format.ts";
import { parseJson } from "./json.ts";

/** Of a refusal. A grid of the wrong kind has a fault in every tile. */
const MOST_CAUSES: number = 3;

export interface PostedMap {
  title?: string;
  /** The JSON of a `MapFile` with every spawn and place worked out, so that a room has no search to do. */
  ready: string;
  /** As its author marked it. */
  file: string;
}

/** It is all text, so the thread that receives it has next to nothing to copy. */
export interface PostedBody {
  /** The JSON of the body without its map object. */
  rest?: string;
  map?: PostedMap;
  fault?: string;
  costMs: number;
}

/** Reads a request body whose `map` may be an object in the map file's format. It never throws. */
export function readPostedBody(bytes: Uint8Array): PostedBody {
  const startMs = performance.now();
  return { ...split(bytes), costMs: performance.now() - startMs };
}

function split(bytes: Uint8Array): Omit<PostedBody, "costMs"> {
  let body: { map?: unknown } | null;
  try {
    body = parseJson(new TextDecoder().decode(bytes)) as typeof body;
  } catch (error) {
    return { fault: `The request body cannot be read: ${(error as Error).message}` };
  }
  const document = body?.map;
  if (typeof document !== "object" || document === null) return { rest: JSON.stringify(body) };
  const { map, draft, problems } = checkMapDocument(OWN_MAP_ID, () => document);
  if (!map || !draft) {
    const causes = problems.filter(({ level }) => level === "error").slice(0, MOST_CAUSES);
    return { fault: `map: ${causes.map(({ message }) => message).join("; ")}` };
  }
  // Where it stands among the server's maps is for the host to say.
  const file = printGrid({ ...draft, index: undefined, rotation: undefined });
  const ready = JSON.stringify({ ...toMapFile(map), places: marksOf(map.places) });
  return { rest: JSON.stringify({ ...body, map: undefined }), map: { title: map.title, ready, file } };
}
