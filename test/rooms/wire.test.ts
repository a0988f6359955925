import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_FRAME_BURST } from "../../src/colyseus/connection/client-connection.ts";
import { tiles } from "../../src/sim/units.ts";
import { Refusal, Removal } from "../../src/wire/protocol.ts";
import {
  cut,
  guest,
  type Guest,
  playerOf,
  put,
  roomById,
  sdk,
  shotsIn,
  slowHandshakes,
  testbed,
  useTestbed,
  visit,
} from "./testbed.ts";

useTestbed({ pair: "S..S", largest: `${"S.......".repeat(16)} ${`${".".repeat(128)} `.repeat(127)}` });

/** Sends the same input on every tick. */
async function hold(who: Guest, data: object, ticks: number, copies = 1) {
  const input = who.input();
  Object.assign(input.data, data);
  for (let tick = 0; tick < ticks; tick++) {
    for (let copy = 0; copy < copies; copy++) input.send();
    await testbed.run(30);
  }
}

async function expectTicking(who: Guest) {
  const { tick } = who.state;
  await testbed.run(300);
  expect([who.state.tick - tick, who.closeCode]).toEqual([10, 0]);
}

test("a bare SDK client plays with the public names alone, and fields left unset", async () => {
  const who = await guest(sdk().joinOrCreate("game", { mode: "training", map: "field" }));
  await testbed.until(() => who.state.phase === "playing");
  const me = who.state.players.get(who.sessionId);
  const { x, y } = me;
  expect(me).toMatchObject({ name: "Player", hp: 100, ammo: 3, reserve: 0 });
  await hold(who, { moveX: 127 }, 10);
  await hold(who, { moveX: 0, fire: true }, 2);
  expect(me).toMatchObject({ x: x + 10 * 46, y, ammo: 2 });
  expect(who.state.projectiles.size).toBe(1);
});

test("there is one patch a tick, 30 ms apart, and a shot is in only one of them", async () => {
  const room = await testbed.createRoom();
  const [shooter, watcher] = [await visit(room, { character: "breacher" }), await visit(room)];
  put(room, playerOf(room, shooter), 5, 5);
  put(room, playerOf(room, watcher), 5, 9);
  await testbed.run(90);
  const ticks: number[] = [];
  watcher.onStateChange(({ tick }) => ticks.push(tick));
  watcher.received.length = 0;
  await hold(shooter, { fire: true, aimX: 1000 }, 1);
  await testbed.run(240);
  expect(room.controller.world.flights).toHaveLength(5);
  await testbed.run(2730);
  expect(ticks).toEqual(Array.from({ length: 100 }, (_, index) => ticks[0] + index));
  expect(room.clock.deltaTime, "no stray timer winds the room's clock").toBe(30);
  const sizes = watcher.received.map(({ length }) => length);
  // A patch with nothing but the tick is a header of 9 bytes and a few more.
  expect(sizes.filter((size) => size > 16)).toHaveLength(1);
});

test("a client that sends ten times too fast gains at most the bank", async () => {
  const room = await testbed.createRoom();
  const cheat = await visit(room);
  const player = playerOf(room, cheat);
  put(room, player, 5, 5);
  await testbed.run(3000);
  const { x } = player;
  await hold(cheat, { moveX: 127 }, 100, 10);
  expect((player.x - x) / player.character.speed).toBe(100 + 10);
  expect(cheat.closeCode).toBe(0);
});

describe("a false view tick", () => {
  /** The target runs across the line of fire at ¾ of a tile a tick, so a hit tells which tick the server looked at. */
  async function hitsAt(ticksBack: number, claim: (tick: number) => number) {
    const room = await testbed.createRoom();
    const { world } = room.controller;
    const [cheat, victim] = [await visit(room, { character: "marksman" }), await visit(room)];
    const [shooter, target] = [playerOf(room, cheat), playerOf(room, victim)];
    put(room, target, 35, 2);
    testbed.afterEachTick(room, () => (target.y += tiles(0.75)));
    await testbed.run(30 * 30);
    const onServer = shotsIn(room);
    Object.assign(shooter, { x: tiles(30), y: target.y - tiles(0.75 * ticksBack) });
    await hold(cheat, { fire: true, aimX: 1000, viewTick: claim(world.tick + 1) }, 1);
    expect(onServer).toHaveLength(1);
    return target.hp < 100;
  }

  test("is honoured within the window", async () => {
    expect(await hitsAt(3, (tick) => tick - 3)).toBe(true);
  });

  test.each([NaN, Infinity, -Infinity, -5, 1e9])("of %d is no rewind", async (claim) => {
    expect(await hitsAt(0, () => claim)).toBe(true);
  });

  test("far back reaches no further than a client with no lag can have seen", async () => {
    expect([await hitsAt(4, () => 1), await hitsAt(11, (tick) => tick - 11)]).toEqual([true, false]);
  });
});

describe("join options", () => {
  test.each([
    [{ character: "wizard" }, "character"],
    [{ mode: "__proto__" }, "mode"],
    [{ mode: { $ne: "" } }, "mode"],
    [{ map: "../arena" }, "there is no map"],
    [{ map: "pair", mode: "gems" }, "pair holds 2 players, and gems needs 6"],
    [{ name: 7 }, "name"],
    [{ name: "x".repeat(1001) }, "name"],
    [{ spectate: "yes" }, "spectate"],
    [{ team: 5 }, "team"],
  ])("refusal %#: it names the cause and makes no room", async (options, cause) => {
    const refusal = { code: Refusal.badOptions, message: expect.stringContaining(cause) };
    await expect(sdk().joinOrCreate("game", options)).rejects.toMatchObject(refusal);
    expect(testbed.server.rooms.size).toBe(0);
  });

  test("from another version are told to reload", async () => {
    const joining = sdk().joinOrCreate("game", { version: "0" });
    await expect(joining).rejects.toMatchObject({ code: Refusal.outdated });
  });

  test("cannot set up the public room that they open", async () => {
    const options = { lobby: true, hold: true, private: true, bots: 0, skill: "hard" };
    const { controller } = roomById((await guest(sdk().joinOrCreate("game", options))).roomId);
    expect(controller).toMatchObject({ host: undefined, private: false, skill: "normal", canStart: true });
  });

  test.each([
    ["<b>&amp;</b>", "<b>&amp;</b>"],
    ["  Ann\n\tLee\0 ", "Ann Lee"],
    ["\u202eevil", "evil"],
    ["👩‍👩‍👧".repeat(20), "👩‍👩‍👧".repeat(16)],
    [`a${"\u0301".repeat(99)}b`, "b"],
    [" ", "Player"],
    ["\u200b\u3164", "Player"],
  ])("name %# stays text", async (name, shown) => {
    const { state, sessionId } = await visit(await testbed.createRoom(), { name });
    expect([state.players.get(sessionId).name, state.roster.get(sessionId).name]).toEqual([shown, shown]);
  });
});

describe("nobody else is harmed by", () => {
  test.each([
    ["the three bytes that hang the decoder", [20, 0, 255]],
    ["the same with a flag set", [20 | 128, 0, 255]],
    ["an empty frame", []],
    ["an input that is cut short", [19, 130, 1]],
    ["an input with a field that does not exist", [19, 255, 0]],
  ])("%s", async (_, bytes) => {
    const room = await testbed.createRoom();
    const [sender, neighbour, stranger] = [
      await visit(room),
      await visit(room),
      await visit(await testbed.createRoom()),
    ];
    sender.connection.send(Uint8Array.from(bytes));
    await testbed.until(() => sender.closeCode);
    expect(sender.closeCode).toBe(Removal.badFrame);
    await expectTicking(neighbour);
    await expectTicking(stranger);
    expect(neighbour.state.roster.size).toBe(1);
  });

  test("a flood of frames", async () => {
    const room = await testbed.createRoom();
    const [sender, neighbour] = [await visit(room), await visit(room)];
    await hold(sender, {}, 1, MAX_FRAME_BURST + 50);
    expect(sender.closeCode).toBe(Removal.tooFast);
    await expectTicking(neighbour);
  });

  test("a command that makes no sense, sent with no wish for an answer", async () => {
    const sender = await visit(await testbed.createRoom());
    for (const nonsense of [undefined, 7, { type: "constructor" }, { type: "end" }])
      sender.send("command", nonsense);
    await expectTicking(sender);
  });

  test("a throw in another room's tick, which is logged once and closes that room", async () => {
    const logged = vi.spyOn(testbed.server.log, "error");
    onTestFinished(() => logged.mockRestore());
    const room = await testbed.createRoom();
    const [inside, stranger] = [await visit(room), await visit(await testbed.createRoom())];
    // A seat that is reserved keeps the room from closing at once.
    await room["_reserveSeat"]("expected", {});
    room.controller.update = () => {
      throw new Error("broken");
    };
    await expectTicking(stranger);
    expect(inside.closeCode).toBe(Removal.roomFailed);
    expect(logged).toHaveBeenCalledTimes(1);
    await testbed.until(() => !testbed.server.rooms.has(room), 20_000);
  });

  test("a throw in another room's handler", async () => {
    const room = await testbed.createRoom();
    const [inside, stranger] = [await visit(room), await visit(await testbed.createRoom())];
    room.controller.playAgain = () => {
      throw new Error("broken");
    };
    inside.send("command", { type: "again" });
    await expectTicking(stranger);
    expect(inside.closeCode).toBe(Removal.roomFailed);
  });

  test("a client that drops while it is joining", async () => {
    const room = await testbed.createRoom();
    const neighbour = await visit(room);
    slowHandshakes(room, () => 100);
    cut(room, await guest(sdk().joinById(room.roomId)));
    await expectTicking(neighbour);
    expect(neighbour.state.roster.size).toBe(1);
  });
});

test("a room on the largest map sends its whole state with no complaint", async () => {
  const warned = vi.spyOn(console, "warn");
  onTestFinished(() => warned.mockRestore());
  const room = await testbed.createRoom({ mode: "showdown", map: "largest", bots: 9 });
  expect((await visit(room)).state.map.tiles).toHaveLength(128 * 128);
  expect(warned).not.toHaveBeenCalled();
});

test("a plain client gets back in by the SDK's own reconnection, and its inputs are acknowledged again", async () => {
  const room = await testbed.createRoom();
  const [client, other] = [await visit(room), await visit(room)];
  put(room, playerOf(room, client), 5, 5);
  put(room, playerOf(room, other), 9, 22);
  const input = client.input();
  client.onStateChange(() => client.reconnection.isReconnecting || input.send());
  input.data.moveY = 127;
  await testbed.run(5500);

  client.reconnection.enabled = true;
  client.connection.close(4010);
  await testbed.until(() => other.state.roster.get(client.sessionId).connected === false);
  await testbed.until(() => other.state.roster.get(client.sessionId).connected);
  const { y } = client.state.players.get(client.sessionId);
  await testbed.run(600);
  expect(client.state.players.get(client.sessionId).y - y).toBeGreaterThan(15 * 46);
  expect(client.state.players.get(client.sessionId).ammo).toBe(3);
  expect(client.state.players.get(other.sessionId).ammo).toBeUndefined();
  expect(input.pendingCount).toBeLessThanOrEqual(2);
});
