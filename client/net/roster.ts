import type { Member } from "./frame.ts";

/** A roster as just read, but with the same objects as before for whatever has not changed. */
export function keptRoster(before: readonly Member[], fresh: readonly Member[]): readonly Member[] {
  const roster = fresh.map((member) => {
    const kept = memberOf(before, member.sessionId);
    return kept && (Object.keys(member) as (keyof Member)[]).every((key) => kept[key] === member[key])
      ? kept
      : member;
  });
  const isSame = roster.length === before.length && roster.every((member, index) => member === before[index]);
  return isSame ? before : roster;
}

export function memberOf(roster: readonly Member[], sessionId: string): Member | undefined {
  return roster.find((member) => member.sessionId === sessionId);
}
