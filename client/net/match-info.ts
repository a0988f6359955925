import { safeRadius } from "../../src/sim/gas.ts";
import { TICK_MS } from "../../src/sim/units.ts";
import type { Skill } from "../../src/wire/protocol.ts";
import type { Match } from "./frame.ts";
import type { Replica } from "./replica.ts";

/** Timers and gas are shown in the local player's time, since that is when they will meet them. */
export function describeMatch(replica: Replica, selfTick: number): Match {
  const { state, mode, map, roster, scores, modeState } = replica;
  const phase = replica.phaseAt(selfTick);
  const isAhead = phase !== state.phase;
  const startTick = isAhead ? state.phaseEndTick : state.phaseStartTick;
  const endTick = isAhead ? state.limitTicks && startTick + state.limitTicks : state.phaseEndTick;
  const leftMs = (tick: number | undefined): number | undefined =>
    tick ? Math.max(0, tick - selfTick) * TICK_MS : undefined;
  return {
    id: state.matchId || undefined,
    result: replica.result,
    mode,
    phase,
    leftMs: leftMs(endTick),
    holdLeftMs: leftMs(Math.min(state.holdEndTick, endTick || Infinity)),
    round: state.round,
    scores,
    modeState,
    winner: state.winner,
    safeRadius: safeRadius(mode, map, phase === "playing" ? selfTick - startTick : 0),
    roster,
    private: state.private,
    host: state.host || undefined,
    refereed: state.refereed,
    rotatesMaps: state.rotatesMaps,
    bots: state.bots < 0 ? undefined : state.bots,
    skill: state.skill as Skill,
  };
}
