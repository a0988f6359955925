import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Character, hasMagazine } from "../../../src/sim/characters.ts";
import { FACES } from "../../../src/wire/emotes.ts";
import type { Action } from "../../input/bindings.ts";
import { deviceInUse } from "../../input/device-in-use.ts";
import { settings } from "../../settings.ts";
import { Key } from "../parts/key.tsx";

/** Of play, counted from the end of the countdown or from a respawn. */
const SHOWN_MS = 10_000;

interface Props {
  character: Character;
  hasTeammates: boolean;
  isLive: boolean;
}

/** How to do each thing. One that does not apply is false. */
type Hints = Record<string, ComponentChildren>;

/** Shown in a player's first match. It takes no input, so it is never in the way. */
export function ControlsHint(props: Props): VNode {
  useEffect(() => {
    const timer = props.isLive
      ? setTimeout(() => (settings.knowsControls.value = true), SHOWN_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [props.isLive]);
  if (deviceInUse.value !== "touch") return <HintList hints={buttonHints(props)} />;
  return (
    <>
      <HintList place="over-move" hints={{ Move: "Drag on this side" }} />
      <HintList
        place="over-fire"
        hints={{ Fire: "Drag here, then let go", "Quick fire": "Tap here", Special: "Drag the lit bolt" }}
      />
    </>
  );
}

function HintList({ hints, place = "" }: { hints: Hints; place?: string }): VNode {
  return (
    <dl class={`hint ${place}`} aria-label="Controls">
      {Object.entries(hints).map(
        ([action, how]) =>
          how && (
            <div key={action}>
              <dt>{action}</dt> <dd>{how}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function buttonHints({ character, hasTeammates }: Props): Hints {
  const reloads = hasMagazine(character) && character.reserve > 0;
  const keys = (...actions: Action[]): VNode[] =>
    actions.map((action) => <Key code={settings.bindings.value[action][0]} />);
  if (deviceInUse.value === "gamepad")
    return {
      Move: <kbd>Left stick</kbd>,
      Aim: <kbd>Right stick</kbd>,
      Fire: <kbd>RT</kbd>,
      Special: <kbd>LT</kbd>,
      Reload: reloads && <kbd>X</kbd>,
      Emotes: [<kbd>D-pad</kbd>, <kbd>Y</kbd>, <kbd>B</kbd>],
      "Team ping": hasTeammates && <kbd>Press the right stick</kbd>,
    };
  return {
    Move: keys("up", "left", "down", "right"),
    Fire: keys("fire"),
    Special: keys("special"),
    Reload: reloads && keys("reload"),
    Emotes: keys(...FACES),
    "Team ping": hasTeammates && keys("ping"),
    Scores: keys("scoreboard"),
    Menu: <Key code="Escape" />,
  };
}
