import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { MAX_LABEL_LENGTH, MAX_SIDE } from "../../../src/maps/limits.ts";
import { THEME_NAMES } from "../../../src/sim/terrain/tile-map.ts";
import { Tile } from "../../../src/sim/terrain/tiles.ts";
import { clamp } from "../../../src/sim/units.ts";
import { MAX_SEATS } from "../../../src/sim/world.ts";
import { termFor } from "../../language/terms.ts";
import { Choice } from "../../ui/parts/fields.tsx";
import { edit, history } from "../current-draft.ts";
import { PAINTS } from "../drawing/paints.ts";
import { resize } from "../drawing/resize.ts";
import { Swatch } from "./toolbox.tsx";

const MIN_SIDE: number = 3;
const PLAYER_COUNTS: readonly number[] = Array.from({ length: MAX_SEATS - 1 }, (_, index) => index + 2);

export function Details(): VNode {
  const { present } = history.value;
  const counts = new Set([...PLAYER_COUNTS, present.maxPlayers ?? MAX_SEATS]);
  return (
    <div class="stack details">
      <div class="row even">
        <Label field="title" label={t("editor.title")} />
        <Label field="author" label={t("editor.author")} />
      </div>
      <div class="row even">
        <Side side="width" label={t("editor.width")} />
        <Side side="height" label={t("editor.height")} />
        <label class="field">
          <small>{t("editor.players")}</small>
          <select
            class="text"
            aria-label={t("editor.players")}
            value={present.maxPlayers ?? ""}
            onChange={({ currentTarget }) =>
              edit({ ...present, maxPlayers: Number(currentTarget.value) || undefined })
            }
          >
            <option value="">{t("editor.auto")}</option>
            {[...counts].map((count) => (
              <option key={count} value={count}>
                {count}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Choice
        label={t("editor.theme")}
        look="keys themes"
        options={THEME_NAMES}
        value={present.theme ?? THEME_NAMES[0]}
        onChange={(theme) => edit({ ...present, theme })}
      >
        {(theme) => (
          <>
            <span>
              {[Tile.wall, Tile.bush].map((tile) => (
                <Swatch key={tile} paint={PAINTS[tile]} theme={theme} />
              ))}
            </span>
            <small>{termFor("theme", theme)}</small>
          </>
        )}
      </Choice>
    </div>
  );
}

function Label({ field, label }: { field: "title" | "author"; label: string }): VNode {
  const { present } = history.value;
  return (
    <label class="field">
      <small>{label}</small>
      <input
        class="text"
        dir="auto"
        maxLength={MAX_LABEL_LENGTH}
        value={present[field] ?? ""}
        onInput={({ currentTarget }) =>
          edit({ ...present, [field]: currentTarget.value || undefined }, field)
        }
      />
    </label>
  );
}

/** It takes effect when the number is whole, or "40" would crop the map to 4 on the way. */
function Side({ side, label }: { side: "width" | "height"; label: string }): VNode {
  const { present } = history.value;
  const apply = (input: HTMLInputElement): void => {
    const typed = Math.round(input.valueAsNumber);
    const length = Number.isNaN(typed) ? present[side] : clamp(typed, MIN_SIDE, MAX_SIDE);
    input.value = String(length);
    edit(resize(present, { width: present.width, height: present.height, [side]: length }));
  };
  return (
    <label class="field">
      <small>{label}</small>
      <input
        class="text"
        type="number"
        min={MIN_SIDE}
        max={MAX_SIDE}
        value={present[side]}
        onChange={({ currentTarget }) => apply(currentTarget)}
      />
    </label>
  );
}
