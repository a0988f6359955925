import { describe, expect, test } from "vitest";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { tiles } from "../../src/sim/units.ts";
import type { Player } from "../../src/sim/world.ts";
import {
  cut,
  guest,
  type Guest,
  playerOf,
  put,
  sdk,
  settled,
  slowHandshakes,
  testbed,
  useTestbed,
  visit,
} from "./testbed.ts";

useTestbed({
  hedge: `
    S.S.S............
    .............""".
    S.S.S........""".`,
});

/** Places in the bush that nobody stands on while they can be seen. */
const SECRETS = Array.from({ length: 7 }, (_, index) => ({ x: 7303 + 11 * index, y: 811 + 13 * index }));

/** A field is its index, then its value, so x and y stand one byte apart. */
function heardSecret({ received }: Guest) {
  return received.some((frame) =>
    SECRETS.some(({ x, y }) => {
      for (let at = 0; at + 5 <= frame.length; at++)
        if (frame.readUInt16LE(at) === x && frame.readUInt16LE(at + 3) === y) return true;
      return false;
    }),
  );
}

async function hideAndSeek(mode = "training") {
  const room = await testbed.createRoom({ mode, map: "hedge", bots: 0 });
  const hider = await visit(room, { name: "Hider", team: 0 });
  const seeker = await visit(room, { name: "Seeker", team: 1 });
  let hiding: Player | undefined;
  testbed.afterEachTick(room, ({ tick }) => hiding && Object.assign(hiding, SECRETS[tick % SECRETS.length]));
  const hide = () => Object.assign((hiding = playerOf(room, hider)), SECRETS[0]);
  const show = (xTiles = 8.5) => {
    hiding = undefined;
    put(room, playerOf(room, hider), xTiles, 1.5);
  };
  return { room, hider, seeker, hide, show };
}

async function expectHidden(hider: Guest, viewer: Guest) {
  await testbed.run(300);
  expect(viewer.state.players?.get(hider.sessionId)).toBeUndefined();
  expect(viewer.state.roster.get(hider.sessionId)).toMatchObject({ name: "Hider", alive: true });
  expect(heardSecret(viewer)).toBe(false);
  expect(heardSecret(hider)).toBe(true);
}

async function comeBack(room: GameRoom, who: Guest) {
  cut(room, who);
  await testbed.until(() => who.closeCode);
  return guest(sdk().reconnect(who.reconnectionToken));
}

describe("a hidden enemy's position never arrives", () => {
  test("through entering and leaving the bush, however briefly", async () => {
    const { hider, seeker, hide, show } = await hideAndSeek();
    for (const ms of [300, 30, 60, 30]) {
      show();
      await testbed.run(ms);
      hide();
      await testbed.run(ms);
    }
    await expectHidden(hider, seeker);
    show(9.5);
    await testbed.run(60);
    expect(seeker.state.players.get(hider.sessionId)).toMatchObject({
      name: "Hider",
      x: tiles(9.5),
      hp: 100,
    });
  });

  test("at someone who is dead, even right beside it", async () => {
    const { room, hider, seeker, hide } = await hideAndSeek();
    put(room, playerOf(room, seeker), 12.9, 1.5);
    playerOf(room, seeker).hp = 0;
    hide();
    await expectHidden(hider, seeker);
    playerOf(room, seeker).hp = 1;
    await testbed.run(60);
    expect(SECRETS.map(({ x }) => x)).toContain(seeker.state.players.get(hider.sessionId).x);
  });

  test("at a spectator, a late joiner or someone who reconnects", async () => {
    const { room, hider, seeker, hide } = await hideAndSeek();
    hide();
    await expectHidden(hider, await visit(room, { spectate: true }));
    await expectHidden(hider, await visit(room));
    await expectHidden(hider, await comeBack(room, seeker));
  });

  test.each(["joining", "spectating", "reconnecting"])(
    "at someone who is still %s as it hides",
    async (how) => {
      const { room, hider, seeker, hide } = await hideAndSeek();
      slowHandshakes(room, () => 200);
      const viewer = await (how === "reconnecting"
        ? comeBack(room, seeker)
        : guest(sdk().joinById(room.roomId, { spectate: how === "spectating" })));
      await testbed.run(60);
      expect(viewer.state.phase).toBeUndefined();
      hide();
      await expectHidden(hider, viewer);
    },
  );

  test("through the last shot that it fired from there", async () => {
    const { room, hider } = await hideAndSeek();
    Object.assign(playerOf(room, hider), SECRETS[0]);
    const input = hider.input();
    Object.assign(input.data, { fire: true, aimX: 100 });
    input.send();
    await testbed.run(100);
    expect(hider.state.projectiles.get("0:1")).toMatchObject(SECRETS[0]);
    await testbed.run(1500);
    await expectHidden(hider, await visit(room));
  });

  test("at a teammate who has changed sides, though teammates share sight", async () => {
    const { room, hider, hide } = await hideAndSeek("knockout");
    const friend = await visit(room, { team: 0 });
    hide();
    await testbed.run(100);
    expect(SECRETS.map(({ x }) => x)).toContain(friend.state.players.get(hider.sessionId).x);
    await settled(friend.request("command", { type: "team", team: 1 }));
    friend.received.length = 0;
    await expectHidden(hider, friend);
  });
});

test("ammo goes only to its owner, also after hiding and after a reconnection", async () => {
  const { room, hider, seeker, hide, show } = await hideAndSeek();
  hide();
  await testbed.run(100);
  show();
  const [returned, spectator] = [await comeBack(room, hider), await visit(room, { spectate: true })];
  playerOf(room, hider).ammo = 2;
  await testbed.run(100);
  expect(returned.state.players.get(hider.sessionId)).toMatchObject({ ammo: 2, reserve: 0 });
  for (const other of [seeker, spectator]) {
    const fields = Object.keys(other.state.players.get(hider.sessionId).toJSON());
    expect(fields.join(" ")).toBe("name x y hp power gems shielded concealed warps");
  }
});
