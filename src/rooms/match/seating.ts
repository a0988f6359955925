import { Bot } from "../../bots/bot.ts";
import { type Character, CHARACTERS } from "../../sim/characters.ts";
import { addPlayer, removePlayer, teamCount } from "../../sim/players.ts";
import { pick } from "../../sim/random.ts";
import { removeFrom, seatCount, type World } from "../../sim/world.ts";
import type { Skill } from "../../wire/protocol.ts";
import { isContender, type Occupant } from "./occupant.ts";

const BOT_NAMES = "Axle Blip Cog Dynamo Ember Fuse Gizmo Hex Ion Jolt Kilo Lumen Mote Nimbus Ohm Pylon".split(
  " ",
);

/** Who is in a room, and who sits in which of the world's seats. People come before bots. */
export class Seating {
  readonly members: Occupant[] = [];
  readonly #world: World;
  #botsMade = 0;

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
      "sessionId" | "name" | "playerKey" | "character" | "spectator" | "wantedTeam" | "bot" | "player"
    >,
  ): Occupant {
    const unset = {
      playerKey: undefined,
      player: undefined,
      bot: undefined,
      pacer: undefined,
      wantedTeam: undefined,
    };
    const member = { ...unset, wantsAgain: false, activeTick: this.#world.tick, idleFightTicks: 0, ...who };
    this.members.push(member);
    return member;
  }

  remove(member: Occupant): void {
    this.unseat(member);
    removeFrom(this.members, member);
  }

  unseat(member: Occupant): void {
    if (member.player) removePlayer(this.#world, member.player);
    member.player = undefined;
  }

  /** The bot carries on with the same player, so their team is not left short. */
  handToBot(member: Occupant, skill: Skill): void {
    removeFrom(this.members, member);
    this.#addBot(skill, member.player);
  }

  /** Seats everyone who is waiting, those who asked for a team first. A bot makes way where needed. */
  seatPeople(): void {
    const waiting = this.contenders.filter((member) => !member.player);
    const asked = (member: Occupant): number => Number(member.wantedTeam !== undefined);
    for (const member of waiting.sort((a, b) => asked(b) - asked(a))) {
      const team = this.#teamFor(member);
      const isFull =
        team === undefined
          ? this.#world.players.length >= this.seats
          : teamCount(this.#world, team) >= this.seats / 2;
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
    return this.contenders.filter(({ player }) => player?.team === team).length;
  }

  #teamFor({ wantedTeam }: Occupant): number | undefined {
    const { teamSize } = this.#world.mode;
    if (!teamSize) return undefined;
    if (wantedTeam !== undefined && this.peopleOn(wantedTeam) < teamSize) return wantedTeam;
    const lead = this.peopleOn(0) - this.peopleOn(1) || teamCount(this.#world, 0) - teamCount(this.#world, 1);
    return lead > 0 ? 1 : 0;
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
    const name = pick(freeNames, seed, serial);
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
