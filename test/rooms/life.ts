import { expect } from "vitest";
import { MapCatalog } from "../../src/maps/catalog.ts";
import { SHIPPED_MAPS_DIR } from "../../src/package.ts";
import { runCommand } from "../../src/rooms/commands.ts";
import { MatchController } from "../../src/rooms/match/match-controller.ts";
import { isPresent, type Occupant } from "../../src/rooms/match/occupant.ts";
import type { Arrival, RoomOptions } from "../../src/rooms/options.ts";
import { endMatch } from "../../src/sim/match.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { random } from "../../src/sim/random.ts";
import { tickWorld } from "../../src/sim/tick.ts";
import { seconds } from "../../src/sim/units.ts";
import type { Command } from "../../src/wire/protocol.ts";

const maps = new MapCatalog([SHIPPED_MAPS_DIR], () => {});

/** A room with no sockets and no inputs. Each person's key is their name. */
export function openRoom(options: RoomOptions) {
  const controller = new MatchController(maps, options, 1, () => {});
  const { world, seating, attendance } = controller;
  let sessions = 0;
  const room = {
    controller,
    world,
    seating,
    join: (name: string, more: Arrival = {}) => {
      const arrival = { name, playerKey: name, ...more };
      if (attendance.isBarred(arrival) || !controller.hasPlaceFor(arrival, [])) return undefined!;
      return room.connect(controller.join(`session${sessions++}`, arrival));
    },
    connect: (member: Occupant) => Object.assign(member, { connection: {} as never }),
    drop: (member: Occupant) => void (member.connection = undefined),
    leave: (member: Occupant) => {
      room.drop(member);
      controller.leave(member);
    },
    order: (command: Command, sender?: Occupant) =>
      runCommand({ controller, maps, removePerson: room.leave }, command, sender),
    run: (ticks: number, until = () => false) => {
      for (let tick = 0; tick < ticks && !until(); tick++) {
        controller.update();
        tickWorld(world);
      }
    },
    play: () => room.run(seconds(20), () => world.phase === "playing"),
    seated: () => seating.contenders.flatMap(({ name, player }) => (player ? [name] : [])),
  };
  return room;
}
type Room = ReturnType<typeof openRoom>;

/** A lobby, with a person for each letter of `names`. */
export function gather(options: RoomOptions, names: string) {
  const room = openRoom({ lobby: true, ...options });
  return { ...room, people: Array.from(names, (name) => room.join(name)) };
}

function expectSound({ controller, world, seating }: Room) {
  const { members, contenders } = seating;
  const people = members.filter(isPresent);
  const seated = members.flatMap(({ player }) => player ?? []);
  expect(new Set(seated).size).toBe(world.players.length);
  expect(seated.every((player) => world.players.includes(player))).toBe(true);
  expect(seated.length).toBeLessThanOrEqual(seating.seats);
  expect(new Set(members.map(({ name }) => name)).size).toBe(members.length);
  expect(new Set(contenders.map(({ playerKey }) => playerKey)).size).toBe(contenders.length);
  if (controller.isHeld && people.length > 0) expect(people).toContain(controller.host);
  if (controller.isSeatingOpen)
    expect(contenders.filter(({ player }) => player).length).toBe(Math.min(contenders.length, seating.seats));
  const isUnanimous =
    contenders.some(({ connection }) => connection) && contenders.every(({ wantsAgain }) => wantsAgain);
  expect(isUnanimous, "a vote that has carried").toBe(false);
}

/** With no more than the page offers, which outside a lobby is to wait, everyone who is left gets to play. */
function expectAllToPlay(room: Room) {
  const { controller, world, seating } = room;
  for (const member of seating.members.filter((each) => isPresent(each) && !each.connection))
    controller.lose(member);
  room.run(seconds(3) + 1);
  const { host, setup } = controller;
  const unplayed = new Set(seating.contenders);
  const needsOpponent = setup.bots === 0 && unplayed.size === 1;
  if (needsOpponent && !host) return;
  if (host && !controller.canStart) room.order({ type: "setup", bots: null }, host);
  for (let match = 0; match <= seating.contenders.length && unplayed.size > 0; match++) {
    if (controller.isUnderWay) endMatch(world);
    if (host) room.order({ type: "setup", bots: null }, host);
    if (host) room.order({ type: "start" }, host);
    room.play();
    expect(world.phase).toBe("playing");
    for (const member of unplayed) if (member.player) unplayed.delete(member);
  }
  expect([...unplayed].map(({ name }) => name)).toEqual([]);
}

/** A seeded run of joins, drops, leaves and commands. Gives how many of each move took effect. */
export function liveAtRandom(seed: number, moveCount: number) {
  let draws = 0;
  const below = (limit: number) => Math.floor(random(seed, draws++) * limit);
  const pick = <T>(choices: readonly T[]) => choices[below(choices.length)];
  const room = openRoom({ mode: pick(MODES).id, lobby: below(2) === 0, bots: pick([undefined, 0, 1]) });
  const { controller, world, seating } = room;
  const anyone = () => pick(seating.members.filter(isPresent));
  const commands = (): Command[] => [
    { type: "again" },
    { type: "again" },
    { type: "start" },
    { type: "end" },
    { type: "setup", mode: pick(MODES).id },
    { type: "setup", bots: pick([null, 0, 1]) },
    { type: "remove", sessionId: anyone().sessionId },
    { type: "lobby" },
    { type: "spectate", spectate: below(2) === 0 },
    { type: "spectate", spectate: below(2) === 0, sessionId: anyone().sessionId },
    { type: "swap", sessionId: anyone().sessionId, withSessionId: anyone().sessionId },
    // Only a lobby has buttons for teams.
    ...(controller.host ? [{ type: "team" as const, team: below(2), sessionId: anyone().sessionId }] : []),
  ];
  const order = (sender: Occupant) => {
    try {
      room.order(pick(commands()), sender);
    } catch (error) {
      expect(error).toMatchObject({ code: 400 });
    }
  };
  const join = () => room.join(`P${below(12)}`, { spectate: below(6) === 0 });
  const moves: ((someone: Occupant) => unknown)[] = [
    join,
    join,
    join,
    room.drop,
    (someone) => (someone.connection ? room.leave(someone) : controller.lose(someone)),
    room.connect,
    (someone) => order(room.connect(someone)),
    (someone) => order(room.connect(controller.host ?? someone)),
    (someone) => order(room.connect(controller.host ?? someone)),
    ({ player }) => player && (player.foughtTick = world.tick),
    () => controller.isUnderWay && !world.mode.practice && endMatch(world),
    () => room.run(pick([30, 120, 420])),
  ];
  const phases = new Set<string>();
  for (let move = 0; move < moveCount; move++) {
    const someone = anyone();
    if (someone) pick(moves)(someone);
    else join();
    room.run(1);
    controller.update();
    expectSound(room);
    phases.add(world.phase);
  }
  expectAllToPlay(room);
  return phases;
}

export function expectLivesToGoOn(count: number) {
  const phases = new Set<string>();
  for (let seed = 1; seed <= count; seed++) {
    try {
      for (const phase of liveAtRandom(seed, 5 + (seed % 60))) phases.add(phase);
    } catch (cause) {
      throw new Error(`Seed ${seed}`, { cause });
    }
  }
  expect([...phases].sort()).toEqual(["countdown", "ended", "playing", "waiting"]);
}
