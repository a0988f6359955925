import type { RoomServices } from "../rooms/services.ts";
import type { MatchResult } from "../wire/result.ts";
import type { LiveMatch } from "../wire/tournament.ts";
import { addMatch, currentRound, decide, duePairings, hasBothSides } from "./bracket.ts";
import { instructRoom, openMatchRoom } from "./match-rooms.ts";
import { setBracket } from "./organiser.ts";
import type { Report } from "./referee.ts";
import { type Fixture, type Happenings, lineUpOf, statusOf, type Tournament } from "./tournament.ts";

/** A room that is off the list for this long is lost. Redis relists rooms, and results are stored, in less. */
const LOST_MS = 3000;
/** The most of a break that is spent on the results screen. */
const RESULT_MS = 5000;
/** A result with one of these reasons says nothing of who is better. */
const CUT_SHORT: readonly string[] = ["closed", "abandoned"];

export interface RunnerServices extends Pick<RoomServices, "maps" | "log"> {
  findResult(matchId: string): Promise<MatchResult | undefined>;
}

/** What has been seen of one fixture's room. */
interface Watch {
  report?: Report;
  /** On the forfeit clock. */
  waitedMs: number;
  goneSinceMs?: number;
  releaseInMs: number;
}

/**
 * Plays a tournament's bracket. It asks each room how things stand and is never called back, so a runner that starts
 * from the stored record, in any process, goes on where the last one stopped.
 */
export class Runner {
  readonly #tournament: Tournament;
  readonly #services: RunnerServices;
  readonly #inHall: () => number[];
  /** By `roomId`. */
  readonly #watches = new Map<string, Watch>();
  /** By pairing, when it may be played again after a draw or a refused room. */
  readonly #retryMs = new Map<number, number>();
  #round: number;
  #breakEndMs = 0;
  #stepMs = performance.now();

  /** `inHall` gives the ids of the entrants who are connected to the hall. */
  constructor(tournament: Tournament, services: RunnerServices, inHall: () => number[]) {
    this.#tournament = tournament;
    this.#services = services;
    this.#inHall = inHall;
    this.#round = currentRound(tournament.pairings);
    for (const fixture of tournament.fixtures) this.#watch(fixture);
  }

  get happenings(): Happenings {
    const live = this.#tournament.fixtures.map((fixture) => [fixture.pairing, this.#live(fixture)] as const);
    const breakSecondsLeft = Math.max(0, Math.ceil((this.#breakEndMs - performance.now()) / 1000));
    return { present: this.#present, live: new Map(live), breakSecondsLeft };
  }

  /** Call it a few times a second, and let each call end before the next. */
  async step(): Promise<void> {
    const tournament = this.#tournament;
    const nowMs = performance.now();
    // With nobody there, as after a restart at night, the bracket would forfeit its way to a champion.
    const isClockRunning = !tournament.paused && this.#present.size > 0;
    const passedMs = isClockRunning ? Math.min(nowMs - this.#stepMs, LOST_MS) : 0;
    this.#stepMs = nowMs;
    await Promise.all(tournament.fixtures.map((fixture) => this.#follow(fixture, passedMs)));
    if (statusOf(tournament) !== "running") return void (this.#round = this.#breakEndMs = 0);

    for (const id of duePairings(tournament.pairings)) {
      const sizes = lineUpOf(tournament, id).map((side) => side.length);
      if (sizes.includes(0)) this.#forfeit(id, sizes);
    }
    this.#timeBreak();
    if (!tournament.paused && this.#present.size > 0 && performance.now() >= this.#breakEndMs)
      await this.#openRooms();
  }

  /** Lets go of the rooms that the record no longer names. Call it once the record is stored. */
  releaseRooms(): void {
    for (const [roomId, { releaseInMs }] of this.#watches) {
      if (this.#tournament.fixtures.some((fixture) => fixture.roomId === roomId)) continue;
      this.#watches.delete(roomId);
      void instructRoom(roomId, { releaseInMs });
    }
  }

  get #present(): Set<number> {
    const playing = [...this.#watches.values()].flatMap(({ report }) => report?.present ?? []);
    return new Set([...this.#inHall(), ...playing]);
  }

  get #breakMs(): number {
    return this.#tournament.breakSeconds * 1000;
  }

  /** A pause holds the break at its half, so that people have a moment once it is over. */
  #timeBreak(): void {
    const { pairings, paused, fixtures } = this.#tournament;
    const round = currentRound(pairings);
    const isHeld = paused && fixtures.length === 0;
    if (round !== this.#round || isHeld)
      this.#breakEndMs = performance.now() + this.#breakMs / (isHeld || this.#round === 0 ? 2 : 1);
    this.#round = round;
  }

  async #openRooms(): Promise<void> {
    const tournament = this.#tournament;
    for (const id of duePairings(tournament.pairings)) {
      const pairing = tournament.pairings[id];
      const hasRoom = tournament.fixtures.some((fixture) => fixture.pairing === id);
      const isDue = pairing.round === this.#round && pairing.winner === null && hasBothSides(pairing);
      if (hasRoom || !isDue || performance.now() < (this.#retryMs.get(id) ?? 0)) continue;
      try {
        const fixture = { pairing: id, roomId: await openMatchRoom(tournament, id, this.#services.maps) };
        this.#watch(fixture);
        if (tournament.pairings[id] === pairing && !tournament.cancelled) tournament.fixtures.push(fixture);
      } catch (err) {
        this.#services.log.warn({ tournamentId: tournament.id, err }, "a pairing waits for a room");
        for (const waiting of duePairings(tournament.pairings))
          this.#retryMs.set(waiting, performance.now() + LOST_MS);
      }
    }
  }

  async #follow(fixture: Fixture, passedMs: number): Promise<void> {
    const watch = this.#watch(fixture);
    const lineUp = lineUpOf(this.#tournament, fixture.pairing);
    const report = await instructRoom(fixture.roomId, { lineUp });
    if (report === "gone") return this.#recover(fixture, watch);
    if (report === "silent" || !this.#tournament.fixtures.includes(fixture)) return;
    Object.assign(watch, { report, goneSinceMs: undefined });
    fixture.matchId = report.matchId;
    if (report.result) return this.#settle(fixture, report.result);
    if (report.phase !== "waiting") return;

    watch.waitedMs += passedMs;
    const { missing, secondsLeft } = this.#live(fixture);
    if (missing.length > 0 && secondsLeft > 0) return;
    const turnout = lineUp.map((side) => side.filter(({ id }) => !missing.includes(id)).length);
    if (turnout.includes(0)) this.#forfeit(fixture.pairing, turnout);
    else await instructRoom(fixture.roomId, { start: true });
  }

  /** A match that ended before its room was lost still counts. Any other is played again. */
  async #recover(fixture: Fixture, watch: Watch): Promise<void> {
    watch.report = undefined;
    watch.goneSinceMs ??= performance.now();
    if (performance.now() - watch.goneSinceMs < LOST_MS) return;
    try {
      const result = fixture.matchId ? await this.#services.findResult(fixture.matchId) : undefined;
      if (this.#tournament.fixtures.includes(fixture)) this.#settle(fixture, result);
    } catch {
      // The database is away, and may hold the result. The next step asks again.
    }
  }

  #settle(fixture: Fixture, result: MatchResult | undefined): void {
    const tournament = this.#tournament;
    tournament.fixtures = tournament.fixtures.filter((other) => other !== fixture);
    if (!result || CUT_SHORT.includes(result.reason)) return;
    const { id: matchId, map, winner } = result;
    const scores = [0, 1].map((side) => result.scores[side] ?? 0);
    setBracket(tournament, addMatch(tournament.pairings, fixture.pairing, { matchId, map, scores, winner }));
    this.#watch(fixture).releaseInMs = Math.min(RESULT_MS, this.#breakMs / 2);
    this.#retryMs.set(fixture.pairing, performance.now() + Math.min(2 * RESULT_MS, this.#breakMs));
  }

  /** If neither side has anyone, the first goes through, and has another chance to turn up in the next round. */
  #forfeit(id: number, turnout: readonly number[]): void {
    const { pairings } = this.#tournament;
    const winner = pairings[id].sides[turnout[1] > turnout[0] ? 1 : 0];
    setBracket(this.#tournament, decide(pairings, id, winner, "forfeit"));
  }

  #live(fixture: Fixture): LiveMatch {
    const { report, waitedMs } = this.#watch(fixture);
    const { phase = "waiting", scores = [0, 0], present = [] } = report ?? {};
    const expected = lineUpOf(this.#tournament, fixture.pairing).flat();
    return {
      roomId: fixture.roomId,
      phase,
      scores,
      missing: expected.flatMap(({ id }) => (present.includes(id) ? [] : id)),
      secondsLeft: Math.max(0, Math.ceil(this.#tournament.forfeitSeconds - waitedMs / 1000)),
    };
  }

  #watch({ roomId }: Fixture): Watch {
    const watch = this.#watches.get(roomId) ?? { waitedMs: 0, releaseInMs: 0 };
    this.#watches.set(roomId, watch);
    return watch;
  }
}
