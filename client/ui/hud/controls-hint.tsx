import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { FACES } from "../../../src/wire/emotes.ts";
import type { Action } from "../../input/bindings.ts";
import type { DeviceKind } from "../../input/device.ts";
import { settings } from "../../settings.ts";
import { Key } from "../parts/key.tsx";

/** Of play, counted from the end of the countdown or from a respawn. */
const SHOWN_MS = 10_000;

/** Shown in a player's first match. It takes no input, so it is never in the way. */
export function ControlsHint({ device, isLive }: { device: DeviceKind; isLive: boolean }): VNode {
  useEffect(() => {
    const timer = isLive ? setTimeout(() => (settings.knowsControls.value = true), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLive]);
  return (
    <dl class="hint" aria-label="Controls">
      {Object.entries(hints(device)).map(([action, how]) => (
        <div key={action}>
          <dt>{action}</dt>
          <dd>{how}</dd>
        </div>
      ))}
    </dl>
  );
}

function hints(device: DeviceKind): Record<string, ComponentChildren> {
  const keys = (...actions: Action[]): VNode[] =>
    actions.map((action) => <Key code={settings.bindings.value[action][0]} />);
  return {
    keyboard: {
      Move: keys("up", "left", "down", "right"),
      Fire: keys("fire"),
      Special: keys("special"),
      Reload: keys("reload"),
      Emotes: keys(...FACES),
      "Team ping": keys("ping"),
      Scores: keys("scoreboard"),
      "Net graph": keys("netGraph"),
      Menu: <Key code="Escape" />,
    },
    gamepad: {
      Move: <kbd>Left stick</kbd>,
      Aim: <kbd>Right stick</kbd>,
      Fire: <kbd>RT</kbd>,
      Special: <kbd>LT</kbd>,
      Reload: <kbd>X</kbd>,
      Emotes: [<kbd>D-pad</kbd>, <kbd>Y</kbd>, <kbd>B</kbd>],
      "Team ping": <kbd>Press the right stick</kbd>,
    },
    touch: {
      Move: "Drag on the left",
      Fire: "Drag on the right, let go",
      "Quick fire": "Tap on the right",
    },
  }[device];
}
