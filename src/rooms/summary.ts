import { NOBODY, teamCount } from "../sim/world.ts";
import type { RoomSummary } from "../wire/monitor.ts";
import type { Listing } from "../wire/protocol.ts";
import type { MatchController } from "./match/match-controller.ts";
import type { Transfers } from "./transfers.ts";

/** A room as the host's matchmaking page shows it. */
export function summarize(controller: MatchController, listing: Listing, transfers: Transfers): RoomSummary {
  const { world, seating, setup, scorekeeper, label, isRefereed } = controller;
  const members = seating.members.map((member) => {
    const { sessionId, name, character, player, bot, spectator, pacer, connection } = member;
    return {
      sessionId,
      name,
      character: character.id,
      team: player?.team ?? NOBODY,
      bot: bot !== undefined,
      spectator,
      connected: bot !== undefined || pacer !== undefined,
      alive: (player?.hp ?? 0) > 0,
      link: connection && {
        roundTripMs: Math.round(connection.roundTrip.medianMs),
        loss: connection.loss,
        path: connection.path,
      },
      move: transfers.progressOf(member),
    };
  });
  return {
    ...listing,
    label,
    held: isRefereed,
    botsFill: setup.bots === undefined && !world.mode.practice,
    scores: world.scores.slice(0, teamCount(world.mode, world.map)),
    lastResult: scorekeeper.lastResult,
    members,
  };
}
