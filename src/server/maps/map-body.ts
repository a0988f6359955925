import type { Request, Response } from "express";
import type { PostedBody, PostedMap } from "../../maps/posted-map.ts";
import { badRequest } from "../../rooms/options.ts";
import { MAX_BODY_BYTES, MAX_WAITING_MAPS } from "../admission/limits.ts";
import type { Hosting } from "../hosting.ts";
import { parseBody, readBody } from "../http/json-body.ts";

const MAP_START: RegExp = /"map"\s*:\s*[{[]/;

/** Only a body that starts a map within the usual limit may go on past it. */
function carriesMap(body: Buffer): boolean {
  return MAP_START.test(body.toString("latin1", 0, MAX_BODY_BYTES));
}

/** One sender's requests that may carry a map. */
interface Line {
  length: number;
  lastCheck: Promise<unknown>;
}

/**
 * Reads request bodies that may carry a whole map. The map is parsed and checked on the map worker's thread.
 * A sender has one map there at a time and is charged for it, so nobody holds up another sender's.
 */
export class MapBodies {
  readonly #hosting: Hosting;
  readonly #lines: Map<string, Line> = new Map();

  constructor(hosting: Hosting) {
    this.#hosting = hosting;
  }

  /** Resolves in the sender's turn. `options` is the body without the map, if that is an object. */
  async read(request: Request, response: Response): Promise<{ options: object; map?: PostedMap }> {
    const { addresses, work, refuse } = this.#hosting;
    const sender = addresses.sender(request);
    let line: Line | undefined;
    const admit = (head: Buffer): boolean => {
      if (carriesMap(head)) line ??= this.#join(sender, response);
      return line !== undefined;
    };
    const bytes = await readBody(this.#hosting, request, response, admit);
    admit(bytes);
    if (!line) return { options: parseBody(bytes, refuse) };

    const check = line.lastCheck.then(() => this.#check(sender, bytes, request));
    line.lastCheck = check.catch(() => undefined);
    const { rest = "", map, fault } = await check;
    await work.turn(sender);
    if (fault) throw badRequest(fault);
    if (rest.length > MAX_BODY_BYTES) throw refuse("body_too_large");
    return { options: parseBody(Buffer.from(rest), refuse), map };
  }

  #join(sender: string, response: Response): Line {
    const line = this.#lines.get(sender) ?? { length: 0, lastCheck: Promise.resolve() };
    if (line.length >= MAX_WAITING_MAPS) throw this.#hosting.refuse("maps_per_address");
    this.#lines.set(sender, line);
    line.length++;
    // A sender who hangs up keeps the place until the checks that it asked for are done.
    const leave = (): unknown => --line.length === 0 && this.#lines.delete(sender);
    if (response.closed) void line.lastCheck.then(leave);
    else response.once("close", () => void line.lastCheck.then(leave));
    return line;
  }

  async #check(sender: string, bytes: Buffer, request: Request): Promise<PostedBody> {
    const { maps, work } = this.#hosting;
    await work.turn(sender);
    if (request.socket.destroyed) return { fault: "The sender has gone.", costMs: 0 };
    const body = await maps.worker.run("readPostedBody", bytes);
    work.charge(sender, body.costMs);
    return body;
  }
}
