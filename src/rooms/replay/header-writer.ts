import type { Attack } from "../../sim/attacks/index.ts";
import type { Character } from "../../sim/characters.ts";
import type { Mode } from "../../sim/modes/mode.ts";
import { rowsOf, type TileMap } from "../../sim/terrain/tile-map.ts";
import { TICK_MS } from "../../sim/units.ts";
import { TABLE_NAMES, TABLES } from "../../wire/replay.ts";
import type { MatchResult } from "../../wire/result.ts";

/** Numbers things in the order that they first come. The streams hold the numbers, and the header the things. */
class Numbering<Thing> {
  readonly #numbers = new Map<Thing, number>();

  get size(): number {
    return this.#numbers.size;
  }

  of(thing: Thing): number {
    return this.#numbers.get(thing) ?? this.#numbers.set(thing, this.size).size - 1;
  }

  toJSON(): Thing[] {
    return [...this.#numbers.keys()];
  }
}

/** Gathers all that a replay needs beside its ticks, so that it never looks anything up in a later release. */
export class HeaderWriter {
  readonly texts: Numbering<string> = new Numbering();
  readonly characters: Numbering<Character> = new Numbering();
  readonly attacks: Numbering<Attack> = new Numbering();
  readonly #mode: Mode;
  readonly #map: TileMap;

  constructor(mode: Mode, map: TileMap) {
    this.#mode = mode;
    this.#map = map;
  }

  finish(result: MatchResult, tickCount: number): Uint8Array {
    const { id, title, author, theme, maxPlayers, centre, places } = this.#map;
    const marks = Object.values(places).flatMap((ofKind) => ofKind.map(({ mark }) => mark));
    const header = {
      result,
      tickMs: TICK_MS,
      tickCount,
      // JSON leaves out the mode's functions, and keeps its facts.
      mode: { ...this.#mode, predicted: undefined },
      map: { id, title, author, theme, maxPlayers, centre, places: marks, rows: rowsOf(this.#map) },
      tables: TABLE_NAMES.map((name) => ({ name, fields: TABLES[name] })),
      texts: this.texts,
      characters: this.characters,
      attacks: this.attacks,
    };
    return Buffer.from(JSON.stringify(header));
  }
}
