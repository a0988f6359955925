import type { VNode } from "preact";
import { STICK_RADIUS_PX, type Touch } from "../../input/touch.ts";
import { Icon } from "../parts/icon.tsx";

/** Each rests in its corner until a finger lands, and then sits under the finger. */
export function Sticks({ touch }: { touch: Touch }): VNode {
  return (
    <>
      {(["move", "fire", "special"] as const).map((role) => {
        const stick = touch.sticks.value.find((each) => each.role === role);
        const push = stick?.push ?? { x: 0, y: 0 };
        return (
          <div
            key={role}
            class={`stick ${role}-stick ${stick ? "held" : ""}`}
            style={{
              "--radius": `${STICK_RADIUS_PX}px`,
              ...(stick && { left: `${stick.origin.x}px`, top: `${stick.origin.y}px` }),
            }}
          >
            <span style={{ translate: `${push.x * STICK_RADIUS_PX}px ${push.y * STICK_RADIUS_PX}px` }}>
              {role !== "move" && <Icon name={role === "fire" ? "target" : "bolt"} />}
            </span>
          </div>
        );
      })}
    </>
  );
}
