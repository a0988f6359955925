import { withChanges } from "../../src/sim/terrain/changes.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { clamp, lerp } from "../../src/sim/units.ts";
import { DEFAULT_SKILL } from "../../src/wire/protocol.ts";
import { carryEffects, type Names, serverEffects } from "../net/events.ts";
import { Facing } from "../net/facing.ts";
import type { DrawnPlayer, Effect, Frame, Match } from "../net/frame.ts";
import { History } from "../net/interpolation/interpolation.ts";
import { tileEffects } from "../net/prediction/predicted-terrain.ts";
import { memberOf } from "../net/roster.ts";
import { sideOfTeam } from "../net/sides.ts";
import type { Moment } from "./file/moments.ts";
import type { Replay } from "./file/read-replay.ts";
import { RecordedFlights } from "./recorded-flights.ts";

/** Turns a replay into the frames that a spectator who saw everyone would have. Like `client/net`, it needs no DOM. */
export class Playback {
  readonly replay: Replay;
  readonly durationMs: number;
  readonly #flights: RecordedFlights;
  readonly #history = new History();
  #facing = new Facing();
  #map: TileMap;
  /** The time of the latest frame. It is fractional. */
  #tick = -1;

  constructor(replay: Replay) {
    this.replay = replay;
    this.durationMs = (replay.tickCount - 1) * replay.tickMs;
    this.#flights = new RecordedFlights(replay);
    this.#map = replay.map;
  }

  /** Plays on to a time from the start of play. The frame has the effects of all that it passed. */
  advance(ms: number): Frame {
    const [from, to] = [this.#tick, this.#tickAt(ms)];
    if (to < from) return this.seek(ms);
    const mapBefore = this.#map;
    const passed = this.#passTo(to);
    return this.#frame([
      ...passed.flatMap(({ tick }) => [...this.#flights.firedOn(tick), ...this.effectsOn(tick)]),
      ...this.#flights.impactsBetween(from, to),
      ...tileEffects(mapBefore, this.#map),
    ]);
  }

  /** Jumps to a time. The frame is the same however it is reached, but has no effects. */
  seek(ms: number): Frame {
    const to = this.#tickAt(ms);
    if (to < this.#tick) {
      this.#tick = -1;
      this.#facing = new Facing();
      this.#map = this.replay.map;
    }
    this.#passTo(to);
    return this.#frame([]);
  }

  /** The hits, kills, pick-ups, warps and mode's events of a whole tick. */
  effectsOn(tick: number): Effect[] {
    const { moments, mode } = this.replay;
    const after = moments[tick];
    const before = moments[tick - 1] ?? after;
    const replica: Names = {
      mode,
      member: (sessionId) => memberOf(after.roster, sessionId),
      atSeat: (seat) => after.roster.find((member) => member.seat === seat),
    };
    return [
      ...serverEffects({ replica, before, after, events: after.events }),
      ...carryEffects(before.items, after.items, replica),
    ];
  }

  momentAt(ms: number): Moment {
    return this.replay.moments[Math.floor(this.#tickAt(ms))];
  }

  /** Rounded, so that a time given in decimal seconds does not fall just short of its tick. */
  #tickAt(ms: number): number {
    return Math.round(clamp(ms, 0, this.durationMs) * 1000) / 1000 / this.replay.tickMs;
  }

  /** The tiles and the way that each player faces depend on all the ticks before. Gives those that it passed. */
  #passTo(tick: number): Moment[] {
    const { moments, tickMs } = this.replay;
    const passed = moments.slice(Math.floor(this.#tick) + 1, Math.floor(tick) + 1);
    for (const moment of passed) {
      const next = moments[moment.tick + 1] ?? moment;
      this.#facing.turnToAttacks(this.#flights.firedOn(moment.tick), moment.tick * tickMs);
      for (const member of moment.roster) {
        const from = moment.players.get(member.sessionId)!;
        const to = next.players.get(member.sessionId) ?? from;
        if (from.warps === to.warps)
          this.#facing.of(member, to.x - from.x, to.y - from.y, moment.tick * tickMs);
      }
    }
    this.#map = withChanges(
      this.#map,
      passed.flatMap(({ tiles }) => tiles),
    );
    this.#tick = tick;
    return passed;
  }

  #frame(effects: readonly Effect[]): Frame {
    const tick = this.#tick;
    const { moments, tickMs, mode } = this.replay;
    const [moment, next] = [moments[Math.floor(tick)], moments[Math.floor(tick) + 1]];
    const nowMs = tick * tickMs;
    this.#history.clear();
    this.#history.add(moment);
    if (next) this.#history.add(next);
    const players = moment.roster.map((member): DrawnPlayer => {
      const { x: faceX, y: faceY } = this.#facing.of(member, 0, 0, nowMs);
      const { maxHp } = moment.players.get(member.sessionId)!;
      const side = sideOfTeam(mode, undefined, member.team);
      return { ...this.#history.playerAt(member.sessionId, tick)!, member, side, faceX, faceY, maxHp };
    });
    return {
      nowMs,
      map: this.#map,
      match: this.#describeMatch(moment, next),
      self: undefined,
      players,
      items: this.#history.itemsAt(tick),
      flights: this.#flights.at(tick),
      effects,
    };
  }

  /** A match may be ended between two ticks, so its last moment takes the ending from the result. */
  #describeMatch(moment: Moment, next: Moment | undefined): Match {
    const { result, mode, tickMs } = this.replay;
    const { match, roster, scores, modeState, safeRadius } = moment;
    const leftMs = (tick: number): number | undefined =>
      tick && next ? Math.max(0, tick - this.#tick) * tickMs : undefined;
    const isClosing = next && next.safeRadius < safeRadius;
    return {
      id: result.id,
      result: next ? undefined : result,
      mode,
      modeState,
      phase: next ? match.phase : "ended",
      leftMs: leftMs(match.phaseEndTick),
      holdLeftMs: leftMs(Math.min(match.holdEndTick, match.phaseEndTick || Infinity)),
      round: match.round,
      scores,
      winner: next ? match.winner : result.winner,
      safeRadius: isClosing ? lerp(safeRadius, next.safeRadius, this.#tick - moment.tick) : safeRadius,
      roster,
      private: false,
      host: undefined,
      refereed: false,
      rotatesMaps: false,
      bots: undefined,
      skill: DEFAULT_SKILL,
    };
  }
}
