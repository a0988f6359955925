import type { Frame } from "../../client/net/frame.ts";
import { BODY_RADIUS } from "../../src/sim/terrain/collision.ts";
import type { Heading } from "../../src/sim/attacks/path.ts";
import type { FiredShot } from "../../src/sim/combat/records.ts";
import { shotPaths } from "../../src/sim/combat/shot.ts";
import { clamp, distance, lengthOf, type Point } from "../../src/sim/units.ts";
import type { World } from "../../src/sim/world.ts";
import { EDGE_BAND, enemyOf } from "./scripts.ts";
import type { Actor } from "./testbed.ts";
import type { Agreement } from "./measures.ts";
import type { IsCalm } from "./watchers.ts";

/** How one screen showed one shot. */
interface Showing {
  /** The least distance between the shot and its target, as both were drawn. */
  closest: number;
  /** The same, had both kept going. A hit ends the drawing before they are at their closest. */
  passing: number;
  edge: number;
  fromMs: number;
  toMs: number;
}

interface ShotRecord {
  distance: number;
  hit: boolean;
  firedMs: number;
  shooter?: Showing;
  target?: Showing;
}

/**
 * Judges each shot of a duel three times: on the server from its hits, and on each screen from the
 * drawn positions alone. The three are paired by the shot's origin and direction, so a shot on whose
 * path they differ counts as a disagreement.
 */
export class Referee {
  readonly #records = new Map<string, ShotRecord>();
  readonly #showings = { shooter: new Map<string, Showing>(), target: new Map<string, Showing>() };

  onTick(world: World): void {
    const keyOf = ({ shot }: FiredShot): string => pathKey(shotPaths(world.map, shot)[0].legs[0]);
    const apart = distance(world.players[0], world.players[1]);
    for (const fired of world.shots)
      this.#records.set(keyOf(fired), { distance: apart, hit: false, firedMs: performance.now() });
    for (const { source } of world.hits) {
      const record = source && this.#records.get(keyOf(source));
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
      this.#watchRays(frame, aimed ?? before);
      this.#watchProjectiles(frame, before);
      const stepNow = actor.session.game?.local?.prediction.pawn.step ?? 0;
      if (stepNow !== step) aimed = undefined;
      step = stepNow;
    });
  }

  /** Adds the verdicts of one of the two screens, for the shots that `include` picks. */
  judge(
    screen: "shooter" | "target",
    include: (record: ShotRecord) => boolean,
    isCalm: IsCalm,
    into: Agreement,
  ): void {
    for (const [key, record] of this.#records) {
      const [shown, fired] = [this.#showings[screen].get(key), this.#showings.shooter.get(key)];
      if (!include(record)) continue;
      into.agreed.add(
        shown !== undefined && shown.closest < shown.edge === record.hit,
        isCalm(fired?.fromMs ?? record.firedMs, Math.max(shown?.toMs ?? 0, record.firedMs)),
      );
      into.nearEdge.add(shown !== undefined && Math.abs(shown.passing - shown.edge) <= EDGE_BAND);
    }
  }

  #watchRays(frame: Frame, aimed: Frame): void {
    const enemy = enemyOf(aimed);
    for (const effect of frame.effects) {
      if (effect.kind !== "shot" || effect.side !== "self" || effect.attack.shape !== "ray" || !enemy)
        continue;
      const [path] = effect.paths[0].legs;
      const from = offset(path, enemy);
      const to = { x: from.x + path.dirX * effect.attack.range, y: from.y + path.dirY * effect.attack.range };
      this.#showings.shooter.set(pathKey(path), {
        ...approach(from, to),
        edge: BODY_RADIUS,
        fromMs: aimed.nowMs,
        toMs: frame.nowMs,
      });
    }
  }

  #watchProjectiles(frame: Frame, before: Frame): void {
    for (const now of frame.flights) {
      const isOwn = now.side === "self";
      const targetIn = (shown: Frame): Point | undefined => (isOwn ? enemyOf(shown) : shown.self?.player);
      const [target, targetBefore] = [targetIn(frame), targetIn(before)];
      if (!target || !targetBefore || !("radius" in now.attack)) continue;
      const then = before.flights.find(({ key }) => key === now.key);
      const pass = approach(then ? offset(then, targetBefore) : offset(now, target), offset(now, target));
      const showings = this.#showings[isOwn ? "shooter" : "target"];
      const showing = showings.get(pathKey(now.path.legs[0])) ?? {
        ...pass,
        edge: BODY_RADIUS + now.attack.radius,
        fromMs: frame.nowMs,
        toMs: 0,
      };
      showings.set(pathKey(now.path.legs[0]), {
        ...showing,
        ...(pass.closest < showing.closest && pass),
        toMs: frame.nowMs,
      });
    }
  }
}

function pathKey({ x, y, dirX, dirY }: Heading): string {
  return `${x} ${y} ${dirX} ${dirY}`;
}

function offset(point: Point, origin: Point): Point {
  return { x: point.x - origin.x, y: point.y - origin.y };
}

/** How near the origin a straight move comes: within the move, and along its whole line. */
function approach(from: Point, to: Point): Pick<Showing, "closest" | "passing"> {
  const { x: dx, y: dy } = offset(to, from);
  const nearest = -(from.x * dx + from.y * dy) / (dx * dx + dy * dy || 1);
  const distanceAt = (fraction: number): number => lengthOf(from.x + dx * fraction, from.y + dy * fraction);
  return { closest: distanceAt(clamp(nearest, 0, 1)), passing: distanceAt(nearest) };
}
