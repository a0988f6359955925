import { t } from "../../src/language/translate.ts";
import { isInside } from "../../src/sim/terrain/places.ts";
import { tune } from "../audio/sounds.ts";
import type { Frame } from "../net/frame.ts";
import { sideOfTeam } from "../net/sides.ts";
import { TILES_PER_UNIT } from "../view/camera.ts";
import { GOLD, INK, SIDE_COLORS, WHITE } from "../view/colors.ts";
import { STYLES } from "../view/combat/particle-styles.ts";
import { FLOOR_HEIGHT } from "../view/rendering/sprites.ts";
import type { ModeLook } from "./look.ts";
import { edgesOf, markPlace } from "./place-marks.ts";

const SHARED = 0x8a4dff;
const BAR_HALF_WIDTH = 0.13;
const PULSE_MS = 1200;

const OURS = tune("triangle", 0.07, 0.3, [12, 19]);
const THEIRS = tune("triangle", 0.09, 0.3, [3, -2]);

export const zone: ModeLook = {
  events: {
    entered: {
      sound: ({ by }, frame) => (by && sideOf(frame, by.team) === "friend" ? OURS : THEIRS),
      play({ particles }, { x, y, by }, frame) {
        const color = by ? SIDE_COLORS[sideOf(frame, by.team)] : WHITE;
        particles.emit(STYLES.shockwave, x * TILES_PER_UNIT, 0.1, y * TILES_PER_UNIT, color, 1.8);
      },
    },
  },
  drawField(scene, frame) {
    const { floor, nowMs } = scene.stage;
    const [place] = frame.map.places.zone;
    const [left, top, right, bottom] = edgesOf(place);
    const sides = sidesInside(frame);
    const color = sides.length === 2 ? SHARED : sides.length === 1 ? SIDE_COLORS[sides[0]] : GOLD;
    markPlace(scene, place, color, 0.5, WHITE);
    const pulse = (nowMs % PULSE_MS) / PULSE_MS;
    const radius = (Math.min(right - left, bottom - top) / 2) * (sides.length > 0 ? pulse : 0.6);
    const alpha = sides.length > 0 ? 1 - pulse : 0.6;
    floor.flat("ring", (left + right) / 2, FLOOR_HEIGHT, (top + bottom) / 2, radius, WHITE, alpha);
    // Each team's score fills a bar along one edge.
    for (const team of [0, 1]) {
      const side = sideOf(frame, team);
      const z = side === "friend" ? bottom + 2 * BAR_HALF_WIDTH : top - 2 * BAR_HALF_WIDTH;
      const filled =
        left + ((right - left) * frame.match.scores[team]) / (frame.match.mode.fullScore ?? Infinity);
      floor.strip("solid", left, z, right, z, FLOOR_HEIGHT, BAR_HALF_WIDTH, INK, 0.7);
      floor.strip("solid", left, z, filled, z, FLOOR_HEIGHT, BAR_HALF_WIDTH, SIDE_COLORS[side]);
    }
  },
  banner(frame) {
    const self = frame.self?.player;
    if (!self || self.hp === 0 || isInside(frame.map.places.zone[0], self)) return undefined;
    const sides = sidesInside(frame);
    if (sides.includes("friend")) return undefined;
    return { line: sides.length > 0 ? t("banner.zoneLost") : t("banner.zoneEmpty") };
  },
};

function sideOf({ match, self }: Frame, team: number): ReturnType<typeof sideOfTeam> {
  return sideOfTeam(match.mode, self?.player.member.team, team);
}

function sidesInside(frame: Frame): ReturnType<typeof sideOfTeam>[] {
  return [0, 1].filter((team) => frame.match.modeState[`inside${team}`]).map((team) => sideOf(frame, team));
}
