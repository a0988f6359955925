import { Client, type SeatReservation } from "@colyseus/sdk";
import { NetworkSimulator } from "../../../client/net/connection/network-simulator.ts";
import { ServerConnection } from "../../../client/net/connection/server-connection.ts";
import { dialFromNode } from "../../../src/datagrams/native-dialer.ts";
import type { GameState, InputState } from "../../../src/wire/state.ts";
import { steer } from "./steering.ts";

/** One of the crowd, on the page's own connection, with 80 ms of ping, 2% loss and real datagrams. Gives a way to end it. */
export async function playOnLossyLink(
  url: string,
  place: SeatReservation,
  seed: number,
): Promise<() => void> {
  const room = await new Client(url).consumeSeatReservation<GameState>(place);
  const simulator = new NetworkSimulator();
  simulator.seed = seed;
  simulator.conditions = { delayMs: 40, jitterMs: 5, loss: { share: 0.02, runLength: 1 } };
  const connection = new ServerConnection(room, simulator, { dial: dialFromNode, lastLossAt: Date.now() });
  const input = room.input<InputState>();
  Object.assign(input.data, { fire: true, special: true });
  room.reconnection.enabled = false;
  let step = seed;
  room.onStateChange((state) => {
    connection.onPatch(0, performance.now());
    steer(input.data, state, room.sessionId, seed, ++step);
    input.send();
  });
  return () => {
    connection.close();
    void room.leave(false);
  };
}
