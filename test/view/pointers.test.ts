import { expect, test } from "vitest";
import { Camera } from "../../client/view/camera.ts";
import { SIDE_COLORS } from "../../client/view/colors.ts";
import { drawPointers } from "../../client/view/overlay/pointers.ts";
import { training } from "../../src/sim/modes/training.ts";
import { tiles } from "../../src/sim/units.ts";

test("an arrow at the edge points to each living teammate who is off the screen, and to no far enemy", () => {
  const camera = new Camera();
  camera.resize({ left: 0, top: 0, width: 640, height: 360 });
  camera.jumpTo({ x: tiles(20), y: tiles(20) });
  const at = (side: string, x: number, hp = 1) => ({ side, x: tiles(x), y: tiles(20), hp });
  const players = [at("friend", 25), at("friend", 60), at("friend", 2, 0), at("enemy", 2)];
  const arrows: unknown[][] = [];
  const air = { upright: (...drawn: unknown[]) => arrows.push(drawn) };
  drawPointers({ camera, air } as any, { players, self: {}, items: [], match: { mode: training } } as any);
  expect(arrows.map(([, x, , z, , color, , angle]) => ({ x, z, color, angle }))).toEqual([
    { x: expect.closeTo(31.5, 1), z: 20, color: SIDE_COLORS.friend, angle: 0 },
  ]);
});
