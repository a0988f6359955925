import { describe, expect, test } from "vitest";
import { isAbusive } from "../../src/rooms/match/abusive-names.ts";
import { seconds } from "../../src/sim/units.ts";
import { gather, openRoom } from "./life.ts";

const teams = ({ people }: ReturnType<typeof gather>) =>
  people.map(({ player }) => player?.team ?? "-").join("");

describe("a host", () => {
  test("swaps two people in full teams, and nobody else may", () => {
    const room = gather({ mode: "knockout" }, "ABCDEF");
    const [a, b] = room.people;
    const swap = { type: "swap", sessionId: a.sessionId, withSessionId: b.sessionId } as const;
    expect(teams(room)).toBe("010101");
    expect(() => room.order(swap, b)).toThrow("Only the host");
    room.order(swap, a);
    room.order({ type: "start" }, a);
    room.play();
    expect(teams(room)).toBe("100101");
    expect(() => room.order(swap, a)).toThrow("until the next match");
  });

  test("chooses who sits out, and can sit out without ceasing to be host", () => {
    const room = gather({ mode: "knockout" }, "ABCD");
    const [a, b, , d] = room.people;
    room.order({ type: "setup", mode: "duel" }, a);
    room.order({ type: "swap", sessionId: b.sessionId, withSessionId: d.sessionId }, a);
    expect(teams(room)).toBe("0--1");
    room.order({ type: "spectate", spectate: true }, a);
    room.order({ type: "start" }, a);
    expect([room.seated().sort(), room.controller.host]).toEqual([["C", "D"], a]);
  });

  test("keeps the map that is up by choosing it, or takes turns again", () => {
    const { order, world } = gather({ mode: "knockout" }, "A");
    const nextMap = () => {
      for (const type of ["start", "end", "lobby"] as const) order({ type });
      expect(world.phase).toBe("waiting");
      return world.map.id;
    };
    const { id } = world.map;
    order({ type: "setup", map: id });
    expect([nextMap(), nextMap()]).toEqual([id, id]);
    order({ type: "setup", map: null });
    expect(nextMap()).not.toBe(nextMap());
  });
});

describe("a watcher", () => {
  test("takes a seat for the next match, and does not become host by it", () => {
    const { join, order, play, seated, controller } = openRoom({ lobby: true, mode: "knockout" });
    const [watcher, host] = [join("W", { spectate: true }), join("A")];
    order({ type: "start" }, host);
    play();
    order({ type: "spectate", spectate: false }, watcher);
    expect(seated()).toEqual(["A"]);
    order({ type: "end" }, host);
    order({ type: "start" }, host);
    expect([seated(), controller.host]).toEqual([["A", "W"], host]);
  });

  test("is refused a seat in a full public room, a refereed one, or beside their own", () => {
    const refuses = (room: ReturnType<typeof gather>, name: string, why: string) =>
      expect(() =>
        room.order({ type: "spectate", spectate: false }, room.join(name, { spectate: true })),
      ).toThrow(why);
    refuses(gather({ mode: "duel", lobby: false }, "AB"), "W", "Every seat is taken");
    refuses(gather({ hold: true, lobby: false }, "A"), "W", "organiser");
    refuses(gather({}, "A"), "A", "another tab");
  });
});

test("stepping out of a deathmatch and in again gains nothing", () => {
  const { order, play, run, world, people } = gather({ mode: "deathmatch", bots: 0 }, "AB");
  const step = (spectate: boolean) => order({ type: "spectate", spectate }, people[1]);
  order({ type: "start" });
  play();
  Object.assign(people[1].player!, { hp: 6, foughtTick: world.tick });
  expect(() => step(true)).toThrow("middle of a fight");
  run(seconds(3));
  const { hp } = people[1].player!;
  step(true);
  expect(world.players).toHaveLength(1);
  run(seconds(10));
  step(false);
  expect(people[1].player!.hp).toBe(hp);
});

describe("an abusive name", () => {
  test("is replaced in a public room only", () => {
    expect(openRoom({}).join("shithead").name).toBe("Player");
    expect(openRoom({ private: true }).join("shithead").name).toBe("shithead");
  });

  test("is known through the usual disguises", () => {
    const names =
      "FuckYou,f u c k,fuuuck,sh1t,xXbitchXx,ｆｕｃｋ,fu\u200bck,a$$hole,BigDick69,dumbass,Hitler88";
    expect(names.split(",").filter((name) => !isAbusive(name))).toEqual([]);
  });

  test("is not found inside an ordinary one", () => {
    const names =
      "Cassandra,Scunthorpe,Hancock,Dickinson,Dick Smith,Harshit,Assassin,Fukuda,Cummings,Anushka,Ngọc Bích,Van Dyke,Nazir,Nigel,Player 55,Therapist";
    expect(names.split(",").filter(isAbusive)).toEqual([]);
  });
});
