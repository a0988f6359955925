import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { MAX_PIPELINED_REQUESTS, MAX_WAIT_MS, REFUSALS } from "../admission/limits.ts";
import type { Hosting } from "../hosting.ts";

/** Hands each request to `app` in its sender's turn, and those of one connection one after another. */
export function queueRequests({ addresses, work, meter }: Hosting, app: RequestListener): RequestListener {
  const pipelines = new WeakMap<Socket, (() => Promise<void>)[]>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sender = addresses.sender(request);
    const sinceMs = performance.now();
    await work.turn(sender);
    if (request.socket.destroyed) return;
    const hasWaitedLong = performance.now() - sinceMs > MAX_WAIT_MS;
    if (!hasWaitedLong || !work.isSpent(sender) || request.url?.startsWith("/matchmake/reconnect/"))
      return app(request, response);
    // Not through Express: a refusal must cost much less than an answer, or the queue would never shorten.
    meter.refused("work_per_address");
    const [code, error] = REFUSALS.work_per_address;
    response
      .writeHead(code, { "Content-Type": "application/json" })
      .end(JSON.stringify({ error, refusal: "work_per_address", code }));
  }

  return (request, response) => {
    const { socket } = request;
    const pipeline = pipelines.get(socket) ?? [];
    pipelines.set(socket, pipeline);
    if (pipeline.length >= MAX_PIPELINED_REQUESTS) {
      meter.refused("pipelining");
      return cutOff(socket);
    }
    response.once("finish", () => {
      pipeline.shift();
      void pipeline[0]?.();
    });
    if (pipeline.push(() => serve(request, response)) === 1) void pipeline[0]();
  };
}

/** Node would go on to parse all that it has read, which can be thousands of requests. -1 stops its parser. */
function cutOff(socket: Socket & { parser?: { onIncoming: () => number } }): void {
  if (socket.parser) socket.parser.onIncoming = (): number => -1;
  socket.destroy();
}
