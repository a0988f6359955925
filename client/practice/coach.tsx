import type { VNode } from "preact";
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
  const bush = "Walk into a bush. It hides you until you fire.";
  return {
    touch: {
      move: "Drag the blue stick to move.",
      bush,
      aim: "Drag the red stick to aim, and let go to fire. Hit the bot.",
      special: "Hits charge your special. Once the bolt is lit, drag it and let go.",
    },
    keyboard: {
      move: `Move with ${keys("up", "left", "down", "right")}.`,
      bush,
      aim: `Aim with the mouse, and fire with ${keys("fire")}. Hit the bot.`,
      special: `Hits charge your special. Once the bolt is lit, use it with ${keys("special")}.`,
    },
    gamepad: {
      move: "Move with the left stick.",
      bush,
      aim: "Aim with the right stick, and fire with RT. Hit the bot.",
      special: "Hits charge your special. Once the bolt is lit, use it with LT.",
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
    <section class="coach" aria-label="Practice">
      <b>{left.length > 0 ? `${LESSONS.length - left.length + 1}/${LESSONS.length}` : "✓"}</b>
      <p key={left[0]} role="status">
        {left.length > 0 ? instruction(left[0]) : "That is all you need. You are ready for a match."}
      </p>
      {left.length > 0 ? (
        <button class="button" onClick={leave}>
          Skip
        </button>
      ) : (
        <button class="button primary" ref={focusOnShow} onClick={play}>
          Play
        </button>
      )}
    </section>
  );
}
