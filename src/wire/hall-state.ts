import { type MapSchema, schema, type SchemaType, t } from "@colyseus/schema";
import type { ServedTournament } from "./tournament.ts";

/** A `ServedTournament` as JSON in pieces, so that a patch holds only the entrants and pairings that changed. */
export const HallState = schema(
  {
    details: t.string(),
    entrants: t.map("string"),
    pairings: t.map("string"),
    /** By `sessionId`, the entrant that each connection is. */
    sessions: t.map("number"),
    /** Counts seconds, so that a client can tell a quiet hall from a dead socket. */
    seconds: t.number(),
  },
  "Hall",
);
export type HallState = SchemaType<typeof HallState>;

export function writeHall(state: HallState, { entrants, pairings, ...details }: ServedTournament): void {
  state.details = JSON.stringify(details);
  writePieces(state.entrants, entrants);
  writePieces(state.pairings, pairings);
}

export function readHall({ details, entrants, pairings }: HallState): ServedTournament {
  return { ...JSON.parse(details), entrants: readPieces(entrants), pairings: readPieces(pairings) };
}

function writePieces(pieces: MapSchema<string>, values: readonly { id: number }[]): void {
  const wanted = new Map(values.map((value) => [`${value.id}`, JSON.stringify(value)]));
  for (const key of Array.from(pieces.keys())) if (!wanted.has(key)) pieces.delete(key);
  for (const [key, text] of wanted) if (pieces.get(key) !== text) pieces.set(key, text);
}

function readPieces(pieces: MapSchema<string>): { id: number }[] {
  return Array.from(pieces.values(), (text): { id: number } => JSON.parse(text)).sort((a, b) => a.id - b.id);
}
