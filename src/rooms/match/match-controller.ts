import { COUNTDOWN_TICKS, resetMatch, startMatch } from "../../sim/match.ts";
import { findMode, MODES } from "../../sim/modes/index.ts";
import { isOut } from "../../sim/placings.ts";
import { seconds } from "../../sim/units.ts";
import { createWorld, MAX_SEATS, type World } from "../../sim/world.ts";
import { DEFAULT_SKILL, type Listing, type Setup, type Skill } from "../../wire/protocol.ts";
import type { MatchResult } from "../../wire/result.ts";
import { Attendance } from "./attendance.ts";
import { Departures } from "./departures.ts";
import { chooseMap } from "./map-choice.ts";
import { isContender, isPresent, type Occupant } from "./occupant.ts";
import type { Arrival, RoomOptions } from "../options.ts";
import { Scorekeeper } from "./scorekeeper.ts";
import { Seating } from "./seating.ts";
import type { MapSource } from "../services.ts";

/** How long a room waits for more people before bots take the empty seats. */
const WAIT_TICKS = seconds(3);
/** Quick play sends nobody who would need longer to connect than the countdown has left: they would sit the match out. */
const CONNECT_TICKS = seconds(1);

/** Runs a room's matches one after another: what is played, when it starts, and who is in it. It knows no sockets. */
export class MatchController {
  readonly world: World;
  readonly seating: Seating;
  readonly attendance: Attendance;
  readonly scorekeeper: Scorekeeper;
  readonly departures: Departures = new Departures(this);
  readonly private: boolean;
  /** Nothing starts until a host or the monitor says so. */
  readonly isHeld: boolean;
  /** The organiser's name for the room, or empty. */
  label: string;
  setup: Setup;
  /** The server is stopping, so no new match starts. */
  draining: boolean = false;
  readonly #maps: MapSource;
  readonly #hasLobby: boolean;
  #matchesPlayed = 0;

  constructor(maps: MapSource, options: RoomOptions, seed: number, onEnd: (result: MatchResult) => void) {
    const { mode: modeId, map, bots, skill } = options;
    const mode = findMode(modeId) ?? MODES[0];
    this.#maps = maps;
    this.#hasLobby = options.lobby ?? false;
    this.isHeld = this.#hasLobby || options.hold === true;
    this.private = options.private ?? false;
    this.label = options.label ?? "";
    this.setup = { mode: mode.id, map, bots, skill };
    this.world = createWorld(chooseMap(maps, { mode, asked: map, people: 0, turn: 0 }), mode, seed);
    this.seating = new Seating(this.world);
    this.attendance = new Attendance(this.world, this.seating, {
      isPublic: !this.private,
      hasLobby: this.#hasLobby,
      isRefereed: this.isRefereed,
    });
    this.scorekeeper = new Scorekeeper(this.world, this.seating.members, onEnd);
    this.seatBots();
  }

  get skill(): Skill {
    return this.setup.skill ?? DEFAULT_SKILL;
  }

  get host(): Occupant | undefined {
    return this.#hasLobby ? this.attendance.senior : undefined;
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

  hasPlaceFor(arrival: Arrival, expected: readonly Arrival[]): boolean {
    return !this.draining && this.attendance.hasPlaceFor(arrival, expected);
  }

  listing(expected: readonly Arrival[]): Listing {
    const { mode, map, phase, tick, phaseEndTick } = this.world;
    const { contenders, bots, seats } = this.seating;
    const isTooLate = phase === "countdown" && !mode.dropIn && tick >= phaseEndTick - CONNECT_TICKS;
    const open = this.isSeatingOpen && !isTooLate && this.hasPlaceFor({ via: "quickPlay" }, expected);
    return { mode: mode.id, map: map.id, phase, people: contenders.length, bots: bots.length, seats, open };
  }

  join(sessionId: string, arrival: Arrival, expected: readonly Arrival[] = []): Occupant {
    const member = this.attendance.add(sessionId, arrival, expected);
    // A host may look into a room that waits for its players without closing it.
    if (!member.spectator || !this.isHeld) this.attendance.stopAwaitingFirstVisitor();
    this.offerSeat(member);
    this.update();
    return member;
  }

  /** Now if that spoils nothing, and otherwise at the next match. */
  offerSeat(member: Occupant): void {
    this.departures.welcomeBack(member);
    if (this.isSeatingOpen) this.seating.seatPeople();
  }

  /** For someone who lost their connection and did not get it back. A room that gathers people keeps its link for them. */
  lose(member: Occupant): void {
    if (this.isHeld || (this.private && this.world.phase === "waiting")) this.attendance.awaitReturn(member);
    this.departures.leave(member);
  }

  leave(member: Occupant): void {
    if (this.isRefereed) this.attendance.awaitReturn(member);
    this.departures.leave(member);
    // A refereed room outlasts its people, but their match does not.
    if (this.isRefereed && this.isUnderWay && !this.seating.members.some(isPresent)) this.prepare();
  }

  /** Called on each tick, before the rules run. */
  update(): void {
    this.departures.update();
    const { phase, tick, phaseEndTick } = this.world;
    if (phase === "waiting") this.#awaitStart();
    else if (this.#isFirstCountdown && !this.#hasOpponent) this.prepare();
    else if (phase === "ended" && tick >= phaseEndTick && !this.draining) this.#goOn();
    else this.#countVotes();
  }

  /** A vote, from someone who has nothing left to play for. */
  playAgain(member: Occupant): void {
    const { phase } = this.world;
    const isOutForGood = member.player && isOut(this.world, member.player.team);
    if (phase !== "ended" && !isOutForGood && member.player) return;
    if (this.isRefereed || phase === "waiting") return;
    member.wantsAgain = true;
    this.#countVotes();
  }

  /** The mode and the map that a setup calls for now. Throws if no map has room for the mode. */
  resolve(setup: Setup): Pick<World, "mode" | "map"> {
    const mode = findMode(setup.mode) ?? MODES[0];
    const needs = {
      mode,
      asked: setup.map,
      people: this.seating.contenders.length,
      turn: this.#matchesPlayed,
    };
    return { mode, map: chooseMap(this.#maps, { ...needs, current: this.world.map }) };
  }

  /** Back to `waiting`, with the mode and the map that the setup now calls for, and everyone in their seats. */
  prepare(): void {
    const { world, seating } = this;
    this.scorekeeper.reset();
    if (world.phase !== "waiting") this.#matchesPlayed++;
    if (world.phase !== "waiting" && !this.#isFirstCountdown) seating.endTurns();
    const { mode, map } = this.resolve(this.setup);
    seating.setBots(0, this.skill);
    for (const member of seating.members) {
      if (world.mode.teamSize) member.wantedTeam = member.player?.team ?? member.wantedTeam;
      member.wantsAgain = false;
      seating.unseat(member);
    }
    this.departures.settle();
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

  /** It carries when everyone agrees. Once the match is over, nobody waits for someone who is away. */
  #countVotes(): void {
    const { members } = this.seating;
    if (this.draining || !members.some((member) => member.wantsAgain && isContender(member))) return;
    const isOver = this.world.phase === "ended";
    const voters = this.seating.contenders.filter(({ connection }) => connection || !isOver);
    if (voters.length === 0 || !voters.every(({ wantsAgain }) => wantsAgain)) return;
    this.prepare();
    if (this.canStart) this.start();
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
