import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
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
      <HintList place="over-move" hints={{ [t("control.move")]: t("control.dragToMove") }} />
      <HintList
        place="over-fire"
        hints={{
          [t("control.fire")]: t("control.dragToFire"),
          [t("control.quickFire")]: t("control.tap"),
          [t("control.special")]: t("control.dragBolt"),
        }}
      />
    </>
  );
}

function HintList({ hints, place = "" }: { hints: Hints; place?: string }): VNode {
  return (
    <dl class={`hint ${place}`} aria-label={t("control.title")}>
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
      [t("control.move")]: <kbd>{t("control.leftStick")}</kbd>,
      [t("control.aim")]: <kbd>{t("control.rightStick")}</kbd>,
      [t("control.fire")]: <kbd>RT</kbd>,
      [t("control.special")]: <kbd>LT</kbd>,
      [t("control.reload")]: reloads && <kbd>X</kbd>,
      [t("emote.title")]: [<kbd>{t("control.dPad")}</kbd>, <kbd>Y</kbd>, <kbd>B</kbd>],
      [t("emote.ping")]: hasTeammates && <kbd>{t("control.pressRightStick")}</kbd>,
    };
  return {
    [t("control.move")]: keys("up", "left", "down", "right"),
    [t("control.fire")]: keys("fire"),
    [t("control.special")]: keys("special"),
    [t("control.reload")]: reloads && keys("reload"),
    [t("emote.title")]: keys(...FACES),
    [t("emote.ping")]: hasTeammates && keys("ping"),
    [t("control.scores")]: keys("scoreboard"),
    [t("menu.title")]: <Key code="Escape" />,
  };
}
