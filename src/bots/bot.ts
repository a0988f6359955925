import { FULL_MOVE, idleInput, type Input } from "../sim/input.ts";
import { originalOf } from "../sim/terrain/changes.ts";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import type { Point } from "../sim/units.ts";
import type { Skill } from "../wire/protocol.ts";
import { Dice } from "./dice.ts";
import { Footwork } from "./footwork.ts";
import { Gunnery } from "./gunnery.ts";
import type { Sight } from "./sight.ts";
import { type Talent, TALENTS } from "./skills.ts";
import { Tactics } from "./tactics.ts";
import { STILL } from "./vectors.ts";

/** It makes up its mind about eight times a second, and holds its keys in between, as a person does. */
const BEAT_TICKS = 4;

/** All that a bot remembers. A death, a new round or a new map wipes it. */
interface Life {
  readonly map: TileMap;
  readonly tactics: Tactics;
  readonly footwork: Footwork;
  readonly gunnery: Gunnery;
  tick: number;
  heading: Point;
}

/** A computer player: what a player in its place would see goes in, and an input comes out. */
export class Bot {
  readonly #talent: Talent;
  readonly #dice: Dice;
  #life: Life | undefined;

  constructor(skill: Skill, seed: number) {
    this.#talent = TALENTS[skill];
    this.#dice = new Dice(seed);
  }

  /** Call it once a tick, in every phase, alive or dead. */
  think(sight: Sight): Input {
    const input = idleInput();
    if (sight.phase !== "playing" || sight.self.hp <= 0) {
      this.#life = undefined;
      return input;
    }
    const map = originalOf(sight.map);
    if (this.#life?.map !== map) this.#life = this.#beginLife(map);
    const life = this.#life;
    if (++life.tick % BEAT_TICKS === 0) {
      const plan = life.tactics.plan(sight, life.tick);
      life.heading = life.footwork.step(sight, plan, life.tick);
      life.gunnery.act(sight, plan, life.tick, input);
    }
    input.moveX = Math.round(life.heading.x * FULL_MOVE);
    input.moveY = Math.round(life.heading.y * FULL_MOVE);
    return input;
  }

  #beginLife(map: TileMap): Life {
    const talent = this.#talent;
    const dice = this.#dice;
    return {
      map,
      tactics: new Tactics(talent, dice),
      footwork: new Footwork(talent, dice),
      gunnery: new Gunnery(talent, dice),
      // Each starts somewhere in the beat, so that a room's bots do not all think on the same tick.
      tick: Math.floor(dice.between(0, BEAT_TICKS)),
      heading: STILL,
    };
  }
}
