import { createRequire } from "node:module";
import { join } from "node:path";
import type { RequestHandler } from "express";

export const STOCK_MONITOR_PAGE: string = join(
  createRequire(import.meta.url).resolve("@colyseus/monitor"),
  "../static/index.html",
);

/** What the monitor's own buttons call, and is safe as it is. Its route would call any method and read any property. */
export const CALLABLE: readonly unknown[] = ["disconnect", "broadcast", "_sendMessageToClient"];
/** They would change what players are sent, and not the rules' own copy. */
export const EDITS: readonly unknown[] = ["_editStateProperty", "_deleteStateProperty"];
export const KICK: string = "_forceClientDisconnect";

/** The page shows no answer to a call, so a refused edit would seem to have worked. Its editor is made read-only. */
const EDITOR = {
  stock: /restrictEdit:\(\{value:\w+\}\)=>[^,]+/,
  readOnly: "restrictEdit:true,restrictDelete:true",
};

export function withReadOnlyEditor(script: string): string {
  return script.replace(EDITOR.stock, EDITOR.readOnly);
}

/** The monitor's HTTP library never ends a response that met backpressure, as a list of 100 rooms does. */
export const ignoreBackpressure: RequestHandler = (_request, response, next) => {
  const write = response.write.bind(response);
  response.write = (chunk: Uint8Array): boolean => write(chunk) || true;
  next();
};
