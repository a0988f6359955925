import { hasClearShot } from "../sim/collision.ts";
import { idleInput, type Input } from "../sim/input.ts";
import { random } from "../sim/random.ts";
import { distanceSquared } from "../sim/units.ts";
import { type Skill, SKILLS } from "../wire/protocol.ts";
import type { Sight } from "./sight.ts";

/** A computer player: what a player in its place would see goes in, and an input comes out. */
export class Bot {
  readonly #seed: number;
  readonly #fireChance: number;
  #tick = 0;

  constructor(skill: Skill, seed: number) {
    this.#seed = seed;
    this.#fireChance = (SKILLS.indexOf(skill) + 1) / 20;
  }

  /** Call it once a tick, in every phase, alive or dead. */
  think({ self, others, map, phase, charged }: Sight): Input {
    const input = idleInput();
    if (phase !== "playing" || self.hp === 0) return input;
    const [enemy] = others
      .filter((other) => other.team !== self.team)
      .sort((a, b) => distanceSquared(a, self) - distanceSquared(b, self));
    const goal = enemy ?? map.centre;
    const spell = 2 * (++this.#tick >> 4);
    input.moveX = Math.round(60 * Math.sign(goal.x - self.x) + 130 * (random(this.#seed, spell) - 0.5));
    input.moveY = Math.round(60 * Math.sign(goal.y - self.y) + 130 * (random(this.#seed, spell + 1) - 0.5));
    if (!enemy || !hasClearShot(map, self, enemy)) return input;
    input.aimX = enemy.x - self.x;
    input.aimY = enemy.y - self.y;
    input.fire = random(~this.#seed, this.#tick) < this.#fireChance;
    input.special = input.fire && charged;
    return input;
  }
}
