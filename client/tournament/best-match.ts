import type { ServedPairing } from "../../src/wire/tournament.ts";

/** Of the matches under way, the closest. Of those, the one that has gone furthest. */
export function bestMatch(pairings: readonly ServedPairing[]): ServedPairing | undefined {
  const gap = ({ live }: ServedPairing): number => Math.abs(live!.scores[0] - live!.scores[1]);
  const total = ({ live }: ServedPairing): number => live!.scores[0] + live!.scores[1];
  return pairings
    .filter(({ live }) => live?.phase === "countdown" || live?.phase === "playing")
    .sort((a, b) => gap(a) - gap(b) || total(b) - total(a))
    .at(0);
}
