import { type Signal, signal } from "@preact/signals";
import { CHARACTERS, findCharacter } from "../src/sim/characters.ts";
import { findMode, MODES } from "../src/sim/modes/index.ts";
import { MAX_SEATS } from "../src/sim/world.ts";
import { completeBindings, DEFAULT_BINDINGS } from "./input/bindings.ts";
import { load, save } from "./storage.ts";
import type { Quality } from "./view/quality.ts";

export const QUALITIES: readonly Quality[] = ["auto", "low", "medium", "high"];

/** What was saved may come from an older page, so a value that no longer fits gives way to the default, and one that fits is upgraded. */
export function setting<T>(
  key: string,
  fallback: T,
  fits: (saved: T) => unknown = () => true,
  upgrade: (saved: T) => T = (saved) => saved,
): Signal<T> {
  const saved = load("localStorage", key) as T;
  const value = signal(
    saved !== null && typeof saved === typeof fallback && fits(saved) ? upgrade(saved) : fallback,
  );
  // A default is not saved, so that a later page may change it.
  value.subscribe((now) => save("localStorage", key, now === fallback ? null : now));
  return value;
}

/** The player's choices. They last from one visit to the next. */
export const settings = {
  name: setting("name", ""),
  character: setting("character", CHARACTERS[0].id, findCharacter),
  mode: setting("mode", MODES[0].id, findMode),
  practiceBots: setting("practiceBots", 2, (count) => count >= 0 && count < MAX_SEATS),
  volume: setting("volume", 0.7, (volume) => volume >= 0 && volume <= 1),
  quality: setting<Quality>("quality", "auto", (quality) => QUALITIES.includes(quality)),
  bindings: setting("bindings", DEFAULT_BINDINGS, undefined, completeBindings),
  /** Which of other players' emotes are shown. */
  emotes: setting<"all" | "pings" | "none">("emotes", "all", (shown) => ["pings", "none"].includes(shown)),
  knowsControls: setting("knowsControls", false),
};
