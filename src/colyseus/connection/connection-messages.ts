import type { Client, MessageContext, Room } from "@colyseus/core";
import { Signal } from "../../datagrams/channel.ts";
import type { RoomServices } from "../../rooms/services.ts";
import type { ClientConnection } from "./client-connection.ts";

/** A peer's certificate and handshakes take about this long, on the library's own threads, where no turn times them. */
export const PEER_COST_MS: number = 5;

const connectionOf = (client: Client): ClientConnection => client.userData as ClientConnection;

/** Hands each connection the messages that are about itself, and not about the game. */
export function routeConnectionMessages(room: Pick<Room, "onMessage">, services: RoomServices): void {
  room.onMessage("pong", (client: Client, nonce: unknown) => connectionOf(client).onPongMessage(nonce));
  room.onMessage(Signal.loss, (client: Client, loss: unknown) => connectionOf(client).signaling.report(loss));
  room.onMessage(Signal.begin, (client: Client) =>
    connectionOf(client).signaling.begin((isAvailable) => client.send(Signal.begin, isAvailable)),
  );
  room.onMessage(Signal.offer, (client: Client, offer: unknown, context: MessageContext) =>
    connectionOf(client)
      .signaling.answer(offer)
      .then((answer) => (services.charge(client.ref, PEER_COST_MS), answer))
      .catch((error: Error) => context.reject(error.message)),
  );
}
