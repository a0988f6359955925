import { randomBytes } from "node:crypto";
import { placeOf, teamsThatPlayed } from "../../sim/placings.ts";
import { TICK_MS } from "../../sim/units.ts";
import { NOBODY, type World } from "../../sim/world.ts";
import type { MatchResult, PlayerResult } from "../../wire/result.ts";
import type { Occupant } from "./occupant.ts";
import { Stint } from "./stint.ts";

/** Where people may drop in, any number can pass through. Past this, the leavers who did least are forgotten. */
const MAX_STINTS: number = 32;

/** Follows who plays in a room's match, and fixes its result once, when it ends. */
export class Scorekeeper {
  /** From the start of play until the room prepares the next match. */
  matchId: string | undefined;
  /** The result as the state holds it. Empty until there is one. */
  resultJson: string = "";
  /** It stays through the next match. */
  lastResult: MatchResult | undefined;
  readonly #world: World;
  readonly #members: readonly Occupant[];
  readonly #onEnd: (result: MatchResult) => void;
  #stints: Stint[] = [];
  #startTick = 0;

  constructor(world: World, members: readonly Occupant[], onEnd: (result: MatchResult) => void) {
    this.#world = world;
    this.#members = members;
    this.#onEnd = onEnd;
  }

  /** Call it before and after the rules run, and after anything else that can end a match. */
  update(): void {
    const { phase, tick, winner, endReason } = this.#world;
    if (this.resultJson || (!this.matchId && phase !== "playing" && phase !== "ended")) return;
    if (!this.matchId) {
      this.matchId = randomBytes(16).toString("hex");
      this.#startTick = tick;
    }
    this.#followSeats();
    if (phase === "ended") this.#finish(winner, endReason);
  }

  /** A match that is under way and will not be played out ends here, with no winner. */
  cutShort(reason: "abandoned" | "closed"): void {
    this.update();
    if (this.matchId && !this.resultJson) this.#finish(NOBODY, reason);
  }

  reset(): void {
    this.cutShort("abandoned");
    this.matchId = undefined;
    this.resultJson = "";
    this.#stints = [];
  }

  #followSeats(): void {
    const world = this.#world;
    let newcomers = 0;
    for (const { player } of this.#members) if (player) newcomers++;
    for (const stint of this.#stints) {
      if (stint.hasEnded) continue;
      if (stint.member.player === stint.player && this.#members.includes(stint.member)) {
        stint.follow(world);
        newcomers--;
      } else stint.end();
    }
    if (newcomers === 0) return;
    for (const member of this.#members) {
      const { player } = member;
      if (!player || this.#stints.some((stint) => stint.member === member && !stint.hasEnded)) continue;
      const isTakeover = this.#stints.some((stint) => stint.player === player);
      this.#begin(new Stint(world, member, player, isTakeover));
    }
  }

  #begin(stint: Stint): void {
    const earlier = this.#stints.find((other) => other.hasEnded && other.isSamePerson(stint));
    if (earlier) stint.carryOn(earlier);
    const kept = this.#stints.filter((other) => other !== earlier && (!other.hasEnded || other.counts));
    const leavers = kept.filter(({ hasEnded }) => hasEnded).sort((a, b) => a.totals.damage - b.totals.damage);
    this.#stints = [...kept.filter((other) => kept.length < MAX_STINTS || other !== leavers[0]), stint];
  }

  #finish(winner: number, reason: string): void {
    const { mode, map, tick, scores } = this.#world;
    const stints = this.#stints.filter(({ counts }) => counts);
    const players = stints
      .map((stint, index) => stint.toResult(mode, this.#placeOf(stint, stints.slice(index + 1))))
      .sort((a, b) => a.place - b.place || a.team - b.team || +a.left - +b.left || this.#byMerit(a, b));
    const stayers = players.filter(({ left }) => !left).sort((a, b) => this.#byMerit(a, b));
    const result: MatchResult = {
      id: this.matchId!,
      mode: mode.id,
      map: map.id,
      endedAt: new Date().toISOString(),
      durationMs: (tick - this.#startTick) * TICK_MS,
      reason,
      winner,
      scores: scores.slice(0, Math.max(1, ...teamsThatPlayed(this.#world)) + 1),
      best: winner !== NOBODY || stayers.some(hasDoneAnything) ? players.indexOf(stayers[0]) : -1,
      players,
    };
    this.lastResult = result;
    this.resultJson = JSON.stringify(result);
    this.#onEnd(result);
  }

  /** A team's place is that of all who played for it. But someone who played alone, and whose seat went to another, is last. */
  #placeOf({ player }: Stint, later: readonly Stint[]): number {
    const world = this.#world;
    const isReplaced =
      (world.mode.teamSize ?? 1) === 1 && later.some((other) => other.player.team === player.team);
    return isReplaced ? Math.max(2, teamsThatPlayed(world).length) : placeOf(world, player.team);
  }

  /** Best first: by kills, the mode's figures and one more for first place, and then by damage. */
  #byMerit(a: PlayerResult, b: PlayerResult): number {
    const figures = this.#world.mode.figures ?? [];
    const merit = (player: PlayerResult): number =>
      figures.reduce(
        (sum, { id, worth }) => sum + worth * player.figures[id],
        player.kills + +(player.place === 1),
      );
    return merit(b) - merit(a) || b.damage - a.damage;
  }
}

function hasDoneAnything({ kills, damage, figures }: PlayerResult): boolean {
  return [kills, damage, ...Object.values(figures)].some((count) => count > 0);
}
