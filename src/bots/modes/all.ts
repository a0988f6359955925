// A line here gives the mode with that id a strategy.
export { gems } from "./gems.ts";
