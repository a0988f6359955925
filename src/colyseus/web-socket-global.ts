import { WebSocket } from "ws";

/** Colyseus reads `WebSocket.OPEN` from the global scope when a client reconnects, and Node 20 has no such global. */
export function provideWebSocketGlobal(): void {
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
}
