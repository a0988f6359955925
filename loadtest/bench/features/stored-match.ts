import { randomBytes } from "node:crypto";
import { random } from "../../../src/sim/random.ts";
import type { MatchRecord } from "../../../src/storage/match-store.ts";

/** Three people and three bots. One name is a guest's, and the others are seldom seen twice. */
export function storedMatch(number: number, total: number): MatchRecord {
  const unique = (seat: number): string => Math.floor(random(number, seat) * 36 ** 6).toString(36);
  const regular = number < total / 10 ? "Oldtimer" : number % 20_000 === 0 ? "Seldom Seen" : unique(1);
  const names = [`Player ${10 + (number % 90)}`, regular, unique(2), "Axle", "Blip", "Cog"];
  const players = names.map((name, seat) => {
    const figures = { kills: 3, deaths: 2, damage: 12_345, figures: { gems: 4 } };
    return {
      name,
      character: "gunner",
      team: seat % 2,
      seat,
      bot: seat > 2,
      left: false,
      place: 1 + (seat % 2),
      ...figures,
    };
  });
  const outcome = { durationMs: 150_000, reason: "time", winner: 0, scores: [10, 4], best: 0, players };
  const id = randomBytes(16).toString("hex");
  return {
    private: false,
    result: { id, mode: "gems", map: "arena", endedAt: new Date().toISOString(), ...outcome },
  };
}
