import { ServerError } from "@colyseus/core";
import { t } from "../../language/translate.ts";
import { CHARACTERS, findCharacter } from "../../sim/characters.ts";
import { seconds } from "../../sim/units.ts";
import { MAX_SEATS, teamCount, type World } from "../../sim/world.ts";
import { DEFAULT_NAME, Refusal } from "../../wire/protocol.ts";
import { type Arrival, badRequest } from "../options.ts";
import { isAbusive } from "./abusive-names.ts";
import { distinctName } from "./names.ts";
import { isContender, isPresent, type Occupant } from "./occupant.ts";
import type { Seating } from "./seating.ts";
import { isPromisedTeam, teamsWithRoom } from "./teams.ts";

const MAX_SPECTATORS = 20;
/** A room whose link has been shared waits this long for its first visitor, and for someone who lost their connection. */
const AWAIT_TICKS: number = seconds(10 * 60);
/** A refereed room is its organiser's to close. This only clears away one that was forgotten. */
const REFEREED_AWAIT_TICKS: number = seconds(12 * 60 * 60);

interface RoomKind {
  isPublic: boolean;
  hasLobby: boolean;
  isRefereed: boolean;
}

/** Who may come into a room, and who has been there before. A person is known again by their `playerKey`. */
export class Attendance {
  readonly #world: World;
  readonly #seating: Seating;
  readonly #kind: RoomKind;
  readonly #barredKeys = new Set<string>();
  readonly #partiesByKey = new Map<string, string>();
  /** By key, those who have gone and are awaited. */
  readonly #absent = new Map<string, { wasHost: boolean; team: number | undefined }>();
  #awaitsFirstVisitor = true;
  #awaitsReturnUntilTick = 0;

  constructor(world: World, seating: Seating, kind: RoomKind) {
    this.#world = world;
    this.#seating = seating;
    this.#kind = kind;
  }

  /** Whoever has been there longest. A spectator is host only while nobody plays, or after stepping out as host. */
  get senior(): Occupant | undefined {
    const { members } = this.#seating;
    const mayHost = (member: Occupant): boolean =>
      isPresent(member) && (!member.spectator || !!member.keepsHost);
    return members.find(mayHost) ?? members.find(isPresent);
  }

  /** How long the room waits for someone. */
  get awaitTicks(): number {
    return this.#kind.isRefereed ? REFEREED_AWAIT_TICKS : AWAIT_TICKS;
  }

  /** While this holds, the room stays open even when it is empty. */
  get awaitsSomeone(): boolean {
    const { tick } = this.#world;
    return tick < this.#awaitsReturnUntilTick || (this.#awaitsFirstVisitor && tick < this.awaitTicks);
  }

  stopAwaitingFirstVisitor(): void {
    this.#awaitsFirstVisitor = false;
  }

  /** A host who comes back is host again, and the organiser's teams still stand. */
  awaitReturn(member: Occupant): void {
    this.#awaitsReturnUntilTick = this.#world.tick + this.awaitTicks;
    const team = member.player?.team ?? member.wantedTeam;
    if (member.playerKey && !(member.spectator && this.#absent.has(member.playerKey)))
      this.#absent.set(member.playerKey, { wasHost: member === this.senior, team });
  }

  bar({ playerKey }: Occupant): void {
    if (playerKey) this.#barredKeys.add(playerKey);
  }

  isBarred({ playerKey }: Arrival): boolean {
    return playerKey !== undefined && this.#barredKeys.has(playerKey);
  }

  /** The same person on an earlier connection, whose place this arrival takes. Coming to watch takes nobody's. */
  earlierSelf({ playerKey, spectate }: Arrival): Occupant | undefined {
    if (!playerKey || spectate) return undefined;
    const selves = this.#seating.members.filter((member) => member.playerKey === playerKey);
    return selves.find(isContender) ?? selves[0];
  }

  /**
   * Anyone can ask for places and never connect, so a place that a client asked for keeps nobody out. It only steers
   * quick play to another room. A place that the server reserved is kept.
   */
  hasPlaceFor(arrival: Arrival, expected: readonly Arrival[]): boolean {
    if (arrival.via === "quickPlay" && this.#kind.isRefereed) return false;
    if (this.earlierSelf(arrival)?.spectator === false) return true;
    const spectate = arrival.spectate === true;
    const present = this.#seating.members.filter((member) => !member.bot && member.spectator === spectate);
    const coming = expected.filter(
      (other) => (other.spectate === true) === spectate && (arrival.via === "quickPlay" || !other.via),
    );
    const taken = present.length + coming.length;
    if (spectate) return taken < MAX_SPECTATORS;
    // A lobby has its own people back even if they must then take turns.
    if (this.#kind.hasLobby && this.#absent.has(arrival.playerKey ?? "")) return taken < MAX_SEATS;

    const { party, via } = arrival;
    const parties = new Set([
      ...present.map((member) => member.party),
      ...coming.map((other) => other.party?.id),
    ]);
    if (taken < this.#seating.seats && isPromisedTeam(arrival)) this.#checkTeam(arrival.team!, expected);
    if (!party || !via || parties.has(party.id)) return taken < this.#seating.seats;
    // The first of a party asks for all of them, and for a team of their own.
    const { mode, map } = this.#world;
    parties.delete(undefined);
    return (
      taken + party.size <= this.#seating.seats && (!mode.teamSize || parties.size < teamCount(mode, map))
    );
  }

  add(sessionId: string, arrival: Arrival, expected: readonly Arrival[]): Occupant {
    const seating = this.#seating;
    const earlier = this.earlierSelf(arrival);
    const name = this.#nameFor(arrival, earlier);
    if (earlier && isContender(earlier)) return seating.succeed(earlier, { sessionId, name });
    if (earlier) seating.remove(earlier);

    const { playerKey, spectate: spectator = false } = arrival;
    const wantedTeam = spectator ? undefined : this.#teamFor(arrival, expected);
    const character = findCharacter(arrival.character) ?? CHARACTERS[0];
    const party = arrival.party?.id ?? this.#partiesByKey.get(playerKey ?? "");
    const member = seating.add({ sessionId, name, playerKey, party, character, spectator, wantedTeam });
    if (playerKey && party) this.#partiesByKey.set(playerKey, party);
    if (earlier?.keepsHost || this.#absent.get(playerKey ?? "")?.wasHost) {
      seating.moveToFront(member);
      member.keepsHost = spectator;
    }
    if (!spectator || !this.#kind.isRefereed) this.#absent.delete(playerKey ?? "");
    return member;
  }

  /** The host stays host, and nobody becomes host by it who was not. */
  setWatching(member: Occupant, spectator: boolean): void {
    if (member.spectator === spectator) return;
    const isSenior = member === this.senior;
    if (!spectator) this.#seating.moveToBack(member);
    if (isSenior) this.#seating.moveToFront(member);
    Object.assign(member, { spectator, keepsHost: spectator && isSenior, wantsAgain: false });
  }

  #checkTeam(team: number, expected: readonly Arrival[]): void {
    const { mode, map } = this.#world;
    if (!mode.teamSize) return;
    if (team >= teamCount(mode, map)) throw badRequest(t("refusal.no_such_team"));
    if (!teamsWithRoom(this.#world, this.#seating.contenders, expected).includes(team))
      throw new ServerError(Refusal.full, t("refusal.team_full"));
  }

  /** Leaving and coming back is no way round the organiser's teams, and nobody takes a place that was promised. */
  #teamFor({ playerKey = "", team, needsTeam }: Arrival, expected: readonly Arrival[]): number | undefined {
    const former = this.#kind.isRefereed ? this.#absent.get(playerKey)?.team : undefined;
    const wanted = needsTeam ? team : (former ?? team);
    if (!expected.some(isPromisedTeam)) return wanted;
    const open = teamsWithRoom(this.#world, this.#seating.contenders, expected);
    return open.find((other) => other === wanted) ?? open[0];
  }

  /** Friends in a private room may call each other what they like. */
  #nameFor({ name: asked }: Arrival, earlier: Occupant | undefined): string {
    const isAllowed = asked && !(this.#kind.isPublic && isAbusive(asked));
    const others = this.#seating.members.filter((member) => member !== earlier).map(({ name }) => name);
    return distinctName(isAllowed ? asked : (earlier?.name ?? DEFAULT_NAME), others);
  }
}
