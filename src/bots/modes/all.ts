// A line here gives the mode with that id a strategy.
export { ball } from "./ball.ts";
export { duos } from "./duos.ts";
export { gems } from "./gems.ts";
export { zone } from "./zone.ts";
