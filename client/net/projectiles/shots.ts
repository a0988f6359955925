import { Weapon } from "../../../src/sim/pawn.ts";
import { type Path, pointOnPath, rayToBody, type Shot, shotPaths } from "../../../src/sim/combat/shot.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import { clamp, type Point } from "../../../src/sim/units.ts";
import { shotId } from "../../../src/wire/protocol.ts";
import type { EffectQueue } from "../effects.ts";
import type { ProjectileTimeline } from "./projectile-timeline.ts";
import type { Member, Side } from "../frame.ts";
import type { ServerShot } from "../replica.ts";

interface Unconfirmed {
  readonly seat: number;
  readonly shot: Shot;
  /** Of the input that fired it. */
  readonly sequence: number;
}

/** Shows each shot exactly once: the local player's when it is predicted, and any other when the server sends it. */
export class Shots {
  #unconfirmed: Unconfirmed[] = [];
  readonly #flights: ProjectileTimeline;
  readonly #effects: EffectQueue;

  constructor(flights: ProjectileTimeline, effects: EffectQueue) {
    this.#flights = flights;
    this.#effects = effects;
  }

  /** `enemies` are where they were drawn when the player aimed, which is where the server will look for them. */
  predicted(map: Grid, { by, shot, tick }: ServerShot, sequence: number, enemies: readonly Point[]): void {
    const paths = shotPaths(map, shot);
    const distances = shot.attack.shape === "ray" ? enemies.map((enemy) => rayToBody(paths[0], enemy)) : [];
    this.#unconfirmed.push({ seat: by.seat, shot, sequence });
    this.#flights.launch(by, "self", shot, paths, tick);
    this.#show(by, "self", shot, paths, distances, -Infinity);
  }

  /** `victims` are those whom the server says it hit at once. It is shown when the others' time reaches `showTick`. */
  received(
    map: Grid,
    { by, shot, tick }: ServerShot,
    side: Side,
    victims: readonly Point[],
    showTick: number | undefined,
  ): void {
    const paths = shotPaths(map, shot);
    const isSame = (mine: Unconfirmed): boolean =>
      shotId(mine.shot.step) === shot.step && mine.shot.weapon === shot.weapon;
    const predicted = side === "self" ? this.#unconfirmed.find(isSame) : undefined;
    if (predicted) {
      this.#unconfirmed = this.#unconfirmed.filter((mine) => mine !== predicted);
      for (const flight of this.#flights.of(by.seat, shot.step))
        Object.assign(flight, { startTick: tick, path: paths[flight.pellet] });
      return;
    }
    const [path] = paths;
    const along = (victim: Point): number =>
      clamp((victim.x - path.x) * path.dirX + (victim.y - path.y) * path.dirY, 0, path.length);
    this.#flights.launch(by, side, shot, paths, tick);
    if (showTick !== undefined) this.#show(by, side, shot, paths, victims.map(along), showTick);
  }

  /** After a patch: takes back the shots that the server did not fire, and guesses again when it will fire the rest. */
  settle(acknowledged: number, tick: number): void {
    for (const { seat, shot, sequence } of this.#unconfirmed) {
      const flights = this.#flights.of(seat, shot.step);
      if (sequence <= acknowledged)
        this.#flights.remove((flight) => flights.includes(flight) && flight.shot === shot);
      else for (const flight of flights) flight.startTick = tick + sequence - acknowledged;
    }
    this.#unconfirmed = this.#unconfirmed.filter(({ sequence }) => sequence > acknowledged);
  }

  /** `distances` are how far along a ray each body is hit. */
  #show(
    by: Member,
    side: Side,
    shot: Shot,
    paths: readonly Path[],
    distances: readonly number[],
    showTick: number,
  ): void {
    const { attack, x, y } = shot;
    const special = shot.weapon === Weapon.special;
    if (attack.shape !== "ray")
      return this.#effects.at(showTick, { kind: "shot", x, y, by, side, attack, special, paths });

    const hits = distances.filter((distance) => distance !== Infinity).sort((a, b) => a - b);
    const isStopped = hits.length > 0 && !attack.pierces;
    const path = isStopped ? { ...paths[0], length: hits[0] } : paths[0];
    const impact = (on: "wall" | "body" | "air", distance: number): void =>
      this.#effects.at(showTick, { kind: "impact", on, side, ...pointOnPath(path, distance) });
    this.#effects.at(showTick, { kind: "shot", x, y, by, side, attack, special, paths: [path] });
    for (const distance of isStopped ? [path.length] : hits) impact("body", distance);
    if (!isStopped) impact(path.length < attack.range ? "wall" : "air", path.length);
  }
}
