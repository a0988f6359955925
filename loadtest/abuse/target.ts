import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client, type Room } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import { HANDSHAKE_ANSWER } from "../../src/colyseus/frames.ts";
import type { GameState } from "../../src/wire/state.ts";

const CLI: string = join(import.meta.dirname, "../../src/server/cli.ts");
const PASSWORD: string = "abuse";

type Headers = Record<string, string>;
export type Player = Room<unknown, GameState>;

export const HOST: Headers = { authorization: `Basic ${btoa(`admin:${PASSWORD}`)}` };

/** A visitor, as a proxy on this machine names one. These addresses are set aside for documentation. */
export const from = (visitor: number): Headers => ({ "x-forwarded-for": `203.0.113.${visitor}` });

/** Where the server's log goes: nowhere, to a full disk, or into a pipe that nobody reads. */
export type LogSink = "discarded" | "full" | "unread";

/** A server with default settings, in a process of its own on loopback. An abuse is aimed at nothing else. */
export class Target {
  readonly url: string;
  readonly mapsDir: string;
  readonly #child: ChildProcess;
  readonly #players: Player[] = [];

  private constructor(child: ChildProcess, url: string, mapsDir: string) {
    this.#child = child;
    this.url = url;
    this.mapsDir = mapsDir;
  }

  static async start(log: LogSink = "discarded"): Promise<Target> {
    const mapsDir = createMapsFolder({});
    const stderr = log === "full" ? openSync("/dev/full", "w") : log === "unread" ? "pipe" : "ignore";
    const flags = `--port 0 --host 127.0.0.1 --data-dir off --udp-port off --monitor-password ${PASSWORD}`;
    const child = spawn(process.execPath, [CLI, ...flags.split(" "), "--maps-dir", mapsDir], {
      stdio: ["ignore", "pipe", stderr],
      env: {},
    });
    if (typeof stderr === "number") closeSync(stderr);
    for await (const line of createInterface(child.stdout!)) {
      const url = /Play: +(\S+)/.exec(line)?.[1];
      if (url) return new Target(child, url, mapsDir);
    }
    throw new Error("The server did not start.");
  }

  /** A GET, or a POST if there is a body. */
  async ask(path: string, headers: Headers, body?: object): Promise<{ status: number; text: string }> {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(this.url + path, { ...post, headers, signal: AbortSignal.timeout(30_000) });
    return { status: response.status, text: await response.text() };
  }

  async newRoom(headers: Headers, options: object): Promise<string> {
    const path = headers === HOST ? "/monitor/matchmaking/rooms" : "/api/rooms";
    const { status, text } = await this.ask(path, headers, options);
    if (status !== 200) throw new Error(`No room was made: ${text}`);
    return JSON.parse(text).roomId;
  }

  /** Joins the room, or with none, presses Play. */
  async join(headers: Headers, roomId?: string): Promise<Player> {
    const client = new Client(this.url, { headers });
    const player = (await (roomId ? client.joinById(roomId) : client.joinOrCreate("game"))) as Player;
    player.reconnection.enabled = false;
    player.onLeave(() => {});
    this.#players.push(player);
    await new Promise((resolve) => player.onStateChange.once(resolve));
    return player;
  }

  /** Joins a room, and gives the bare TCP connection, on which frames cost the sender next to nothing. */
  async openSocket(headers: Headers, roomId: string): Promise<Socket> {
    const seat = JSON.parse((await this.ask(`/matchmake/joinById/${roomId}`, headers, {})).text);
    const webSocket = new WebSocket(`${this.url}/${seat.processId}/${roomId}?sessionId=${seat.sessionId}`, {
      headers,
    });
    const [[{ socket }]] = await Promise.all([once(webSocket, "upgrade"), once(webSocket, "message")]);
    webSocket.on("error", () => {}).send(HANDSHAKE_ANSWER);
    return socket;
  }

  /** The sum of the lines of /metrics that begin so. */
  async metric(start: string): Promise<number> {
    const lines = (await this.ask("/metrics", HOST)).text
      .split("\n")
      .filter((line) => line.startsWith(start));
    return lines.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
  }

  /** Gives the exit code after Ctrl-C, which is null if the process had to be killed. */
  async stop(): Promise<number | null> {
    const exited = this.#child.exitCode === null ? once(this.#child, "exit") : undefined;
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), 20_000);
    this.#child.kill("SIGINT");
    await exited;
    clearTimeout(timer);
    this.#child.stderr?.destroy();
    for (const player of this.#players) player.connection.close();
    rmSync(this.mapsDir, { recursive: true });
    return this.#child.exitCode;
  }
}
