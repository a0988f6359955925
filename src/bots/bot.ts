import { FULL_MOVE, idleInput, type Input } from "../sim/input.ts";
import { originalOf } from "../sim/terrain/changes.ts";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import type { Skill } from "../wire/protocol.ts";
import { Dice } from "./dice.ts";
import { Footwork } from "./footwork.ts";
import { Gunnery } from "./gunnery.ts";
import type { Sight } from "./sight.ts";
import { type Talent, TALENTS } from "./skills.ts";
import { Tactics } from "./tactics.ts";

/** It makes up its mind about eight times a second, and holds its keys in between, as a person does. */
const BEAT_TICKS = 4;
const IDLE: Readonly<Input> = idleInput();

/** All that a bot remembers. A death, a new round or a new map wipes it. */
interface Life {
  readonly map: TileMap;
  readonly tactics: Tactics;
  readonly footwork: Footwork;
  readonly gunnery: Gunnery;
}

/** A computer player: what a player in its place would see goes in, and an input comes out. */
export class Bot {
  readonly #talent: Talent;
  readonly #dice: Dice;
  #life: Life | undefined;
  /** Of this life. */
  #tick = 0;
  #held = IDLE;

  constructor(skill: Skill, seed: number) {
    this.#talent = TALENTS[skill];
    this.#dice = new Dice(seed);
  }

  /** Call it once a tick, in every phase, alive or dead. */
  think(sight: Sight): Input {
    const map = originalOf(sight.map);
    if (this.#life?.map !== map) this.#life = undefined;
    const held = this.coast(sight.phase === "playing" && sight.self.hp > 0);
    if (held) return { ...held };

    const life = (this.#life ??= this.#beginLife(map));
    if (++this.#tick % BEAT_TICKS !== 0) return idleInput();
    const plan = life.tactics.plan(sight, this.#tick);
    const heading = life.footwork.step(sight, plan, this.#tick);
    const input = idleInput();
    input.moveX = Math.round(heading.x * FULL_MOVE) | 0;
    input.moveY = Math.round(heading.y * FULL_MOVE) | 0;
    this.#held = { ...input };
    life.gunnery.act(sight, plan, this.#tick, input);
    return input;
  }

  /** Takes the place of `think` on a tick that needs no `Sight`, which is most. Gives nothing if this one does. */
  coast(isInPlay: boolean): Readonly<Input> | undefined {
    if (!isInPlay) {
      this.#life = undefined;
      return IDLE;
    }
    if (!this.#life || (this.#tick + 1) % BEAT_TICKS === 0) return undefined;
    this.#tick++;
    return this.#held;
  }

  #beginLife(map: TileMap): Life {
    const talent = this.#talent;
    const dice = this.#dice;
    // Each starts somewhere in the beat, so that a room's bots do not all think on the same tick.
    this.#tick = Math.floor(dice.between(0, BEAT_TICKS));
    this.#held = IDLE;
    return {
      map,
      tactics: new Tactics(talent, dice),
      footwork: new Footwork(talent, dice),
      gunnery: new Gunnery(talent, dice),
    };
  }
}
