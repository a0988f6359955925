import { describe, expect, test } from "vitest";
import { distinctName } from "../../src/rooms/match/names.ts";
import { parseJoinOptions } from "../../src/rooms/options.ts";
import { seconds } from "../../src/sim/units.ts";
import { expectLivesToGoOn, gather, openRoom } from "./life.ts";

test("in 200 random lives, a room never sits where nobody present can move it on", () =>
  expectLivesToGoOn(200));

describe("when people come and go", () => {
  test.each(["leave", "drop"] as const)("a vote carries once the last holdout is gone: %s", (goes) => {
    const room = gather({ mode: "knockout" }, "ABC");
    room.order({ type: "start" });
    room.order({ type: "end" });
    for (const voter of room.people.slice(0, 2)) room.order({ type: "again" }, voter);
    room.run(1);
    expect(room.world.phase).toBe("ended");
    room[goes](room.people[2]);
    room.run(1);
    expect(room.world.phase).toBe("countdown");
  });

  test("a spectator is host only while nobody plays", () => {
    const { join, leave, controller } = openRoom({ lobby: true });
    const watcher = join("W", { spectate: true });
    expect(controller.host).toBe(watcher);
    const [first, second] = [join("A"), join("B")];
    expect(controller.host).toBe(first);
    leave(first);
    expect(controller.host).toBe(second);
  });

  test.each([0, undefined])("those left on one side are split for the next match, with bots: %s", (bots) => {
    const room = gather({ mode: "knockout", bots, lobby: false }, "ABCD");
    const [a, b, c, d] = room.people;
    room.play();
    expect([a, b, c, d].map(({ player }) => player!.team)).toEqual([0, 1, 0, 1]);
    room.leave(b);
    room.leave(d);
    room.order({ type: "end" });
    room.play();
    expect([room.world.phase, a.player!.team, c.player!.team]).toEqual(["playing", 0, 1]);
  });

  test.each([
    ["ABCD", ["AB", "CD", "AB"]],
    ["ABC", ["AB", "AC", "BC"]],
  ])("%s take turns at a duel, and only those who play next are promised it", (names, pairs) => {
    const room = gather({ mode: "knockout" }, names);
    room.order({ type: "setup", mode: "duel" });
    for (const pair of pairs) {
      room.order({ type: "start" });
      room.play();
      expect(room.seated().join("")).toBe(pair);
      room.order({ type: "end" });
    }
  });

  test("a lobby whose people outnumber its seats has back someone who lost their connection", () => {
    const { order, people, controller, join } = gather({ mode: "knockout" }, "ABCD");
    order({ type: "setup", mode: "duel" });
    controller.lose(people[3]);
    expect([join("E"), join("D").name]).toEqual([undefined, "D"]);
  });

  test("of four who wait at a duel, two play next", () => {
    const { order, people, seating } = gather({ mode: "knockout" }, "ABCDEF");
    order({ type: "setup", mode: "duel" });
    expect(people.slice(2).map((member) => seating.playsNext(member))).toEqual([true, true, false, false]);
  });
});

describe("leaving a deathmatch gains nothing", () => {
  function wounded(bots?: number) {
    const room = gather({ mode: "deathmatch", map: "arena", bots }, "AB");
    room.order({ type: "start" });
    room.play();
    room.run(seconds(3));
    const player = Object.assign(room.people[1].player!, { hp: 6, ammo: 1, kills: 2, deaths: 3 });
    player.foughtTick = room.world.tick;
    room.world.scores[player.team] = 2;
    room.leave(room.people[1]);
    return { ...room, player };
  }

  test("the leaver takes their player back from the bot, with the same character", () => {
    const { join, player } = wounded();
    expect(join("B", { character: "lobber" }).player).toBe(player);
    expect([player.hp, player.character.id]).toEqual([6, "gunner"]);
  });

  test("with no bots, their player stands for 3 s to be finished off", () => {
    const { run, world, player } = wounded(0);
    run(seconds(3) - 1);
    expect(world.players).toContain(player);
    run(2);
    expect(world.players).not.toContain(player);
  });

  test("and comes back as it was, even if another has had the seat", () => {
    const { run, join, world, player } = wounded(0);
    run(seconds(10));
    join("C");
    const { x, y, hp } = player;
    expect(hp).toBeLessThan(player.character.hp / 4);
    const back = join("B").player!;
    expect(back).toMatchObject({ x, y, hp, ammo: 1, kills: 2, deaths: 3 });
    expect(back.shieldEndTick).toBeLessThan(world.tick);
    expect([back.id, world.scores[back.team]]).toEqual([2, 2]);
  });
});

describe("names", () => {
  test.each([
    ["Ann", "Ann"],
    ["Ann", "ANN"],
    ["Ann", "\u0410nn"],
    ["Ann", "A\u200bnn"],
    ["Ann", "Ａｎｎ"],
    ["Bill", "BiII"],
    ["Zoé", "Zoe\u0301"],
    ["Sam", "Sarn"],
  ])("beside %s, %s is numbered", (taken, name) => expect(distinctName(name, [taken])).toBe(`${name} 2`));

  test("others are left alone, and a number fits in the length", () => {
    for (const name of ["Anna", "Änn", "山田", "🎮"])
      expect(distinctName(name, ["Ann", "山本", "🎲"])).toBe(name);
    expect(distinctName("abcdefghijklmnop", ["abcdefghijklmnop", "abcdefghijklmn 2"])).toBe(
      "abcdefghijklmn 3",
    );
  });

  test.each(["\u2800", "\u2800 \u2800", "\u3164", "\u200b\u0301", "\u{1d159}", "\u{e0041}"])(
    "%j draws nothing, and becomes the default",
    (blank) => {
      const { name } = parseJoinOptions({ name: blank });
      expect(openRoom({}).join("key", { name }).name).toBe("Player");
    },
  );
});
