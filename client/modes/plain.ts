import type { ModeLook } from "./look.ts";

/* These put nothing of their own on the field. */

export const showdown: ModeLook = {};
export const deathmatch: ModeLook = {};
export const knockout: ModeLook = {};
export const duel: ModeLook = {};
export const training: ModeLook = {};
