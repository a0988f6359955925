import type { VNode } from "preact";
import type { Touch } from "../../input/touch.ts";
import { Icon } from "../parts/icon.tsx";

/** Each rests in its corner until a finger lands, and then sits at its origin. */
export function Sticks({ touch }: { touch: Touch }): VNode {
  return (
    <>
      <div class="stick-rest" data-rest="move" />
      <div class="stick-rest" data-rest="fire" />
      {(["move", "fire", "special"] as const).map((role) => {
        const stick = touch.sticks.value.find((each) => each.role === role);
        const push = stick?.push ?? { x: 0, y: 0 };
        return (
          <div
            key={role}
            class={`stick ${role}-stick ${stick ? "held" : ""}`}
            style={stick && { left: `${stick.origin.x}px`, top: `${stick.origin.y}px` }}
          >
            <span style={{ translate: `${100 * push.x}% ${100 * push.y}%` }}>
              {role !== "move" && <Icon name={role === "fire" ? "target" : "bolt"} />}
            </span>
          </div>
        );
      })}
    </>
  );
}
