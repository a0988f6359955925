import { type IRoomCache, LocalDriver, matchMaker, type MatchMakerDriver } from "@colyseus/core";
import { type Listing, ROOM_NAME } from "../wire/protocol.ts";

export type PublicRoom = IRoomCache<Listing> & { metadata: Listing };

/** What someone wants of an open room. */
export interface Wish {
  mode: string;
  /** Unset, any. */
  map?: string | undefined;
  freeSeats: number;
}

/** Colyseus's list of rooms, whose own `query` reads every room, with ways to read only what is needed. */
export interface RoomList extends MatchMakerDriver {
  /** The fullest first. */
  findOpen(wish: Wish, most: number): Promise<PublicRoom[]>;
  /** The open ones first. A long read waits for `takeTurn` before each of its steps. */
  listPublic(most: number, takeTurn: () => Promise<void>): Promise<PublicRoom[]>;
}

export function roomList(): RoomList {
  return matchMaker.driver as RoomList;
}

export function isPublic(room: IRoomCache): room is PublicRoom {
  return room.name === ROOM_NAME && !room.private && room.metadata !== undefined;
}

export function isOpen(room: IRoomCache): room is PublicRoom {
  return isPublic(room) && room.metadata.open && !room.locked;
}

export function freeSeats({ metadata }: PublicRoom): number {
  return Math.max(0, metadata.seats - metadata.people);
}

export function suits(room: IRoomCache, wish: Wish): room is PublicRoom {
  if (!isOpen(room)) return false;
  const { mode, map } = room.metadata;
  return mode === wish.mode && map === (wish.map ?? map) && freeSeats(room) >= wish.freeSeats;
}

/** One process has few enough rooms to look at them all. */
export class LocalRoomList extends LocalDriver implements RoomList {
  async findOpen(wish: Wish, most: number): Promise<PublicRoom[]> {
    const found = this.rooms.filter((room) => suits(room, wish));
    return found.sort((a, b) => freeSeats(a) - freeSeats(b)).slice(0, most);
  }

  async listPublic(most: number): Promise<PublicRoom[]> {
    const found = this.rooms.filter(isPublic);
    return found.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))).slice(0, most);
  }
}
