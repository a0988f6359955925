import { NOBODY } from "../../src/sim/world.ts";
import type { MatchResult, PlayerResult } from "../../src/wire/result.ts";
import type { Member } from "../net/frame.ts";
import type { Standing } from "../ui/readout.ts";
import type { RecentMatch } from "./recent-matches.ts";

/** The line of the person who sits in a seat. */
export function lineOf({ players }: MatchResult, member: Member | undefined): PlayerResult | undefined {
  return players.find(({ seat, left, bot }) => seat === member?.seat && !left && !bot);
}

/** How the match stands for a player, as their history should have it if they left now. */
export function asRecentMatch(match: Standing, member: Member): RecentMatch | undefined {
  const { id, result, mode, map } = match;
  if (!id || mode.practice || member.seat === NOBODY) return undefined;
  const known = { id, mode: mode.id, map: map.id, character: member.character.id, atMs: Date.now() };
  if (!result) {
    const { kills, deaths, place } = member;
    return { ...known, kills, deaths, outcome: place ? "lost" : "unfinished", place: place || undefined };
  }
  const line = lineOf(result, member);
  if (!line) return undefined;
  const { character, kills, deaths, place } = line;
  return {
    ...known,
    character,
    kills,
    deaths,
    outcome: outcomeOf(result, line),
    place: hasPlacings(result) ? place : undefined,
  };
}

/** When the top sides tie, those below them have still lost. */
export function outcomeOf({ winner }: MatchResult, { team, place }: PlayerResult): "won" | "lost" | "draw" {
  if (team === winner) return "won";
  return winner === NOBODY && place === 1 ? "draw" : "lost";
}

/** With two sides, a place says no more than won or lost. */
export function hasPlacings({ scores }: MatchResult): boolean {
  return scores.length > 2;
}
