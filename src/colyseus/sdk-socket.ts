import type { Room } from "@colyseus/sdk";

/** What passes between an SDK room and its WebSocket. */
export interface SocketEvents {
  send(frame: Uint8Array): void;
  receive(frame: Uint8Array): void;
  /** `notify` tells the room that the socket has closed. */
  close(notify: () => void): void;
}

/**
 * Puts `tap` between an SDK room and its WebSocket, for which the SDK has no option. Gives the way on to each: `send`
 * writes to the socket, and `receive` hands a frame to the room. The SDK reuses the buffer of a frame that it sends.
 */
export function tapSocket({ connection }: Room, tap: SocketEvents): Pick<SocketEvents, "send" | "receive"> {
  const send = connection.send.bind(connection);
  const { onmessage, onclose } = connection.events;
  connection.send = (frame): void => tap.send(frame);
  connection.events.onmessage = ({ data }: { data: ArrayBuffer }): void => tap.receive(new Uint8Array(data));
  connection.events.onclose = (event: unknown): void => tap.close(() => onclose?.(event));
  return {
    send(frame): void {
      if (connection.isOpen) send(frame);
    },
    receive: (frame) => onmessage?.({ data: frame }),
  };
}
