import { type Signal, signal } from "@preact/signals";
import { t } from "../../src/language/translate.ts";
import { findMode, MODES } from "../../src/sim/modes/index.ts";
import { Tile } from "../../src/sim/terrain/tiles.ts";
import { setting } from "../settings.ts";
import { type Paint, PAINTS } from "./drawing/paints.ts";
import type { StrokeStyle } from "./drawing/stroke.ts";
import { SYMMETRIES, type Symmetry } from "./drawing/symmetry.ts";

/* What the author has picked, and which dialog is open. */

export type Tool = StrokeStyle["tool"] | "pan";
export const TOOLS: Readonly<Record<Tool, { title: string; key: string }>> = {
  brush: { title: t("editor.brush"), key: "B" },
  rectangle: { title: t("editor.rectangle"), key: "R" },
  fill: { title: t("editor.fill"), key: "F" },
  pan: { title: t("editor.pan"), key: "H" },
};
export const BRUSH_SIZES: readonly number[] = [1, 2, 3, 5];

export const tool: Signal<Tool> = signal("brush");
export const paint: Signal<Paint> = signal(PAINTS[Tile.wall]);
export const brushSize: Signal<number> = signal(1);
export const symmetry: Signal<Symmetry> = setting<Symmetry>("editorSymmetry", "none", (saved) =>
  Object.hasOwn(SYMMETRIES, saved),
);
/** The mode to play the map in, if the map has room for it. */
export const wantedMode: Signal<string> = setting("editorMode", MODES[0].id, findMode);

export const dialog: Signal<"maps" | "details" | "share" | "received" | "preview" | undefined> = signal();
/** What went wrong, or what the reader of a file left out. It stays until it is dismissed. */
export const notice: Signal<{ title: string; lines: readonly string[] } | undefined> = signal();

export function closeDialog(): void {
  dialog.value = undefined;
}

export function reportFailure(title: string, error: unknown): void {
  notice.value = { title, lines: [(error as Error).message] };
}
