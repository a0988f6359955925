import { effect } from "@preact/signals";
import { fetchMatch } from "../api.ts";
import { session } from "../current-room.ts";
import type { Member } from "../net/frame.ts";
import { me, readout, type Standing } from "../ui/readout.ts";
import { asRecentMatch } from "./own-match.ts";
import { noteMatch, reloadHistory } from "./recent-matches.ts";

function note(match: Standing, member: Member): boolean {
  const recent = asRecentMatch(match, member);
  if (recent) noteMatch(recent);
  return recent !== undefined;
}

/** Keeps this browser's history up to date with the matches that the page plays. */
export function noteMatches(): void {
  let undecided: { match: Standing; member: Member; session: unknown } | undefined;
  addEventListener("storage", reloadHistory);
  effect(() => {
    const [match, member, last] = [readout.match.value, me.value, undecided];
    if (last && match?.id === last.match.id && member === last.member && !match?.result) return;
    // A hidden tab draws no frames, so a whole results screen can pass unseen.
    if (last && match && match.id !== last.match.id && session.peek() === last.session)
      fetchMatch(last.match.id!).then(
        (result) => note({ ...last.match, result }, last.member),
        () => {},
      );
    const isNoted = match && member && note(match, member);
    undecided = isNoted && !match.result ? { match, member, session: session.peek() } : undefined;
  });
}
