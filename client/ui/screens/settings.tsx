import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { EmoteSetting } from "../../emotes/muting.tsx";
import { EMOTE_NAMES } from "../../emotes/names.ts";
import {
  type Action,
  ACTIONS,
  DEFAULT_BINDINGS,
  mouseCode,
  rebind,
  whyUnbindable,
} from "../../input/bindings.ts";
import { deviceInUse } from "../../input/device-in-use.ts";
import { LanguageField } from "../../language/language-field.tsx";
import { TouchFields } from "../../phone/touch-fields.tsx";
import { hasTriedPractice } from "../../practice/practice.ts";
import { QUALITIES, settings } from "../../settings.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Choice, Field, Slider } from "../parts/fields.tsx";
import { keyName } from "../parts/key.tsx";

const LABELS: Record<Action, string> = {
  up: t("control.up"),
  left: t("control.left"),
  down: t("control.down"),
  right: t("control.right"),
  fire: t("control.fire"),
  special: t("control.special"),
  reload: t("control.reload"),
  scoreboard: t("control.scores"),
  netGraph: t("control.netGraph"),
  ...EMOTE_NAMES,
};

const REFUSALS: Record<NonNullable<ReturnType<typeof whyUnbindable>>, string> = {
  modifier: t("settings.modifierKey"),
  sideButton: t("settings.sideButton"),
  unknown: t("settings.unknownKey"),
};

export function Settings(): VNode {
  const { volume, quality, bindings, knowsControls } = settings;
  // Read once, so that the dialog does not change under the pointer on a device that has both.
  const [isByTouch] = useState(() => deviceInUse.peek() === "touch");
  return (
    <Dialog title={t("settings.title")}>
      <Slider
        label={t("settings.volume")}
        shown={`${Math.round(volume.value * 100)}%`}
        value={volume.value}
        max={1}
        step={0.05}
        onChange={(value) => (volume.value = value)}
      />
      <div class="field-grid">
        <Field label={t("settings.quality")}>
          <Choice
            label={t("settings.quality")}
            look="segments"
            options={QUALITIES}
            value={quality.value}
            onChange={(value) => (quality.value = value)}
          >
            {(option) => t(`quality.${option}`)}
          </Choice>
        </Field>
        <EmoteSetting />
        <LanguageField />
        {isByTouch && <TouchFields />}
      </div>
      {!isByTouch && (
        <Field label={t("settings.keys")}>
          <div class="bindings">
            {ACTIONS.map((action) => (
              <div key={action} class="row">
                <span>{LABELS[action]}</span>
                {bindings.value[action].map((_, place) => (
                  <Binding key={place} action={action} place={place} />
                ))}
              </div>
            ))}
          </div>
        </Field>
      )}
      <div class="row even">
        {!isByTouch && (
          <button class="button" onClick={() => (bindings.value = DEFAULT_BINDINGS)}>
            {t("settings.resetKeys")}
          </button>
        )}
        <button
          class="button"
          disabled={!knowsControls.value}
          onClick={() => (knowsControls.value = hasTriedPractice.value = false)}
        >
          {t("settings.showHints")}
        </button>
      </div>
    </Dialog>
  );
}

/** Safari gives a clicked button no focus, and takes away any that it had. Losing it is what ends the listening. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  (event.currentTarget as HTMLElement).focus();
}

/** Press it, then the new key, or click it again with the new mouse button. Escape keeps the old one. */
function Binding({ action, place }: { action: Action; place: number }): VNode {
  const { bindings } = settings;
  const [isListening, setListening] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const name = keyName(bindings.value[action][place]);
  const take = (event: Event, code: string): void => {
    event.preventDefault();
    const reason = whyUnbindable(code);
    if (reason) return setRefusal(REFUSALS[reason]);
    if (code !== "Escape") bindings.value = rebind(bindings.value, action, place, code);
    setListening(false);
  };
  useLayoutEffect(() => {
    if (!isListening) return undefined;
    const onKey = (event: KeyboardEvent): unknown => event.repeat || take(event, event.code);
    // Anywhere on the page, or the browser would leave it.
    const onMouseUp = (event: MouseEvent): unknown =>
      whyUnbindable(mouseCode(event)) && take(event, mouseCode(event));
    addEventListener("keydown", onKey);
    addEventListener("mouseup", onMouseUp);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("mouseup", onMouseUp);
      setRefusal(undefined);
    };
  }, [isListening]);
  const onMouse = (event: MouseEvent): void => {
    event.preventDefault();
    // `detail` counts the clicks of a double click, and is 0 for a gamepad's press.
    if (event.button === 0 && event.detail > 1) return;
    const isByMouse = event.detail > 0 && (event as PointerEvent).pointerType !== "touch";
    if (isListening && isByMouse) take(event, mouseCode(event));
    else if (event.button === 0) setListening(!isListening);
  };
  return (
    <>
      <button
        class={isListening ? "key listening" : "key"}
        aria-label={`${LABELS[action]}: ${name}`}
        onMouseDown={keepFocus}
        onClick={onMouse}
        onAuxClick={onMouse}
        onContextMenu={(event) => event.preventDefault()}
        onBlur={() => setListening(false)}
      >
        {isListening ? t("settings.pressKey") : name}
      </button>
      {refusal && (
        <small class="refusal" role="alert">
          {refusal}
        </small>
      )}
    </>
  );
}
