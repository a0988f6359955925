import { t } from "../../src/language/translate.ts";
import type { EmoteKind } from "../../src/wire/emotes.ts";

export const EMOTE_NAMES: Record<EmoteKind, string> = {
  thumbsUp: t("emote.thumbsUp"),
  happy: t("emote.happy"),
  love: t("emote.love"),
  surprised: t("emote.surprised"),
  sad: t("emote.sad"),
  angry: t("emote.angry"),
  ping: t("emote.ping"),
};
