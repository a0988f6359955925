// Loaded into a server's process. On SIGUSR2 it collects garbage and prints what is left.
import * as v8 from "node:v8";
import { GameRoom } from "../../src/rooms/game-room.ts";

process.on("SIGUSR2", () => {
  const rooms = (v8 as any).queryObjects(GameRoom);
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  console.log(JSON.stringify({ rooms, timers, heapBytes: process.memoryUsage().heapUsed }));
});
