import { expect, test } from "vitest";
import { shippedMaps } from "../../scripts/bot-match.ts";
import { rotationOf } from "../../src/rooms/match/map-choice.ts";
import { isMarked, PLACE_KINDS } from "../../src/sim/terrain/places.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { startMatch } from "../../src/sim/match.ts";
import { showdown } from "../../src/sim/modes/showdown.ts";
import { addPlayer } from "../../src/sim/players.ts";
import { createWorld } from "../../src/sim/world.ts";

// Nobody should begin a showdown between two rifles. The duelling map has no room to spare.
// A map that is drawn round goals or a zone starts each team together, so quick play must not pick it for one.
const maps = shippedMaps();
const inRotation = rotationOf({ list: () => maps, get: () => undefined } as any, showdown);
const isForTeams = (map: TileMap) => PLACE_KINDS.some((kind) => isMarked(map.places, kind));

test.each(maps.filter((map) => map.id !== "courtyard" && (!isForTeams(map) || inRotation.includes(map))))(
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
