import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Clock, install } from "@sinonjs/fake-timers";

/**
 * Runs this process's timers and clocks on virtual time, over real sockets. Time stands still until
 * every byte that was written has been read. So a run takes only the CPU time that it needs, and a busy
 * machine cannot disturb it.
 */
export class VirtualTime {
  readonly #clock: Clock = install({
    now: Date.now(),
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
    shouldClearNativeTimers: true,
  });
  readonly #clients = new Set<Socket>();
  readonly #pairs = new Map<Socket, Socket | undefined>();
  readonly #onClient = (message: unknown): void =>
    void this.#clients.add((message as { socket: Socket }).socket);
  readonly #onServer = (message: unknown): void =>
    void this.#pairs.set((message as { socket: Socket }).socket, undefined);

  constructor() {
    subscribe("net.client.socket", this.#onClient);
    subscribe("net.server.socket", this.#onServer);
  }

  async advanceOneMs(): Promise<void> {
    this.#clock.tick(1);
    await this.settle();
  }

  async settle(): Promise<void> {
    do await nextTurn();
    while (this.#hasBytesInFlight());
  }

  stop(): void {
    unsubscribe("net.client.socket", this.#onClient);
    unsubscribe("net.server.socket", this.#onServer);
    this.#clock.uninstall();
  }

  #hasBytesInFlight(): boolean {
    for (const [server, known] of this.#pairs) {
      const client = known ?? [...this.#clients].find(({ localPort }) => localPort === server.remotePort);
      if (server.destroyed || client?.destroyed) {
        this.#pairs.delete(server);
        if (client) this.#clients.delete(client);
      } else if (client) {
        this.#pairs.set(server, client);
        if (client.bytesWritten > server.bytesRead || server.bytesWritten > client.bytesRead) return true;
      }
    }
    return false;
  }
}
