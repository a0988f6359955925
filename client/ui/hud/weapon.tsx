import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Character } from "../../../src/sim/characters.ts";
import type { DeviceKind } from "../../input/device.ts";
import { settings } from "../../settings.ts";
import { Icon } from "../parts/icon.tsx";
import { Key } from "../parts/key.tsx";
import { readout } from "../readout.ts";

export function Ammo({ character, device }: { character: Character; device: DeviceKind }): VNode {
  const ammo = readout.ammo.value;
  const refill = readout.refill.value;
  const hasMagazine = character.reserve > 0;
  const isReloading = hasMagazine && refill !== undefined;
  // Charges come back one at a time, and a reload brings the whole magazine.
  const fillOf = (place: number): number =>
    place < ammo ? 1 : hasMagazine || place === ammo ? (refill ?? 0) : 0;
  return (
    <div class="ammo" data-touch={hasMagazine ? "reload" : undefined} role="group" aria-label="Ammo">
      <b class={ammo === 0 ? "spent" : ""}>
        {ammo}
        {hasMagazine && <small> / {readout.reserve.value}</small>}
      </b>
      <div class="rounds">
        {Array.from({ length: character.ammo }, (_, place) => (
          <span
            class={place < ammo && !isReloading ? "meter" : "meter filling"}
            style={{ "--fill": fillOf(place) }}
          />
        ))}
      </div>
      {hasMagazine && ammo < character.ammo && (
        <small class="caption">
          {isReloading ? "Reloading" : device === "touch" ? "Tap to reload" : "Reload"}
          {!isReloading && device === "keyboard" && <Key code={settings.bindings.value.reload[0]} />}
        </small>
      )}
    </div>
  );
}

export function Special({ device }: { device: DeviceKind }): VNode {
  const charge = readout.charge.value;
  return (
    <div
      class={charge >= 1 ? "special charged" : "special"}
      data-touch="special"
      role="meter"
      aria-label="Special"
      aria-valuenow={Math.round(charge * 100)}
      style={{ "--fill": charge }}
    >
      <Icon name="bolt" />
      {charge >= 1 && device === "keyboard" && <Key code={settings.bindings.value.special[0]} />}
      {charge >= 1 && device === "gamepad" && <kbd>LT</kbd>}
    </div>
  );
}

/** Its centre dot is the system's cursor, which never lags. The ring fills while there is nothing to fire. */
export function Crosshair(): VNode {
  const element = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const cursor = readout.cursor.value;
    const style = element.current?.style;
    if (style) style.translate = cursor ? `${cursor.x}px ${cursor.y}px` : "-100vw";
  });
  return (
    <div ref={element} class="crosshair">
      <CrosshairRing />
    </div>
  );
}

function CrosshairRing(): VNode {
  const isEmpty = readout.ammo.value === 0;
  const ring = (
    <circle r="10" pathLength="1" stroke-dasharray={`${isEmpty ? (readout.refill.value ?? 0) : 1} 1`} />
  );
  const ticks = <path d="M0-16v6M0 16v-6M-16 0h6M16 0h-6" />;
  return (
    <svg class={isEmpty ? "spent" : ""} viewBox="-20 -20 40 40" aria-hidden="true">
      {["outline", "line"].map((layer) => (
        <g class={layer}>
          {ring}
          {ticks}
        </g>
      ))}
    </svg>
  );
}
