import type { VNode } from "preact";
import { namesOf, type ServedTournament } from "../../src/wire/tournament.ts";
import { shownName } from "../language/terms.ts";
import { FittedName } from "../ui/parts/name.tsx";

/** For large type, where a long name has to shrink to stay whole. It needs a CSS container round it. */
export function TeamNames({
  tournament,
  team,
}: {
  tournament: ServedTournament;
  team: number | null;
}): VNode {
  return (
    <span class="team-names">
      {namesOf(tournament, team).map((name) => (
        <FittedName key={name} name={shownName({ name })} side="" />
      ))}
    </span>
  );
}
