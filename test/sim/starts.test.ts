import { expect, test } from "vitest";
import { shippedMaps } from "../../scripts/bot-match.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { startMatch } from "../../src/sim/match.ts";
import { showdown } from "../../src/sim/modes/showdown.ts";
import { addPlayer } from "../../src/sim/players.ts";
import { createWorld } from "../../src/sim/world.ts";

// Nobody should begin a showdown between two rifles. The duelling map has no room to spare.
test.each(shippedMaps().filter(({ id }) => id !== "courtyard"))(
  "a full free-for-all on $id starts 8 tiles apart",
  (map) => {
    for (let seed = 0; seed < 20; seed++) {
      const world = createWorld(map, showdown, seed);
      const players = Array.from({ length: map.maxPlayers }, () => addPlayer(world, CHARACTERS[0]));
      startMatch(world);
      const gaps = players.flatMap((a, index) =>
        players.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      expect(Math.min(...gaps) / 512).toBeGreaterThanOrEqual(8);
    }
  },
);
