import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";

const NAMES: Record<string, string> = {
  Mouse0: t("key.leftClick"),
  Mouse1: t("key.middleClick"),
  Mouse2: t("key.rightClick"),
  Space: t("key.space"),
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Escape: "Esc",
};

type Layout = ReadonlyMap<string, string>;

/** What is printed on the key at each position. Only some browsers will say. */
const layout = signal<Layout | undefined>();
(navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }).keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  () => undefined,
);

export function keyName(code: string): string {
  return NAMES[code] ?? layout.value?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
}

export function Key({ code }: { code: string }): VNode {
  return <kbd>{keyName(code)}</kbd>;
}
