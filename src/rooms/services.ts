import type { Logger } from "pino";
import type { DatagramListener, Path } from "../datagrams/channel.ts";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import type { MatchRecord } from "../storage/match-store.ts";

export interface MapSource {
  list(): TileMap[];
  get(id: string): TileMap | undefined;
}

/** What rooms need from the process that runs them. */
export interface RoomServices {
  readonly maps: MapSource;
  readonly datagrams: DatagramListener;
  readonly log: Pick<Logger, "info" | "warn" | "error">;
  /** Called for every tick and every frame, so each call must be cheap. */
  readonly meter: {
    tick(durationMs: number, latenessMs: number): void;
    /** `path` is the one that brought it first. */
    frameIn(path: Path): void;
    bytesIn(count: number, path: Path): void;
    bytesOut(count: number, path: Path): void;
    droppedInputs(count: number): void;
    refused(reason: string): void;
  };
  /** Takes a match that is over, and returns at once. Its replay may still be being compressed. */
  keepMatch(record: MatchRecord, replay: Promise<Uint8Array> | undefined): void;
  /** Throws to refuse a new room. `options` are those that `onCreate` was given. */
  admitRoom(room: object, options: unknown): void;
  /** Resolves when work may be done for whoever opened this socket. The time that it takes is charged to them. */
  takeTurn(socket: object): Promise<void>;
  /** For work that is done for them on another thread. */
  charge(socket: object, costMs: number): void;
}
