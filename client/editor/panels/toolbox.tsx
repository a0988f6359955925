import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import type { ThemeName } from "../../../src/sim/terrain/tile-map.ts";
import { Tile } from "../../../src/sim/terrain/tiles.ts";
import { termFor } from "../../language/terms.ts";
import { Choice } from "../../ui/parts/fields.tsx";
import { Strokes } from "../../ui/parts/icon.tsx";
import { placeColor } from "../board/markings.ts";
import { colorsOf, spriteOf } from "../board/tile-art.ts";
import { BRUSH_SIZES, brushSize, paint, symmetry, type Tool, tool, TOOLS } from "../choices.ts";
import { draft } from "../current-draft.ts";
import { ERASER, type Paint, PAINTS } from "../drawing/paints.ts";
import { SYMMETRIES, type Symmetry } from "../drawing/symmetry.ts";
import { EditorIcon } from "./icons.tsx";

const SWATCH_PIXELS: number = 96;

export function Tools(): VNode {
  const side = 2 + 3 * brushSize.value;
  return (
    <section class="tools" aria-label={t("editor.tools")}>
      <Choice
        label={t("editor.tool")}
        look="keys"
        options={Object.keys(TOOLS) as Tool[]}
        value={tool.value}
        onChange={(picked) => (tool.value = picked)}
      >
        {(each) => (
          <>
            <EditorIcon name={each} />
            <small>{TOOLS[each].title}</small>
          </>
        )}
      </Choice>
      <Menu
        label={t("editor.brushSize")}
        caption={t("editor.size")}
        options={BRUSH_SIZES.map((size) => [String(size), `${size} × ${size}`])}
        value={String(brushSize.value)}
        onChange={(size) => (brushSize.value = Number(size))}
      >
        <Strokes path={`M${12 - side / 2} ${12 - side / 2}h${side}v${side}h${-side}z`} />
      </Menu>
      <Menu
        label={t("editor.symmetry")}
        caption={t("editor.symmetry")}
        options={Object.entries(SYMMETRIES).map(([name, { title }]) => [name, title])}
        value={symmetry.value}
        onChange={(name) => (symmetry.value = name as Symmetry)}
      >
        <EditorIcon name={symmetry.value} />
      </Menu>
    </section>
  );
}

interface MenuProps {
  label: string;
  caption: string;
  /** The first is the plain one. With any other, the key is lit. */
  options: readonly (readonly [value: string, text: string])[];
  value: string;
  onChange: (value: string) => void;
  children: ComponentChildren;
}

/** A key that opens the browser's own list. */
function Menu({ label, caption, options, value, onChange, children }: MenuProps): VNode {
  return (
    <div class={value === options[0][0] ? "option menu" : "option menu on"}>
      {children}
      <small>{caption}</small>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Palette(): VNode {
  const theme = useComputed(() => draft.value.theme).value;
  const pick = (picked: Paint): void => {
    paint.value = picked;
    if (tool.value === "pan") tool.value = "brush";
  };
  return (
    <Choice
      label={t("editor.paint")}
      look="keys palette"
      options={PAINTS}
      value={paint.value}
      onChange={pick}
    >
      {(each) => (
        <>
          {each === ERASER ? <EditorIcon name="eraser" /> : <Swatch paint={each} theme={theme} />}
          <small>{termFor("paint", each.name)}</small>
        </>
      )}
    </Choice>
  );
}

export function Swatch({ paint: { tile, place }, theme }: { paint: Paint; theme?: ThemeName }): VNode {
  const picture = useMemo(
    () => spriteOf(tile ?? Tile.ground, { theme }, SWATCH_PIXELS).toDataURL(),
    [tile, theme],
  );
  const style = {
    backgroundColor: colorsOf(Tile.ground, { theme })[0],
    "--place": place && placeColor(place),
  };
  return (
    <img class={place ? "swatch place" : "swatch"} src={picture} alt="" draggable={false} style={style} />
  );
}
