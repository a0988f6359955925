import { Vector3 } from "three";
import type { Side } from "../net/frame.ts";

/* Colours are 0xRRGGBB, and reach the screen as written: the shaders convert nothing. */

export const INK: number = 0x2a1838;
export const WHITE: number = 0xffffff;
export const GOLD: number = 0xffd52e;
export const FIRE: number = 0xff7a1a;

export const SIDE_COLORS: Readonly<Record<Side, number>> = {
  self: 0x2cf0ff,
  friend: 0x3d8bff,
  enemy: 0xff2d55,
};

export function red(color: number): number {
  return (color >> 16) / 255;
}

export function green(color: number): number {
  return ((color >> 8) & 255) / 255;
}

export function blue(color: number): number {
  return (color & 255) / 255;
}

export function toVector(color: number): Vector3 {
  return new Vector3(red(color), green(color), blue(color));
}
export const SOOT: number = 0x5c2410;
export const SMOKE: number = 0x8a7f9c;
