import { isDeepStrictEqual } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { random } from "../../src/sim/random.ts";
import { teamSees } from "../../src/sim/sight.ts";
import { tiles } from "../../src/sim/units.ts";
import { NOBODY, type World } from "../../src/sim/world.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { areaOfInterest, isWithin } from "../../src/rooms/replication/area-of-interest.ts";
import { cut, guest, type Guest, sdk, slowHandshakes, testbed, visit } from "./testbed.ts";

export const CHURN_MAPS = {
  jungle: `
    S""""""""""S
    """"..."""""
    S"""".#"""".
    """""..""""S
    S""""""""""S`,
};

/** Players come from the world itself, not from the schema. Only at the area's very edge, and for shots, the view decides. */
function visibleTo(room: GameRoom, world: World, sessionId: string) {
  const { seating } = room.controller;
  const viewer = seating.find(sessionId)?.player;
  const team = viewer?.team ?? NOBODY;
  const area = areaOfInterest(world, viewer);
  const isInView = (entry: any) => room.clients.get(sessionId)?.view?.has(entry);
  const seen = seating.members.flatMap(({ sessionId: id, name, player }) => {
    if (!player || !teamSees(world, team, player)) return [];
    const edge = isInView(room.state.players.get(id)) ? tiles(0.5) : 0;
    if (player.team !== team && !isWithin(area, player, edge)) return [];
    return [
      [id, [name, player.x, player.y, player.hp, player.warps, id === sessionId ? player.ammo : undefined]],
    ];
  });
  const shots = [...room.state.projectiles].flatMap(([key, slot]) =>
    isInView(slot) ? [[key, slot.toJSON()]] : [],
  );
  return { players: Object.fromEntries(seen), projectiles: Object.fromEntries(shots) };
}

function decoded(state: any) {
  const { players = {}, projectiles, ...shared } = state.toJSON();
  const seen = Object.entries<any>(players).map(([id, { name, x, y, hp, warps, ammo }]) => [
    id,
    [name, x, y, hp, warps, ammo],
  ]);
  return { shared, projectiles, players: Object.fromEntries(seen) };
}

/** People come, go, drop and shoot while the setup changes. After each patch, every client must hold just what it may see. */
export async function churn(ticks: number, seed: number) {
  const logs = (["log", "warn", "error"] as const).map((level) => vi.spyOn(console, level));
  onTestFinished(() => logs.forEach((log) => log.mockRestore()));
  let draws = 0;
  const below = (limit: number) => Math.floor(random(seed, draws++) * limit);
  const pick = <T>(choices: readonly T[]) => choices[below(choices.length)];
  const room = await testbed.createRoom({ mode: "deathmatch", map: "jungle" });
  const { world } = room.controller;
  const tally = { compared: 0, hidden: 0, shots: 0, joins: 0 };
  const faults: unknown[] = [];
  let expected = { tick: -1, shared: {}, views: new Map<string, ReturnType<typeof visibleTo>>() };
  let guests: Guest[] = [];

  testbed.afterEachTick(room, () => {
    const views = new Map(guests.map(({ sessionId }) => [sessionId, visibleTo(room, world, sessionId)]));
    expected = { tick: world.tick, shared: decoded(room.state).shared, views };
    tally.shots += world.shots.length;
    for (const each of guests.filter(({ state, closeCode }) => state.phase && !closeCode)) {
      const input = each.input();
      if (below(10) === 0)
        Object.assign(input.data, {
          moveX: below(255) - 127,
          moveY: below(255) - 127,
          fire: below(4) === 0,
          aimX: 900,
        });
      input.send();
    }
  });
  const watch = (joined: Guest) => {
    // The full state is made between ticks, so the comparing begins with the first patch.
    let isFull = !joined.state.phase;
    joined.onStateChange((state) => {
      const view = expected.views.get(joined.sessionId);
      if (!isFull && view && state.tick === expected.tick) {
        const [actual, wanted] = [decoded(state), { shared: expected.shared, ...view }];
        if (!isDeepStrictEqual(actual, wanted)) faults.push([actual, wanted]);
        tally.compared++;
        tally.hidden += world.players.length - Object.keys(view.players).length;
      }
      isFull = false;
    });
    guests.push(joined);
    tally.joins++;
  };
  const takeOne = () => {
    const one = pick(guests.slice(1).filter(({ state }) => state.phase));
    guests = guests.filter((other) => other !== one);
    return one as Guest | undefined;
  };
  const order = (command: object) => {
    try {
      room.command(command);
    } catch (error) {
      expect(error).toMatchObject({ code: 400 });
    }
  };
  const join = async () => {
    const options = { name: `P${draws}`, character: pick(CHARACTERS).id, spectate: below(5) === 0 };
    if (guests.length >= 7 || !room.controller.hasPlaceFor(options, [])) return;
    watch(await guest(sdk().joinById(room.roomId, options)));
  };
  const reconnect = async (one = takeOne()) => {
    if (!one) return;
    cut(room, one);
    await testbed.until(() => one.closeCode);
    await testbed.run(below(100));
    watch(await guest(sdk().reconnect(one.reconnectionToken)));
  };
  const ask = (command: object) => pick(guests.filter(({ state }) => state.phase)).send("command", command);
  const changeSetup = () => {
    order({ type: "end" });
    // Several between two ticks, so that a key is deleted and used again within one patch.
    for (let count = below(3); count >= 0; count--)
      order({ type: "setup", mode: pick(MODES).id, map: pick(["jungle", "jungle", "thicket", "wilds"]) });
    order({ type: "start" });
  };
  const moves = [
    join,
    join,
    join,
    reconnect,
    () => void takeOne()?.leave(),
    () => order({ type: "setup", bots: pick([null, 0, 2, 9]) }),
    () => ask({ type: "character", character: pick(CHARACTERS).id }),
    () => ask({ type: "team", team: below(2) }),
    () => below(2) === 0 && changeSetup(),
  ];

  watch(await visit(room));
  // One of them is the whole of `client/net`, which must have something sound to draw throughout.
  const actor = await testbed.join(room, {}, { delayMs: 40, jitterMs: 20 });
  actor.framesPerSecond = 20;
  actor.script = () => ({ moveX: below(3) - 1, moveY: below(3) - 1, fire: below(20) === 0, aimY: 900 });
  actor.watchers.push(({ map, players, flights, effects }) => {
    for (const { x, y } of [...flights, ...effects])
      if (!Number.isFinite(x + y)) faults.push([{ x, y }, "a place"]);
    for (const { x, y } of players)
      if (!(x > 0 && x < tiles(map.width) && y > 0 && y < tiles(map.height)))
        faults.push([{ x, y }, `on ${map.id}`]);
  });
  slowHandshakes(room, () => below(150));
  while (world.tick < ticks && faults.length === 0) {
    await pick(moves)();
    await testbed.run(pick([0, 0, 40, 300, 1200]));
  }
  for (const [actual, wanted] of faults as unknown[][]) expect(actual).toEqual(wanted);
  for (const log of logs) expect(log.mock.calls.slice(0, 3)).toEqual([]);
  expect(guests.map(({ closeCode }) => closeCode)).toEqual(guests.map(() => 0));
  expect(actor.session.status.is).toBe("connected");
  expect(tally.compared).toBeGreaterThan(ticks);
  expect(tally.hidden).toBeGreaterThan(ticks / 20);
  expect(tally.shots).toBeGreaterThan(ticks / 100);
  expect(tally.joins).toBeGreaterThan(ticks / 200);
}
