import { MUZZLE_UNITS } from "../../../src/sim/combat/shot.ts";
import type { Effect, Frame, Member } from "../../net/frame.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { FIRE, GOLD, SIDE_COLORS, WHITE } from "../colors.ts";
import type { DamageNumbers } from "../overlay/damage-numbers.ts";
import { ITEM_COLORS } from "../actors/items.ts";
import { STYLES } from "./particle-styles.ts";
import type { Particles } from "./particles.ts";
import type { Players } from "../actors/players.ts";
import type { Stage } from "../rendering/stage.ts";

/** Whatever an effect can set going. */
export interface EffectTargets {
  readonly stage: Stage;
  readonly particles: Particles;
  readonly players: Players;
  readonly numbers: DamageNumbers;
}

const FLASH_TILES = 0.9;
/** A blast further from the camera than this does not shake it. */
const BLAST_FELT_TILES = 7;
const SOOT = 0x5c2410;
const SMOKE = 0x8a7f9c;

export function playEffect(targets: EffectTargets, { self }: Frame, effect: Effect): void {
  const { particles, players, numbers } = targets;
  const { camera } = targets.stage;
  const x = effect.x * TILES_PER_UNIT;
  const z = effect.y * TILES_PER_UNIT;
  const isSelf = (member: Member | undefined): boolean =>
    self !== undefined && member?.sessionId === self.player.member.sessionId;
  switch (effect.kind) {
    case "shot":
      return playShot(targets, effect);
    case "impact":
      if (effect.on === "air")
        return particles.emit(STYLES.fizzle, x, MUZZLE_HEIGHT, z, SIDE_COLORS[effect.side]);
      if (effect.on === "wall") particles.emit(STYLES.chip, x, 0, z, SOOT);
      particles.emit(STYLES.pop, x, MUZZLE_HEIGHT, z, SIDE_COLORS[effect.side], 0.8);
      return particles.emit(STYLES.sparks, x, MUZZLE_HEIGHT, z, GOLD, 0.85);
    case "blast": {
      const radius = effect.attack.radius * TILES_PER_UNIT;
      particles.emit(STYLES.scorch, x, 0, z, SOOT, radius);
      particles.emit(STYLES.shockwave, x, 0, z, SIDE_COLORS[effect.side], radius);
      particles.emit(STYLES.smoke, x, 0.3, z, SMOKE, Math.sqrt(radius));
      particles.emit(STYLES.fireball, x, 0.3, z, FIRE, Math.sqrt(radius));
      particles.emit(STYLES.fireball, x, 0.4, z, GOLD, 0.6 * Math.sqrt(radius));
      particles.emit(STYLES.flash, x, 0.4, z, GOLD, radius);
      return camera.shake(0.1 * (1 - Math.hypot(x - camera.x, z - camera.z) / BLAST_FELT_TILES));
    }
    case "hit": {
      const { by, to, damage } = effect;
      if (damage === 0) return particles.emit(STYLES.fizzle, x, 0.7, z, WHITE, 3.2);
      numbers.show(x, z, damage, isSelf(to) ? "taken" : isSelf(by) ? "dealt" : "other");
      if (to) players.cue(to, "hitMs");
      else particles.emit(STYLES.splinters, x, 0.5, z, ITEM_COLORS.crate);
      if (isSelf(by)) particles.emit(STYLES.hitMarker, x, 0.7, z, WHITE);
      if (isSelf(to)) camera.shake(0.05 + 0.002 * damage);
      return;
    }
    case "kill":
      particles.emit(STYLES.scorch, x, 0, z, SOOT);
      particles.emit(STYLES.shockwave, x, 0.1, z, WHITE, 1.5);
      particles.emit(STYLES.stars, x, 0.8, z, GOLD);
      if (isSelf(effect.by)) particles.emit(STYLES.hitMarker, x, 0.7, z, SIDE_COLORS.enemy, 1.7);
      if (isSelf(effect.by) || isSelf(effect.to)) camera.shake(0.14);
      return;
    case "pickUp":
      particles.emit(STYLES.shockwave, x, 0.1, z, ITEM_COLORS[effect.item], 0.9);
      return particles.emit(STYLES.sparks, x, 0.6, z, ITEM_COLORS[effect.item], 1.2);
    case "warp":
      players.cue(effect.by, "arrivedMs");
      particles.emit(STYLES.shockwave, x, 0.1, z, WHITE, 1.2);
      return particles.emit(STYLES.smoke, x, 0.1, z, WHITE, 0.75);
    case "charged":
      particles.emit(STYLES.shockwave, x, 0.1, z, GOLD, 1.5);
      return particles.emit(STYLES.stars, x, 0.5, z, GOLD, 0.7);
    case "empty":
      return particles.emit(STYLES.wisp, x, 0.8, z, SMOKE, 1.4);
    case "reload":
    case "loaded":
  }
}

function playShot(
  { stage, particles, players }: EffectTargets,
  shot: Extract<Effect, { kind: "shot" }>,
): void {
  const { attack, paths, side, special } = shot;
  const color = special ? GOLD : SIDE_COLORS[side];
  const middle = paths[paths.length >> 1];
  const heading = Math.atan2(middle.dirY, middle.dirX);
  const xAt = (tiles: number): number => middle.x * TILES_PER_UNIT + middle.dirX * tiles;
  const zAt = (tiles: number): number => middle.y * TILES_PER_UNIT + middle.dirY * tiles;
  const length = middle.length * TILES_PER_UNIT;
  players.cue(shot.by, "attackedMs", attack);
  if (side === "self") stage.camera.shake(special ? 0.05 : 0.025);
  if (attack.shape === "ray") {
    const start = Math.min(length, MUZZLE_UNITS * TILES_PER_UNIT);
    const style = attack.pierces ? STYLES.piercingTracer : STYLES.tracer;
    particles.emit(style, xAt(start), MUZZLE_HEIGHT, zAt(start), color, length - start, heading);
  }
  if (attack.shape === "ray" || attack.shape === "projectile") {
    const out = Math.min(length, FLASH_TILES);
    particles.emit(STYLES.muzzleFlash, xAt(out), MUZZLE_HEIGHT, zAt(out), GOLD, paths.length > 1 ? 1.4 : 1);
    particles.emit(STYLES.wisp, xAt(out), MUZZLE_HEIGHT, zAt(out), WHITE);
  } else if (attack.shape === "swing") {
    particles.emit(
      STYLES.slash,
      xAt(0),
      MUZZLE_HEIGHT,
      zAt(0),
      color,
      attack.range * TILES_PER_UNIT,
      heading,
    );
  } else if (attack.shape === "dash") {
    particles.emit(STYLES.shockwave, xAt(0), 0.1, zAt(0), color, 1.2);
  }
}
