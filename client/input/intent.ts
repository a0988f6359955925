import { type Attack, shapeOf } from "../../src/sim/attacks/index.ts";
import { SCREEN_REACH } from "../../src/sim/sight.ts";
import { distanceSquared, type Point } from "../../src/sim/units.ts";
import { type Frame, idleIntent, type Intent } from "../net/frame.ts";
import { objectivesOf } from "../net/objectives.ts";
import type { Reading } from "./device.ts";

/** Gives a reading its meaning in the scene that the player was looking at, the same way for every device. */
export function toIntent(
  reading: Reading,
  seen: Frame | undefined,
  toWorld: (clientX: number, clientY: number) => Point,
): Intent {
  const { move, cursor, stick, fire = false, special = false, reload = false } = reading;
  const intent = { ...idleIntent(), moveX: move.x, moveY: move.y, fire, special, reload };
  const self = seen?.self?.player;
  if (!seen || !self) return intent;

  const { character } = self.member;
  const attack = special || reading.aimsSpecial ? character.special : character.attack;
  const { range } = attack;
  const aimAlong = ({ x, y }: Point, scale: number): Intent => ({
    ...intent,
    aimX: x * scale,
    aimY: y * scale,
  });
  if (stick) return aimAlong(stick, range);

  // A carrier's attack belongs to the mode, and so does its target.
  const tapped = (): Point | undefined =>
    seen.self?.carrying ? objectivesOf(seen)[0] : autoAim(seen, self, attack);
  // The cursor is cast again on every frame, since the camera moves under a still mouse.
  const target = cursor ? toWorld(cursor.x, cursor.y) : tapped();
  if (target) return aimAlong({ x: target.x - self.x, y: target.y - self.y }, 1);
  return aimAlong({ x: self.faceX, y: self.faceY }, range / Math.hypot(self.faceX, self.faceY));
}

/**
 * The nearest enemy that no wall shields from the attack, or else the nearest.
 * With none on the screen, a tap is more likely meant for a crate ahead.
 */
function autoAim({ players, map }: Frame, self: Point, attack: Attack): Point | undefined {
  const enemies = players
    .filter(
      (player) =>
        player.side === "enemy" && player.hp > 0 && distanceSquared(player, self) <= SCREEN_REACH ** 2,
    )
    .sort((a, b) => distanceSquared(a, self) - distanceSquared(b, self));
  const isOpen = (enemy: Point): boolean => shapeOf(attack).bots.aimAt(attack, map, self, enemy) === enemy;
  return enemies.find(isOpen) ?? enemies[0];
}
