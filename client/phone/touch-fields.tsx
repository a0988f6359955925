import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice, Field } from "../ui/parts/fields.tsx";
import { hasFullscreen, setFullscreen } from "./fullscreen.ts";
import { STICK_RADII_PX, type StickSize, touchSettings } from "./touch-settings.ts";

const SIZES: Record<StickSize, string> = { small: "Small", medium: "Medium", large: "Large" };

/** What Settings has on a touch device, in place of the keys. */
export function TouchFields(): VNode {
  const { stickSize, floatsSticks, isLeftHanded, vibrates, goesFullscreen } = touchSettings;
  return (
    <>
      <Field label="Stick size">
        <Choice
          label="Stick size"
          look="segments"
          options={Object.keys(STICK_RADII_PX) as StickSize[]}
          value={stickSize.value}
          onChange={(size) => (stickSize.value = size)}
        >
          {(size) => SIZES[size]}
        </Choice>
      </Field>
      <Switch label="Sticks" setting={floatsSticks} off="Fixed" on="Floating" />
      <Switch label="Layout" setting={isLeftHanded} off="Right-handed" on="Left-handed" />
      {"vibrate" in navigator && <Switch label="Vibration" setting={vibrates} off="Off" on="On" />}
      {hasFullscreen && (
        <Switch label="Fullscreen" setting={goesFullscreen} off="Off" on="On" onChange={setFullscreen} />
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
