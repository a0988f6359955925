import { CRATE_HP } from "../../../src/sim/items.ts";
import type { ItemKind } from "../../../src/sim/world.ts";
import type { DrawnItem } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { GOLD, INK, WHITE } from "../colors.ts";
import { STYLES } from "../combat/particle-styles.ts";
import type { Particles } from "../combat/particles.ts";
import { block, bolt, both, box, crystal, type Model, plain } from "../rendering/shapes.ts";
import { placed } from "../rendering/solids.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";

export const ITEM_COLORS: Readonly<Record<ItemKind, number>> = {
  crate: 0xa85c2c,
  power: GOLD,
  gem: 0xe04dff,
};

export const ITEM_MODELS: Readonly<Record<ItemKind, Model>> = {
  crate: [
    block(0x8a4a26, [0, 0.27, 0], [0.38, 0.27, 0.36]),
    block(ITEM_COLORS.crate, [0, 0.6, 0], [0.41, 0.1, 0.39]),
    ...both(plain(box(0xdfe6f5, [0.29, 0.36, 0], [0.045, 0.36, 0.4]))),
    plain(bolt(GOLD, [0, 0.7, 0], [0.17, 0.02, 0.3])),
  ],
  power: [bolt(GOLD, [0, 0, 0], [0.27, 0.06, 0.42], [0.9, 0, 0])],
  gem: [crystal(ITEM_COLORS.gem, [0, 0, 0], [0.27, 0.27, 0.27], [-0.55, 0, 0])],
};

export function drawItem(stage: Stage, particles: Particles, { id, kind, hp, ...at }: DrawnItem): void {
  const x = at.x * TILES_PER_UNIT;
  const z = at.y * TILES_PER_UNIT;
  if (!stage.camera.sees(x, z, 1.5)) return;
  const solids = stage.solids(ITEM_MODELS[kind]);
  if (hp > 0) {
    stage.shadow(x + 0.1, z + 0.1, 0.52);
    solids.add(placed(x, 0, z, 0.2 * Math.sin(id * 2.4)));
    if (hp < CRATE_HP) drawCrateHealth(stage, x, z, hp / CRATE_HP);
    return;
  }
  const phase = stage.nowMs / 400 + id;
  stage.floor.flat("glow", x, FLOOR_HEIGHT, z, 0.6, WHITE, 0.7);
  stage.shadow(x, z, 0.2);
  solids.add(placed(x, 0.55 + 0.08 * Math.sin(1.6 * phase), z, 0.7 * Math.sin(phase), 1.15));
  particles.stream(STYLES.twinkle, 2, x, 0.5, z, ITEM_COLORS[kind]);
}

function drawCrateHealth({ air }: Stage, x: number, z: number, left: number): void {
  air.strip("solid", x - 0.44, z, x + 0.44, z, 1.45, 0.11, INK);
  air.strip("solid", x - 0.4, z, x - 0.4 + 0.8 * left, z, 1.45, 0.06, GOLD);
}
