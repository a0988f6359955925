import { FIRE_KIND } from "../../../src/sim/combat/fire.ts";
import { CRATE_HP } from "../../../src/sim/items.ts";
import { lerp, type Point, tiles } from "../../../src/sim/units.ts";
import { NOBODY } from "../../../src/sim/world.ts";
import { MODE_LOOKS } from "../../modes/index.ts";
import type { DrawnItem, DrawnPlayer, Frame } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { GOLD, INK, WHITE } from "../colors.ts";
import { FIRE_LOOK } from "../combat/fire.ts";
import { ball, block, bolt, both, box, type Model, plain } from "../rendering/shapes.ts";
import { placed } from "../rendering/solids.ts";
import { floating, type ItemLook, type Scene } from "./item-look.ts";

const WOOD = 0xa85c2c;
/** How far in front of its carrier an item is drawn. */
const CARRY_DISTANCE = tiles(0.62);
const SETTLE_PER_SECOND = 16;
/** The widest item reaches this far from its centre. */
const MARGIN_TILES = 3;

const CRATE_MODEL: Model = [
  block(0x8a4a26, [0, 0.27, 0], [0.38, 0.27, 0.36]),
  block(WOOD, [0, 0.6, 0], [0.41, 0.1, 0.39]),
  ...both(plain(box(0xdfe6f5, [0.29, 0.36, 0], [0.045, 0.36, 0.4]))),
  plain(bolt(GOLD, [0, 0.7, 0], [0.17, 0.02, 0.3])),
];

const crate: ItemLook = {
  color: WOOD,
  model: CRATE_MODEL,
  draw({ stage }, x, z, { id, hp, maxHp = CRATE_HP }) {
    stage.shadow(x + 0.1, z + 0.1, 0.52);
    stage.solids(CRATE_MODEL).add(placed(x, 0, z, 0.2 * Math.sin(id * 2.4)));
    if (hp === maxHp) return;
    stage.air.strip("solid", x - 0.44, z, x + 0.44, z, 1.45, 0.11, INK);
    stage.air.strip("solid", x - 0.4, z, x - 0.4 + (0.8 * hp) / maxHp, z, 1.45, 0.06, GOLD);
  },
};

/** By the id of the `ItemKind`. */
export const ITEM_LOOKS: Readonly<Record<string, ItemLook>> = {
  crate,
  [FIRE_KIND]: FIRE_LOOK,
  power: floating(GOLD, [bolt(GOLD, [0, 0, 0], [0.27, 0.06, 0.42], [0.9, 0, 0])]),
  ...Object.fromEntries(Object.values(MODE_LOOKS).flatMap(({ items = {} }) => Object.entries(items))),
};

const UNKNOWN = floating(WHITE, [ball(WHITE, [0, 0, 0], 0.25)]);

/** The items' models, and those that modes put on the field. */
export const ITEM_MODELS: readonly Model[] = [
  ...Object.values(ITEM_LOOKS).flatMap(({ model }) => (model ? [model] : [])),
  ...Object.values(MODE_LOOKS).flatMap(({ models = [] }) => models),
];

/** A kind with no look is a white bead. */
export function itemLookOf(kind: string): ItemLook {
  return Object.hasOwn(ITEM_LOOKS, kind) ? ITEM_LOOKS[kind] : UNKNOWN;
}

/** Where an item was last drawn, and the seat that carried it then. */
interface Drawn extends Point {
  readonly seat: number;
  readonly offset: Point;
}

/** Draws the items. One that is carried keeps to its carrier as they are drawn, and glides when it changes hands. */
export class Items {
  readonly #scene: Scene;
  #drawn = new Map<number, Drawn>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  draw(frame: Frame): void {
    const drawn = new Map<number, Drawn>();
    for (const item of frame.items) {
      const carrier = frame.players.find(({ member }) => item.carried && member.seat === item.owner);
      const place = this.#place(item, carrier);
      drawn.set(item.id, place);
      const [x, z] = [place.x * TILES_PER_UNIT, place.y * TILES_PER_UNIT];
      if (this.#scene.stage.camera.sees(x, z, MARGIN_TILES))
        itemLookOf(item.kind).draw(this.#scene, x, z, item, frame);
    }
    this.#drawn = drawn;
  }

  #place(item: DrawnItem, carrier: DrawnPlayer | undefined): Drawn {
    const anchor = carrier ?? item;
    const seat = carrier?.member.seat ?? NOBODY;
    const scale = carrier ? CARRY_DISTANCE / Math.hypot(carrier.faceX, carrier.faceY) : 0;
    const wanted = { x: (carrier?.faceX ?? 0) * scale, y: (carrier?.faceY ?? 0) * scale };
    const last = this.#drawn.get(item.id);
    const from = !last
      ? wanted
      : last.seat === seat
        ? last.offset
        : { x: last.x - anchor.x, y: last.y - anchor.y };
    const eased = 1 - Math.exp(-SETTLE_PER_SECOND * this.#scene.stage.seconds);
    const offset = { x: lerp(from.x, wanted.x, eased), y: lerp(from.y, wanted.y, eased) };
    return { x: anchor.x + offset.x, y: anchor.y + offset.y, seat, offset };
  }
}
