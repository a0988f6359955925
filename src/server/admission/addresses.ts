import type { EventEmitter } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { matchMaker } from "@colyseus/core";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { holdsSeat, isReturningTo } from "../../colyseus/seat-reservation.ts";
import { CONNECTIONS_PER_SOCKET, JOINS_PER_MINUTE, type Refuse, WORK_BUDGET } from "./limits.ts";
import type { Budget } from "./work-queue.ts";
import type { Settings } from "../settings.ts";

/** The machine itself. It has no limits of its own, so that a load test fits. */
const LOCAL: string = "local";
/** How often the rooms of every address are looked up, to forget those that have closed. */
const SWEEP_MS: number = 60_000;

/** One name for all of a sender's addresses: an IPv6 customer has a whole /64, and some proxies add the port. */
export function senderOf(address: string = ""): string {
  const bare = address.replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  if (!ipaddr.isValid(bare)) return "unknown";
  const parsed = ipaddr.process(bare);
  if (parsed.range() === "loopback") return LOCAL;
  return "parts" in parsed ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

export function budgetOf(sender: string): Budget {
  return sender === LOCAL ? { ...WORK_BUDGET, burstMs: Infinity } : WORK_BUDGET;
}

/** Some proxies name the client in another header than `X-Forwarded-For`. */
function forwardedFor({ headers }: IncomingMessage): string | string[] | undefined {
  const standard = headers.forwarded?.match(/(?<=\bfor="?)[^";,]+/gi)?.join();
  return headers["x-forwarded-for"] ?? headers["x-real-ip"] ?? standard;
}

/** How many of something each sender has open. */
class OpenCounts {
  readonly #open: Map<string, number> = new Map();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  isFull(sender: string, leeway: number = 1): boolean {
    return sender !== LOCAL && (this.#open.get(sender) ?? 0) >= this.#limit * leeway;
  }

  /** Counts a socket until it closes, if there is room for it. */
  hold(sender: string, socket: EventEmitter, leeway: number = 1): boolean {
    if (this.isFull(sender, leeway)) return false;
    this.#add(sender, 1);
    socket.once("close", () => this.#add(sender, -1));
    return true;
  }

  #add(sender: string, count: number): void {
    const open = (this.#open.get(sender) ?? 0) + count;
    if (open > 0) this.#open.set(sender, open);
    else this.#open.delete(sender);
  }
}

/** A request for a seat or a new room. */
interface Ask {
  options: object;
  isForPlayer: boolean;
  /** Of a join by id. */
  roomId?: string | undefined;
}

/** A room that a sender asked for. It has no id until it is made. */
interface Claim {
  sender: string;
  isForPlayer: boolean;
  roomId?: string;
}

/** Added to a new room's options, which are all that reaches the process that makes it. */
export interface RoomOrder {
  /** The address that asked. None for the monitor. */
  maker?: string;
  /** The one who asked is about to join it. */
  isForPlayer?: boolean;
}

/** What one address may ask of this process. */
export class AddressLimits {
  readonly #settings: Settings;
  readonly #refuse: Refuse;
  readonly #connections: OpenCounts;
  readonly #sockets: OpenCounts;
  readonly #joins: RateLimiterMemory = new RateLimiterMemory({ points: JOINS_PER_MINUTE, duration: 60 });
  /** By the request's options, which are all that Colyseus hands on when a join turns out to need a new room. */
  readonly #asking: WeakMap<object, Claim> = new WeakMap();
  readonly #claims: Set<Claim> = new Set();
  #sweptMs = 0;

  constructor(settings: Settings, refuse: Refuse) {
    this.#settings = settings;
    this.#refuse = refuse;
    this.#sockets = new OpenCounts(settings.socketsPerAddress);
    this.#connections = new OpenCounts(settings.socketsPerAddress * CONNECTIONS_PER_SOCKET);
  }

  /** Not Colyseus's `context.ip`, which believes any client's `X-Forwarded-For`. */
  sender(request: IncomingMessage): string {
    request.headers["x-forwarded-for"] = forwardedFor(request);
    return senderOf(proxyAddr(request, this.#settings.trustProxy));
  }

  /** A proxy's connections carry everyone's requests, so they are not counted. */
  admitConnection(socket: Socket): boolean {
    const { remoteAddress = "" } = socket;
    return (
      this.#settings.trustProxy(remoteAddress, 0) || this.#connections.hold(senderOf(remoteAddress), socket)
    );
  }

  /** Others may have taken the place of a player who dropped. Only the limit on TCP connections binds their return. */
  admitSocket(request: IncomingMessage): boolean {
    const leeway = isReturningTo(request.url ?? "") ? CONNECTIONS_PER_SOCKET : 1;
    return this.#sockets.hold(this.sender(request), request.socket, leeway);
  }

  /** Runs a matchmaking call for a request. A room that it makes counts against the sender for as long as it is open. */
  async onBehalfOf<Result extends { roomId: string }>(
    request: IncomingMessage,
    { options, isForPlayer, roomId }: Ask,
    matchmake: () => Promise<Result>,
  ): Promise<Result> {
    const claim: Claim = { sender: this.sender(request), isForPlayer };
    if (claim.sender !== LOCAL)
      await this.#joins.consume(claim.sender).catch(() => Promise.reject(this.#refuse("joins_per_address")));
    // A browser is never told why a socket was refused, so it is told here.
    if (this.#sockets.isFull(claim.sender) && !(roomId && (await holdsSeat(roomId, options))))
      throw this.#refuse("sockets_per_address");
    this.#asking.set(options, claim);
    try {
      const result = await matchmake();
      claim.roomId = result.roomId;
      return result;
    } finally {
      if (!claim.roomId) this.#claims.delete(claim);
    }
  }

  /** Call it before a room is made with these options. It adds the `RoomOrder` to them. */
  async claimRoom(options: object): Promise<void> {
    const claim = this.#asking.get(options);
    if (!claim) return;
    Object.assign(options, { maker: claim.sender, isForPlayer: claim.isForPlayer } satisfies RoomOrder);
    if (claim.sender === LOCAL) return;
    const isFull = (): boolean =>
      [...this.#claims].filter((other) => other !== claim && other.sender === claim.sender).length >=
      this.#settings.roomsPerAddress;
    if (performance.now() - this.#sweptMs > SWEEP_MS) await this.#forgetClosedRooms();
    else if (isFull()) await this.#forgetClosedRooms(claim.sender);
    if (isFull()) throw this.#refuse("rooms_per_address");
    this.#claims.add(claim);
  }

  /** One sender's, or everyone's. */
  async #forgetClosedRooms(sender?: string): Promise<void> {
    if (!sender) this.#sweptMs = performance.now();
    const made = [...this.#claims].filter(
      (claim): claim is Required<Claim> =>
        claim.roomId !== undefined && claim.sender === (sender ?? claim.sender),
    );
    const open = await matchMaker.findRoomsByIds(made.map((claim) => claim.roomId));
    for (const claim of made) if (!open.has(claim.roomId)) this.#claims.delete(claim);
  }
}
