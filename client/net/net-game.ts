import type { InputHandle, Room } from "@colyseus/sdk";
import { canHit } from "../../src/sim/combat/flight.ts";
import { originalOf } from "../../src/sim/terrain/changes.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { TICK_MS } from "../../src/sim/units.ts";
import { EventKind, maxHp, NOBODY } from "../../src/sim/world.ts";
import type { GameState, InputState } from "../../src/wire/state.ts";
import { drawnBodies } from "./projectiles/drawn-bodies.ts";
import { EffectQueue } from "./effects.ts";
import { Facing } from "./facing.ts";
import { ProjectileTimeline } from "./projectiles/projectile-timeline.ts";
import type { DrawnItem, DrawnPlayer, Frame, Intent, Member, Side } from "./frame.ts";
import { History, isWarp, type MovingPlayer } from "./interpolation/interpolation.ts";
import { LocalPlayer } from "./prediction/local-player.ts";
import { tileEffects } from "./prediction/predicted-terrain.ts";
import { describeMatch } from "./match-info.ts";
import { carryEffects, type Patch, placeOf, serverEffects } from "./events.ts";
import { sideOfTeam } from "./sides.ts";
import { Replica } from "./replica.ts";
import { Shots } from "./projectiles/shots.ts";
import { InterpolationClock } from "./interpolation/interpolation-clock.ts";

/** A longer gap between frames means that the page was hidden, not slow. */
const AWAY_MS = 1000;

/** The netcode of one connection. Patches go into `onPatch`; `frame` takes the player's intent and says what to draw. */
export class NetGame {
  readonly replica: Replica;
  readonly interpolationClock: InterpolationClock = new InterpolationClock();
  readonly #effects = new EffectQueue();
  readonly flights: ProjectileTimeline = new ProjectileTimeline(this.#effects);
  /** Unset while watching. */
  local: LocalPlayer | undefined;
  readonly #shots = new Shots(this.flights, this.#effects);
  readonly #history = new History();
  readonly #facing = new Facing();
  readonly #sessionId: string;
  readonly #wire: InputHandle<InputState>;
  #phase = "";
  #lastFrame: Frame | undefined;

  constructor(room: Room<unknown, GameState>) {
    this.replica = new Replica(room.state);
    this.#sessionId = room.sessionId;
    this.#wire = room.input<InputState>();
  }

  onPatch(nowMs: number): void {
    const { replica } = this;
    const mapBefore = replica.map;
    const after = replica.read();
    const isFirst = this.#history.isEmpty;
    const patch = {
      replica,
      before: isFirst ? after : this.#history.latest,
      after,
      events: isFirst ? [] : replica.events(),
    };
    const isNewMap = isFirst || originalOf(replica.map) !== originalOf(mapBefore);
    if (isNewMap) this.#history.clear();
    this.#history.add(after);
    this.interpolationClock.onPatch(after.tick, nowMs);
    this.#effects.onPatch(after.tick);
    this.#reconcile(patch, nowMs);
    // Shots are fired before the tick's tiles break.
    this.#receiveShots(patch, isNewMap ? replica.map : mapBefore);
    this.#receiveEvents(patch);
    this.#phase = replica.state.phase;
  }

  frame(nowMs: number, intent: Intent): Frame {
    const { replica, interpolationClock, local } = this;
    const last = this.#lastFrame;
    const wasAway = !last || nowMs - last.nowMs > AWAY_MS;
    const frameMs = wasAway ? 0 : Math.max(0, nowMs - last.nowMs);

    local?.sampler.read(intent, last?.self?.player ?? local.prediction.pawn, interpolationClock.tick);
    interpolationClock.advance(nowMs, frameMs);
    if (wasAway) this.#resume(nowMs);
    if (local) this.#predict(local, nowMs);

    const viewTick = interpolationClock.tick;
    const selfTick = local ? local.tick - 1 + local.clock.fraction(nowMs) : viewTick;
    const fired = this.#effects.take(viewTick);
    this.#facing.turnToAttacks(fired, nowMs);
    const players = this.#drawPlayers(nowMs, frameMs);
    const items = this.#drawItems(nowMs, frameMs);
    const flights = this.flights.draw(
      replica.map,
      { selfTick, viewTick },
      frameMs / TICK_MS,
      drawnBodies(players, last?.players ?? [], items),
    );
    const effects = [
      ...fired,
      ...carryEffects(last?.items ?? items, items, replica),
      ...this.#effects.take(viewTick),
    ];
    const map = local?.terrain.at(local.tick + 1) ?? replica.map;
    if (!wasAway) effects.push(...tileEffects(last.map, map));
    const self = players.find(({ side }) => side === "self");
    return (this.#lastFrame = {
      nowMs,
      map,
      match: describeMatch(replica, selfTick),
      self: self && local?.describe(self, items, selfTick),
      players,
      items,
      flights,
      effects,
    });
  }

  #resume(nowMs: number): void {
    this.local?.clock.restart(nowMs);
    this.flights.resume(this.interpolationClock.tick);
    this.#effects.clear();
  }

  #reconcile({ replica, before, after, events }: Patch, nowMs: number): void {
    const member = replica.member(this.#sessionId);
    const playerState = replica.state.players?.get(this.#sessionId);
    if (!member || !playerState) return void (this.local = undefined);
    if (!this.local) {
      this.local = new LocalPlayer(this.#wire, replica, this.#effects, member, playerState);
      this.local.clock.restart(nowMs);
    }
    const then = before.players.get(this.#sessionId);
    const isNewPhase = replica.state.phase !== this.#phase;
    const warped =
      !then || isWarp(then, playerState) || (isNewPhase && then.hp !== playerState.hp && playerState.hp > 0);
    const isInvolved = events.some(
      ({ kind, by, to }) => kind !== EventKind.hit && (by === member.seat || to === member.seat),
    );
    this.local.onPatch(member, playerState, after, { warped, intervened: isNewPhase || isInvolved }, nowMs);
  }

  #receiveShots(patch: Patch, map: TileMap): void {
    const { replica, after, events } = patch;
    const ownSeat = replica.member(this.#sessionId)?.seat;
    for (const sent of replica.newShots()) {
      const hits = events.filter(
        ({ kind, by, step }) => kind === EventKind.hit && by === sent.by.seat && step === sent.shot.step,
      );
      const victims = hits.flatMap(({ to, pellet }) => {
        const place = placeOf(to, patch);
        return place ? { ...place, pellet } : [];
      });
      // The local player's health drops with this patch, so what hit them shows with it.
      const showTick =
        sent.tick < after.tick ? undefined : hits.some(({ to }) => to === ownSeat) ? -Infinity : sent.tick;
      this.#shots.received(map, sent, this.#sideOf(sent.by), victims, showTick);
    }
    this.#shots.settle(this.#wire.lastProcessed, after.tick);
    this.flights.expire(after.tick);
    if (replica.state.phase !== this.#phase && replica.state.phase !== "playing") this.flights.endRound();
  }

  #receiveEvents(patch: Patch): void {
    const { tick } = patch.after;
    for (const { kind, by, step, pellet } of patch.events)
      if (kind === EventKind.hit) this.flights.strike(by, step, pellet, tick);
    for (const effect of serverEffects(patch)) {
      const subject = "to" in effect ? effect.to : "by" in effect ? effect.by : undefined;
      this.#effects.at(subject?.sessionId === this.#sessionId ? -Infinity : tick, effect);
    }
  }

  #predict(local: LocalPlayer, nowMs: number): void {
    const by = this.replica.member(this.#sessionId);
    if (!by) return;
    for (const { shot, sequence, tick, viewTick } of local.advance(nowMs)) {
      const players = this.replica.roster.flatMap(({ sessionId, team }) => {
        const seen = this.#history.playerAt(sessionId, viewTick);
        return seen && canHit(by, { hp: seen.hp, team }) ? seen : [];
      });
      const crates = this.#history.latest.items.filter(({ hp }) => hp > 0);
      this.#shots.predicted(local.terrain.at(tick), { by, shot, tick }, sequence, viewTick, [
        ...players,
        ...crates,
      ]);
    }
  }

  #drawPlayers(nowMs: number, frameMs: number): DrawnPlayer[] {
    return this.replica.roster.flatMap((member) => {
      const side = this.#sideOf(member);
      const seen =
        side === "self"
          ? this.#drawSelf(nowMs, frameMs)
          : this.#history.playerAt(member.sessionId, this.interpolationClock.tick);
      if (!seen || member.seat === NOBODY) return [];
      const face = this.#facing.of(member, seen.velocityX, seen.velocityY, nowMs);
      return {
        ...seen,
        member,
        side,
        faceX: face.x,
        faceY: face.y,
        maxHp: maxHp({ ...member, power: seen.power }),
      };
    });
  }

  #drawItems(nowMs: number, frameMs: number): DrawnItem[] {
    const { local, replica } = this;
    const interpolated = this.#history.itemsAt(this.interpolationClock.tick);
    const kinds = replica.mode.predicted?.kinds;
    if (!local || !kinds) return interpolated;
    const predicted = local.prediction.items.draw(local.clock.fraction(nowMs), frameMs);
    return [...interpolated.filter(({ kind }) => !kinds.includes(kind)), ...predicted];
  }

  #drawSelf(nowMs: number, frameMs: number): MovingPlayer | undefined {
    const seen = this.#history.latest.players.get(this.#sessionId);
    if (!this.local || !seen) return undefined;
    const { prediction, clock } = this.local;
    const { x: velocityX, y: velocityY } = prediction.velocity;
    return { ...seen, ...prediction.draw(clock.fraction(nowMs), frameMs), velocityX, velocityY };
  }

  #sideOf({ sessionId, team }: Member): Side {
    if (sessionId === this.#sessionId) return "self";
    return sideOfTeam(this.replica.mode, this.replica.member(this.#sessionId)?.team, team);
  }
}
