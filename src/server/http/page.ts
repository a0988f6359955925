import { extname } from "node:path";
import { PAGE_DIR } from "../../package.ts";
import express, { type RequestHandler } from "express";

/** The build writes each file in all three forms. */
const SUFFIXES: Readonly<Record<string, string>> = { br: ".br", gzip: ".gz", identity: "" };

/** The built page. Files in assets/ have their hash in their name, so a browser keeps them for good. */
export function builtPage(): RequestHandler {
  const files = express.static(PAGE_DIR, {
    index: false,
    redirect: false,
    setHeaders(response: express.Response, path): void {
      const { encoding, name } = response.locals;
      if (path.endsWith(".br") || path.endsWith(".gz")) response.set("Content-Encoding", encoding);
      response.type(extname(name)).vary("Accept-Encoding");
      if (!response.get("Cache-Control"))
        response.set(
          "Cache-Control",
          name.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
        );
    },
  });
  return (request, response, next) => {
    const name = request.path;
    const encoding = Object.keys(SUFFIXES).find((known) => request.acceptsEncodings(known)) ?? "identity";
    Object.assign(response.locals, { encoding, name });
    request.url = name + SUFFIXES[encoding];
    files(request, response, next);
  };
}
