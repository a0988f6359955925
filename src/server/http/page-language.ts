import type { RequestHandler } from "express";
import { LANGUAGES, pageIn } from "../../language/languages.ts";
import { FALLBACK_LANGUAGE, LANGUAGE_COOKIE } from "../../language/page-words.ts";

/** Sends a request for a player's page to its copy in the language chosen in Settings, or else the browser's. */
export function choosePageLanguage(isBuilt: boolean): RequestHandler {
  return (request, response, next) => {
    const home = isBuilt && request.query.match ? "/replay.html" : "/index.html";
    const path = request.path === "/" ? home : request.path;
    if (!/^\/\w+\.html$/.test(path)) return next();
    const cookies = request.get("cookie")?.split("; ") ?? [];
    const language =
      LANGUAGES.find((tag) => cookies.includes(`${LANGUAGE_COOKIE}=${tag}`)) ??
      (request.acceptsLanguages(LANGUAGES) || FALLBACK_LANGUAGE);
    response.vary("Accept-Language").vary("Cookie");
    if (isBuilt) request.url = pageIn(language, path);
    else request.originalUrl = `${path}?language=${language}`;
    next();
  };
}
