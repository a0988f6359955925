import type { Character } from "./characters.ts";
import { hasRoom } from "./terrain/collision.ts";
import { Weapon } from "./pawn.ts";
import { pick } from "./random.ts";
import { hasTwoSides, playersOn, teamsOf, teamsToJoin } from "./teams.ts";
import { teamEnds } from "./terrain/layout.ts";
import { PositionHistory } from "./combat/position-history.ts";
import { distanceSquared, type Point, seconds, tiles } from "./units.ts";
import { maxHp, type Player, removeFrom, type World } from "./world.ts";

const SHIELD_TICKS = seconds(2);
/** Any spawn this far from every enemy is as good as another, so a big map does not part players by minutes. */
const SAFE_DISTANCE = tiles(14);

/** Takes the lowest free seat. In a team mode with no `team` given, joins the team that needs a player most. */
export function addPlayer(world: World, character: Character, team?: number): Player {
  let id = 0;
  while (world.players.some((player) => player.id === id)) id++;
  const player: Player = {
    id,
    team: world.mode.teamSize ? (team ?? openTeam(world, world.mode.teamSize)) : id,
    character,
    x: 0,
    y: 0,
    hp: 0,
    step: 0,
    ammo: 0,
    reserve: 0,
    refillStep: 0,
    charge: 0,
    weapon: Weapon.none,
    attackStep: 0,
    faceX: 0,
    faceY: tiles(1),
    inputs: [],
    history: new PositionHistory(world.tick, world.map.centre),
    warps: 0,
    foughtTick: -Infinity,
    shieldEndTick: 0,
    respawnTick: 0,
    power: 0,
    loot: 0,
    kills: 0,
    deaths: 0,
    damage: 0,
    figures: {},
  };
  if (!world.mode.teamSize) world.scores[id] = 0;
  world.players.push(player);
  world.bodies.push(player);
  respawn(world, player);
  return player;
}

/** They drop what a death would drop. Their shots go with them, or whoever took the seat next would be credited. */
export function removePlayer(world: World, player: Player): void {
  if (world.phase === "playing" && player.hp > 0) world.mode.onKill?.(world, player, undefined);
  removeFrom(world.players, player);
  removeFrom(world.bodies, player);
  for (const flight of world.flights.filter(({ owner }) => owner === player))
    removeFrom(world.flights, flight);
}

function openTeam(world: World, teamSize: number): number {
  const sizes = teamsOf(world.mode, world.map).map((team) => playersOn(world, team));
  return teamsToJoin(sizes, teamSize)[0];
}

/** Full health and ammo at the safest spawn, and a shield if the fight is already on. The special's charge is kept. */
export function respawn(world: World, player: Player): void {
  player.hp = 0;
  warp(world, player, world.mode.spawnPoint?.(world, player) ?? safestSpawn(world, player));
  player.hp = maxHp(player);
  player.ammo = player.character.ammo;
  player.reserve = player.character.reserve;
  player.refillStep = 0;
  player.weapon = Weapon.none;
  player.respawnTick = 0;
  player.foughtTick = -Infinity;
  player.shieldEndTick = world.phase === "playing" ? world.tick + SHIELD_TICKS : 0;
}

export function respawnDue(world: World): void {
  for (const player of world.players) {
    if (player.respawnTick !== 0 && world.tick >= player.respawnTick) respawn(world, player);
  }
}

export function warp(world: World, player: Player, to: Point): void {
  player.x = to.x | 0;
  player.y = to.y | 0;
  player.warps++;
  player.history.restart(world.tick, to);
}

function safestSpawn(world: World, player: Player): Point {
  const { map, mode } = world;
  const enemies = world.players.filter((other) => other.hp > 0 && other.team !== player.team);
  const safety = (spawn: Point): number =>
    hasRoom(spawn, map, world.bodies)
      ? Math.min(SAFE_DISTANCE * SAFE_DISTANCE, ...enemies.map((enemy) => distanceSquared(enemy, spawn)))
      : -1;
  const spawns =
    mode.teamSize && hasTwoSides(mode) ? teamEnds(map, mode.teamSize).spawns[player.team] : map.spawns;
  // A round begins from the outside in, which leaves the most room between everyone.
  const outwardness = (spawn: Point): number =>
    world.phase === "playing" ? 0 : distanceSquared(spawn, map.centre);
  const safest = highest(highest(spawns, safety), outwardness);
  return pick(safest, world.seed + player.id, world.tick);
}

function highest(spawns: readonly Point[], measure: (spawn: Point) => number): Point[] {
  const values = spawns.map(measure);
  const best = values.reduce((most, value) => Math.max(most, value));
  return spawns.filter((_, index) => values[index] === best);
}
