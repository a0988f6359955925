import fc from "fast-check";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Camera, MUZZLE_HEIGHT } from "../../client/view/camera.ts";

function cameraIn(width: number, height: number, left = 0, top = 0) {
  const camera = new Camera();
  camera.resize({ left, top, width, height });
  camera.jumpTo({ x: 5120, y: 5120 });
  return camera;
}

/** Where three.js itself puts a point of the sim, in CSS pixels. */
function projected(camera: Camera, x: number, y: number) {
  camera.lens.updateMatrixWorld();
  const clip = new Vector3(x / 512, MUZZLE_HEIGHT, y / 512).project(camera.lens);
  const { left, top, width, height } = camera.box;
  return [left + ((1 + clip.x) * width) / 2, top + ((1 - clip.y) * height) / 2];
}

const side = fc.integer({ min: 100, max: 8000 });

test("the cursor's point is drawn under the cursor, in any window", () => {
  const property = fc.property(
    side,
    side,
    fc.nat(300),
    fc.nat(8000),
    fc.nat(8000),
    (width, height, inset, x, y) => {
      const camera = cameraIn(width, height, inset, 2 * inset);
      camera.placeLens(0, false);
      const point = camera.toWorld(x, y);
      expect(projected(camera, point.x, point.y)).toEqual([expect.closeTo(x, 3), expect.closeTo(y, 3)]);
      expect(camera.toScreen(point)).toEqual({
        screenX: expect.closeTo(x, 6),
        screenY: expect.closeTo(y, 6),
      });
    },
  );
  fc.assert(property, { seed: 1 });
});

test("no window shows further than 12 tiles, or more ground than a 16:9 one", () => {
  const tilesSeen = (width: number, height: number) => {
    const corner = cameraIn(width, height).toWorld(width, height);
    return [(corner.x - 5120) / 512, (corner.y - 5120) / 512];
  };
  const [fullX, fullY] = tilesSeen(1280, 720);
  expect([fullX, fullY]).toEqual([expect.closeTo(12), expect.closeTo(8.81)]);
  const property = fc.property(side, side, (width, height) => {
    const [x, y] = tilesSeen(width, height);
    expect(Math.max(x, y)).toBeLessThan(12.001);
    expect(x * y).toBeLessThan(fullX * fullY + 0.001);
  });
  fc.assert(property, { seed: 2 });
});

test("it follows a walk with no lag, glides after a jump, and stays when there is nobody to follow", () => {
  const camera = cameraIn(1280, 720);
  camera.follow({ x: 5120 + 256, y: 5120 }, 0.016);
  expect(camera.x).toBe(10.5);
  camera.follow({ x: 20 * 512, y: 5120 }, 0.016);
  expect(camera.x).toBeGreaterThan(10.5);
  expect(camera.x).toBeLessThan(13);
  camera.follow(undefined, 2);
  expect(camera.x).toBeCloseTo(20);
});

test("a shake moves the picture but not the aim, and nothing under reduced motion", () => {
  const camera = cameraIn(1280, 720);
  camera.shake(0.1);
  camera.placeLens(20, false);
  expect(Math.abs(projected(camera, 5120, 5120)[0] - 640)).toBeGreaterThan(3);
  expect(camera.toWorld(640, 360)).toEqual({ x: 5120, y: 5120 });
  camera.placeLens(20, true);
  expect(projected(camera, 5120, 5120)).toEqual([expect.closeTo(640), expect.closeTo(360)]);
});
