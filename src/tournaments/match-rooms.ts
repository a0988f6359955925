import { matchMaker } from "@colyseus/core";
import { callRoomMethod, reserveSeat, type Seat } from "../colyseus/seat-reservation.ts";
import type { Arrival, RoomOptions } from "../rooms/options.ts";
import type { MapSource } from "../rooms/services.ts";
import { findMode } from "../sim/modes/index.ts";
import { hasRoomFor } from "../sim/world.ts";
import { ROOM_NAME } from "../wire/protocol.ts";
import type { Instruction, RefereeOrder, Report } from "./referee.ts";
import { lineUpOf, teamSizeOf, type Tournament } from "./tournament.ts";

/* How a tournament reaches the rooms of its pairings, in whichever process they are. */

const ANSWER_MS = 1000;

/** Gives the new room's id. Each round is on the next map, and so is a pairing that is played again. */
export async function openMatchRoom(tournament: Tournament, id: number, source: MapSource): Promise<string> {
  const { mode, pairings } = tournament;
  const { round, matches } = pairings[id];
  // The host may have deleted or changed a map since the tournament was made.
  const maps = tournament.maps.filter((mapId) => {
    const map = source.get(mapId);
    return map && hasRoomFor(map, findMode(mode)!);
  });
  const options: RoomOptions & RefereeOrder = {
    mode,
    map: maps[(round - 1 + matches.length) % maps.length],
    bots: teamSizeOf(tournament) > 1 ? undefined : 0,
    private: true,
    hold: true,
    label: `Round ${round} of ${tournament.name}`,
    tournament: { id: tournament.id, lineUp: lineUpOf(tournament, id) },
  };
  return (await matchMaker.createRoom(ROOM_NAME, options)).roomId;
}

/** A room that is `silent` is still listed, and may yet answer. */
export async function instructRoom(roomId: string, order: Instruction): Promise<Report | "silent" | "gone"> {
  try {
    if (!(await matchMaker.getRoomById(roomId))) return "gone";
    return await callRoomMethod<Report>(roomId, "instruct", [order], ANSWER_MS);
  } catch {
    return "silent";
  }
}

export async function seatInRoom(roomId: string, arrival: Arrival): Promise<Seat | undefined> {
  const room = await matchMaker.getRoomById(roomId);
  return room ? reserveSeat(room, arrival, undefined, ANSWER_MS) : undefined;
}
