import type { Readable } from "node:stream";

/** About ten inputs. This much is read as it comes, so ordinary play never waits. */
const AT_ONCE_BYTES: number = 200;
const BYTES_PER_TURN: number = 1024;

/** Reads a burst on a socket a piece at a time, each in its sender's turn. Many sockets' bursts would stall the ticks. */
export function readBurstsInTurns(socket: Readable, takeTurn: () => Promise<void>): void {
  async function readBurst(): Promise<void> {
    do {
      await takeTurn();
      socket.read(Math.min(socket.readableLength, BYTES_PER_TURN));
    } while (socket.readableLength > 0 && !socket.destroyed);
    socket.resume();
  }

  const push = socket.push.bind(socket);
  socket.push = (chunk: Buffer | null): boolean => {
    if (chunk && chunk.length > AT_ONCE_BYTES && !socket.isPaused()) {
      socket.pause();
      void readBurst();
    }
    return push(chunk);
  };
}
