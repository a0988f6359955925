import { CHARACTERS } from "../../../src/sim/characters.ts";
import type { Mode } from "../../../src/sim/modes/mode.ts";
import type { TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { clamp, type Point, UNITS_PER_TILE } from "../../../src/sim/units.ts";
import { MAX_SEATS, NOBODY } from "../../../src/sim/world.ts";
import { DEFAULT_SKILL } from "../../../src/wire/protocol.ts";
import { characterWords } from "../../language/terms.ts";
import type { DrawnPlayer, Frame } from "../../net/frame.ts";
import { settings } from "../../settings.ts";
import { View } from "../../view/view.ts";

/* Loaded when the preview is first opened. */

const scene: HTMLElement = Object.assign(document.createElement("div"), { className: "scene" });
/** A browser allows a page only a few WebGL contexts, so every preview uses this one. */
let view: View | undefined;

/** Draws the map in `parent`, with a fighter on each spawn, until `signal` aborts. Throws if there is no WebGL. */
export function showInGameView(parent: HTMLElement, map: TileMap, mode: Mode, signal: AbortSignal): void {
  parent.prepend(scene);
  const shown = (view ??= new View(scene));
  shown.setQuality(settings.quality.value);
  const frame = stillFrame(map, mode);
  let lookAt: Point = map.centre;
  let held: PointerEvent | undefined;
  const drag = (event: PointerEvent): void => {
    if (event.pointerId !== held?.pointerId) return;
    const [from, to] = [held, event].map(({ clientX, clientY }) => shown.toWorld(clientX, clientY));
    lookAt = {
      x: clamp(lookAt.x + from.x - to.x, 0, map.width * UNITS_PER_TILE),
      y: clamp(lookAt.y + from.y - to.y, 0, map.height * UNITS_PER_TILE),
    };
    held = event;
  };
  scene.addEventListener("pointerdown", (event) => (held = event), { signal });
  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", () => (held = undefined), { signal });
  requestAnimationFrame(function onFrame(nowMs: number): void {
    if (signal.aborted) return;
    shown.draw({ ...frame, nowMs }, { follow: undefined, lookAt, aim: undefined, ghost: false });
    requestAnimationFrame(onFrame);
  });
}

function stillFrame(map: TileMap, mode: Mode): Frame {
  const players = map.spawns.slice(0, MAX_SEATS).map(fighterAt);
  const match: Frame["match"] = {
    id: undefined,
    result: undefined,
    mode,
    modeState: mode.state ?? {},
    phase: "waiting",
    leftMs: undefined,
    holdLeftMs: undefined,
    round: 0,
    scores: [0, 0],
    winner: NOBODY,
    safeRadius: Infinity,
    roster: players.map(({ member }) => member),
    private: true,
    host: undefined,
    refereed: false,
    rotatesMaps: false,
    bots: undefined,
    skill: DEFAULT_SKILL,
  };
  return { nowMs: 0, map, match, self: undefined, players, flights: [], items: [], effects: [] };
}

function fighterAt(spawn: Point, seat: number): DrawnPlayer {
  const character = CHARACTERS[seat % CHARACTERS.length];
  const member: DrawnPlayer["member"] = {
    sessionId: String(seat),
    name: characterWords(character, "title"),
    character,
    seat,
    team: 0,
    bot: false,
    spectator: false,
    connected: true,
    alive: true,
    playsNext: false,
    inParty: false,
    place: 0,
    wantsAgain: false,
    score: 0,
    kills: 0,
    deaths: 0,
    damage: 0,
  };
  const pose = { velocityX: 0, velocityY: 0, faceX: 0, faceY: 1, shielded: false, concealed: false };
  return {
    ...spawn,
    ...pose,
    member,
    side: "friend",
    hp: character.hp,
    maxHp: character.hp,
    power: 0,
    loot: 0,
  };
}
