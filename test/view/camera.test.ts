import fc from "fast-check";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Camera, FULL_REACH, MUZZLE_HEIGHT } from "../../client/view/camera.ts";
import { areaOfInterest, isWithin } from "../../src/rooms/replication/area-of-interest.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";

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

test("every window shows from 9.5 to 12 tiles to each side, so that nobody is hit from beside an upright phone", () => {
  const tilesSeen = (width: number, height: number) => {
    const corner = cameraIn(width, height).toWorld(width, height);
    return [(corner.x - 5120) / 512, (corner.y - 5120) / 512];
  };
  expect(tilesSeen(1280, 720)).toEqual([expect.closeTo(12), expect.closeTo(8.81)]);
  expect(tilesSeen(390, 844)[0]).toBeCloseTo(9.5);
  const property = fc.property(side, side, (width, height) => {
    const [x] = tilesSeen(width, height);
    expect(x > 9.499 && x < 12.001).toBe(true);
  });
  fc.assert(property, { seed: 2 });
});

test("it stays over the field, with the player in view and no more of the map than the server sends", () => {
  const mapSide = fc.integer({ min: 8, max: 128 });
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const property = fc.property(side, side, mapSide, mapSide, share, share, (w, h, width, height, u, v) => {
    const map = { width, height } as any;
    const player = { x: u * width * 512, y: v * height * 512, hp: 1, character: CHARACTERS[0] } as any;
    const camera = cameraIn(w, h);
    camera.jumpTo(camera.centreFor(map, player));
    expect(camera.sees(u * width, v * height, 0)).toBe(true);
    if (width > 24) expect(Math.min(camera.x, width - camera.x) - camera.reachX).toBeGreaterThan(-1.501);
    const shown = Math.min(camera.reachZ, FULL_REACH.z);
    for (const way of [-1, 1]) {
      const corner = { x: (camera.x + way * camera.reachX) * 512, y: (camera.z + way * shown) * 512 };
      expect(isWithin(areaOfInterest({ map } as any, player), corner)).toBe(true);
    }
  });
  fc.assert(property, { seed: 3 });
});

test("it keeps the player out from under the HUD, and shows no more of the field for it", () => {
  const map = { width: 40, height: 40 } as any;
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const onField = (tiles: number) => 512 * Math.min(40, Math.max(0, tiles));
  const property = fc.property(share, share, (u, v) => {
    const player = { x: u * 40 * 512, y: v * 40 * 512, hp: 1, character: CHARACTERS[0] } as any;
    const camera = cameraIn(667, 375);
    camera.hudReach = { x: 144, y: 80 };
    camera.jumpTo(camera.centreFor(map, player));
    const { screenX, screenY } = camera.toScreen(player);
    expect(Math.min(screenX, 667 - screenX)).toBeGreaterThan(143.9);
    expect(Math.min(screenY, 375 - screenY)).toBeGreaterThan(79.9);
    for (const way of [-1, 1]) {
      const corner = {
        x: onField(camera.x + way * camera.reachX),
        y: onField(camera.z + way * camera.reachZ),
      };
      expect(isWithin(areaOfInterest({ map } as any, player), corner)).toBe(true);
    }
  });
  fc.assert(property, { seed: 4 });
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

test("framing brings any points into the picture, no closer than a player sees, and following undoes it", () => {
  const units = fc.integer({ min: 0, max: 128 * 512 });
  const points = fc.array(fc.record({ x: units, y: units }), { minLength: 1, maxLength: 10 });
  const pixels = fc.integer({ min: 300, max: 2000 });
  fc.assert(
    fc.property(pixels, pixels, points, (width, height, framed) => {
      const camera = cameraIn(width, height);
      const { pixelsPerTile } = camera;
      for (let frame = 0; frame < 120; frame++) camera.frame(framed, 1 / 60);
      camera.placeLens(0, true);
      camera.lens.updateMatrixWorld();
      for (const { x, y } of framed) {
        const clip = new Vector3(x / 512, MUZZLE_HEIGHT, y / 512).project(camera.lens);
        expect(Math.max(...clip.toArray().map(Math.abs))).toBeLessThan(1);
      }
      expect(camera.pixelsPerTile).toBeLessThanOrEqual(pixelsPerTile);
      for (let frame = 0; frame < 120; frame++) camera.follow(framed[0], 1 / 60);
      expect(camera.pixelsPerTile).toBe(pixelsPerTile);
    }),
    { seed: 1 },
  );
});
