import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { nameOf, type Problem } from "../../../src/maps/problems.ts";
import type { Area } from "../../../src/sim/terrain/layout.ts";
import { Tile } from "../../../src/sim/terrain/tiles.ts";
import { clamp } from "../../../src/sim/units.ts";
import { brushSize, paint, symmetry, tool } from "../choices.ts";
import { checked, draft, draftId, history } from "../current-draft.ts";
import { clip, squareAt } from "../drawing/areas.ts";
import { imageOf } from "../drawing/symmetry.ts";
import { useDerivedPlaces } from "./derived-places.ts";
import { Gestures, hovered } from "./gestures.ts";
import { drawMarkings } from "./markings.ts";
import { TerrainLayer } from "./terrain-layer.ts";
import { boardSize, viewport, zoomToFit } from "./viewport.ts";

const CALLOUT_PIXELS: number = 220;
const BLANK_TILES: readonly number[] = [Tile.ground, Tile.spawn];

/** The map from above, to draw on. */
export function Board(): VNode {
  const root = useRef<HTMLDivElement>(null);
  const tiles = useRef<HTMLCanvasElement>(null);
  const markings = useRef<HTMLCanvasElement>(null);
  const terrain = useRef<TerrainLayer>(null);
  const view = viewport.value;
  const scene = {
    draft: draft.value,
    checked: checked.value,
    derived: useDerivedPlaces(),
    symmetry: symmetry.value,
    cursor: cursor(),
  };
  const ratio = devicePixelRatio;
  const [width, height] = [boardSize.value.width, boardSize.value.height].map((side) =>
    Math.round(side * ratio),
  );

  useLayoutEffect(() => {
    new Gestures(root.current!);
    new ResizeObserver(([{ contentRect }]) => (boardSize.value = contentRect)).observe(root.current!);
    terrain.current = new TerrainLayer(tiles.current!);
    // The names of places are drawn in the display face.
    void document.fonts.ready.then(() => (boardSize.value = root.current!.getBoundingClientRect()));
  }, []);
  useLayoutEffect(zoomToFit, [draftId.value, scene.draft.width, scene.draft.height]);
  useLayoutEffect(() => {
    terrain.current!.draw(scene.draft, {
      x: view.x * ratio,
      y: view.y * ratio,
      tilePixels: view.tilePixels * ratio,
    });
    const pen = markings.current!.getContext("2d")!;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.clearRect(0, 0, width / ratio, height / ratio);
    drawMarkings(pen, view, scene);
  });

  const problem = explained();
  return (
    <div ref={root} class={`board ${tool.value}`} role="img" aria-label={t("editor.board")}>
      <canvas ref={tiles} width={width} height={height} />
      <canvas ref={markings} width={width} height={height} />
      {problem && <Callout key={problem.message} problem={problem} />}
      <Hint />
    </div>
  );
}

/** How to begin, and after that the tile under the mouse, counted as the problems count it. */
function Hint(): VNode | null {
  const { past, present } = history.value;
  const isBlank =
    past.length === 0 && present.map.every((row) => row.every((tile) => BLANK_TILES.includes(tile)));
  if (isBlank) return <p class="hint">{t("editor.dragToDraw")}</p>;
  const tile = hovered.value && clip(squareAt(hovered.value), present);
  return tile ? <p class="hint">{t("editor.position", { row: tile.y + 1, column: tile.x + 1 })}</p> : null;
}

function cursor(): Area[] {
  if (!hovered.value || tool.value === "pan") return [];
  const side = tool.value === "brush" && !paint.value.place ? brushSize.value : 1;
  const area = clip(squareAt(hovered.value, side), draft.value);
  return area ? [area, imageOf(area, draft.value, symmetry.value)] : [];
}

/** The problem under the mouse or, failing that, the gravest that is in sight, from the tile in question. */
function explained(): Problem | undefined {
  const { x, y, tilePixels } = viewport.value;
  const { width, height } = boardSize.value;
  const find = (isIt: (column: number, row: number) => boolean): Problem | undefined => {
    for (const problem of checked.value.problems.toSorted((a, b) => a.level.localeCompare(b.level))) {
      const tile = problem.tiles.find(({ column, row }) => isIt(column, row));
      if (tile) return { ...problem, tiles: [tile] };
    }
    return undefined;
  };
  const isWithin = (pixel: number, side: number): boolean => pixel >= 0 && pixel < side;
  const mouse = hovered.value;
  return (
    find((column, row) => column === mouse?.x && row === mouse.y) ??
    find((column, row) => isWithin(x + column * tilePixels, width) && isWithin(y + row * tilePixels, height))
  );
}

/** It fades, so as not to hide what needs mending. The mouse on its tile brings it back. */
function Callout({ problem }: { problem: Problem }): VNode {
  const { x, y, tilePixels } = viewport.value;
  const { width, height } = boardSize.value;
  const [{ column, row }] = problem.tiles;
  const [middle, top] = [x + (column + 0.5) * tilePixels, y + row * tilePixels];
  const isHovered = hovered.value?.x === column && hovered.value.y === row;
  const left = clamp(middle - CALLOUT_PIXELS / 2, 0, width - CALLOUT_PIXELS);
  const side = top < height / 2 ? { top: `${top + tilePixels + 8}px` } : { bottom: `${height - top + 8}px` };
  return (
    <p
      class={`callout ${problem.level} ${isHovered ? "" : "fleeting"}`}
      style={{ left: `${left}px`, width: `${CALLOUT_PIXELS}px`, ...side }}
    >
      {/* It stands beside its tile, so it need not name it. */}
      {problem.message.replace(`${nameOf(problem.tiles[0])}: `, "")}
    </p>
  );
}
