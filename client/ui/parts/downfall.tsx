import type { VNode } from "preact";
import { readout } from "../readout.ts";
import { Name } from "./name.tsx";
import { Portrait } from "./pickers.tsx";

/** Who felled the local player, and with what. It shows for as long as they are down. */
export function Downfall(): VNode | null {
  const kill = readout.downfall.value;
  if (!kill) return null;
  const { by, special } = kill;
  if (!by) return <div class="downfall">The gas took you out</div>;
  return (
    <div class="downfall member">
      <Portrait character={by.character} />
      <span class="who">
        <Name member={by} /> took you out
        <small>{special ? by.character.specialBlurb : by.character.attackBlurb}</small>
      </span>
    </div>
  );
}
