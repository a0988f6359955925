import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { type Character, hasMagazine } from "../../../src/sim/characters.ts";
import type { DeviceKind } from "../../input/device.ts";
import { settings } from "../../settings.ts";
import { Icon } from "../parts/icon.tsx";
import { Key } from "../parts/key.tsx";
import { readout } from "../readout.ts";

/* These change many times a second. A signal given as an attribute is written to it with no render. */
const refillStyle = computed(() => `--refill: ${readout.refill.value ?? 0}`);
const ringDashes = computed(() => `${readout.ammo.value === 0 ? (readout.refill.value ?? 0) : 1} 1`);
const crosshairStyle = computed(() => {
  const cursor = readout.cursor.value;
  return cursor ? `translate: ${cursor.x}px ${cursor.y}px` : "display: none";
});
const isRefilling = computed(() => readout.refill.value !== undefined);

export function Ammo({ character, device }: { character: Character; device: DeviceKind }): VNode {
  const ammo = readout.ammo.value;
  const isMagazine = hasMagazine(character);
  const isReloading = isMagazine && isRefilling.value;
  // Charges come back one at a time, and a reload brings the whole magazine.
  const stateOf = (place: number): string =>
    place < ammo ? "loaded" : isMagazine || place === ammo ? "filling" : "";
  return (
    <div class="ammo" data-touch={isMagazine ? "reload" : undefined} role="group" aria-label={t("hud.ammo")}>
      <b class={ammo === 0 ? "spent" : ""}>
        {ammo}
        {isMagazine && <small> / {readout.reserve.value}</small>}
      </b>
      <div class="rounds" style={refillStyle}>
        {Array.from({ length: character.ammo }, (_, place) => (
          <span class={`meter ${stateOf(place)}`} />
        ))}
      </div>
      {(isReloading || (isMagazine && ammo < character.ammo && readout.reserve.value > 0)) && (
        <small class="caption">
          {isReloading ? t("hud.reloading") : device === "touch" ? t("hud.tapToReload") : t("control.reload")}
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
      aria-label={t("control.special")}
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
  return (
    <div class="crosshair" style={crosshairStyle}>
      <svg class={readout.ammo.value === 0 ? "spent" : ""} viewBox="-20 -20 40 40" aria-hidden="true">
        {["outline", "line"].map((layer) => (
          <g class={layer}>
            <circle r="10" pathLength="1" stroke-dasharray={ringDashes} />
            <path d="M0-16v6M0 16v-6M-16 0h6M16 0h-6" />
          </g>
        ))}
      </svg>
    </div>
  );
}
