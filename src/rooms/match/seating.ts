import { Bot } from "../../bots/bot.ts";
import { type Character, CHARACTERS } from "../../sim/characters.ts";
import { addPlayer, removePlayer, warp } from "../../sim/players.ts";
import { pick } from "../../sim/random.ts";
import { playersOn } from "../../sim/teams.ts";
import { hasRoom } from "../../sim/terrain/collision.ts";
import { type Player, removeFrom, seatCount, type World } from "../../sim/world.ts";
import type { Skill } from "../../wire/protocol.ts";
import { distinctName } from "./names.ts";
import { isContender, type Occupant } from "./occupant.ts";
import { onTeam, teamFor } from "./teams.ts";

export const BOT_NAMES: readonly string[] =
  "Axle Blip Cog Dynamo Ember Fuse Gizmo Hex Ion Jolt Kilo Lumen Mote Nimbus Ohm Pylon".split(" ");

/** Who is in a room, and who sits in which of the world's seats. People come before bots. */
export class Seating {
  readonly members: Occupant[] = [];
  readonly #world: World;
  /** The score of each player who was taken off the field, since the next in that seat starts from nothing. */
  readonly #lastScores = new WeakMap<Player, number>();
  #botsMade = 0;
  #turnsGiven = 0;

  constructor(world: World) {
    this.#world = world;
  }

  get seats(): number {
    return seatCount(this.#world.mode, this.#world.map);
  }

  get contenders(): Occupant[] {
    return this.members.filter(isContender);
  }

  get bots(): Occupant[] {
    return this.members.filter((member) => member.bot);
  }

  find(sessionId: string | undefined): Occupant | undefined {
    return this.members.find((member) => member.sessionId === sessionId);
  }

  add(
    who: Pick<
      Occupant,
      | "sessionId"
      | "name"
      | "playerKey"
      | "party"
      | "character"
      | "spectator"
      | "wantedTeam"
      | "bot"
      | "player"
    >,
  ): Occupant {
    const unset = {
      playerKey: undefined,
      party: undefined,
      player: undefined,
      bot: undefined,
      wantedTeam: undefined,
    };
    const absent = { connection: undefined, pacer: undefined, leavesAtTick: undefined };
    const fresh = {
      keepsHost: false,
      wantsAgain: false,
      activeTick: this.#world.tick,
      idleFightTicks: 0,
      restTicks: 0,
    };
    const member = { ...unset, ...absent, ...fresh, turn: this.#turnsGiven++, ...who };
    this.members.push(member);
    return member;
  }

  /** The same person on a new connection, in the same place. */
  succeed(old: Occupant, who: Pick<Occupant, "sessionId" | "name">): Occupant {
    const member = { ...old, ...who, leavesAtTick: undefined };
    this.members[this.members.indexOf(old)] = member;
    return member;
  }

  moveToFront(member: Occupant): void {
    this.unlist(member);
    this.members.unshift(member);
  }

  /** As if they had just come: last in line to be host, and for a seat. */
  moveToBack(member: Occupant): void {
    this.unlist(member);
    this.members.push(member);
    member.turn = this.#turnsGiven++;
  }

  remove(member: Occupant): void {
    this.unseat(member);
    this.unlist(member);
  }

  /** Their player stays on the field. */
  unlist(member: Occupant): void {
    removeFrom(this.members, member);
  }

  unseat(member: Occupant): void {
    if (!member.player) return;
    this.#lastScores.set(member.player, this.#world.scores[member.player.team]);
    removePlayer(this.#world, member.player);
    member.player = undefined;
  }

  /** The bot carries on with the same player, so their team is not left short. */
  handToBot(member: Occupant, skill: Skill): void {
    this.#addBot(skill, member.player);
    member.player = undefined;
  }

  /** Someone who is back takes their player from the bot that has it or, in a drop-in match, gets one just like it. */
  giveBack(member: Occupant, former: Player): void {
    const world = this.#world;
    const standIn = this.bots.find(({ player }) => player === former);
    if (standIn) {
      this.unlist(standIn);
      member.player = former;
      return;
    }
    if (!world.mode.dropIn || world.phase !== "playing") return;
    if (world.mode.teamSize) member.wantedTeam = former.team;
    this.seatPeople();
    if (member.player) this.#restore(member.player, former);
  }

  /** Those who have just played go to the back of the queue. */
  endTurns(): void {
    for (const member of this.#queue) if (member.player) member.turn = this.#turnsGiven++;
  }

  /** For someone who waits: whether the next match has a seat for them. */
  playsNext(member: Occupant): boolean {
    return this.#queue.filter(({ player }) => !player).indexOf(member) < this.seats;
  }

  /** Seats those whose turn it is, and of them parties first, then those who asked for a team. A bot makes way where needed. */
  seatPeople(): void {
    const queue = this.#queue;
    const freeSeats = this.seats - queue.filter(({ player }) => player).length;
    const waiting = queue.filter(({ player }) => !player).slice(0, freeSeats);
    const asked = (member: Occupant): number => (member.party ? 2 : Number(member.wantedTeam !== undefined));
    for (const member of waiting.sort((a, b) => asked(b) - asked(a))) {
      const team = teamFor(this.#world, queue, member);
      const displaced = member.party && team !== undefined && this.#makeWayForParty(team);
      if (displaced) waiting.push(displaced);
      const isFull =
        team === undefined
          ? this.#world.players.length >= this.seats
          : playersOn(this.#world, team) >= (this.#world.mode.teamSize ?? 1);
      const bot = this.bots.findLast(({ player }) => team === undefined || player?.team === team);
      if (isFull && !bot) continue;
      if (isFull && bot) this.remove(bot);
      member.player = addPlayer(this.#world, member.character, team);
    }
  }

  /** As many as asked for and as there are seats for. */
  setBots(count: number, skill: Skill): void {
    for (const bot of this.bots.slice(count)) this.remove(bot);
    while (this.bots.length < count && this.#world.players.length < this.seats) this.#addBot(skill);
  }

  peopleOn(team: number): number {
    return onTeam(this.contenders, team).length;
  }

  get #queue(): Occupant[] {
    return this.contenders.sort((a, b) => a.turn - b.turn);
  }

  #restore(player: Player, former: Player): void {
    const world = this.#world;
    const others = world.bodies.filter((body) => body !== player);
    const place = hasRoom(former, world.map, others) ? former : { x: player.x, y: player.y };
    const { id, team, inputs, history, warps } = player;
    // Time away heals nothing.
    Object.assign(player, former, { id, team, inputs, history, warps, foughtTick: world.tick });
    warp(world, player, place);
    if (!world.mode.teamSize) world.scores[team] = this.#lastScores.get(former) ?? 0;
  }

  /** Gives whoever had to give up their seat on a full team, so that a party fits on it. */
  #makeWayForParty(team: number): Occupant | undefined {
    const people = onTeam(this.contenders, team);
    const stranger =
      people.length === this.#world.mode.teamSize ? people.findLast(({ party }) => !party) : undefined;
    if (stranger) this.unseat(stranger);
    return stranger;
  }

  #addBot(skill: Skill, takenOver?: Occupant["player"]): void {
    const { seed, players } = this.#world;
    const serial = this.#botsMade++;
    const uses = (character: Character): number =>
      players.filter((player) => player.character === character).length;
    const fewestUses = Math.min(...CHARACTERS.map(uses));
    const rarest = CHARACTERS.filter((character) => uses(character) === fewestUses);
    const player = takenOver ?? addPlayer(this.#world, pick(rarest, seed, serial));
    const freeNames = BOT_NAMES.filter((choice) => !this.bots.some((bot) => bot.name === choice));
    const name = distinctName(
      pick(freeNames, seed, serial),
      this.members.map((member) => member.name),
    );
    const bot = new Bot(skill, seed + serial);
    this.add({
      sessionId: `bot:${serial}`,
      name,
      character: player.character,
      spectator: false,
      bot,
      player,
    });
  }
}
