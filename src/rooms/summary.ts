import { NOBODY } from "../sim/world.ts";
import type { RoomSummary } from "../wire/monitor.ts";
import type { Listing } from "../wire/protocol.ts";
import type { MatchController } from "./match/match-controller.ts";

/** A room as the host's matchmaking page shows it. */
export function summarize(controller: MatchController, listing: Listing): RoomSummary {
  const members = controller.seating.members.map(
    ({ sessionId, name, character, player, bot, spectator, pacer, connection }) => ({
      sessionId,
      name,
      character: character.id,
      team: player?.team ?? NOBODY,
      bot: bot !== undefined,
      spectator,
      connected: bot !== undefined || pacer !== undefined,
      link: connection && {
        roundTripMs: Math.round(connection.roundTrip.medianMs),
        loss: connection.loss,
        path: connection.path,
      },
    }),
  );
  return { ...listing, members };
}
