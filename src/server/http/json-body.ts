import type { Request, RequestHandler, Response } from "express";
import { MAX_BODY_BYTES, MAX_MAP_BODY_BYTES, type Refuse } from "../admission/limits.ts";
import type { Hosting } from "../hosting.ts";

/** Leaves an object in `request.body`, whatever type the sender declared. No body is an empty object. */
export function jsonBody(hosting: Hosting): RequestHandler {
  return async (request, response, next) => {
    request.body = parseBody(await readBody(hosting, request, response), hosting.refuse);
    next();
  };
}

/**
 * Resolves in the sender's turn. A body that is too long is refused without reading the rest.
 * `carriesMap` is asked once, with the start of a body that has passed the usual limit. It may throw a refusal.
 */
export async function readBody(
  { refuse, work, addresses }: Hosting,
  request: Request,
  response: Response,
  carriesMap?: (start: Buffer) => boolean,
): Promise<Buffer> {
  const sender = addresses.sender(request);
  const chunks: Buffer[] = [];
  let [length, limit] = [0, MAX_BODY_BYTES];
  try {
    if (Number(request.get("content-length")) > (carriesMap ? MAX_MAP_BODY_BYTES : limit))
      throw refuse("body_too_large");
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit && limit === MAX_BODY_BYTES && carriesMap?.(Buffer.concat(chunks)))
        limit = MAX_MAP_BODY_BYTES;
      if (length > limit) throw refuse("body_too_large");
      // Many long bodies at once would otherwise all be read between two ticks.
      if (length > MAX_BODY_BYTES) await work.turn(sender);
    }
  } catch (error) {
    response.set("Connection", "close");
    throw request.errored ? refuse("bad_body") : error;
  }
  // The body may have come long after the request's first turn.
  await work.turn(sender);
  return Buffer.concat(chunks);
}

export function parseBody(bytes: Uint8Array, refuse: Refuse): object {
  try {
    const body: unknown = JSON.parse(new TextDecoder().decode(bytes) || "{}");
    if (typeof body === "object" && body !== null && !Array.isArray(body)) return body;
  } catch {}
  throw refuse("bad_body");
}
