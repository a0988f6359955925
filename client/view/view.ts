import { Mesh, MeshNormalMaterial, Scene, SphereGeometry } from "three";
import type { Point } from "../../src/sim/units.ts";
import type { Frame } from "../net/frame.ts";
import { Camera, type ScreenPoint, TILES_PER_UNIT } from "./camera.ts";
import { Governor, type Quality } from "./quality.ts";
import { Surface } from "./surface.ts";

export interface DrawOptions {
  follow: string | undefined;
  aim: { x: number; y: number; special: boolean } | undefined;
  ghost: boolean;
}

export class View {
  readonly #camera = new Camera();
  readonly #governor = new Governor();
  readonly #scene = new Scene();
  readonly #surface: Surface;
  readonly #container: HTMLElement;

  constructor(container: HTMLElement) {
    this.#container = container;
    this.#surface = new Surface(container);
    for (let seat = 0; seat < 10; seat++) this.#scene.add(new Mesh(new SphereGeometry(0.42), new MeshNormalMaterial()));
  }

  draw(frame: Frame, options: DrawOptions): void {
    this.#camera.resize(this.#container.getBoundingClientRect());
    this.#camera.jumpTo(frame.players.find(({ member }) => member.sessionId === options.follow) ?? frame.map.centre);
    this.#camera.placeLens(frame.nowMs, true);
    frame.players.forEach(({ x, y }, index) => this.#scene.children[index].position.set(x * TILES_PER_UNIT, 0.5, y * TILES_PER_UNIT));
    this.#surface.render(this.#scene, this.#camera, this.#governor.level, frame.nowMs);
  }

  toWorld(clientX: number, clientY: number): Point {
    return this.#camera.toWorld(clientX, clientY);
  }

  toScreen(point: Point): ScreenPoint {
    return this.#camera.toScreen(point);
  }

  setQuality(quality: Quality): void {
    this.#governor.choose(quality);
  }

  dispose(): void {
    this.#surface.dispose();
  }
}
