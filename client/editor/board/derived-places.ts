import { useEffect, useState } from "preact/hooks";
import { type Mark, marksOf } from "../../../src/sim/terrain/places.ts";
import { createTileMap } from "../../../src/sim/terrain/tile-map.ts";
import { checked } from "../current-draft.ts";

/** Finding them costs more than all the checks, so it waits for this long a pause in the drawing. */
const PAUSE_MS: number = 150;

/** Where the server would put the places that the author has not marked. */
export function useDerivedPlaces(): Mark[] {
  const { file } = checked.value;
  const [marks, setMarks] = useState<Mark[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => setMarks(file ? marksOf(createTileMap("", file).places) : []), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [file]);
  return marks.filter(({ kind, derived }) => derived && file?.places?.every((mark) => mark.kind !== kind));
}
