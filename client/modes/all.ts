// A line here gives the mode with that id its look.
export { gems } from "./gems.ts";
export { deathmatch, duel, knockout, showdown, training } from "./plain.ts";
