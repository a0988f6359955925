import { seconds } from "../../sim/units.ts";
import type { Player, World } from "../../sim/world.ts";
import type { Setup, Skill } from "../../wire/protocol.ts";
import type { Occupant } from "./occupant.ts";
import type { Seating } from "./seating.ts";
import { splitOneSide } from "./teams.ts";

/** Someone who leaves this soon after a blow, with no bot to take over, stands there for as long again. */
const FIGHT_TICKS = seconds(3);

/** What is needed of the `MatchController`. */
interface Match {
  readonly world: World;
  readonly seating: Seating;
  readonly setup: Setup;
  readonly skill: Skill;
  readonly isUnderWay: boolean;
  readonly isSeatingOpen: boolean;
  readonly isRefereed: boolean;
  prepare(): void;
  seatBots(): void;
}

/** What becomes of a seat that someone gives up. Leaving dodges no kill, and coming back heals no wound. */
export class Departures {
  readonly #match: Match;
  /** The players that people left behind in this match, by `identityOf`. */
  readonly #leftBehind = new Map<string, Player>();
  /** The last person on a team has gone since the teams were dealt. */
  #hasLostSide = false;

  constructor(match: Match) {
    this.#match = match;
  }

  /** Whether taking their player off the field now could deny someone a kill. */
  isTiedToFight({ player }: Occupant): boolean {
    const { tick, phase, mode } = this.#match.world;
    if (!player?.hp || phase !== "playing" || mode.practice || this.#botTakesOver) return false;
    return tick - player.foughtTick < FIGHT_TICKS;
  }

  leave(member: Occupant): void {
    member.leavesAtTick = this.#match.world.tick + (this.isTiedToFight(member) ? FIGHT_TICKS : 0);
    this.update();
  }

  /** Takes out those whose time has come. */
  update(): void {
    const { world, seating } = this.#match;
    const isDue = ({ leavesAtTick, player }: Occupant): boolean =>
      leavesAtTick !== undefined && (world.tick >= leavesAtTick || world.phase !== "playing" || !player?.hp);
    for (const member of seating.members.filter(isDue)) {
      seating.unlist(member);
      this.vacateSeat(member);
    }
  }

  /** For someone who is no longer a contender. */
  vacateSeat(member: Occupant): void {
    const match = this.#match;
    const { world, seating } = match;
    const { player } = member;
    if (!player) return;
    if (match.isUnderWay && !world.mode.practice) this.#leftBehind.set(identityOf(member), player);
    const botTakesOver = this.#botTakesOver;
    if (botTakesOver) seating.handToBot(member, match.skill);
    else seating.unseat(member);
    if (world.mode.teamSize && !match.isRefereed && seating.peopleOn(player.team) === 0)
      this.#hasLostSide = true;
    if (world.phase === "waiting" && this.#hasLostSide) return match.prepare();
    if (!match.isSeatingOpen) return;
    seating.seatPeople();
    if (!botTakesOver) match.seatBots();
  }

  /** Someone who has been in this match already is given their own player again, as it stands. */
  welcomeBack(member: Occupant): void {
    const player = this.#leftBehind.get(identityOf(member));
    if (player && !member.spectator && !member.player) this.#match.seating.giveBack(member, player);
  }

  /** Call it between matches, while nobody is seated. */
  settle(): void {
    if (this.#hasLostSide) splitOneSide(this.#match.seating.contenders);
    this.#hasLostSide = false;
    this.#leftBehind.clear();
  }

  get #botTakesOver(): boolean {
    const { isUnderWay, setup, world } = this.#match;
    return isUnderWay && setup.bots !== 0 && !world.mode.practice;
  }
}

function identityOf({ playerKey, sessionId }: Occupant): string {
  return playerKey ?? sessionId;
}
