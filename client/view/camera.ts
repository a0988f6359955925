import { OrthographicCamera } from "three";
import { FIELD_OF_VIEW, screenCentre } from "../../src/sim/screen.ts";
import type { Grid } from "../../src/sim/terrain/tile-map.ts";
import { clamp, type Point, UNITS_PER_TILE } from "../../src/sim/units.ts";

/* The scene is measured in tiles: x runs along the columns, z down the rows, and y is height. */

export const TILES_PER_UNIT: number = 1 / UNITS_PER_TILE;
export const MUZZLE_HEIGHT: number = 0.5;
/** How far the camera looks down from the horizon. */
const PITCH_RADIANS = (50 * Math.PI) / 180;
/** How far up the screen a tile of ground reaches, and a tile of height. */
export const DEPTH_SCALE: number = Math.sin(PITCH_RADIANS);
export const HEIGHT_SCALE: number = Math.cos(PITCH_RADIANS);

/** In tiles. A wide window is zoomed in to `x`. A tall one is zoomed out to show `z` across. */
export const FULL_REACH: Readonly<{ x: number; z: number }> = {
  x: FIELD_OF_VIEW.x * TILES_PER_UNIT,
  z: FIELD_OF_VIEW.y * TILES_PER_UNIT,
};
/** Far enough back for the tallest window. */
const DISTANCE_TILES = 80;
/** A target that moves further than this in one frame has jumped, and the camera glides after it. */
const JUMP_TILES = 1.5;
const GLIDE_PER_SECOND = 9;
/** From a player to the top of their name, on a phone. */
const NAME_TAG_PIXELS = 52;
const MAX_SHAKE_TILES = 0.16;
/** Room round framed points for a figure and its name. */
const FRAME_MARGIN_TILES = 2;

export interface ScreenPoint {
  screenX: number;
  screenY: number;
}

/** A tilted orthographic camera, and the way between its picture and the sim's units. */
export class Camera {
  readonly lens: OrthographicCamera = new OrthographicCamera();
  /** The point in the middle of the picture, at muzzle height. */
  x: number = 0;
  z: number = 0;
  /** The tiles seen to each side of it. */
  reachX: number = 1;
  reachZ: number = 1;
  pixelsPerTile: number = 1;
  box: Pick<DOMRect, "left" | "top" | "width" | "height"> = { left: 0, top: 0, width: 1, height: 1 };
  /** How far the HUD reaches in from the window's edges, in CSS pixels. The followed player is kept out from under it. */
  hudReach: Point = { x: 0, y: 0 };
  #targetX: number = 0;
  #targetZ: number = 0;
  #shakeTiles: number = 0;
  /** How large things are drawn, as a share of their size on a player's screen. */
  zoom: number = 1;
  #targetZoom: number = 1;
  #playersPixelsPerTile: number = 1;

  resize({ left, top, width, height }: Camera["box"]): void {
    this.box = { left, top, width: Math.max(1, width), height: Math.max(1, height) };
    const across = this.box.width / 2;
    const down = this.box.height / 2 / DEPTH_SCALE;
    this.#playersPixelsPerTile = clamp(down / FULL_REACH.z, across / FULL_REACH.x, across / FULL_REACH.z);
    this.#setZoom(this.zoom);
  }

  #setZoom(zoom: number): void {
    this.zoom = zoom;
    this.pixelsPerTile = this.#playersPixelsPerTile * zoom;
    this.reachX = this.box.width / 2 / this.pixelsPerTile;
    this.reachZ = this.box.height / 2 / DEPTH_SCALE / this.pixelsPerTile;
    const up = this.reachZ * DEPTH_SCALE;
    Object.assign(this.lens, { left: -this.reachX, right: this.reachX, top: up, bottom: -up });
    this.lens.near = DISTANCE_TILES * (1 - 1 / zoom);
    this.lens.far = DISTANCE_TILES * (1 + 1 / zoom);
    this.lens.rotation.x = -PITCH_RADIANS;
    this.lens.updateProjectionMatrix();
  }

  /** Where to look so that a player is in view, and the picture is filled by the field. */
  centreFor(map: Grid, player: Point): Point {
    const reach = { x: this.reachX, y: Math.min(this.reachZ, FULL_REACH.z) };
    const centre = screenCentre(map, player, { x: reach.x * UNITS_PER_TILE, y: reach.y * UNITS_PER_TILE });
    // This gives up some of the field for what lies outside it, so it shows nothing more of the fight.
    const clear = this.clearReach;
    return {
      x: clamp(centre.x, player.x - clear.x * UNITS_PER_TILE, player.x + clear.x * UNITS_PER_TILE),
      y: clamp(centre.y, player.y - clear.z * UNITS_PER_TILE, player.y + clear.z * UNITS_PER_TILE),
    };
  }

  /** The tiles to each side of the middle that the HUD leaves clear. Above and below a limited picture, it has its own room. */
  get clearReach(): { x: number; z: number } {
    const { hudReach, box, pixelsPerTile } = this;
    const down = clamp(NAME_TAG_PIXELS, hudReach.y - box.top, hudReach.y);
    const across = down > NAME_TAG_PIXELS ? hudReach.x : 0;
    return {
      x: Math.max(0, this.reachX - across / pixelsPerTile),
      z: Math.max(0, this.reachZ - down / pixelsPerTile / DEPTH_SCALE),
    };
  }

  jumpTo(point: Point): void {
    this.x = this.#targetX = point.x * TILES_PER_UNIT;
    this.z = this.#targetZ = point.y * TILES_PER_UNIT;
  }

  /** Walking is followed with no lag, so that a still cursor keeps its direction. */
  follow(point: Point | undefined, seconds: number): void {
    this.#targetZoom = 1;
    this.#glide(point, seconds);
  }

  /** Takes the place of `follow`: glides and zooms until all the points are clear of the HUD. It is never closer than a player's. */
  frame(points: readonly Point[], seconds: number): void {
    const [across, down] = (["x", "y"] as const).map((axis) => {
      const along = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...along), Math.max(...along)];
      return {
        middle: (least + most) / 2,
        reach: ((most - least) / 2) * TILES_PER_UNIT + FRAME_MARGIN_TILES,
      };
    });
    this.#targetZoom = Math.min(
      1,
      this.zoom * Math.min(this.reachX / across.reach, this.clearReach.z / down.reach),
    );
    this.#glide({ x: across.middle, y: down.middle }, seconds);
  }

  #glide(point: Point | undefined, seconds: number): void {
    if (point) {
      const moveX = point.x * TILES_PER_UNIT - this.#targetX;
      const moveZ = point.y * TILES_PER_UNIT - this.#targetZ;
      this.#targetX += moveX;
      this.#targetZ += moveZ;
      if (Math.hypot(moveX, moveZ) < JUMP_TILES) {
        this.x += moveX;
        this.z += moveZ;
      }
    }
    const kept = Math.exp(-GLIDE_PER_SECOND * seconds);
    this.x = this.#targetX + (this.x - this.#targetX) * kept;
    this.z = this.#targetZ + (this.z - this.#targetZ) * kept;
    this.#shakeTiles *= kept;
    const zoomLeft = (this.zoom - this.#targetZoom) * kept;
    if (this.zoom !== this.#targetZoom)
      this.#setZoom(this.#targetZoom + (Math.abs(zoomLeft) < 1e-3 ? 0 : zoomLeft));
  }

  shake(tiles: number): void {
    this.#shakeTiles = Math.min(MAX_SHAKE_TILES, Math.max(this.#shakeTiles, tiles));
  }

  /** Only the lens shakes, so aim never does. */
  placeLens(nowMs: number, reducedMotion: boolean): void {
    const shake = reducedMotion ? 0 : this.#shakeTiles;
    this.lens.position.set(
      this.x + shake * Math.sin(nowMs * 0.071),
      MUZZLE_HEIGHT + DISTANCE_TILES * DEPTH_SCALE,
      this.z + shake * Math.sin(nowMs * 0.093) + DISTANCE_TILES * HEIGHT_SCALE,
    );
  }

  sees(x: number, z: number, marginTiles: number): boolean {
    return (
      Math.abs(x - this.x) < this.reachX + marginTiles && Math.abs(z - this.z) < this.reachZ + marginTiles
    );
  }

  /** CSS pixels from the picture's left. */
  pixelX(x: number): number {
    return this.box.width / 2 + (x - this.x) * this.pixelsPerTile;
  }

  /** CSS pixels from the picture's top. */
  pixelY(z: number, height: number): number {
    const down = (z - this.z) * DEPTH_SCALE - (height - MUZZLE_HEIGHT) * HEIGHT_SCALE;
    return this.box.height / 2 + down * this.pixelsPerTile;
  }

  toScreen(point: Point): ScreenPoint {
    return {
      screenX: this.box.left + this.pixelX(point.x * TILES_PER_UNIT),
      screenY: this.box.top + this.pixelY(point.y * TILES_PER_UNIT, MUZZLE_HEIGHT),
    };
  }

  toWorld(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.box;
    return {
      x: (this.x + (clientX - left - width / 2) / this.pixelsPerTile) * UNITS_PER_TILE,
      y: (this.z + (clientY - top - height / 2) / this.pixelsPerTile / DEPTH_SCALE) * UNITS_PER_TILE,
    };
  }
}
