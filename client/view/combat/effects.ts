import { modeLookOf } from "../../modes/index.ts";
import type { Effect, Frame, Member } from "../../net/frame.ts";
import type { ShotEffect } from "../../net/projectiles/drawn-flight.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { GOLD, SIDE_COLORS, SMOKE, SOOT, WHITE } from "../colors.ts";
import type { DamageNumbers } from "../overlay/damage-numbers.ts";
import { itemLookOf } from "../actors/items.ts";
import { lookOf } from "./looks/index.ts";
import { STYLES } from "./particle-styles.ts";
import type { Particles } from "./particles.ts";
import type { Players } from "../actors/players.ts";
import type { Stage } from "../rendering/stage.ts";
import { tileLookOf } from "../terrain/tile-looks.ts";

/** Whatever an effect can set going. */
export interface EffectTargets {
  readonly stage: Stage;
  readonly particles: Particles;
  readonly players: Players;
  readonly numbers: DamageNumbers;
}

export function playEffect(targets: EffectTargets, frame: Frame, effect: Effect): void {
  const { self, match } = frame;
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
      return lookOf(effect.attack).impact?.play(targets, effect);
    case "hit": {
      const { by, to, damage } = effect;
      if (damage === 0) return particles.emit(STYLES.fizzle, x, 0.7, z, WHITE, 3.2);
      numbers.show(x, z, damage, isSelf(to) ? "taken" : isSelf(by) ? "dealt" : "other");
      if (to) players.cue(to, "hitMs");
      else particles.emit(STYLES.splinters, x, 0.5, z, itemLookOf("crate").color);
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
      particles.emit(STYLES.shockwave, x, 0.1, z, itemLookOf(effect.item).color, 0.9);
      return particles.emit(STYLES.sparks, x, 0.6, z, itemLookOf(effect.item).color, 1.2);
    case "release":
      return particles.emit(STYLES.shockwave, x, 0.1, z, itemLookOf(effect.item).color, 0.8);
    case "mode":
      return modeLookOf(match.mode).events?.[effect.name]?.play?.(targets, effect, frame);
    case "tile":
      return tileLookOf(effect.was).broken?.play(targets, x, z);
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

function playShot(targets: EffectTargets, shot: ShotEffect): void {
  const { attack, paths, side, special } = shot;
  targets.players.cue(shot.by, "attackedMs", attack);
  if (side === "self") targets.stage.camera.shake(special ? 0.05 : 0.025);
  lookOf(attack).playShot(
    targets,
    shot,
    paths[paths.length >> 1].legs[0],
    special ? GOLD : SIDE_COLORS[side],
  );
}
