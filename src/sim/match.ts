import { removeItem } from "./items.ts";
import type { Phase } from "./pawn.ts";
import { respawn } from "./players.ts";
import { seconds } from "./units.ts";
import { NOBODY, type Player, type World } from "./world.ts";

export const COUNTDOWN_SECONDS: number = 3;
export const COUNTDOWN_TICKS: number = seconds(COUNTDOWN_SECONDS);
/** Between rounds everyone stays where they fell for this long, to see how it ended. */
const ROUND_PAUSE_TICKS = seconds(1.5);
const RESULT_TICKS = seconds(12);

/** waiting → countdown → playing → ended. The room decides when to leave `waiting` and `ended`. */
export function enterPhase(world: World, phase: Phase, ticks?: number): void {
  world.phase = phase;
  world.phaseStartTick = world.tick;
  world.phaseEndTick = ticks ? world.tick + ticks : 0;
  world.holdEndTick = 0;
  world.flights.length = 0;
}

/** Back to `waiting`, with a clean slate on the world's present map and mode. */
export function resetMatch(world: World): void {
  enterPhase(world, "waiting");
  world.round = 0;
  world.winner = NOBODY;
  world.scores.fill(0);
  for (const player of world.players) player.kills = player.deaths = player.damage = player.charge = 0;
  clearField(world);
}

export function startMatch(world: World): void {
  resetMatch(world);
  beginRound(world);
  if (world.mode.practice) enterPhase(world, "playing", world.mode.limitTicks);
  else enterPhase(world, "countdown", COUNTDOWN_TICKS);
}

/** Ends it now, for whoever is ahead. */
export function endMatch(world: World, winner: number = matchLeader(world)): void {
  world.winner = winner;
  enterPhase(world, "ended", RESULT_TICKS);
}

export function advancePhase(world: World): void {
  if (world.phase === "waiting" || world.phase === "ended") return;
  const walkover = world.mode.dropIn ? undefined : onlyTeam(world.players, false);
  if (walkover !== undefined) {
    endMatch(world, walkover);
  } else if (world.phase === "playing") {
    checkForEnd(world);
  } else {
    if (world.tick === world.phaseEndTick - COUNTDOWN_TICKS) {
      clearField(world);
      beginRound(world);
    }
    if (world.tick >= world.phaseEndTick) enterPhase(world, "playing", world.mode.limitTicks);
  }
}

/** The verdict of an elimination mode. Falling on the same tick is a draw. */
export function lastTeamStanding(world: World): number | undefined {
  return onlyTeam(world.players, true);
}

export function teamHealth(world: World, team: number): number {
  return world.players.reduce((sum, player) => sum + (player.team === team ? player.hp : 0), 0);
}

function clearField(world: World): void {
  while (world.items.length > 0) removeItem(world, world.items[0]);
  for (const player of world.players) player.hp = player.power = player.gems = 0;
  for (const player of world.players) respawn(world, player);
}

function beginRound(world: World): void {
  world.round++;
  world.mode.beginRound?.(world);
}

function checkForEnd(world: World): void {
  const { mode, scores } = world;
  const timeIsUp = world.phaseEndTick !== 0 && world.tick >= world.phaseEndTick;
  const winner = mode.verdict?.(world) ?? (timeIsUp ? roundLeader(world) : undefined);
  if (winner === undefined) return;
  if (!mode.rounds) return endMatch(world, winner);

  if (winner !== NOBODY) scores[winner]++;
  if (scores.includes(mode.rounds.toWin) || world.round === mode.rounds.most) return endMatch(world);
  world.winner = winner;
  enterPhase(world, "countdown", ROUND_PAUSE_TICKS + COUNTDOWN_TICKS);
}

/** The one team that has players, `NOBODY` if none has, or `undefined` if several have. */
function onlyTeam(players: readonly Player[], livingOnly: boolean): number | undefined {
  let team = NOBODY;
  for (const player of players) {
    if (livingOnly && player.hp === 0) continue;
    if (team !== NOBODY && team !== player.team) return undefined;
    team = player.team;
  }
  return team;
}

function matchLeader(world: World): number {
  return world.mode.rounds ? bestTeam(world, (team) => world.scores[team]) : roundLeader(world);
}

function roundLeader(world: World): number {
  return bestTeam(world, (team) => world.mode.standing?.(world, team) ?? world.scores[team]);
}

function bestTeam(world: World, measure: (team: number) => number): number {
  const teams = [...new Set(world.players.map((player) => player.team))];
  const best = Math.max(...teams.map(measure));
  const tied = teams.filter((team) => measure(team) === best);
  return tied.length === 1 ? tied[0] : NOBODY;
}
