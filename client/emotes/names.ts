import type { EmoteKind } from "../../src/wire/emotes.ts";

export const EMOTE_NAMES: Record<EmoteKind, string> = {
  thumbsUp: "Thumbs up",
  happy: "Happy",
  love: "Love",
  surprised: "Surprised",
  sad: "Sad",
  angry: "Angry",
  ping: "Team ping",
};
