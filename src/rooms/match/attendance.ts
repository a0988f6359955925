import { CHARACTERS, findCharacter } from "../../sim/characters.ts";
import { seconds } from "../../sim/units.ts";
import { MAX_SEATS, teamCount, type World } from "../../sim/world.ts";
import type { Arrival } from "../options.ts";
import { isAbusive } from "./abusive-names.ts";
import { DEFAULT_NAME, distinctName } from "./names.ts";
import { isContender, isPresent, type Occupant } from "./occupant.ts";
import type { Seating } from "./seating.ts";

const MAX_SPECTATORS = 20;
/** A room whose link has been shared waits this long for its first visitor, and for someone who lost their connection. */
export const AWAIT_TICKS: number = seconds(10 * 60);

interface RoomKind {
  isPublic: boolean;
  hasLobby: boolean;
}

/** Who may come into a room, and who has been there before. A person is known again by their `playerKey`. */
export class Attendance {
  readonly #world: World;
  readonly #seating: Seating;
  readonly #kind: RoomKind;
  readonly #barredKeys = new Set<string>();
  readonly #partiesByKey = new Map<string, string>();
  /** By key, those who lost their connection and are awaited. */
  readonly #absent = new Map<string, { wasHost: boolean }>();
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

  /** While this holds, the room stays open even when it is empty. */
  get awaitsSomeone(): boolean {
    const { tick } = this.#world;
    return tick < this.#awaitsReturnUntilTick || (this.#awaitsFirstVisitor && tick < AWAIT_TICKS);
  }

  stopAwaitingFirstVisitor(): void {
    this.#awaitsFirstVisitor = false;
  }

  /** For someone who did not choose to leave. A host who comes back is host again. */
  awaitReturn(member: Occupant): void {
    this.#awaitsReturnUntilTick = this.#world.tick + AWAIT_TICKS;
    if (member.playerKey) this.#absent.set(member.playerKey, { wasHost: member === this.senior });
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
    if (!party || !via || parties.has(party.id)) return taken < this.#seating.seats;
    // The first of a party asks for all of them, and for a team of their own.
    const { mode, map } = this.#world;
    parties.delete(undefined);
    return (
      taken + party.size <= this.#seating.seats && (!mode.teamSize || parties.size < teamCount(mode, map))
    );
  }

  add(sessionId: string, arrival: Arrival): Occupant {
    const seating = this.#seating;
    const earlier = this.earlierSelf(arrival);
    const name = this.#nameFor(arrival, earlier);
    if (earlier && isContender(earlier)) return seating.succeed(earlier, { sessionId, name });
    if (earlier) seating.remove(earlier);

    const { playerKey, spectate: spectator = false, team: wantedTeam } = arrival;
    const character = findCharacter(arrival.character) ?? CHARACTERS[0];
    const party = arrival.party?.id ?? this.#partiesByKey.get(playerKey ?? "");
    const member = seating.add({ sessionId, name, playerKey, party, character, spectator, wantedTeam });
    if (playerKey && party) this.#partiesByKey.set(playerKey, party);
    if (earlier?.keepsHost || this.#absent.get(playerKey ?? "")?.wasHost) {
      seating.moveToFront(member);
      member.keepsHost = spectator;
    }
    this.#absent.delete(playerKey ?? "");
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

  /** Friends in a private room may call each other what they like. */
  #nameFor({ name: asked }: Arrival, earlier: Occupant | undefined): string {
    const isAllowed = asked && !(this.#kind.isPublic && isAbusive(asked));
    const others = this.#seating.members.filter((member) => member !== earlier).map(({ name }) => name);
    return distinctName(isAllowed ? asked : (earlier?.name ?? DEFAULT_NAME), others);
  }
}
