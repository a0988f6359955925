import type { ListedMap } from "./protocol.ts";

export interface MonitoredMap extends Pick<
  ListedMap,
  "id" | "title" | "author" | "width" | "height" | "maxPlayers"
> {
  /** It is in the database. Otherwise it is a file. */
  published: boolean;
  rotation: boolean;
  /** The ids of the modes whose public rooms take turns on it. */
  modes: string[];
  /** Of its tiles, to tell when its picture is out of date. */
  checksum: number;
}

/** What `GET /monitor/matchmaking/maps` answers. */
export interface MapBoard {
  maps: MonitoredMap[];
  /** Published maps that cannot be played. */
  unserved: { id: string; reason: string }[];
  /** Each message starts with its file's path. */
  fileProblems: { level: "warn" | "error"; message: string }[];
}
