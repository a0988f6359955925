/* What the netcode needs of a datagram transport. WebRTC gives it in play, and the net lab gives a simulated one. */

/** Unordered and unreliable. Neither call throws, and `send` does nothing until the channel has opened. */
export interface DatagramChannel {
  /** Gives whether the datagram left. */
  send(datagram: Uint8Array): boolean;
  close(): void;
}

export type OnDatagram = (datagram: Uint8Array) => void;

/** The client's end. `signal` takes an offer to the server by WebSocket, and brings back the answer. */
export type Dial = (
  signal: (offer: string) => Promise<string>,
  onDatagram: OnDatagram,
) => Promise<DatagramChannel>;

/** The server's end. */
export interface DatagramListener {
  isAvailable(): Promise<boolean>;
  /** Rejects with the reason if it cannot answer the offer. */
  accept(offer: string, onDatagram: OnDatagram): Promise<{ answer: string; channel: DatagramChannel }>;
}

/** How a frame reached the other end. */
export type Path = "websocket" | "datagrams";

/** The WebSocket messages that set datagrams up. */
export const Signal = {
  /** The client asks, and the server says whether it has datagrams. The server's frames are numbered from its reply on. */
  begin: "datagrams",
  /** A request, which is answered with the server's description. */
  offer: "offer",
  /** The share of packets that the client reckons are lost, for the monitor. */
  loss: "loss",
} as const;

/** Both ends make this channel by themselves, which saves a round trip. */
export const CHANNEL_ID: number = 0;
/** Past this the path is dead or choked, and anything queued behind it would arrive too late to help. */
export const MAX_BUFFERED_BYTES: number = 2048;
