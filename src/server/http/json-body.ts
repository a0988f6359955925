import express, { type RequestHandler } from "express";
import { MAX_BODY_BYTES, type Reason } from "../admission/limits.ts";
import type { Hosting } from "../hosting.ts";

/** Leaves an object in `request.body`, whatever type the sender declared. No body is an empty object. */
export function jsonBody({ refuse, work, addresses }: Hosting): RequestHandler {
  const parse = express.json({ limit: MAX_BODY_BYTES, type: () => true, inflate: false });
  return async (request, response, next) => {
    const fault = await new Promise<Reason | undefined>((resolve) => {
      // The parser would read a body that is too long to its very end before it said so.
      if (Number(request.get("content-length")) > MAX_BODY_BYTES) return resolve("body_too_large");
      let bytes = 0;
      request.on(
        "data",
        (chunk: Buffer) => (bytes += chunk.length) > MAX_BODY_BYTES && resolve("body_too_large"),
      );
      parse(request, response, (error) =>
        resolve(error || Array.isArray(request.body) ? "bad_body" : undefined),
      );
    });
    if (fault === "body_too_large") response.set("Connection", "close");
    if (fault) throw refuse(fault);
    request.body ??= {};
    // The body may have come long after the request's first turn.
    await work.turn(addresses.sender(request));
    next();
  };
}
