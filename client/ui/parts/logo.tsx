import type { VNode } from "preact";

export function Logo(): VNode {
  return (
    <h1 class="logo">
      Tick<span>fire</span>
    </h1>
  );
}
