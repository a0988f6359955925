import { LocalPresence, matchMaker, type Presence } from "@colyseus/core";
import { LocalRoomList, type RoomList } from "../../colyseus/room-list.ts";

/** What a process tells the others of its room for more. */
export interface Vacancy {
  takesRooms: boolean;
  /** Rooms that would make way for a player's, if it is full. */
  unusedRooms: number;
}

/** The processes that share matchmaking. */
export interface Cluster {
  presence: Presence;
  driver: RoomList;
  /** False while the shared store cannot be reached, or answers with errors. */
  isUp(): boolean;
  /** Call it once the matchmaker is ready. From then on the others may send rooms here. */
  announce(vacancy: () => Vacancy): Promise<void>;
  /** Where the next room should go. If none takes rooms, the one with the most that could make way, or else this one. */
  chooseProcess(): string;
  /** Until the others are next heard from, new rooms stay here. */
  forgetOthers(): void;
  /** Keeps quick play and new rooms from a process that did not answer, for as long as it takes to be found dead. */
  suspect(processId: string): void;
  isSuspect(processId: string): boolean;
  /** Runs `work` while no other process does so under the same name. */
  withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  close(): void;
}

export function singleProcess(): Cluster {
  return {
    presence: new LocalPresence(),
    driver: new LocalRoomList(),
    isUp: () => true,
    announce: () => Promise.resolve(),
    chooseProcess: () => matchMaker.processId,
    forgetOthers(): void {},
    suspect(): void {},
    isSuspect: () => false,
    withLock: (_name, work) => work(),
    close(): void {},
  };
}
