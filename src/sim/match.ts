import { removeItem } from "./items.ts";
import type { Verdict } from "./modes/mode.ts";
import type { Phase } from "./pawn.ts";
import { bestTeam, matchStanding, noteSurvivors, roundStanding } from "./placings.ts";
import { respawn } from "./players.ts";
import { originalOf } from "./terrain/changes.ts";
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
  world.endReason = "";
  world.limitTicks = world.mode.limitTicks ?? 0;
  world.modeState = { ...world.mode.state };
  world.scores.fill(0);
  world.aliveTicks.fill(0);
  for (const player of world.players) {
    player.kills = player.deaths = player.damage = player.charge = 0;
    player.figures = {};
  }
  clearField(world);
}

export function startMatch(world: World): void {
  resetMatch(world);
  beginRound(world);
  if (world.mode.practice) enterPhase(world, "playing", world.limitTicks);
  else enterPhase(world, "countdown", COUNTDOWN_TICKS);
}

/** Ends it now. With no verdict, it is stopped for whoever is ahead. */
export function endMatch(world: World, { winner, reason }: Verdict = forLeader(world, "stopped")): void {
  world.winner = winner;
  world.endReason = reason;
  enterPhase(world, "ended", RESULT_TICKS);
}

/** Stops the clock for a new round, as after a goal. `winner` took the one that is over. */
export function pausePlay(world: World, winner: number): void {
  world.limitTicks = world.phaseEndTick && world.phaseEndTick - world.tick;
  endRound(world, winner);
}

export function advancePhase(world: World): void {
  if (world.phase === "waiting" || world.phase === "ended") return;
  const walkover = world.mode.dropIn ? undefined : onlyTeam(world.players, false);
  if (walkover !== undefined) {
    endMatch(world, { winner: walkover, reason: "walkover" });
  } else if (world.phase === "playing") {
    noteSurvivors(world);
    checkForEnd(world);
  } else {
    if (world.tick === world.phaseEndTick - COUNTDOWN_TICKS) {
      clearField(world);
      beginRound(world);
    }
    if (world.tick >= world.phaseEndTick) enterPhase(world, "playing", world.limitTicks);
  }
}

/** The verdict of an elimination mode. Falling on the same tick is a draw. */
export function lastTeamStanding(world: World): Verdict | undefined {
  const winner = onlyTeam(world.players, true);
  return winner === undefined ? undefined : { winner, reason: "lastStanding" };
}

export function teamHealth(world: World, team: number): number {
  return world.players.reduce((sum, player) => sum + (player.team === team ? player.hp : 0), 0);
}

function clearField(world: World): void {
  world.map = originalOf(world.map);
  while (world.items.length > 0) removeItem(world, world.items[0]);
  for (const player of world.players) player.hp = player.power = player.loot = 0;
  for (const player of world.players) respawn(world, player);
}

function beginRound(world: World): void {
  world.round++;
  world.mode.beginRound?.(world);
}

function checkForEnd(world: World): void {
  const { mode, scores } = world;
  const timeIsUp = world.phaseEndTick !== 0 && world.tick >= world.phaseEndTick;
  const verdict =
    mode.verdict?.(world) ??
    (timeIsUp ? { winner: bestTeam(world, roundStanding), reason: "time" } : undefined);
  if (!verdict) return;
  if (!mode.rounds) return endMatch(world, verdict);

  if (verdict.winner !== NOBODY) scores[verdict.winner]++;
  const isDecided = scores.includes(mode.rounds.toWin) || world.round === mode.rounds.most;
  if (isDecided) endMatch(world, forLeader(world, "rounds"));
  else endRound(world, verdict.winner);
}

function endRound(world: World, winner: number): void {
  world.winner = winner;
  enterPhase(world, "countdown", ROUND_PAUSE_TICKS + COUNTDOWN_TICKS);
}

function forLeader(world: World, reason: string): Verdict {
  return { winner: bestTeam(world, matchStanding), reason };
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
