import { CHARACTERS, findCharacter } from "../../sim/characters.ts";
import { COUNTDOWN_TICKS, resetMatch, startMatch } from "../../sim/match.ts";
import { findMode, MODES } from "../../sim/modes/index.ts";
import { seconds } from "../../sim/units.ts";
import { createWorld, MAX_SEATS, type World } from "../../sim/world.ts";
import {
  DEFAULT_SKILL,
  type JoinOptions,
  type Listing,
  type Setup,
  type Skill,
} from "../../wire/protocol.ts";
import { chooseMap } from "./map-choice.ts";
import type { Occupant } from "./occupant.ts";
import type { RoomOptions } from "../options.ts";
import { Seating } from "./seating.ts";
import type { MapSource } from "../services.ts";

/** How long a room waits for more people before bots take the empty seats. */
const WAIT_TICKS = seconds(3);
/** Quick play sends nobody who would need longer to connect than the countdown has left: they would sit the match out. */
const CONNECT_TICKS = seconds(1);
const MAX_SPECTATORS = 20;

/** Runs a room's matches one after another: what is played, when it starts, and who is in it. It knows no sockets. */
export class MatchController {
  readonly world: World;
  readonly seating: Seating;
  readonly private: boolean;
  /** Nothing starts until a host or the monitor says so. */
  readonly isHeld: boolean;
  setup: Setup;
  /** The server is stopping, so no new match starts. */
  draining: boolean = false;
  readonly #maps: MapSource;
  readonly #hasLobby: boolean;
  #matchesPlayed = 0;

  constructor(maps: MapSource, options: RoomOptions, seed: number) {
    const { mode: modeId, map, bots, skill } = options;
    const mode = findMode(modeId) ?? MODES[0];
    this.#maps = maps;
    this.#hasLobby = options.lobby ?? false;
    this.isHeld = this.#hasLobby || options.hold === true;
    this.private = options.private ?? false;
    this.setup = { mode: mode.id, map, bots, skill };
    this.world = createWorld(chooseMap(maps, mode, map, 0, 0), mode, seed);
    this.seating = new Seating(this.world);
    this.seatBots();
  }

  get skill(): Skill {
    return this.setup.skill ?? DEFAULT_SKILL;
  }

  /** In a lobby, whoever has been there longest. */
  get host(): Occupant | undefined {
    return this.#hasLobby ? this.seating.members.find((member) => !member.bot) : undefined;
  }

  /** Only the monitor starts its matches, as in a tournament. */
  get isRefereed(): boolean {
    return this.isHeld && !this.#hasLobby;
  }

  get isUnderWay(): boolean {
    return this.world.phase === "countdown" || this.world.phase === "playing";
  }

  /** Whether seats may change hands now without spoiling a match or its result. */
  get isSeatingOpen(): boolean {
    const { phase, mode } = this.world;
    return phase === "waiting" || this.#isFirstCountdown || (this.isUnderWay && mode.dropIn === true);
  }

  get canStart(): boolean {
    return !this.draining && this.#hasOpponent;
  }

  hasPlaceFor(options: JoinOptions, expected: readonly JoinOptions[]): boolean {
    const spectate = options.spectate === true;
    const present = this.seating.members.filter((member) => !member.bot && member.spectator === spectate);
    const coming = expected.filter((other) => (other.spectate === true) === spectate);
    return (
      !this.draining && present.length + coming.length < (spectate ? MAX_SPECTATORS : this.seating.seats)
    );
  }

  listing(expected: readonly JoinOptions[]): Listing {
    const { mode, map, phase, tick, phaseEndTick } = this.world;
    const { contenders, bots, seats } = this.seating;
    const isTooLate = phase === "countdown" && !mode.dropIn && tick >= phaseEndTick - CONNECT_TICKS;
    const open = this.isSeatingOpen && !isTooLate && this.hasPlaceFor({}, expected);
    return { mode: mode.id, map: map.id, phase, people: contenders.length, bots: bots.length, seats, open };
  }

  join(sessionId: string, options: JoinOptions): Occupant {
    const member = this.seating.add({
      sessionId,
      name: options.name || "Player",
      playerKey: options.playerKey,
      character: findCharacter(options.character) ?? CHARACTERS[0],
      spectator: options.spectate ?? false,
      wantedTeam: options.team,
    });
    if (this.isSeatingOpen) this.seating.seatPeople();
    this.update();
    return member;
  }

  leave(member: Occupant): void {
    const botTakesOver =
      member.player && this.isUnderWay && this.setup.bots !== 0 && !this.world.mode.practice;
    if (botTakesOver) return this.seating.handToBot(member, this.skill);
    this.seating.remove(member);
    if (!this.isSeatingOpen) return;
    this.seating.seatPeople();
    this.seatBots();
  }

  /** Called on each tick, before the rules run. */
  update(): void {
    const { phase, tick, phaseEndTick } = this.world;
    if (phase === "waiting") this.#awaitStart();
    else if (this.#isFirstCountdown && !this.#hasOpponent) this.prepare();
    else if (phase === "ended" && tick >= phaseEndTick && !this.draining) this.#goOn();
  }

  /** A vote. It carries when everyone agrees and none of them has anything left to play for. */
  playAgain(member: Occupant): void {
    const { phase, mode } = this.world;
    const isOutForGood = member.player?.hp === 0 && !mode.respawnTicks && !mode.rounds;
    if (phase !== "ended" && !isOutForGood && member.player) return;
    if (this.isRefereed) return;
    member.wantsAgain = true;
    const { contenders } = this.seating;
    if (contenders.length === 0 || !contenders.every(({ wantsAgain }) => wantsAgain) || this.draining) return;
    this.prepare();
    if (this.canStart) this.start();
  }

  /** Back to `waiting`, with the mode and the map that the setup now calls for, and everyone in their seats. */
  prepare(): void {
    const { world, seating } = this;
    if (world.phase !== "waiting") this.#matchesPlayed++;
    const mode = findMode(this.setup.mode) ?? MODES[0];
    const map = chooseMap(this.#maps, mode, this.setup.map, seating.contenders.length, this.#matchesPlayed);
    seating.setBots(0, this.skill);
    for (const member of seating.members) {
      if (world.mode.teamSize) member.wantedTeam = member.player?.team ?? member.wantedTeam;
      member.wantsAgain = false;
      seating.unseat(member);
    }
    Object.assign(world, { mode, map });
    resetMatch(world);
    seating.seatPeople();
    this.seatBots();
  }

  start(): void {
    this.prepare();
    this.seating.setBots(this.#botsToPlay, this.skill);
    startMatch(this.world);
  }

  /** Bots that were asked for sit down at once. Those that only fill in wait for the start. */
  seatBots(): void {
    this.seating.setBots(this.isUnderWay ? this.#botsToPlay : (this.setup.bots ?? 0), this.skill);
  }

  get #isFirstCountdown(): boolean {
    const { phase, phaseStartTick, phaseEndTick } = this.world;
    return phase === "countdown" && phaseEndTick - phaseStartTick === COUNTDOWN_TICKS;
  }

  /** Whether there would be someone to fight if play began now. */
  get #hasOpponent(): boolean {
    const { mode, players } = this.world;
    const botsFill = this.setup.bots === undefined;
    return mode.dropIn === true || botsFill || players.some((player) => player.team !== players[0].team);
  }

  get #botsToPlay(): number {
    return this.setup.bots ?? (this.world.mode.practice ? 0 : MAX_SEATS);
  }

  #awaitStart(): void {
    const { world, seating } = this;
    const people = seating.contenders.length;
    if (this.isHeld || people === 0 || !this.canStart) {
      world.phaseEndTick = 0;
      return;
    }
    world.phaseEndTick ||= world.tick + WAIT_TICKS;
    if (world.mode.dropIn || people >= seating.seats || world.tick >= world.phaseEndTick) this.start();
  }

  #goOn(): void {
    this.prepare();
    if (!this.isHeld && this.seating.contenders.length > 0 && this.canStart) this.start();
  }
}
