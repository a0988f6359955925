// The Colyseus load test and its terminal dashboard, with the same bots as `tickfire swarm`.
import { cli } from "@colyseus/loadtest";
import { CHARACTERS } from "../src/sim/characters.ts";
import { ROOM_NAME } from "../src/wire/protocol.ts";
import { Pilot } from "./swarm/pilot.ts";

if (!process.stdout.isTTY) {
  console.error("The dashboard needs a terminal. Without one, run: npx tickfire swarm");
  process.exit(1);
}

// It reads its options from the command line, and has no other way to be given defaults.
for (const [flag, value] of Object.entries({ "--room": ROOM_NAME, "--numClients": "30", "--delay": "50" })) {
  if (!process.argv.some((argument) => argument.split("=")[0] === flag)) process.argv.push(flag, value);
}

cli(async ({ endpoint, roomId, clientId }) => {
  const options = {
    name: `Load ${clientId + 1}`,
    character: CHARACTERS[clientId % CHARACTERS.length].id,
    mode: "deathmatch",
  };
  const pilot = new Pilot(endpoint, { options, roomId }, clientId);
  await pilot.joined;
  const { status } = pilot.session;
  if (status.is !== "failed") return;
  pilot.stop();
  throw new Error(`${status.failure}: ${status.detail}`);
});
