import type { EmoteKind } from "../../src/wire/emotes.ts";

export type Action =
  | "up"
  | "left"
  | "down"
  | "right"
  | "fire"
  | "special"
  | "reload"
  | "scoreboard"
  | "netGraph"
  | EmoteKind;

/** Keys are named by position (`KeyboardEvent.code`), so layouts and input methods make no difference. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

/** Escape always opens the menu, so that nobody can lock themselves out of the settings. */
export const DEFAULT_BINDINGS: Bindings = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  fire: ["Mouse0"],
  special: ["Mouse2", "KeyE", "Space"],
  reload: ["KeyR"],
  scoreboard: ["Tab"],
  netGraph: ["KeyN"],
  ping: ["KeyQ", "Mouse1"],
  thumbsUp: ["Digit1"],
  happy: ["Digit2"],
  love: ["Digit3"],
  surprised: ["Digit4"],
  sad: ["Digit5"],
  angry: ["Digit6"],
};

export const ACTIONS: readonly Action[] = Object.keys(DEFAULT_BINDINGS) as Action[];

/** More than all the actions have places. */
const SPARE_KEYS: readonly string[] = [
  ...Array.from("7890", (digit) => `Digit${digit}`),
  ...Array.from("ZXCVBFGTYHUJIKOLPMNREQWASD", (letter) => `Key${letter}`),
];

/** Keeps every saved key. An action that is newer than the save gets those of its defaults that are free, or else a spare key. */
export function completeBindings(saved: Partial<Record<Action, unknown>>): Bindings {
  const isBound = (codes: unknown): codes is string[] =>
    Array.isArray(codes) && codes.length > 0 && codes.every((code) => typeof code === "string");
  const bindings: Partial<Record<Action, readonly string[]>> = {};
  const isFree = (code: string): boolean => !Object.values(bindings).flat().includes(code);
  for (const action of ACTIONS) if (isBound(saved[action])) bindings[action] = saved[action];
  for (const action of ACTIONS) bindings[action] ??= DEFAULT_BINDINGS[action].filter(isFree);
  for (const action of ACTIONS)
    if (!isBound(bindings[action])) bindings[action] = SPARE_KEYS.filter(isFree).slice(0, 1);
  return bindings as Bindings;
}

export function mouseCode(event: MouseEvent): string {
  return `Mouse${event.button}`;
}

/**
 * Why a key or a button cannot be bound, if it cannot. With a modifier down, the browser takes other keys
 * for its shortcuts, and no page can stop Control and W from closing its tab. A side button goes back or forward.
 */
export function whyUnbindable(code: string): "modifier" | "sideButton" | "unknown" | undefined {
  if (/^(Control|Alt|Meta|OS)(Left|Right)$/.test(code)) return "modifier";
  if (/^Mouse(?![012]$)/.test(code)) return "sideButton";
  return code === "" || code === "Unidentified" ? "unknown" : undefined;
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(code));
}

/** Puts `code` in one of an action's places. Whatever had that key gets the old one, so no action is left without. */
export function rebind(bindings: Bindings, action: Action, place: number, code: string): Bindings {
  const old = bindings[action][place];
  const swap = (key: string): string => (key === old ? code : key === code ? old : key);
  return { ...bindings, ...Object.fromEntries(ACTIONS.map((each) => [each, bindings[each].map(swap)])) };
}
