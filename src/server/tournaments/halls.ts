import { defineRoom, matchMaker, type RegisteredHandler, ServerError } from "@colyseus/core";
import type { Logger } from "pino";
import { callRoomMethod } from "../../colyseus/seat-reservation.ts";
import { t } from "../../language/translate.ts";
import type { RoomServices } from "../../rooms/services.ts";
import type { Storage } from "../../storage/storage.ts";
import { HallRoom, type HallServices } from "../../tournaments/hall-room.ts";
import type { MatchResult } from "../../wire/result.ts";
import {
  HALL_NAME,
  hallIdOf,
  type ListedTournament,
  type OrganiserCommand,
  type ServedTournament,
  tournamentIdOf,
} from "../../wire/tournament.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { fromStorage } from "../http/match-routes.ts";

const SWEEP_MS: number = 1000;
/** A hall that is missing from this many sweeps in a row is taken over. One that Redis lost is listed again sooner. */
const MISSES: number = 3;
const ANSWER_MS: number = 2000;

/** Sees to it that each tournament is run by one process: the one that has its hall. */
export class Halls {
  /** For the matchmaker. No client can make such a room. */
  readonly handler: RegisteredHandler;
  readonly #storage: Storage;
  readonly #cluster: Cluster;
  readonly #log: Logger;
  readonly #own: Set<HallRoom> = new Set();
  /** These two are by the tournament's id. */
  readonly #opening: Map<string, Promise<boolean>> = new Map();
  #misses: Map<string, number> = new Map();
  #timer: NodeJS.Timeout | undefined;
  #isStopped: boolean = false;

  constructor(roomServices: RoomServices, storage: Storage, cluster: Cluster, log: Logger) {
    this.#storage = storage;
    this.#cluster = cluster;
    this.#log = log;
    const findResult = async (id: string): Promise<MatchResult | undefined> =>
      (await storage.queue.find(id))?.result ?? storage.matches.find(id);
    const services: HallServices = { ...roomServices, store: storage.tournaments, findResult };
    class ServedHall extends HallRoom {
      constructor() {
        super(services);
      }
    }
    this.handler = (defineRoom(ServedHall) as unknown as RegisteredHandler)
      .on("create", (hall: HallRoom) => this.#own.add(hall))
      .on("dispose", (hall: HallRoom) => this.#own.delete(hall));
  }

  /** Takes up the tournaments that nobody runs. With `hasPeers`, it goes on to take those of any process that stops. */
  async start(hasPeers: boolean): Promise<void> {
    await this.#sweep(1);
    const keepSweeping = (): void => {
      if (!this.#isStopped)
        this.#timer = setTimeout(() => void this.#sweep(MISSES).then(keepSweeping), SWEEP_MS);
    };
    if (hasPeers) keepSweeping();
  }

  /** Leaves this process's tournaments to another, or to the next start. */
  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    for (const hall of this.#own) hall.onBeforeShutdown();
  }

  /** Runs a tournament here, unless some process does. False if there is no such tournament. */
  open(id: string): Promise<boolean> {
    const opening = this.#opening.get(id) ?? this.#open(id).finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  /** Unset while no process runs it, or the one that does is silent. */
  async served(id: string): Promise<ServedTournament | undefined> {
    const hallId = hallIdOf(id);
    const isOpen = matchMaker.getLocalRoomById(hallId) ?? (this.#cluster.isUp() && (await isListed(id)));
    return isOpen
      ? callRoomMethod<ServedTournament>(hallId, "served", [], ANSWER_MS).catch(() => undefined)
      : undefined;
  }

  /** Those that some process runs, newest first. It needs no database. */
  async list(): Promise<ListedTournament[]> {
    const halls = await matchMaker.query({ name: HALL_NAME });
    const served = await Promise.all(halls.map(({ roomId }) => this.served(tournamentIdOf(roomId)!)));
    return served
      .filter((tournament) => tournament !== undefined)
      .map(({ id, name, status, createdAt }) => ({ id, name, status, createdAt }))
      .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  }

  async organise(id: string, command: OrganiserCommand): Promise<ServedTournament | undefined> {
    if (!(await this.open(id))) return undefined;
    return callRoomMethod<ServedTournament>(hallIdOf(id), "organise", [command], ANSWER_MS);
  }

  async #open(id: string): Promise<boolean> {
    if (await isListed(id)) return true;
    if (this.#isStopped) throw new ServerError(503, t("refusal.shutting_down"));
    return this.#cluster.withLock(hallIdOf(id), async () => {
      if (await isListed(id)) return true;
      const claim = await fromStorage({ log: this.#log }, this.#storage.tournaments.claim(id));
      if (!claim) return false;
      await matchMaker.handleCreateRoom(HALL_NAME, claim);
      this.#log.info({ tournamentId: id, epoch: claim.epoch }, "running a tournament");
      return true;
    });
  }

  async #sweep(missesAllowed: number): Promise<void> {
    const misses = new Map<string, number>();
    const failed = (err: unknown): [] => (this.#log.debug({ err }, "tournaments not checked"), []);
    for (const { id, epoch } of await this.#storage.tournaments.unfinished().catch(failed)) {
      for (const hall of this.#own)
        if (hall.roomId === hallIdOf(id) && hall.claim.epoch < epoch) hall.handOver();
      if (!this.#cluster.isUp() || (await isListed(id).catch(failed))) continue;
      misses.set(id, (this.#misses.get(id) ?? 0) + 1);
      if (misses.get(id)! >= missesAllowed) await this.open(id).catch(failed);
    }
    this.#misses = misses;
  }
}

async function isListed(id: string): Promise<boolean> {
  return Boolean(await matchMaker.getRoomById(hallIdOf(id)));
}
