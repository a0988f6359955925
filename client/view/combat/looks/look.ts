import type { Heading, Path } from "../../../../src/sim/attacks/path.ts";
import type { Grid } from "../../../../src/sim/terrain/tile-map.ts";
import type { Point } from "../../../../src/sim/units.ts";
import type { Sound } from "../../../audio/sounds.ts";
import type { DrawnFlight, ImpactEffect, ShotEffect } from "../../../net/projectiles/drawn-flight.ts";
import type { Pose } from "../../actors/pose.ts";
import type { Reach } from "../reach.ts";
import type { Scene } from "../../actors/item-look.ts";

/** How the weapon and the body move at the height of an attack, and for how long. */
export interface Recoil extends Pick<Pose, "kick" | "sweep" | "lift"> {
  readonly lean: number;
  readonly lastsMs?: number;
}

/** An attack as it is being aimed, with the paths that its rules give. */
export interface Aiming<A> {
  readonly attack: A;
  readonly grid: Grid;
  readonly from: Point;
  readonly aim: Point;
  readonly paths: readonly Path[];
}

/** How one shape of attack looks and sounds. `null` says that a shape has no such part. */
export interface Look<A> {
  sound(attack: A): Sound;
  recoil(attack: A): Recoil;
  /** What the aim guide shows. */
  reach(aiming: Aiming<A>): Reach;
  /** Once, as it leaves the player. `start` is that of its middle path. */
  playShot(scene: Scene, shot: ShotEffect<A>, start: Heading, color: number): void;
  /** On every frame of a flight. */
  readonly flight: { draw(scene: Scene, flight: DrawnFlight<A>): void } | null;
  readonly impact: {
    play(scene: Scene, impact: ImpactEffect<A>): void;
    sound(impact: ImpactEffect<A>): Sound | undefined;
  } | null;
}
