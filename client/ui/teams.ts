import { NOBODY } from "../../src/sim/world.ts";
import type { Member, Side } from "../net/frame.ts";
import * as sides from "../net/sides.ts";
import { me, readout, type Standing } from "./readout.ts";

export { teamName } from "../language/terms.ts";

export function isSeated(member: Member | undefined): member is Member {
  return member !== undefined && member.seat !== NOBODY;
}

/** The two teams, with the one that is drawn as friends first. */
export function teamsInOrder(): [number, number] {
  return me.value?.team === 1 ? [1, 0] : [0, 1];
}

export function sideOfTeam(team: number): Side {
  const mode = readout.match.value?.mode;
  return mode ? sides.sideOfTeam(mode, me.value?.team, team) : "enemy";
}

export function sideOf(member: Member): Side {
  return member.sessionId === me.value?.sessionId ? "self" : sideOfTeam(member.team);
}

/** Those with a seat, best first, while the match goes on. */
export function ranking({ roster, scores, mode }: Standing): Member[] {
  const survives = (member: Member): number => +(!mode.respawnTicks && member.alive);
  return roster
    .filter(isSeated)
    .sort(
      (a, b) =>
        a.place - b.place ||
        scores[b.team] - scores[a.team] ||
        (mode.teamSize ? a.team - b.team : survives(b) - survives(a)) ||
        b.kills - a.kills,
    );
}
