import { OrthographicCamera, Scene } from "three";
import { CHARACTERS } from "../../../src/sim/characters.ts";
import { WHITE } from "../colors.ts";
import { figureOf } from "./figures.ts";
import { clearGas } from "../terrain/gas.ts";
import { addFigure, type Pose } from "./pose.ts";
import type { Model } from "../rendering/shapes.ts";
import { placed, Solids } from "../rendering/solids.ts";
import { createRenderer, releaseRenderer } from "../rendering/surface.ts";

const SIDE_PIXELS = 384;
const POSE: Pose = { stride: 0.06, kick: 0, sweep: 0, lift: 0.12, tint: WHITE, flash: 0 };

/**
 * Square pictures on a transparent ground, as data URLs by the character's id. All are painted at once, since
 * making a context costs more than drawing them does. Throws if there is no WebGL.
 */
export function paintPortraits(): Map<string, string> {
  const portraits = new Map<string, string>();
  const renderer = createRenderer(true, true);
  renderer.setSize(SIDE_PIXELS, SIDE_PIXELS, false);
  renderer.setClearAlpha(0);
  const lens = new OrthographicCamera(-1.08, 1.08, 1.08, -1.08);
  lens.position.set(0, 2.1, 5);
  lens.lookAt(0, 0.92, 0);
  clearGas();
  for (const character of CHARACTERS) {
    const batches: Solids[] = [];
    const addBatch = (model: Model): Solids => batches[batches.push(new Solids(model, { detail: 3 })) - 1];
    addFigure(addBatch, figureOf(character), placed(0, 0, 0, 0.5), POSE);
    for (const batch of batches) batch.upload();
    renderer.render(new Scene().add(...batches.map((batch) => batch.mesh)), lens);
    portraits.set(character.id, renderer.domElement.toDataURL());
    for (const batch of batches) batch.dispose();
  }
  releaseRenderer(renderer);
  return portraits;
}
