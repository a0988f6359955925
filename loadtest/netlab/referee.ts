import type { Frame } from "../../client/net/frame.ts";
import { type Attack, lifeTicks, shapeOf } from "../../src/sim/attacks/index.ts";
import type { Path } from "../../src/sim/attacks/path.ts";
import type { Course, Span } from "../../src/sim/attacks/shape.ts";
import { shotPaths } from "../../src/sim/combat/shot.ts";
import { BODY_RADIUS } from "../../src/sim/terrain/collision.ts";
import type { Grid } from "../../src/sim/terrain/tile-map.ts";
import { distance, type Point } from "../../src/sim/units.ts";
import type { World } from "../../src/sim/world.ts";
import type { Agreement, Screen } from "./measures.ts";
import { EDGE_BAND, enemyOf } from "./scripts.ts";
import type { Actor } from "./testbed.ts";
import type { IsCalm } from "./watchers.ts";

/** Enough for a flight that has touched a body to get to its nearest. */
const PASSING_TICKS = 4;

/** How one screen showed one pellet. */
interface Showing {
  hit: boolean;
  /** Whether it would have hit a target that was `EDGE_BAND` wider, and one that much narrower. */
  hitsWider: boolean;
  hitsNarrower: boolean;
  fromMs: number;
  toMs: number;
}

interface ShotRecord {
  distance: number;
  hit: boolean;
  firedMs: number;
}

/**
 * Judges each pellet of a duel three times: on the server from its hits, and on each screen from the
 * frames that it drew. The three are paired by the path's origin and direction, so a shot on whose
 * path they differ counts as a disagreement.
 */
export class Referee {
  readonly #records = new Map<string, ShotRecord>();
  readonly #showings = { shooter: new Map<string, Showing>(), target: new Map<string, Showing>() };

  onTick(world: World): void {
    const apart = distance(world.players[0], world.players[1]);
    for (const path of world.shots.flatMap(({ shot }) => shotPaths(world.map, shot)))
      this.#records.set(pathKey(path), { distance: apart, hit: false, firedMs: performance.now() });
    for (const { source } of world.hits) {
      const record = source && this.#records.get(pathKey(source.path));
      if (record) record.hit = true;
    }
  }

  watch(actor: Actor): void {
    /** The frame that was on screen at the first click since the last step. */
    let aimed: Frame | undefined;
    let wasFiring = false;
    let step = 0;
    actor.watchers.push((frame, before, intent) => {
      if (intent.fire && !wasFiring) aimed ??= before;
      wasFiring = intent.fire;
      this.#watchAtOnce(frame, aimed ?? before);
      this.#watchFlights(frame, before);
      const stepNow = actor.session.game?.local?.prediction.pawn.step ?? 0;
      if (stepNow !== step) aimed = undefined;
      step = stepNow;
    });
  }

  /** Adds the verdicts of one of the two screens, for the shots that `include` picks. */
  judge(screen: Screen, include: (record: ShotRecord) => boolean, isCalm: IsCalm, into: Agreement): void {
    for (const [key, record] of this.#records) {
      const [shown, fired] = [this.#showings[screen].get(key), this.#showings.shooter.get(key)];
      if (!include(record)) continue;
      into.agreed.add(
        shown?.hit === record.hit,
        isCalm(fired?.fromMs ?? record.firedMs, Math.max(shown?.toMs ?? 0, record.firedMs)),
      );
      into.nearEdge.add(shown !== undefined && shown.hitsWider && !shown.hitsNarrower);
    }
  }

  /** An own shot that hits at once is judged against the frame in which it was aimed. */
  #watchAtOnce(frame: Frame, aimed: Frame): void {
    const enemy = enemyOf(aimed);
    for (const effect of frame.effects) {
      if (effect.kind !== "shot" || effect.side !== "self" || !enemy) continue;
      for (const shown of effect.paths) {
        // The shown path ends where the screen says that it hit, so it is traced again in full.
        const [{ dirX: aimX, dirY: aimY }] = shown.legs;
        const paths = shotPaths(frame.map, { ...effect, aimX, aimY });
        const course = { attack: effect.attack, path: paths[paths.length >> 1] };
        if (lifeTicks({ ...course, path: shown }) > 0) continue;
        const verdict = verdictOn(course, { from: 0, to: 0 }, enemy, enemy, frame.map);
        this.#note("shooter", shown, verdict, aimed.nowMs, frame.nowMs);
      }
    }
  }

  #watchFlights(frame: Frame, before: Frame): void {
    for (const flight of frame.flights) {
      const isOwn = flight.side === "self";
      const [was, is] = [before, frame].map((shown) => (isOwn ? enemyOf(shown) : shown.self?.player));
      if (!was || !is) continue;
      const then = before.flights.find(({ key }) => key === flight.key);
      const span = { from: then?.ageTicks ?? (isOwn ? 0 : flight.ageTicks), to: flight.ageTicks };
      const verdict = verdictOn(flight, span, was, is, frame.map);
      this.#note(isOwn ? "shooter" : "target", flight.path, verdict, frame.nowMs, frame.nowMs);
    }
  }

  #note(screen: Screen, path: Path, verdict: Verdict, fromMs: number, toMs: number): void {
    const known = this.#showings[screen].get(pathKey(path));
    this.#showings[screen].set(pathKey(path), {
      hit: verdict.hit || (known?.hit ?? false),
      hitsWider: verdict.hitsWider || (known?.hitsWider ?? false),
      hitsNarrower: verdict.hitsNarrower || (known?.hitsNarrower ?? false),
      fromMs: known?.fromMs ?? fromMs,
      toMs,
    });
  }
}

type Verdict = Omit<Showing, "fromMs" | "toMs">;

/** For a span in which the target was drawn to move from `was` to `is`. */
function verdictOn(course: Course<Attack>, span: Span, was: Point, is: Point, grid: Grid): Verdict {
  const ticks = span.to - span.from || Infinity;
  const body = { x: was.x, y: was.y, velocityX: (is.x - was.x) / ticks, velocityY: (is.y - was.y) / ticks };
  const touches = (wider: number, to: number): boolean =>
    shapeOf(course.attack).touch(course, { ...span, to }, { ...body, radius: BODY_RADIUS + wider }, grid) !==
    undefined;
  const hit = touches(0, span.to);
  // A hit ends the drawing before the two are at their nearest.
  const hitsNarrower = hit && touches(-EDGE_BAND, span.to + PASSING_TICKS);
  return { hit, hitsWider: touches(EDGE_BAND, span.to), hitsNarrower };
}

function pathKey({ legs: [{ x, y, dirX, dirY }] }: Path): string {
  return `${x} ${y} ${dirX} ${dirY}`;
}
