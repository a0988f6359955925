import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type MapFile, TILE_KINDS } from "../../../src/sim/terrain/tile-map.ts";
import { fetchMap } from "../../api.ts";
import { tileLookOf } from "../../view/terrain/tile-looks.ts";

/** An SVG path over the cells of a grid that pass a test, with one unit to a cell. */
export function cellsPath<T>(rows: readonly (readonly T[])[], isFilled: (cell: T) => boolean): string {
  return rows
    .flatMap((row, y) => row.map((cell, x) => (isFilled(cell) ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
}

export function MapPicture({ id }: { id: string }): VNode {
  const [file, setFile] = useState<MapFile>();
  useEffect(() => {
    // Without its picture, a map can still be picked by name.
    fetchMap(id).then(setFile, () => undefined);
  }, [id]);
  return <MapDrawing rows={file?.map} />;
}

export function MapDrawing({ rows }: { rows: readonly (readonly number[])[] | undefined }): VNode {
  const layers = useMemo(
    () =>
      rows &&
      TILE_KINDS.map(({ id: tile, name }) => (
        <path class={name} fill={tileLookOf(tile).color} d={cellsPath(rows, (cell) => cell === tile)} />
      )),
    [rows],
  );
  return (
    <svg class="map-picture" viewBox={`0 0 ${rows?.[0].length ?? 1} ${rows?.length ?? 1}`} aria-hidden="true">
      {layers}
    </svg>
  );
}
