import { DataTexture, LinearFilter } from "three";
import { tileAt, type TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { clamp } from "../../../src/sim/units.ts";
import { MARGIN_TILES, propAt, tilesOffshore, tilesOutside } from "./island.ts";
import { tileLookOf } from "./tile-looks.ts";

const TEXELS_PER_TILE = 4;
const BLUR_PASSES = 2;
const Channel = { water: 0, shadow: 1, grass: 2, checker: 3 } as const;

/**
 * A coarse picture of the island, for the ground's shader: how much each place is water, shadow, grass
 * and arena. It is blurred, and the shader cuts it at one half, which gives sharp edges with round corners.
 */
export function paintGroundField(map: TileMap): DataTexture {
  const width = (map.width + 2 * MARGIN_TILES) * TEXELS_PER_TILE;
  const height = (map.height + 2 * MARGIN_TILES) * TEXELS_PER_TILE;
  const texels = new Uint8ClampedArray(4 * width * height);
  const fillTile = (column: number, row: number, channel: number, shift: number = 0): void => {
    const left = (column + MARGIN_TILES) * TEXELS_PER_TILE + shift;
    const top = (row + MARGIN_TILES) * TEXELS_PER_TILE + shift;
    for (let y = top; y < top + TEXELS_PER_TILE; y++) {
      for (let x = left; x < left + TEXELS_PER_TILE; x++) texels[4 * (y * width + x) + channel] = 255;
    }
  };
  for (let texel = 0; texel < width * height; texel++) {
    const x = ((texel % width) + 0.5) / TEXELS_PER_TILE - MARGIN_TILES;
    const z = (Math.floor(texel / width) + 0.5) / TEXELS_PER_TILE - MARGIN_TILES;
    if (tilesOutside(map, x, z) === 0) continue;
    const offshore = tilesOffshore(map, x, z);
    texels[4 * texel + Channel.water] = 255 * (0.5 + 0.13 * offshore + 0.14 * clamp(5 * offshore, -1.3, 1));
    texels[4 * texel + Channel.grass] = 255 * clamp(-0.3 - offshore, 0, 1);
  }
  for (let row = 1 - MARGIN_TILES; row < map.height + MARGIN_TILES - 1; row++) {
    for (let column = 1 - MARGIN_TILES; column < map.width + MARGIN_TILES - 1; column++) {
      const prop = propAt(map, column, row);
      if (tilesOutside(map, column + 0.5, row + 0.5) === 0) fillTile(column, row, Channel.checker);
      if (tileLookOf(tileAt(map, column, row)).isWater) fillTile(column, row, Channel.water);
      if (prop === "bush") fillTile(column, row, Channel.grass);
      if (prop === "wall") for (const shift of [0, 1]) fillTile(column, row, Channel.shadow, shift);
    }
  }
  for (let pass = 0; pass < BLUR_PASSES; pass++) for (const stride of [4, 4 * width]) blur(texels, stride);
  const texture = new DataTexture(new Uint8Array(texels.buffer), width, height);
  return Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true });
}

function blur(texels: Uint8ClampedArray, stride: number): void {
  const source = texels.slice();
  for (let at = stride; at < texels.length - stride; at++) {
    texels[at] = (source[at - stride] + 2 * source[at] + source[at + stride] + 2) >> 2;
  }
}
