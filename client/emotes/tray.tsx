import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { type EmoteKind, FACES } from "../../src/wire/emotes.ts";
import type { Controls } from "../input/controls.ts";
import { deviceInUse } from "../input/device-in-use.ts";
import { settings } from "../settings.ts";
import { Key } from "../ui/parts/key.tsx";
import { emoteSvg } from "./art.ts";
import { EMOTE_NAMES } from "./names.ts";
import "./emotes.css";

/** A button that opens the emotes. A ping then takes one more tap, on the ground. */
export function EmoteTray({ controls, hasTeammates }: { controls: Controls; hasTeammates: boolean }): VNode {
  const step = useSignal<"closed" | "choosing" | "placing">("closed");
  const kinds: readonly EmoteKind[] = hasTeammates ? [...FACES, "ping"] : FACES;
  const choose = (emote: EmoteKind): void => {
    step.value = emote === "ping" ? "placing" : "closed";
    if (emote !== "ping") controls.touch.tap({ emote });
  };
  const place = (event: PointerEvent): void => {
    // Or the arena beneath would take it as an attack.
    event.preventDefault();
    controls.touch.tap({ emote: "ping", pingAt: { x: event.clientX, y: event.clientY } });
    step.value = "closed";
  };
  return (
    <div class="emotes">
      {step.value === "placing" && (
        <div class="ping-target" onPointerDown={place}>
          <p>{t("emote.choosePlace")}</p>
        </div>
      )}
      <EmoteButton
        kind={step.value === "placing" ? "ping" : "happy"}
        label={t("emote.title")}
        isExpanded={step.value !== "closed"}
        onPress={() => (step.value = step.value === "closed" ? "choosing" : "closed")}
      />
      {step.value === "choosing" && (
        <div class="emote-tray" role="group" aria-label={t("emote.title")}>
          {kinds.map((kind) => (
            <EmoteButton key={kind} kind={kind} label={EMOTE_NAMES[kind]} onPress={() => choose(kind)}>
              {deviceInUse.value === "keyboard" && <Key code={settings.bindings.value[kind][0]} />}
            </EmoteButton>
          ))}
        </div>
      )}
    </div>
  );
}

interface ButtonProps {
  kind: EmoteKind;
  label: string;
  isExpanded?: boolean;
  onPress: () => void;
  children?: ComponentChildren;
}

/** It acts as the pointer lands, since a finger makes no click while another holds a stick. A key's click has no `detail`. */
function EmoteButton({ kind, label, isExpanded, onPress, children }: ButtonProps): VNode {
  const onPointerDown = (event: PointerEvent): void => {
    event.preventDefault();
    onPress();
  };
  return (
    <button
      class="button square"
      aria-label={label}
      aria-expanded={isExpanded}
      title={label}
      onPointerDown={onPointerDown}
      onClick={(event) => event.detail === 0 && onPress()}
    >
      <span dangerouslySetInnerHTML={{ __html: emoteSvg(kind) }} />
      {children}
    </button>
  );
}
