import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { Choice, Field } from "../ui/parts/fields.tsx";
import { hasFullscreen, setFullscreen } from "./fullscreen.ts";
import { STICK_RADII_PX, type StickSize, touchSettings } from "./touch-settings.ts";

const SIZES: Record<StickSize, string> = {
  small: t("settings.small"),
  medium: t("settings.medium"),
  large: t("settings.large"),
};

/** What Settings has on a touch device, in place of the keys. */
export function TouchFields(): VNode {
  const { stickSize, floatsSticks, isLeftHanded, vibrates, goesFullscreen } = touchSettings;
  return (
    <>
      <Field label={t("settings.stickSize")}>
        <Choice
          label={t("settings.stickSize")}
          look="segments"
          options={Object.keys(STICK_RADII_PX) as StickSize[]}
          value={stickSize.value}
          onChange={(size) => (stickSize.value = size)}
        >
          {(size) => SIZES[size]}
        </Choice>
      </Field>
      <Switch
        label={t("settings.sticks")}
        setting={floatsSticks}
        off={t("settings.fixed")}
        on={t("settings.floating")}
      />
      <Switch
        label={t("settings.layout")}
        setting={isLeftHanded}
        off={t("settings.rightHanded")}
        on={t("settings.leftHanded")}
      />
      {"vibrate" in navigator && (
        <Switch
          label={t("settings.vibration")}
          setting={vibrates}
          off={t("settings.off")}
          on={t("settings.on")}
        />
      )}
      {hasFullscreen && (
        <Switch
          label={t("settings.fullscreen")}
          setting={goesFullscreen}
          off={t("settings.off")}
          on={t("settings.on")}
          onChange={setFullscreen}
        />
      )}
    </>
  );
}

interface SwitchProps {
  label: string;
  setting: Signal<boolean>;
  off: string;
  on: string;
  onChange?: (isOn: boolean) => void;
}

function Switch({ label, setting, off, on, onChange }: SwitchProps): VNode {
  const choose = (isOn: boolean): void => {
    setting.value = isOn;
    onChange?.(isOn);
  };
  return (
    <Field label={label}>
      <Choice label={label} look="segments" options={[false, true]} value={setting.value} onChange={choose}>
        {(isOn) => (isOn ? on : off)}
      </Choice>
    </Field>
  );
}
