import type { Request, RequestHandler } from "express";
import type { Hosting } from "../hosting.ts";

/** Browsers send `Sec-Fetch-Site` only over HTTPS and to localhost, so on a LAN the other two must tell. */
export function siteOf(request: Request): "own" | "other" | "unknown" {
  const site = request.get("sec-fetch-site");
  if (site && site !== "none") return site === "same-origin" ? "own" : "other";
  const page = request.get("origin") ?? request.get("referer");
  if (!page) return "unknown";
  return URL.canParse(page) && new URL(page).host === request.host ? "own" : "other";
}

/** A page on another site may post here only if `ALLOWED_ORIGINS` lists it. */
export function allowListedOrigins({ settings, refuse }: Hosting): RequestHandler {
  return (request, response, next) => {
    const origin = request.get("origin") ?? "";
    response.vary("Origin");
    if (settings.allowedOrigins?.includes(origin)) {
      response.set({
        "Access-Control-Allow-Origin": origin,
        // The Colyseus SDK always asks with credentials.
        "Access-Control-Allow-Credentials": "true",
        "Access-Control-Allow-Headers": "Content-Type, Authorization",
      });
      if (request.method === "OPTIONS") return void response.sendStatus(204);
    } else if (!["GET", "HEAD"].includes(request.method) && siteOf(request) === "other") {
      throw refuse("other_site");
    }
    next();
  };
}
