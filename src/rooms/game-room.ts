import { randomBytes, randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Client, CloseCode, ServerError } from "@colyseus/core";
import type { PatchSerializer } from "../colyseus/patch-serializer.ts";
import { t } from "../language/translate.ts";
import { tickWorld } from "../sim/tick.ts";
import { seconds, TICK_MS } from "../sim/units.ts";
import { Referee, type RefereeOrder } from "../tournaments/referee.ts";
import { RECONNECT_SECONDS, Refusal } from "../wire/protocol.ts";
import { isKept, type MatchResult } from "../wire/result.ts";
import { CommandRoom } from "./command-room.ts";
import { relayEmotes } from "./emote-relay.ts";
import { InputPacer } from "./input/input-pacer.ts";
import { isIdle, takeInputs } from "./input/intake.ts";
import { MatchController } from "./match/match-controller.ts";
import type { Occupant } from "./match/occupant.ts";
import { mapsOfRoom, type OwnMapOrder } from "./match/own-map.ts";
import { type Arrival, parseJoinOptions, parseRoomOptions } from "./options.ts";
import { RoomRecorder } from "./replay/room-recorder.ts";
import { Replicator } from "./replication/replicator.ts";
import { TickScheduler } from "./tick-scheduler.ts";

const HOUSEKEEPING_TICKS = 10;
/** A stopping server leaves a result on screen for this long. */
const LAST_RESULT_TICKS = seconds(3);

/** One room: takes inputs, runs the rules, and sends each client what it may see, every 30 ms. */
export class GameRoom extends CommandRoom {
  readonly #replicator = new Replicator();
  readonly #recorder = new RoomRecorder();
  #scheduler: TickScheduler | undefined;
  #intervalMs = 0;

  override onCreate(raw: unknown): void {
    this.services.admitRoom(this, raw);
    this.maps = mapsOfRoom(this.services.maps, raw as OwnMapOrder);
    const options = parseRoomOptions(raw, this.maps);
    this.controller = new MatchController(this.maps, options, randomInt(0x7fff_0000), (result) =>
      this.#onMatchEnd(result),
    );
    const { tournament } = raw as RefereeOrder;
    this.referee = tournament && new Referee(tournament, this);
    if (options.private) this.roomId = randomBytes(16).toString("hex");
    void this.setPrivate(this.controller.private);
    this.state = this.#replicator.state;
    this.publish();
    this.acceptCommands();
    relayEmotes(this, this.controller);
    // Nothing ticks until someone joins. The interval comes first: the other order leaves a stray timer.
    this.autoDispose = false;
    this.setSimulationInterval(() => void this.disconnect(), this.controller.attendance.awaitTicks * TICK_MS);
    this.patchRate = null;
  }

  #tick(scheduler: TickScheduler): void {
    const startMs = performance.now();
    const latenessMs = scheduler.beat(startMs);
    this.#armTick(scheduler, startMs);
    const { controller } = this;

    controller.update();
    controller.scorekeeper.update();
    this.#takeInputs(scheduler.dueMs);
    tickWorld(controller.world);
    this.#recorder.record(controller);
    controller.scorekeeper.update();
    this.#replicator.writeTick(controller);
    this.broadcastPatch();
    if (this.#isHousekeepingDue) this.#keepHouse();

    this.services.meter.tick(performance.now() - startMs, latenessMs);
  }

  #armTick(scheduler: TickScheduler, nowMs: number): void {
    const intervalMs = scheduler.untilNextMs(nowMs);
    if (intervalMs !== this.#intervalMs) this.setSimulationInterval(() => this.#tick(scheduler), intervalMs);
    this.#intervalMs = intervalMs;
  }

  #takeInputs(dueMs: number): void {
    const dropped = takeInputs(this.controller.world, this.controller.seating.members, dueMs);
    if (dropped > 0) this.services.meter.droppedInputs(dropped);
  }

  /** Called once for each match, however it ends, while the world is still as the match left it. */
  #onMatchEnd(result: MatchResult): void {
    this.services.log.info({ roomId: this.roomId, result }, "match ended");
    const replay = this.#recorder.finish(result);
    const record = { result, private: this.controller.private, pinned: this.referee !== undefined };
    if (isKept(result)) this.services.keepMatch(record, replay);
    this.referee?.onMatchEnd(result);
  }

  get #isHousekeepingDue(): boolean {
    const { tick, phase } = this.controller.world;
    return tick % HOUSEKEEPING_TICKS === 0 || phase !== this.metadata.phase;
  }

  #keepHouse(): void {
    const { world, seating, attendance, draining } = this.controller;
    for (const member of seating.members.filter((each) => isIdle(world, each))) {
      this.remove(member.sessionId, "idle");
    }
    this.referee?.update();
    this.autoDispose = !attendance.awaitsSomeone;
    const showsResult = world.phase === "ended" && world.tick < world.phaseStartTick + LAST_RESULT_TICKS;
    const willEnd = this.controller.isUnderWay && !world.mode.practice;
    if (draining && !willEnd && !showsResult) void this.disconnect(CloseCode.SERVER_SHUTDOWN);
    else this.#list();
  }

  override onJoin(client: Client, raw: Arrival | undefined): void {
    // Only the server can set these three: `onAuth` has taken any other option from a client's.
    const { party, needsTeam, seesAll } = raw ?? {};
    const arrival = { ...parseJoinOptions(raw), party, needsTeam, seesAll, ...this.referee?.termsFor(raw) };
    if (!this.hasPlaceFor(arrival)) throw new ServerError(Refusal.full, t("refusal.room_full"));
    const earlier = this.controller.attendance.earlierSelf(arrival);
    const member = this.controller.join(client.sessionId, arrival, this.expectedJoins());
    member.seesAll = seesAll;
    this.referee?.seat(member);
    this.#connect(client, member);
    if (earlier) this.#dismiss(earlier);
    if (this.#scheduler) return;
    this.#scheduler = new TickScheduler(performance.now());
    this.#armTick(this.#scheduler, performance.now());
  }

  override onDrop(client: Client, code?: number): void {
    const member = this.controller.seating.find(client.sessionId);
    if (!member) return;
    this.#disconnect(member);
    this.holdSeat(client, code, RECONNECT_SECONDS);
  }

  override onReconnect(client: Client): void {
    this.#connect(client, this.member(client.sessionId));
  }

  override onLeave(client: Client, code?: number): void {
    const member = this.controller.seating.find(client.sessionId);
    if (!member) return;
    this.#disconnect(member);
    if (this.wasLost(code)) this.controller.lose(member);
    else this.controller.leave(member);
    this.autoDispose = !this.controller.attendance.awaitsSomeone;
  }

  /** The result is fixed before anyone is sent away, or they would all count as leavers. */
  override disconnect(code?: number): Promise<unknown> {
    try {
      this.controller?.scorekeeper.cutShort("closed");
    } catch (err) {
      // Rules that have failed may fail again, and the room must close all the same.
      this.services.log.error({ roomId: this.roomId, err }, "match has no result");
    }
    return super.disconnect(code);
  }

  override onDispose(): void {
    // A room that was refused has no controller.
    this.controller?.scorekeeper.cutShort("abandoned");
  }

  override onBeforeShutdown(): void {
    this.controller.draining = true;
    this.#keepHouse();
  }

  #connect(client: Client, member: Occupant): void {
    member.connection = this.openConnection(client);
    member.pacer = new InputPacer(member.connection.inputs);
    client.view = this.#replicator.interest.open(this.controller.world, member);
    this.publish();
  }

  #disconnect(member: Occupant): void {
    member.connection = member.pacer = undefined;
    this.#replicator.interest.close(member);
  }

  /** Closes the connection of someone whose place a newer one has taken. */
  #dismiss(earlier: Occupant): void {
    this.#disconnect(earlier);
    this.remove(earlier.sessionId, "replaced");
  }

  /** Nobody is in it, so it may be closed to make way for players. */
  get isVacant(): boolean {
    return this.controller.seating.members.every((member) => member.bot);
  }

  protected hasPlaceFor(arrival: Arrival): boolean {
    if (this.controller.attendance.isBarred(arrival))
      throw new ServerError(Refusal.removed, t("refusal.barred"));
    return this.referee?.hasPlaceFor(arrival) ?? this.controller.hasPlaceFor(arrival, this.expectedJoins());
  }

  holdsSeatFor(arrival: Arrival): boolean {
    return this.controller.attendance.earlierSelf(arrival) !== undefined;
  }

  protected createSerializer(): PatchSerializer {
    return this.#replicator.serializer;
  }

  protected onReserved(): void {
    this.#list();
  }

  protected publish(): void {
    this.controller.scorekeeper.update();
    this.#replicator.writeState(this.controller);
    this.#list();
  }

  #list(): void {
    const listing = this.controller.listing(this.expectedJoins());
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((err: unknown) =>
      this.services.log.warn({ roomId: this.roomId, err }, "listing not saved"),
    );
  }
}
