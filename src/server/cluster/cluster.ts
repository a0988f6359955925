import { LocalDriver, LocalPresence, type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core";

/** The processes that share matchmaking. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  /** False while the shared store cannot be reached. */
  isUp(): boolean;
  /** Call it once the matchmaker is ready. From then on the others may send rooms here while `takesRooms()`. */
  announce(takesRooms: () => boolean): Promise<void>;
  /** Where the next room should go. This process, if none takes rooms: it then refuses with its own reason. */
  chooseProcess(): string;
  /** Until the others are next heard from, new rooms stay here. */
  forgetOthers(): void;
  close(): void;
}

export function singleProcess(): Cluster {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    isUp: () => true,
    announce: () => Promise.resolve(),
    chooseProcess: () => matchMaker.processId,
    forgetOthers(): void {},
    close(): void {},
  };
}
