import { type Attack, lifeTicks, shapeOf } from "../../src/sim/attacks/index.ts";
import { pathOf } from "../../src/sim/attacks/path.ts";
import { type Point, tiles } from "../../src/sim/units.ts";
import { WALLED_FIELD_ID } from "./fields.ts";

/** Two players of one character who strafe and fire at each other. `farTiles` is the link's. */
export interface Duel {
  readonly character: string;
  /** Unset, the empty field. */
  readonly map?: string;
  apartTiles(farTiles: number): number;
  /** Shots are judged from this distance up to that one. Unset, all are. */
  judgedTiles?(farTiles: number): readonly [number, number];
  /** How far each strays from home, if not the usual. */
  readonly roam?: Point;
  /** The share of shots that are aimed at the edge of a hit, if not the usual. */
  readonly edgeShare?: number;
  /** The two may bump into each other, which no prediction can foresee. */
  readonly mayTouch?: boolean;
  /** Whether another character's attack is of the kind that this duel measures. */
  suits(attack: Attack): boolean;
}

function flies(attack: Attack): boolean {
  return lifeTicks({ attack, path: pathOf([{ x: 0, y: 0, dirX: 1, dirY: 0, length: attack.range }]) }) > 0;
}

function isProjectile(attack: Attack): boolean {
  return flies(attack) && shapeOf(attack).stopsAtBody(attack);
}

const guns: Duel = {
  character: "gunner",
  apartTiles: (farTiles) => farTiles + 0.8,
  judgedTiles: (farTiles) => [farTiles, Infinity],
  suits: (attack) => isProjectile(attack) && attack.range >= tiles(7),
};

/** The walls stop some shots before they come near anyone, so more are aimed at the edge. */
const walls: Duel = { ...guns, map: WALLED_FIELD_ID, apartTiles: () => 6.8, edgeShare: 0.9 };

export const DUELS = {
  rifles: {
    character: "marksman",
    apartTiles: () => 6,
    suits: (attack) => !flies(attack) && attack.range >= tiles(7),
  },
  guns,
  closeGuns: {
    character: "gunner",
    apartTiles: () => 2.4,
    judgedTiles: () => [1, 4],
    roam: { x: tiles(0.5), y: tiles(2.5) },
    mayTouch: true,
    suits: isProjectile,
  },
  walls,
  bounces: { ...walls, character: "trickster", suits: () => false },
  swings: {
    character: "stalker",
    apartTiles: () => 2.3,
    roam: { x: 0, y: tiles(1) },
    mayTouch: true,
    suits: (attack) => !flies(attack) && attack.range < tiles(7),
  },
  bombs: {
    character: "lobber",
    apartTiles: () => 4.5,
    suits: (attack) => flies(attack) && !isProjectile(attack),
  },
} as const satisfies Record<string, Duel>;

export type DuelName = keyof typeof DUELS;
