// A line here gives the mode with that id its look.
export { ball } from "./ball.ts";
export { deathmatch, duel, knockout, showdown, training } from "./plain.ts";
export { duos } from "./duos.ts";
export { gems } from "./gems.ts";
export { zone } from "./zone.ts";
