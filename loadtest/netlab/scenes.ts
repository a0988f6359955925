import type { Frame } from "../../client/net/frame.ts";
import { warp } from "../../src/sim/players.ts";
import { type Point, tiles } from "../../src/sim/units.ts";
import { maxHp } from "../../src/sim/world.ts";
import type { LabLink } from "./links.ts";
import { Referee } from "./referee.ts";
import { duelScript, keyScript, pushScript, Strafer } from "./scripts.ts";
import { type Actor, FIELD, type Testbed } from "./testbed.ts";
import { Measures } from "./measures.ts";
import { calmOf, watchAmmo, watchKeys, watchPushing, watchRemote } from "./watchers.ts";

/** How many rooms play each scene. */
export type Lineup = Partial<Record<keyof typeof SCENES, number>>;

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
  /** Otherwise each player opens datagrams at their first loss, as in a first match. */
  readonly webSocketOnly?: boolean;
}

interface Scene extends Plan {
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

const SCENES = {
  rifles: { character: "marksman", apartTiles: (): number => 6, setUp: rifles },
  guns: { character: "gunner", apartTiles: ({ farTiles }: LabLink): number => farTiles + 0.8, setUp: guns },
  closeGuns: { character: "gunner", apartTiles: (): number => 3, setUp: closeGuns },
  keys: { character: "breacher", apartTiles: (): number => 30, setUp: keys },
  pushing: { character: "gunner", apartTiles: (): number => 2, setUp: pushing },
};

/** Plays all of a plan's rooms at once, two players to a room, and gives what was measured. */
export async function play(testbed: Testbed, plan: Plan): Promise<Measures> {
  const measures = new Measures();
  const beginnings: (() => void)[] = [];
  const endings: (() => void)[] = [];
  let isOn = false;
  const rooms = Object.entries(plan.lineup).flatMap(([name, count]) =>
    Array.from({ length: count }, () => SCENES[name as keyof Lineup]),
  );
  const seedOf = (room: number): number => plan.seed * 1000 + room * 20;
  const pairs: [Actor, Actor][] = [];
  for (const [room, { character, apartTiles }] of rooms.entries()) {
    pairs.push(await seatPair(testbed, plan, character, apartTiles(plan.link), seedOf(room)));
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
  { link, webSocketOnly }: Plan,
  character: string,
  apartTiles: number,
  seed: number,
): Promise<[Actor, Actor]> {
  const room = await testbed.createRoom();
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

function duel({ testbed, actors, seed, isOn, watch }: Scene): Referee {
  const strafers = actors.map(
    (actor, index) => new Strafer(actor, { x: actor.player.x, y: actor.player.y }, seed + 2 + index),
  );
  const referee = new Referee();
  actors.forEach(
    (actor, index) =>
      (actor.script = duelScript(strafers[index], strafers[1 - index], seed + 4 + 4 * index, isOn)),
  );
  watch(() => {
    testbed.afterEachTick(actors[0].room, (world) => referee.onTick(world));
    for (const actor of actors) referee.watch(actor);
  });
  return referee;
}

function rifles(scene: Scene): void {
  const { testbed, actors, measures, watch, judge } = scene;
  const referee = duel(scene);
  countCorrections(scene);
  watch(() => {
    testbed.afterEachTick(actors[0].room, ({ shots }) => (measures.shots.onServer += shots.length));
    for (const actor of actors) {
      watchAmmo(actor, measures);
      watchRemote(actor, measures, calmOf(actors));
      watchInputWait(actor, measures);
    }
  });
  judge(() => referee.judge("shooter", () => true, calmOf(actors), measures.hitscan));
}

function guns(scene: Scene): void {
  countCorrections(scene);
  projectileDuel(scene, scene.measures.far, scene.link.farTiles, Infinity);
}

function closeGuns(scene: Scene): void {
  projectileDuel(scene, scene.measures.near, 2, 4);
}

function projectileDuel(scene: Scene, into: Measures["far"], fromTiles: number, toTiles: number): void {
  const { actors, judge } = scene;
  const referee = duel(scene);
  judge(() => {
    for (const screen of ["shooter", "target"] as const) {
      referee.judge(
        screen,
        ({ distance }) => distance >= tiles(fromTiles) && distance < tiles(toTiles),
        calmOf(actors),
        into[screen],
      );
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
