// How the cost of a player changes with the number of rooms, the map, the mode and the character; and a room's heap.
import { setTimeout as sleep } from "node:timers/promises";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { seatCount } from "../../src/sim/world.ts";
import { printTable } from "../table.ts";
import { type Game, ROOM_SIZE } from "./crowd/crowd.ts";
import { median, verdict } from "./measure/figures.ts";
import { DEATHMATCH, sample, type Sample, withCrowd } from "./measure/sample.ts";

const ROOMS = 50;
const RUNS = 3;

/** Few rooms take longer to warm the compiler, since it counts calls. */
function measure(game: Game, rooms: number, size: number = ROOM_SIZE): Promise<Sample> {
  return withCrowd("game", game, async (subject, crowd) => {
    await crowd.addRooms(rooms, size);
    await sleep(rooms < ROOMS ? 25_000 : 8000);
    return sample(subject, crowd, 6);
  });
}

const [fromFewRooms, onHugeMap]: number[][] = [[], []];
let usual: Sample | undefined;
for (let run = 0; run < RUNS; run++) {
  const few = await measure(DEATHMATCH, 5);
  usual = await measure(DEATHMATCH, ROOMS);
  const huge = await measure({ ...DEATHMATCH, map: "huge" }, ROOMS);
  fromFewRooms.push(usual.cpuMicros / few.cpuMicros);
  onHugeMap.push(huge.cpuMicros / usual.cpuMicros);
}

const rows = [["", "CPU against an earlier run of deathmatch", "Down"]];
const addRow = (title: string, { cpuMicros, bytesDown }: Sample): number =>
  rows.push([title, `${(cpuMicros / (usual?.cpuMicros ?? NaN)).toFixed(2)}×`, `${bytesDown.toFixed(1)} B`]);
for (const mode of MODES) {
  const size = seatCount(mode, { maxPlayers: ROOM_SIZE });
  addRow(mode.id, await measure({ ...DEATHMATCH, mode: mode.id }, (ROOMS * ROOM_SIZE) / size, size));
}
for (const { id } of CHARACTERS)
  addRow(`six of ${id}`, await measure({ ...DEATHMATCH, character: id }, ROOMS));
const onWilds = await measure({ ...DEATHMATCH, map: "wilds" }, (ROOMS * ROOM_SIZE) / 10, 10);
addRow("ten on wilds", onWilds);
printTable(rows);

/** The first rooms pay for code and caches, so only the next ones are counted. */
const roomKb = await withCrowd("game", DEATHMATCH, async (subject, crowd) => {
  const liveKb = async (): Promise<number> => {
    await crowd.addRooms(ROOMS);
    await sleep(10_000);
    const { heapUsed, arrayBuffers } = await subject.ask({ collect: true });
    return (heapUsed + arrayBuffers) / 1000;
  };
  const before = await liveKb();
  return ((await liveKb()) - before) / ROOMS;
});

verdict("CPU for each player, 50 rooms against 5", median(fromFewRooms), "≤", 1, "×");
verdict("CPU for each player, 128×128 against 20×20", median(onHugeMap), "≤", 1.2, "×");
verdict("Payload down, ten players on wilds", onWilds.bytesDown, "≤", 50, " B");
verdict("Live heap and buffers for each room of six", roomKb, "≤", 500, " kB");
