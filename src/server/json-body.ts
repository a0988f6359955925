import express, { type RequestHandler } from "express";
import { MAX_BODY_BYTES, type Refuse } from "./limits.ts";

/** Leaves an object in `request.body`, whatever type the sender declared. No body is an empty object. */
export function jsonBody(refuse: Refuse): RequestHandler {
  const parse = express.json({ limit: MAX_BODY_BYTES, type: () => true, inflate: false });
  return (request, response, next) => {
    // The parser reads a body to its end before it refuses it, however long that is.
    let bytes = Number(request.get("content-length") ?? 0);
    let answered = false;
    const answer = (reason?: "body_too_large" | "bad_body"): void => {
      if (answered) return;
      answered = true;
      if (reason === "body_too_large") response.set("Connection", "close");
      next(reason && refuse(reason));
    };
    if (bytes > MAX_BODY_BYTES) return answer("body_too_large");
    bytes = 0;
    parse(request, response, (error?: unknown) => {
      request.body ??= {};
      answer(error || Array.isArray(request.body) ? "bad_body" : undefined);
    });
    request.on(
      "data",
      (chunk: Buffer) => (bytes += chunk.length) > MAX_BODY_BYTES && answer("body_too_large"),
    );
  };
}
