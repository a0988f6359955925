import type { AuthContext, Client, Room } from "@colyseus/core";
import { Removal } from "../wire/protocol.ts";

/** Colyseus gives a client this queue until it has answered the handshake. */
type Joining = Client & { _enqueuedMessages?: unknown[] };

/**
 * Colyseus's reconnection, with two gaps closed. It spends a token before the client has the next, and holds no seat for
 * a client that drops in between, so here the old token works until the handshake is answered. And it closes a
 * connection whose token is used elsewhere as if it had failed, so here that connection is told why.
 */
export class HeldSeats {
  readonly #room: Room;
  /** By `sessionId`: a reconnection whose handshake is unanswered, and the token that it came with. */
  readonly #unconfirmed = new Map<string, { client: Client; oldToken: string }>();

  constructor(room: Room) {
    this.#room = room;
    room["_events"].on("leave", ({ sessionId }: Client) => this.#unconfirmed.delete(sessionId));

    const checkToken = room.checkReconnectionToken.bind(room);
    room.checkReconnectionToken = (given: string): string => {
      const token = this.#newest(given);
      const holder = token === given && room.clients.find((client) => client.reconnectionToken === token);
      if (holder) holder.leave(Removal.replaced);
      return checkToken(token);
    };

    const hasSeat = room.hasReservedSeat.bind(room);
    room.hasReservedSeat = (sessionId: string, given?: string): boolean =>
      hasSeat(sessionId, given && this.#newest(given));

    const onJoin = room["_onJoin"].bind(room);
    room["_onJoin"] = async (
      client: Client,
      context: AuthContext,
      options?: { reconnectionToken?: string },
    ): Promise<void> => {
      const oldToken = options?.reconnectionToken;
      await onJoin(client, context, { ...options, reconnectionToken: oldToken && this.#newest(oldToken) });
      if (oldToken) this.#unconfirmed.set(client.sessionId, { client, oldToken });
    };
  }

  /** The client has answered the handshake, so it has its new token. */
  confirm(client: Client): void {
    this.#unconfirmed.delete(client.sessionId);
  }

  /** Colyseus calls `onLeave` if the client stays away. */
  hold(client: Joining, seconds: number): void {
    if (this.#unconfirmed.has(client.sessionId)) client._enqueuedMessages = undefined;
    // This rejects when time runs out, and at once for a client that dropped while it was first joining.
    this.#room.allowReconnection(client, seconds).catch(() => {});
  }

  release(sessionId: string): void {
    const held: [sessionId: string, waiting: { reject(): void }][] = Object.values(
      this.#room["_reconnections"],
    );
    for (const [id, waiting] of held) if (id === sessionId) waiting.reject();
  }

  #newest(token: string): string {
    for (const { client, oldToken } of this.#unconfirmed.values()) {
      if (oldToken === token) return client.reconnectionToken;
    }
    return token;
  }
}
