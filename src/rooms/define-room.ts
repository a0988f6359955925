import { defineRoom, type RegisteredHandler } from "@colyseus/core";
import { MODES } from "../sim/modes/index.ts";
import { GameRoom } from "./game-room.ts";
import { checkMap, parseJoinOptions } from "./options.ts";
import type { RoomServices } from "./services.ts";

/** `GameRoom` as the matchmaker knows it. */
export function defineGameRoom(services: RoomServices): RegisteredHandler {
  class ServedRoom extends GameRoom {
    constructor() {
      super(services);
    }

    /** The only hook that runs before a room is found or made, and Colyseus goes on to use this very object. */
    static override async onAuth(_token: string, raw: object): Promise<boolean> {
      const options = parseJoinOptions(raw);
      checkMap(options, services.maps);
      for (const key of Object.keys(raw)) Reflect.deleteProperty(raw, key);
      Object.assign(raw, options, { mode: options.mode ?? MODES[0].id });
      return true;
    }
  }
  return defineRoom(ServedRoom) as unknown as RegisteredHandler;
}
