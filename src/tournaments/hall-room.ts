import { type Client, CloseCode, type MessageContext, SchemaSerializer, ServerError } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import { GuardedRoom } from "../colyseus/guarded-room.ts";
import { t } from "../language/translate.ts";
import type { Arrival } from "../rooms/options.ts";
import type { RoomServices } from "../rooms/services.ts";
import type { Claim, TournamentStore } from "../storage/tournament-store.ts";
import { HallState, writeHall } from "../wire/hall-state.ts";
import { RECONNECT_SECONDS, Refusal } from "../wire/protocol.ts";
import {
  type HallCommand,
  hallIdOf,
  MAX_ENTRANTS,
  type OrganiserCommand,
  type ServedTournament,
} from "../wire/tournament.ts";
import { checkEntry, enter, entrantWith, HallError, joinParty, withdraw } from "./entries.ts";
import { organise } from "./organiser.ts";
import { parseHallCommand } from "./requests.ts";
import { Runner, type RunnerServices } from "./runner.ts";
import { Saver } from "./saver.ts";
import { isOver, serve, statusOf, type Tournament } from "./tournament.ts";
import { Usher } from "./usher.ts";

const STEP_MS = 250;
/** Past this many connections only entrants get in, each in a few tabs. */
const MAX_ONLOOKERS = 8 * MAX_ENTRANTS;
const MAX_TABS = 8;
/** The hall of a tournament that is over closes once it has been empty for this long. A visit opens it again. */
const LINGER_MS = 30_000;

export interface HallServices extends RoomServices, RunnerServices {
  readonly store: TournamentStore;
}

/** Where a tournament's people gather and wait. The process that has this room runs the tournament. */
export class HallRoom extends GuardedRoom<{ state: HallState }> {
  claim!: Claim;
  readonly #services: HallServices;
  /** By `sessionId`. It outlasts a drop. */
  readonly #keys = new Map<string, string | undefined>();
  #tournament!: Tournament;
  #runner!: Runner;
  #saver!: Saver;
  #usher!: Usher;
  #isStepping = false;
  #isClosed = false;
  #usedMs = performance.now();

  constructor(services: HallServices) {
    super(services);
    this.#services = services;
  }

  override onCreate(claim: Claim): void {
    const { tournament } = (this.claim = claim);
    this.#tournament = tournament;
    this.#usher = new Usher(tournament);
    this.#saver = new Saver(this.#services.store, claim, this.services.log);
    this.#runner = new Runner(tournament, this.#services, () =>
      [...this.#usher.entrants.values()].flatMap(({ id, removed }) => (removed ? [] : id)),
    );
    this.roomId = hallIdOf(tournament.id);
    this.autoDispose = false;
    void this.setPrivate(true);
    this.state = new HallState();
    this.#publish();
    this.onMessage("command", (client, command, context) => this.#obey(client, command, context));
    this.setSimulationInterval(() => this.#beat(), STEP_MS);
  }

  protected createSerializer(): SchemaSerializer<Schema> {
    return new SchemaSerializer();
  }

  #beat(): void {
    this.state.seconds = Math.floor(this.clock.elapsedTime / 1000);
    if (this.#isStepping || this.#isClosed) return;
    this.#isStepping = true;
    this.#step()
      .catch((err: unknown) => this.services.log.error({ roomId: this.roomId, err }, "tournament failed"))
      .finally(() => (this.#isStepping = false));
  }

  /** People are told of nothing, and sent nowhere, before it is stored. */
  async #step(): Promise<void> {
    await this.#runner.step();
    await this.#saver.save();
    if (this.#saver.isSuperseded) return this.handOver();
    this.#runner.releaseRooms();
    this.#usher.callPlayers(this.#runner.happenings.live);
    this.#publish();

    if (this.clients.length > 0 || !isOver(this.#tournament) || !this.#saver.isSaved)
      this.#usedMs = performance.now();
    if (performance.now() - this.#usedMs > LINGER_MS) this.handOver();
  }

  /** Stops running the tournament. Its matches go on, and whoever joins again finds it wherever it runs next. */
  handOver(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.closeNow(CloseCode.SERVER_SHUTDOWN);
  }

  override onBeforeShutdown(): void {
    void this.#saver.save().then(() => this.handOver());
  }

  /** For the routes, as is the next. */
  async served(): Promise<ServedTournament> {
    const served = serve(this.#tournament, this.#runner.happenings);
    await this.#saver.save();
    return served;
  }

  /** It is not async, because only a plain throw keeps its code on the way to another process. */
  organise(command: OrganiserCommand): Promise<ServedTournament> {
    organise(this.#tournament, command);
    for (const [sessionId, { id }] of this.#usher.entrants)
      if (command.type === "remove" && command.entrant === id) this.remove(sessionId, "byHost");
    return this.served();
  }

  protected hasPlaceFor(arrival: Arrival): boolean {
    const known = entrantWith(this.#tournament, arrival.playerKey);
    if (this.#comesToEnter(arrival)) checkEntry(this.#tournament, arrival.playerKey);
    if (!known) return this.clients.length < MAX_ONLOOKERS || this.#comesToEnter(arrival);
    return [...this.#usher.entrants.values()].filter((entrant) => entrant === known).length < MAX_TABS;
  }

  holdsSeatFor({ playerKey }: Arrival): boolean {
    return (
      !!playerKey &&
      [...this.#keys].some(([sessionId, key]) => key === playerKey && !this.clients.get(sessionId))
    );
  }

  protected onReserved(): void {
    this.#usedMs = performance.now();
  }

  override onJoin(client: Client, arrival: Arrival): void {
    if (!this.hasPlaceFor(arrival)) throw new ServerError(Refusal.full, t("refusal.room_full"));
    if (this.#comesToEnter(arrival)) enter(this.#tournament, arrival);
    this.#keys.set(client.sessionId, arrival.playerKey);
    this.onReconnect(client);
  }

  override onReconnect(client: Client): void {
    this.openConnection(client);
    this.#usher.add(client, this.#keys.get(client.sessionId));
    this.#publish();
  }

  override onDrop(client: Client, code?: number): void {
    if (!this.#keys.has(client.sessionId)) return;
    this.#usher.delete(client.sessionId);
    if (!this.#isClosed) this.holdSeat(client, code, RECONNECT_SECONDS);
  }

  /** Leaving is no withdrawal: it is also how a client follows a move. */
  override onLeave({ sessionId }: Client): void {
    this.#usher.delete(sessionId);
    this.#keys.delete(sessionId);
  }

  /** After the start, a newcomer can only look on. */
  #comesToEnter({ spectate, playerKey }: Arrival): boolean {
    const tournament = this.#tournament;
    return !spectate && (statusOf(tournament) === "gathering" || !!entrantWith(tournament, playerKey));
  }

  #obey(client: Client, raw: unknown, context: MessageContext): void {
    try {
      this.#run(client, parseHallCommand(raw));
    } catch (error) {
      if (!(error instanceof HallError)) throw error;
      context.reject(error.refusal);
    }
  }

  #run(client: Client, command: HallCommand): void {
    const tournament = this.#tournament;
    const playerKey = this.#keys.get(client.sessionId);
    if (command.type === "enter") return enter(tournament, { ...command, playerKey });
    const entrant = entrantWith(tournament, playerKey);
    if (!entrant || entrant.removed) throw new HallError(entrant ? "removed" : "notEntered");
    if (command.type === "character") entrant.character = command.character;
    else if (command.type === "party") joinParty(tournament, entrant, command.with);
    else if (command.type === "withdraw") withdraw(tournament, entrant);
    else this.#usher.add(client, playerKey);
  }

  #publish(): void {
    const { sessions } = this.state;
    const { entrants } = this.#usher;
    writeHall(this.state, serve(this.#tournament, this.#runner.happenings));
    for (const sessionId of Array.from(sessions.keys()))
      if (!entrants.has(sessionId)) sessions.delete(sessionId);
    for (const [sessionId, { id }] of entrants)
      if (sessions.get(sessionId) !== id) sessions.set(sessionId, id);
  }
}
