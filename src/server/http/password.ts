import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Hosting } from "../hosting.ts";
import { WRONG_PASSWORDS_PER_MINUTE } from "../admission/limits.ts";
import { siteOf } from "./sites.ts";

/** Digests have one length, so comparing them takes one time. */
const digest = (bytes: string | Buffer): Buffer => createHash("sha256").update(bytes).digest();

/** Lets only the host through: HTTP Basic as `admin`, and never from another site's page. */
export function requirePassword({ monitorPassword, addresses, refuse, log }: Hosting): RequestHandler {
  const expected = digest(`admin:${monitorPassword}`);
  const tries = new RateLimiterMemory({ points: WRONG_PASSWORDS_PER_MINUTE, duration: 60 });

  return async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    if (siteOf(request) === "other") throw refuse("other_site");
    const credentials = /^Basic (.+)$/i.exec(request.get("authorization") ?? "")?.[1];
    if (credentials) {
      // Every try is paid for first, or a locked-out guesser could still tell the right password by its answer.
      const sender = addresses.sender(request);
      await tries.consume(sender).catch(() => Promise.reject(refuse("guessing")));
      if (timingSafeEqual(digest(Buffer.from(credentials, "base64")), expected)) {
        await tries.reward(sender);
        return next();
      }
      log.warn({ address: request.ip }, "wrong monitor password");
    }
    response.set("WWW-Authenticate", 'Basic realm="Tickfire", charset="UTF-8"');
    throw refuse("unauthorized");
  };
}
