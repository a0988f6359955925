import { originalOf } from "../../src/sim/terrain/changes.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { clamp, type Point } from "../../src/sim/units.ts";
import { modeLookOf } from "../modes/index.ts";
import type { ShownEmote } from "../net/connection/emote-channel.ts";
import type { Frame } from "../net/frame.ts";
import { type Aim, drawAimGuide } from "./combat/aim-guide.ts";
import { buildModels } from "./rendering/build-models.ts";
import { type ScreenPoint, TILES_PER_UNIT } from "./camera.ts";
import { WHITE } from "./colors.ts";
import { DamageNumbers } from "./overlay/damage-numbers.ts";
import { type EffectTargets, playEffect } from "./combat/effects.ts";
import { drawGas } from "./terrain/gas.ts";
import { Ground } from "./terrain/ground.ts";
import { Items } from "./actors/items.ts";
import { EmoteMarks } from "./overlay/emote-marks.ts";
import { NameTags } from "./overlay/name-tags.ts";
import { Particles } from "./combat/particles.ts";
import { Players } from "./actors/players.ts";
import { BOOT } from "./actors/pose.ts";
import { drawPointers } from "./overlay/pointers.ts";
import { Governor, type Quality } from "./quality.ts";
import { drawScenery } from "./terrain/scenery.ts";
import { lookOf } from "./combat/looks/index.ts";
import { Stage } from "./rendering/stage.ts";
import { Surface } from "./rendering/surface.ts";
import "./view.css";

interface DrawOptions {
  /** The `sessionId` for the camera. If unset or unseen it stays, or starts at the map's centre. */
  follow: string | undefined;
  /** A point for the camera to stay on, in place of a player. */
  lookAt?: Point;
  /** Points for the camera to keep in view, in place of a player. It zooms out as far as they need. */
  framed?: readonly Point[];
  /** The page's own time, if the frame's runs at another speed or stands still. The camera keeps to it. */
  realMs?: number;
  /** See `Camera.hudReach`. */
  hudReach?: Point;
  /** Shows the aim guide. */
  aim: Aim | undefined;
  /** Shows where the server last put the local player. */
  ghost: boolean;
  emotes?: readonly ShownEmote[];
}

/** Draws frames. One view lasts for the whole page, through any number of matches and maps. */
export class View {
  readonly #root = Object.assign(document.createElement("div"), { className: "view", ariaHidden: "true" });
  readonly #surface: Surface;
  readonly #governor = new Governor();
  readonly #stage = new Stage();
  readonly #ground = new Ground();
  readonly #particles = new Particles(this.#stage);
  readonly #tags = new NameTags(this.#root);
  readonly #emotes = new EmoteMarks(this.#root);
  readonly #targets: EffectTargets = {
    stage: this.#stage,
    particles: this.#particles,
    players: new Players(this.#stage, this.#particles),
    numbers: new DamageNumbers(this.#stage, this.#root),
  };
  readonly #items = new Items(this.#targets);
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** Where the latest frame has arrows at its edge. */
  arrows: readonly Point[] = [];
  #map: TileMap | undefined;
  #realMs = -Infinity;
  #fontPixels = 0;

  /** Fills the container. Throws if there is no WebGL. */
  constructor(container: HTMLElement, quality: Quality = "auto") {
    this.setQuality(quality);
    this.#surface = new Surface(this.#root, this.#governor.level);
    this.#stage.scene.add(this.#ground.dry, this.#ground.wet);
    // Any one model brings the shader of them all.
    this.#stage.solids(BOOT);
    this.#surface.compile(this.#stage.scene, this.#stage.camera);
    container.append(this.#root);
    const observer = new ResizeObserver(() => this.#measure());
    // A change in the container's height may move the picture and leave its size alone.
    for (const element of [container, this.#root]) observer.observe(element);
    this.#measure();
  }

  draw(
    frame: Frame,
    { follow, lookAt, framed, realMs = frame.nowMs, hudReach, aim, ghost, emotes = [] }: DrawOptions,
  ): void {
    const { stage, particles, players, numbers } = this.#targets;
    if (hudReach) stage.camera.hudReach = hudReach;
    const { map, self, nowMs } = frame;
    const look = modeLookOf(frame.match.mode);
    const followed = frame.players.find(({ member }) => member.sessionId === follow);
    if (originalOf(map) !== this.#map)
      this.#enter(originalOf(map), stage.camera.centreFor(map, followed ?? map.centre));
    if (lookAt) stage.camera.jumpTo(lookAt);
    stage.begin(nowMs);
    const cameraSeconds = Math.max(0, realMs - this.#realMs) / 1000;
    this.#realMs = realMs;
    if (framed?.length) stage.camera.frame(framed, cameraSeconds);
    else stage.camera.follow(followed && stage.camera.centreFor(map, followed), cameraSeconds);
    this.#sizeLabels();
    for (const effect of frame.effects) playEffect(this.#targets, frame, effect);

    this.#ground.draw(stage);
    drawGas(stage, frame);
    drawScenery(stage, frame);
    look.drawField?.(this.#targets, frame);
    this.#items.draw(frame);
    players.draw(frame);
    if (self?.carrying && aim && look.drawCarriersAim) look.drawCarriersAim(this.#targets, frame, aim);
    else if (self && aim) drawAimGuide(stage, map, self.player, aim);
    particles.draw();
    for (const flight of frame.flights) lookOf(flight.attack).flight?.draw(this.#targets, flight);
    if (self && ghost) this.#drawGhost(self.server);
    this.arrows = drawPointers(stage, frame);
    this.#tags.draw(stage, frame);
    this.#emotes.draw(stage, frame, emotes);
    numbers.draw();

    stage.upload();
    stage.camera.placeLens(realMs, this.#reducedMotion.matches);
    this.#governor.countFrame(realMs);
    this.#surface.render(stage.scene, stage.camera, this.#governor.level, realMs);
  }

  /** The point at muzzle height under the cursor, in units. Shake is left out. */
  toWorld(clientX: number, clientY: number): Point {
    return this.#stage.camera.toWorld(clientX, clientY);
  }

  sees({ x, y }: Point): boolean {
    return this.#stage.camera.sees(x * TILES_PER_UNIT, y * TILES_PER_UNIT, 0);
  }

  /** For a player, who is sent no enemies beyond the field of view: the picture no longer fills a taller container. */
  limitToFieldOfView(): void {
    this.#root.classList.add("limited");
  }

  /** The inverse of `toWorld`. */
  toScreen(point: Point): ScreenPoint {
    return this.#stage.camera.toScreen(point);
  }

  /** Call it when the next frame does not follow from the last, as after a seek. It ends every animation. */
  cut(): void {
    this.#stage.cut();
    this.#particles.clear();
  }

  setQuality(quality: Quality): void {
    this.#governor.choose(quality);
  }

  #enter(map: TileMap, cameraAt: Point): void {
    this.#map = map;
    this.#ground.setMap(map);
    buildModels(this.#stage, map);
    this.#particles.clear();
    this.#stage.camera.jumpTo(cameraAt);
  }

  #measure(): void {
    this.#stage.camera.resize(this.#root.getBoundingClientRect());
  }

  #sizeLabels(): void {
    const { pixelsPerTile, zoom } = this.#stage.camera;
    const pixels = clamp(Math.round(pixelsPerTile * 0.29), zoom < 1 ? 9 : 12, 28);
    if (pixels !== this.#fontPixels) this.#root.style.fontSize = `${(this.#fontPixels = pixels)}px`;
  }

  #drawGhost({ x, y }: Point): void {
    this.#stage.air.flat("ring", x * TILES_PER_UNIT, 0, y * TILES_PER_UNIT, 0.45, WHITE, 0.9);
    this.#stage.air.upright("bubble", x * TILES_PER_UNIT, 0.6, y * TILES_PER_UNIT, 0.45, WHITE, 0.9);
  }
}
