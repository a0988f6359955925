import { basename } from "node:path";
import { ServerError } from "@colyseus/core";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import helmet, { contentSecurityPolicy } from "helmet";
import { register } from "prom-client";
import { describeRefusal } from "../../language/refusals.ts";
import { t } from "../../language/translate.ts";
import type { Hosting } from "../hosting.ts";
import { monitorRoutes } from "../monitor/monitor-routes.ts";
import { choosePageLanguage } from "./page-language.ts";
import { builtPage } from "./page.ts";
import { requirePassword } from "./password.ts";
import { publicRoutes } from "./public-routes.ts";
import { stockMonitor } from "../monitor/stock-monitor.ts";

/** There is no `upgrade-insecure-requests`: the game must also work over plain HTTP on a LAN. */
function contentPolicy({ settings }: Hosting, inlineStyles: boolean): RequestHandler {
  return contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      styleSrc: inlineStyles ? ["'self'", "'unsafe-inline'"] : ["'self'"],
      imgSrc: ["'self'", "data:"],
      // A page may be sent to a process that started after it was loaded, so their addresses cannot be listed.
      connectSrc: settings.publicAddress ? ["'self'", "ws:", "wss:"] : ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  });
}

/** Answers a `RefusalBody`. The Colyseus SDKs read `code` as well. */
function answerError({ log }: Hosting): ErrorRequestHandler {
  return (error: Error & { code?: unknown; status?: number }, request, response, _next) => {
    const code = Number(error instanceof ServerError ? error.code : error.status);
    const isRefusal = code >= 400 && code < 600;
    if (!isRefusal) log.error({ err: error, path: request.path }, "request failed");
    if (response.headersSent) return void response.destroy();
    response.removeHeader("Content-Encoding");
    response.set("Cache-Control", "no-store").type("json");
    response.status(isRefusal ? code : 500).json({
      ...describeRefusal(isRefusal ? error.message : t("refusal.server_failed")),
      code: request.path.startsWith("/matchmake/") ? code : undefined,
    });
  };
}

/** Behind a proxy that is not trusted, everyone has one address, and the limits for an address cannot work. */
function noticeProxy({ log, settings }: Hosting): RequestHandler {
  let hasNoticed = false;
  return (request, _response, next) => {
    if (
      !hasNoticed &&
      request.get("x-forwarded-for") &&
      !settings.trustProxy(request.socket.remoteAddress ?? "", 0)
    ) {
      hasNoticed = true;
      log.warn("ignoring X-Forwarded-For: if this server is behind a proxy, set TRUST_PROXY");
    }
    next();
  };
}

/** A page's links are relative, so it is served only with no slash at the end. */
function htmlPage(path: string): RequestHandler {
  return (request, response, next) => {
    if (request.path.endsWith("/")) return response.redirect(`../${basename(path)}`);
    request.url = `${path}.html`;
    next();
  };
}

/** All of HTTP. `devPage` takes the place of the built page. */
export function createApp(hosting: Hosting, devPage?: RequestHandler): Express {
  const app = express().set("trust proxy", hosting.settings.trustProxy);
  app.use(
    helmet({
      contentSecurityPolicy: false,
      // The monitor tells its own requests from other sites' by their referrer.
      referrerPolicy: { policy: "same-origin" },
      xFrameOptions: { action: "deny" },
      // Browsers log an error for these two over plain HTTP.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      // It would bind every site on the host name, so it is for whoever ends TLS to send.
      strictTransportSecurity: false,
    }),
  );
  if (!devPage) app.use(contentPolicy(hosting, false));
  app.use(noticeProxy(hosting));
  app.use(publicRoutes(hosting));

  app.use(["/monitor", "/metrics"], requirePassword(hosting));
  app.get("/metrics", async (_request, response) => {
    response.type(register.contentType).send(await hosting.scrape());
  });
  app.use("/monitor/matchmaking", monitorRoutes(hosting));
  app.get("/monitor/matchmaking", htmlPage("/monitor/matchmaking"));
  app.get("/editor", htmlPage("/editor"));
  // The stock monitor writes its styles into the page.
  app.get("/monitor", contentPolicy(hosting, true));
  app.use("/monitor", stockMonitor(hosting));

  app.use(choosePageLanguage(!devPage));
  app.use(devPage ?? builtPage());
  app.use((_request, _response, next) => next(new ServerError(404, t("refusal.not_found"))));
  return app.use(answerError(hosting));
}
