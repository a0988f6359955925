import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import type { RelayedEmote } from "../../src/wire/emotes.ts";
import { settings } from "../settings.ts";
import { Choice, Field } from "../ui/parts/fields.tsx";
import { me, readout } from "../ui/readout.ts";
import "./emotes.css";

const SHOWN = { all: t("emote.all"), pings: t("emote.pingsOnly"), none: t("emote.none") };

/** By name, which no two people in a room share, and which outlasts leaving and coming back. */
const mutedNames: Signal<readonly string[]> = signal([]);

/** One's own always show. */
export function isMuted({ sessionId, kind }: RelayedEmote): boolean {
  if (sessionId === me.value?.sessionId) return false;
  const sender = readout.match.value?.roster.find((member) => member.sessionId === sessionId);
  const shown = settings.emotes.value;
  if (!sender || mutedNames.value.includes(sender.name)) return true;
  return shown === "none" || (shown === "pings" && kind !== "ping");
}

export function EmoteSetting(): VNode {
  const label = t("emote.fromOthers");
  return (
    <Field label={label}>
      <Choice
        label={label}
        look="segments"
        options={Object.keys(SHOWN) as (keyof typeof SHOWN)[]}
        value={settings.emotes.value}
        onChange={(value) => (settings.emotes.value = value)}
      >
        {(option) => SHOWN[option]}
      </Choice>
    </Field>
  );
}

export function MuteList(): VNode | null {
  const others = readout.match.value?.roster.filter(
    (each) => !each.bot && !each.spectator && each !== me.value,
  );
  if (!others?.length) return null;
  const setMuted = (name: string, mutes: boolean): void => {
    mutedNames.value = mutedNames.value.filter((other) => other !== name).concat(mutes ? name : []);
  };
  return (
    <Field label={t("emote.mute")}>
      <div class="mute-list">
        {others.map(({ sessionId, name }) => (
          <label key={sessionId}>
            <input
              type="checkbox"
              checked={mutedNames.value.includes(name)}
              onChange={(event) => setMuted(name, event.currentTarget.checked)}
            />
            <bdi>{name}</bdi>
          </label>
        ))}
      </div>
    </Field>
  );
}
