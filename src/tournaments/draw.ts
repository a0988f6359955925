/** Gives a whole number from 0 to below `bound`. */
export type Dice = (bound: number) => number;

/** Deals entrants onto teams that are as even as the parties allow, and gives the teams in a random order. */
export function drawTeams(
  entrants: readonly { id: number; party: number }[],
  teamSize: number,
  dice: Dice,
): number[][] {
  const parties = [...new Set(entrants.map(({ party }) => party))].map((party) =>
    entrants.filter((entrant) => entrant.party === party).map(({ id }) => id),
  );
  const teamCount = Math.max(2, Math.ceil(entrants.length / teamSize));
  const teams = Array.from({ length: teamCount }, (): number[] => []);
  for (const party of shuffled(parties, dice).sort((a, b) => b.length - a.length)) {
    const smallest = teams.reduce((least, team) => (team.length < least.length ? team : least));
    if (smallest.length + party.length <= teamSize) smallest.push(...party);
    else teams.push(party);
  }
  return shuffled(teams, dice).filter((team) => team.length > 0);
}

function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const left = [...items];
  return items.map(() => left.splice(dice(left.length), 1)[0]);
}
