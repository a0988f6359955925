// A line here registers a mode.
export { ball } from "./ball.ts";
export { deathmatch } from "./deathmatch.ts";
export { duel } from "./duel.ts";
export { duos } from "./duos.ts";
export { gems } from "./gems.ts";
export { knockout } from "./knockout.ts";
export { showdown } from "./showdown.ts";
export { training } from "./training.ts";
export { zone } from "./zone.ts";
