import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { leave, playQuickly } from "../current-room.ts";
import type { Action } from "../input/bindings.ts";
import { deviceInUse } from "../input/device-in-use.ts";
import { settings } from "../settings.ts";
import { focusOnShow } from "../ui/parts/focus.ts";
import { keyName } from "../ui/parts/key.tsx";
import { type Lesson, LESSONS, lessonsLeft } from "./practice.ts";
import "./coach.css";

function instruction(lesson: Lesson): string {
  const keys = (...actions: Action[]): string =>
    actions.map((action) => keyName(settings.bindings.value[action][0])).join(" ");
  const bush = t("practice.bush");
  return {
    touch: {
      move: t("practice.touch.move"),
      bush,
      aim: t("practice.touch.fire"),
      special: t("practice.touch.special"),
    },
    keyboard: {
      move: t("practice.keys.move", { keys: keys("up", "left", "down", "right") }),
      bush,
      aim: t("practice.keys.fire", { keys: keys("fire") }),
      special: t("practice.keys.special", { keys: keys("special") }),
    },
    gamepad: {
      move: t("practice.pad.move"),
      bush,
      aim: t("practice.pad.fire"),
      special: t("practice.pad.special"),
    },
  }[deviceInUse.value][lesson];
}

/** Takes the score's place in the practice. */
export function Coach({ left }: { left: readonly Lesson[] }): VNode {
  const play = (): void => {
    lessonsLeft.value = undefined;
    playQuickly();
  };
  return (
    <section class="coach" aria-label={t("practice.title")}>
      <b>{left.length > 0 ? `${LESSONS.length - left.length + 1}/${LESSONS.length}` : "✓"}</b>
      <p key={left[0]} role="status">
        {left.length > 0 ? instruction(left[0]) : t("practice.done")}
      </p>
      {left.length > 0 ? (
        <button class="button" onClick={leave}>
          {t("practice.skip")}
        </button>
      ) : (
        <button class="button primary" ref={focusOnShow} onClick={play}>
          {t("action.play")}
        </button>
      )}
    </section>
  );
}
