import { PLAYER_KEY_PATTERN } from "../src/wire/protocol.ts";
import { load, save } from "./storage.ts";

/** `crypto.randomUUID` is missing over plain HTTP, which is how a game on a home network is served. */
const FRESH_KEY = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

/** The secret by which a room knows this browser's player again. It is read each time, so that all tabs agree. */
export function playerKey(): string {
  const saved = load("localStorage", "playerKey");
  if (typeof saved === "string" && PLAYER_KEY_PATTERN.test(saved)) return saved;
  save("localStorage", "playerKey", FRESH_KEY);
  return FRESH_KEY;
}
