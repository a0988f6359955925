import type { Frame } from "../../client/net/frame.ts";
import type { Character } from "../../src/sim/characters.ts";
import { warp } from "../../src/sim/players.ts";
import { type Point, tiles } from "../../src/sim/units.ts";
import { maxHp } from "../../src/sim/world.ts";
import { ballScene } from "./ball.ts";
import { type Duel, type DuelName, DUELS } from "./duels.ts";
import { WALLED_FIELD_ID } from "./fields.ts";
import type { LabLink } from "./links.ts";
import { Referee } from "./referee.ts";
import { duelScript, keyScript, pushScript, Strafer } from "./scripts.ts";
import { type Actor, FIELD, type Testbed } from "./testbed.ts";
import { Measures } from "./measures.ts";
import { calmOf, watchAmmo, watchKeys, watchPushing, watchRemote } from "./watchers.ts";

/** How many rooms play each scene. */
export type Lineup = Partial<Record<DuelName | keyof typeof SCENES, number>>;

/** Switches one part of the netcode off, to show that a row can fail. */
export interface Sabotage {
  apply?(actor: Actor): void;
  /** Where the local player counts as drawn. */
  selfAt?(frame: Frame): Point | undefined;
}

export interface Plan {
  readonly link: LabLink;
  readonly lineup: Lineup;
  readonly seconds: number;
  readonly seed: number;
  readonly sabotage?: Sabotage;
  /** Plays every scene, in place of each one's own character. */
  readonly character?: string;
  /** Otherwise each player opens datagrams at their first loss, as in a first match. */
  readonly webSocketOnly?: boolean;
}

export interface Scene extends Plan {
  readonly testbed: Testbed;
  readonly actors: readonly [Actor, Actor];
  readonly measures: Measures;
  readonly isOn: () => boolean;
  /** Called when the measuring begins. */
  readonly watch: (begin: () => void) => void;
  /** Called when the last shot has landed. */
  readonly judge: (finish: () => void) => void;
}

/** For each screen to show where its player has been put. */
const SEATING_MS = 1000;
/** For the clocks to find the link, before anything is measured. */
const WARM_UP_MS = 2000;
const WIND_DOWN_MS = 2000;

interface Staging extends Pick<Duel, "character" | "map" | "apartTiles"> {
  /** Unset, training. */
  readonly mode?: string;
  readonly setUp: (scene: Scene) => void;
}

/** Those that are no duel. */
const SCENES = {
  keys: { character: "breacher", apartTiles: (): number => 30, setUp: keys },
  pushing: { character: "gunner", apartTiles: (): number => 2, setUp: pushing },
  ball: {
    character: "gunner",
    mode: "ball",
    map: WALLED_FIELD_ID,
    apartTiles: (): number => 30,
    setUp: ballScene,
  },
};

function stagingOf(name: keyof Lineup): Staging {
  if (!isDuel(name)) return SCENES[name];
  return { ...DUELS[name], setUp: (scene) => duel(scene, name) };
}

function isDuel(name: string): name is DuelName {
  return name in DUELS;
}

/** The part of a lineup that a character can play: all but the duels for other kinds of attack. */
export function lineupFor({ attack }: Character, lineup: Lineup): Lineup {
  return Object.fromEntries(
    Object.entries(lineup).filter(([name]) => !isDuel(name) || DUELS[name].suits(attack)),
  );
}

/** Plays all of a plan's rooms at once, two players to a room, and gives what was measured. */
export async function play(testbed: Testbed, plan: Plan): Promise<Measures> {
  const measures = new Measures();
  const beginnings: (() => void)[] = [];
  const endings: (() => void)[] = [];
  let isOn = false;
  const rooms = Object.entries(plan.lineup).flatMap(([name, count]) =>
    Array.from({ length: count }, () => stagingOf(name as keyof Lineup)),
  );
  const seedOf = (room: number): number => plan.seed * 1000 + room * 20;
  const pairs: [Actor, Actor][] = [];
  for (const [room, staging] of rooms.entries()) {
    pairs.push(await seatPair(testbed, plan, staging, seedOf(room)));
  }
  await testbed.run(SEATING_MS);
  const hooks = {
    isOn: (): boolean => isOn,
    watch: beginnings.push.bind(beginnings),
    judge: endings.push.bind(endings),
  };
  rooms.forEach(({ setUp }, room) =>
    setUp({ ...plan, ...hooks, testbed, measures, actors: pairs[room], seed: seedOf(room) }),
  );
  for (const actor of testbed.actors) plan.sabotage?.apply?.(actor);
  await testbed.run(WARM_UP_MS);
  for (const begin of beginnings) begin();
  isOn = true;
  await testbed.run(plan.seconds * 1000);
  isOn = false;
  await testbed.run(WIND_DOWN_MS);
  for (const end of endings) end();
  await testbed.clear();
  return measures;
}

async function seatPair(
  testbed: Testbed,
  { link, webSocketOnly, character: chosen }: Plan,
  staging: Staging,
  seed: number,
): Promise<[Actor, Actor]> {
  const character = chosen ?? staging.character;
  const apartTiles = staging.apartTiles(link.farTiles);
  const room = await testbed.createRoom({
    mode: staging.mode ?? "training",
    map: staging.map ?? FIELD.id,
    bots: 0,
  });
  const seat = async (side: number): Promise<Actor> => {
    const datagrams = webSocketOnly ? undefined : testbed.datagrams.forNewDevice();
    const actor = await testbed.join(room, { character }, link.conditions, datagrams);
    actor.session.simulator.seed = seed + side;
    warp(room.controller.world, actor.player, {
      x: tiles(FIELD.side / 2 + (side * apartTiles) / 2),
      y: tiles(FIELD.side / 2),
    });
    return actor;
  };
  const actors: [Actor, Actor] = [await seat(-1), await seat(1)];
  // Nobody falls, so that the shooting never pauses.
  testbed.afterEachTick(room, ({ players }) => players.forEach((player) => (player.hp = maxHp(player))));
  return actors;
}

function duel(scene: Scene, name: DuelName): void {
  const { testbed, actors, measures, link, seed, isOn, watch, judge } = scene;
  const row: Duel = DUELS[name];
  const strafers = actors.map(
    (actor, index) =>
      new Strafer(actor, { x: actor.player.x, y: actor.player.y }, seed + 2 + index, row.roam),
  );
  const referee = new Referee();
  actors.forEach(
    (actor, index) =>
      (actor.script = duelScript(
        strafers[index],
        strafers[1 - index],
        seed + 4 + 4 * index,
        isOn,
        row.edgeShare,
      )),
  );
  watch(() => {
    testbed.afterEachTick(actors[0].room, (world) => referee.onTick(world));
    for (const actor of actors) referee.watch(actor);
  });
  const [least, most] = (row.judgedTiles?.(link.farTiles) ?? [0, Infinity]).map(tiles);
  judge(() => {
    for (const screen of ["shooter", "target"] as const) {
      const into = measures.duels[name][screen];
      referee.judge(screen, ({ distance }) => distance >= least && distance < most, calmOf(actors), into);
    }
  });
  if (!row.mayTouch) countCorrections(scene);
  if (name === "rifles") watchLink(scene);
}

/** The measures that need no particular weapon are taken in one duel. */
function watchLink({ testbed, actors, measures, watch }: Scene): void {
  watch(() => {
    testbed.afterEachTick(actors[0].room, ({ shots }) => (measures.shots.onServer += shots.length));
    for (const actor of actors) {
      watchAmmo(actor, measures);
      watchRemote(actor, measures, calmOf(actors));
      watchInputWait(actor, measures);
    }
  });
}

function keys(scene: Scene): void {
  const { testbed, actors, measures, seed, sabotage, watch } = scene;
  // The special is charged again as a hit would charge it, well before its next turn.
  testbed.afterEachTick(actors[0].room, ({ players }) => {
    for (const player of players)
      if (player.step - player.attackStep > 20) player.charge = player.character.fullCharge;
  });
  countCorrections(scene);
  actors.forEach((actor, index) => {
    actor.script = keyScript(seed + 2 + index);
    watch(() => watchKeys(actor, measures, (frame) => sabotage?.selfAt?.(frame) ?? frame.self?.player));
  });
}

function pushing({ actors, measures, seed, watch }: Scene): void {
  actors.forEach((actor, index) => {
    actor.script = pushScript(seed + 2 + index);
    watch(() => watchPushing(actor, measures));
  });
}

/** From the join, the warm-up included. */
function countCorrections({ actors, measures, judge }: Scene): void {
  judge(() => {
    for (const { session } of actors) {
      measures.corrections += session.stats.corrections;
      measures.serverChanges += session.stats.serverChanges;
    }
  });
}

function watchInputWait({ room, session }: Actor, measures: Measures): void {
  const queue = room.controller.seating.find(session.sessionId)?.pacer?.queue;
  if (!queue) throw new Error("The actor is not connected.");
  const next = queue.next.bind(queue);
  queue.next = (): ReturnType<typeof next> => {
    const queued = next();
    if (queued) measures.inputWaitMs.add(performance.now() - queued.arrivedMs);
    return queued;
  };
}
