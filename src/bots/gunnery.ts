import { type Attack, shapeOf } from "../sim/attacks/index.ts";
import { BURST_GAP_STEPS } from "../sim/attacks/shape.ts";
import type { Input } from "../sim/input.ts";
import { distance, lerp, type Point, tiles } from "../sim/units.ts";
import type { Dice } from "./dice.ts";
import type { Press } from "./modes/strategy.ts";
import { canWalk } from "./paths.ts";
import { aimAt, bestRange, hasLineOfFire, reach, refillStepsEach } from "./ranges.ts";
import type { Sight } from "./sight.ts";
import type { Talent } from "./skills.ts";
import { isEnemy, type Plan } from "./tactics.ts";
import { along, direction, STILL, veer } from "./vectors.ts";

/** Beyond this many times its best range a shot is a long one, taken only with ammo to spare. */
const LONG_SHOT = 1.6;
/** No shot from this near is a long one, whatever the weapon. */
const POINT_BLANK = tiles(2.5);
/** A person takes a moment to find their bearings after a spawn, so a bot holds its fire as long. */
const BEARINGS_REACTIONS = 4;

/** Aims, fires and reloads. */
export class Gunnery {
  readonly #talent: Talent;
  readonly #dice: Dice;
  #targetId: number | undefined;
  /** The target's velocity as the bot believes it. It trails the truth, so a sharp turn throws the aim. */
  #believed: Point = STILL;
  #lookedTick = 0;
  #readyTick: number;
  #pressTick: number | undefined;

  constructor(talent: Talent, dice: Dice) {
    this.#talent = talent;
    this.#dice = dice;
    this.#readyTick = BEARINGS_REACTIONS * talent.reactionTicks;
  }

  /** Fills in the input's aim and buttons. */
  act(sight: Sight, plan: Plan, tick: number, input: Input): void {
    const { map, self, ammo } = sight;
    const { attack, special } = self.character;
    const { target } = plan;
    const enemy = target && isEnemy(target) ? target : undefined;
    const velocity = enemy ? { x: enemy.velocityX, y: enemy.velocityY } : STILL;
    const gap = target ? distance(self, target) : Infinity;
    const isOpen = target !== undefined && hasLineOfFire(map, attack, self, target);
    this.#follow(enemy?.id, velocity, isOpen, tick);
    input.reload = sight.reserve > 0 && (!isOpen || gap > reach(attack)) && ammo <= self.character.ammo / 2;
    if (plan.trigger) return this.#press(self, plan.trigger, tick, input);
    if (!isOpen || enemy?.shielded || tick < this.#readyTick) return;
    // Attacking gives a hiding place away and puts off healing, so from cover it only answers a threat.
    if (plan.hiding && enemy && gap > reach(enemy.character.attack)) return;

    const specialAim = enemy && sight.charged && this.#aimSpecial(sight, plan, enemy, velocity);
    const isWorthAmmo =
      gap < Math.max(POINT_BLANK, LONG_SHOT * bestRange(attack)) || ammo === self.character.ammo;
    const canFire = ammo > 0 && !sight.reloading && isWorthAmmo;
    const aim = specialAim || (canFire && this.#aim(sight, attack, target, velocity));
    if (!aim) return;
    input.aimX = Math.round(aim.x - self.x);
    input.aimY = Math.round(aim.y - self.y);
    input.special = aim === specialAim;
    input.fire = !input.special;
    const gapSteps = Math.max(attack.gapSteps, input.special ? special.gapSteps : 0);
    this.#readyTick =
      tick + gapSteps + this.#dice.between(0, 2 * this.#talent.pause * refillStepsEach(self.character));
  }

  /** The mode has the buttons. It takes a moment to find that out, and aims no better than it shoots. */
  #press(self: Point, press: Press | "hold", tick: number, input: Input): void {
    const { reactionTicks, aimError } = this.#talent;
    if (press === "hold") this.#pressTick = undefined;
    if (press === "hold" || tick < (this.#pressTick ??= tick + reactionTicks / 2)) return;
    const aim = along(
      STILL,
      veer(direction(self, press.at), 1, this.#dice.error(aimError)),
      distance(self, press.at),
    );
    input.aimX = Math.round(aim.x);
    input.aimY = Math.round(aim.y);
    input.special = press.special;
    input.fire = !press.special;
    this.#pressTick = undefined;
  }

  /** A target that is new, or has just come out from behind a wall, takes a moment to react to. */
  #follow(id: number | undefined, velocity: Point, isOpen: boolean, tick: number): void {
    const { reactionTicks } = this.#talent;
    if (!isOpen || id !== this.#targetId) this.#readyTick = Math.max(this.#readyTick, tick + reactionTicks);
    const caughtUp = id === this.#targetId ? Math.min(1, (tick - this.#lookedTick) / reactionTicks) : 1;
    const { x, y } = this.#believed;
    this.#believed = { x: lerp(x, velocity.x, caughtUp), y: lerp(y, velocity.y, caughtUp) };
    this.#targetId = id;
    this.#lookedTick = tick;
  }

  #aimSpecial(sight: Sight, { goal, hiding }: Plan, enemy: Point, velocity: Point): Point | undefined {
    const { map, self, ammo } = sight;
    const { attack, special } = self.character;
    const gap = distance(self, enemy);
    if (shapeOf(special).carry) {
      const to = hiding && goal ? goal : enemy;
      const isUseful = ammo === 0 || distance(self, to) > special.range;
      const endsNear = distance(self, to) < special.range + bestRange(attack);
      return isUseful && endsNear && canWalk(map, self, to) ? to : undefined;
    }
    if (special.teleports ? hiding || (gap < reach(attack) && ammo > 0) : gap > LONG_SHOT * bestRange(attack))
      return undefined;
    return this.#aim(sight, special, enemy, velocity);
  }

  /** Where to point, or nothing if the shot would fall short or meet a wall. */
  #aim({ map, self }: Sight, attack: Attack, target: Point, velocity: Point): Point | undefined {
    const { reactionTicks, lead, aimError } = this.#talent;
    const believed = this.#believed;
    const misjudged = { x: believed.x - velocity.x, y: believed.y - velocity.y };
    const seen = along(target, misjudged, reactionTicks / 3);
    // A burst keeps its direction as the shooter walks on, so its middle shot is the one to line up.
    const burstTicks = (Math.min(attack.burst - 1, 2) * BURST_GAP_STEPS) / 2;
    const drift = { x: believed.x - self.velocityX, y: believed.y - self.velocityY };
    const unled = aimAt(map, attack, self, target);
    const flightTicks = shapeOf(attack).bots.flightTicks(attack, distance(self, unled ?? target));
    const leadTicks = flightTicks * lead * this.#dice.between(0.6, 1.2);
    const ahead = along(along(seen, believed, leadTicks), drift, burstTicks * lead);
    const point = aimAt(map, attack, self, ahead) ?? unled ?? target;
    const gap = distance(self, point) * (1 + this.#dice.error(aimError));
    if (gap > reach(attack)) return undefined;
    return along(self, veer(direction(self, point), 1, this.#dice.error(aimError)), gap);
  }
}
