import type { Mode } from "../../sim/modes/mode.ts";
import { isOut } from "../../sim/placings.ts";
import type { Player, World } from "../../sim/world.ts";
import type { PlayerResult } from "../../wire/result.ts";
import type { Occupant } from "./occupant.ts";

/** Kills, deaths, damage and the mode's figures, by name. */
type Totals = Record<string, number>;

function totalsOf({ kills, deaths, damage, figures }: Player): Totals {
  return { ...figures, kills, deaths, damage };
}

/** One occupant's time with one player. A bot may carry on with a leaver's player, and each is credited with their own part. */
export class Stint {
  readonly member: Occupant;
  readonly player: Player;
  readonly #startTick: number;
  /** What the player had done that was not this occupant's doing. */
  readonly #inherited: Totals;
  readonly #isTakeover: boolean;
  #final: Totals | undefined;
  #hasActed = false;
  #wasOut = false;

  constructor(world: World, member: Occupant, player: Player, isTakeover: boolean) {
    this.member = member;
    this.player = player;
    this.#startTick = world.tick;
    this.#inherited = totalsOf(player);
    this.#isTakeover = isTakeover;
  }

  get hasEnded(): boolean {
    return this.#final !== undefined;
  }

  get totals(): Totals {
    const entries = Object.entries(this.#final ?? totalsOf(this.player));
    return Object.fromEntries(
      entries.map(([id, value]) => [id, Math.max(0, value - (this.#inherited[id] ?? 0))]),
    );
  }

  /** Whether it has a line in the result. A bot has none if it only took over someone who was out, or made way at once. */
  get counts(): boolean {
    if (!this.member.bot) return true;
    if (Object.values(this.totals).some((value) => value > 0)) return true;
    return !this.hasEnded && (this.#hasActed || !this.#isTakeover);
  }

  /** Call it while the occupant still has the player. */
  follow(world: World): void {
    this.#hasActed ||= this.player.hp > 0 && world.tick > this.#startTick;
    this.#wasOut = isOut(world, this.player.team);
  }

  end(): void {
    this.#final = totalsOf(this.player);
  }

  isSamePerson({ member, player }: Stint): boolean {
    const { playerKey } = this.member;
    return playerKey !== undefined && playerKey === member.playerKey && player.team === this.player.team;
  }

  /** Someone who comes back keeps one line. */
  carryOn(earlier: Stint): void {
    for (const [id, value] of Object.entries(earlier.totals))
      this.#inherited[id] = (this.#inherited[id] ?? 0) - value;
  }

  toResult(mode: Mode, place: number): PlayerResult {
    const { member, player, totals } = this;
    const held = this.hasEnded ? {} : player.figures;
    return {
      name: member.name,
      character: player.character.id,
      team: player.team,
      seat: player.id,
      bot: member.bot !== undefined,
      left: (this.hasEnded || member.leavesAtTick !== undefined) && !this.#wasOut,
      place,
      kills: totals.kills,
      deaths: totals.deaths,
      damage: totals.damage,
      figures: Object.fromEntries(
        (mode.figures ?? []).map(({ id, isHeld }) => [id, (isHeld ? held : totals)[id] ?? 0]),
      ),
    };
  }
}
