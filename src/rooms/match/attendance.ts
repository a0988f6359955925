import { CHARACTERS, findCharacter } from "../../sim/characters.ts";
import { seconds } from "../../sim/units.ts";
import type { Player, World } from "../../sim/world.ts";
import type { Arrival } from "../options.ts";
import { DEFAULT_NAME, distinctName } from "./names.ts";
import { isContender, type Occupant } from "./occupant.ts";
import type { Seating } from "./seating.ts";

const MAX_SPECTATORS = 20;
/** A room whose link has been shared waits this long for its first visitor, and for someone who lost their connection. */
export const AWAIT_TICKS: number = seconds(10 * 60);

/** Who may come into a room, and who has been there before. A person is known again by their `playerKey`. */
export class Attendance {
  readonly #world: World;
  readonly #seating: Seating;
  readonly #barredKeys = new Set<string>();
  /** The players that people left behind in this match, by key. */
  readonly #leftBehind = new Map<string, Player>();
  readonly #absentHostKeys = new Set<string>();
  #awaitsFirstVisitor = true;
  #awaitsReturnUntilTick = 0;

  constructor(world: World, seating: Seating) {
    this.#world = world;
    this.#seating = seating;
  }

  /** Whoever has been there longest. Someone who came to watch is host only while nobody plays. */
  get senior(): Occupant | undefined {
    const { members } = this.#seating;
    const isPresent = (member: Occupant): boolean => !member.bot && member.leavesAtTick === undefined;
    return members.find((member) => isPresent(member) && !member.spectator) ?? members.find(isPresent);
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
    if (member.playerKey && member === this.senior) this.#absentHostKeys.add(member.playerKey);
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
    return present.length + coming.length < (spectate ? MAX_SPECTATORS : this.#seating.seats);
  }

  /** Someone who has been in this match already is given their own player again, as it stands. */
  add(sessionId: string, arrival: Arrival): Occupant {
    const seating = this.#seating;
    const earlier = this.earlierSelf(arrival);
    const { playerKey, spectate: spectator = false } = arrival;
    const others = seating.members.filter((member) => member !== earlier).map(({ name }) => name);
    const name = distinctName(arrival.name || earlier?.name || DEFAULT_NAME, others);
    if (earlier && isContender(earlier)) return seating.succeed(earlier, { sessionId, name });
    if (earlier) seating.remove(earlier);

    const character = findCharacter(arrival.character) ?? CHARACTERS[0];
    const member = seating.add({
      sessionId,
      name,
      playerKey,
      character,
      spectator,
      wantedTeam: arrival.team,
    });
    if (!playerKey || spectator) return member;
    if (this.#absentHostKeys.delete(playerKey)) seating.moveToFront(member);
    const player = this.#leftBehind.get(playerKey);
    if (player) seating.giveBack(member, player);
    return member;
  }

  /** Call it before they give up their seat. */
  rememberPlayer({ playerKey, player }: Occupant): void {
    if (playerKey && player) this.#leftBehind.set(playerKey, player);
  }

  forgetPlayers(): void {
    this.#leftBehind.clear();
  }
}
