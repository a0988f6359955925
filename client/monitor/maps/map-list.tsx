import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { MapFile } from "../../../src/sim/terrain/tile-map.ts";
import type { MapBoard, MonitoredMap } from "../../../src/wire/published-maps.ts";
import { fragmentOf } from "../../editor/saving/map-link.ts";
import { MapDrawing } from "../../ui/parts/map-picture.tsx";
import { ActionButton } from "../action-button.tsx";
import { AddMap } from "./add-map.tsx";
import { fetchMap, setRotation, unpublish, useMapBoard } from "./map-board.ts";
import { modeTitle } from "../../language/terms.ts";
import "./map-list.css";

export function MapList(): JSX.Element {
  const board = useMapBoard();
  const cards = (isPublished: boolean): JSX.Element[] =>
    (board?.maps ?? [])
      .filter((map) => map.published === isPublished)
      .map((map) => <MapCard key={map.id} map={map} />);
  return (
    <>
      <AddMap />
      {board && <Problems board={board} />}
      <h2>Published</h2>
      <ul class="map-cards" aria-label="Published maps">
        {cards(true)}
      </ul>
      {board && cards(true).length === 0 && (
        <p class="quiet">
          None yet. A map that you add stays out of public play until you put it in rotation.
        </p>
      )}
      <h2>Files</h2>
      <ul class="map-cards" aria-label="Map files">
        {cards(false)}
      </ul>
    </>
  );
}

function Problems({ board: { fileProblems, unserved } }: { board: MapBoard }): JSX.Element | null {
  if (fileProblems.length + unserved.length === 0) return null;
  return (
    <ul class="panel map-problems" aria-label="Map problems">
      {fileProblems.map(({ level, message }) => (
        <li key={message} class={level}>
          {message}
        </li>
      ))}
      {unserved.map(({ id, reason }) => (
        <li key={id} class="error">
          The published map {id} is left out: {reason} <Remove id={id} />
        </li>
      ))}
    </ul>
  );
}

function MapCard({ map }: { map: MonitoredMap }): JSX.Element {
  const { id, title = id, author, width, height, maxPlayers, checksum } = map;
  const file = useSignal<MapFile>();
  useEffect(() => {
    // Without its picture, a map can still be managed by name.
    fetchMap(id).then(
      (fetched) => (file.value = fetched),
      () => undefined,
    );
  }, [id, checksum]);
  const editorLink = useMemo(() => file.value && `../editor${fragmentOf(file.value)}`, [file.value]);
  return (
    <li class="panel" aria-label={id}>
      <a href={editorLink} target="_blank" title="Open in the editor" aria-label={`Open ${id} in the editor`}>
        <MapDrawing rows={file.value?.map} />
      </a>
      <div>
        <b dir="auto">{title}</b>
        {author && <p dir="auto">by {author}</p>}
        <p class="quiet">
          {id} · {width}×{height} · {maxPlayers} players
        </p>
        <p class="quiet">{rotationWords(map)}</p>
        {map.published && (
          <div class="row">
            <ActionButton class={map.rotation ? "" : "primary"} run={() => setRotation(id, !map.rotation)}>
              {map.rotation ? "Take out of rotation" : "Put in rotation"}
            </ActionButton>
            <Remove id={id} />
          </div>
        )}
      </div>
    </li>
  );
}

function Remove({ id }: { id: string }): JSX.Element {
  return (
    <ActionButton confirm={`Remove ${id} for good?`} run={() => unpublish(id)}>
      Remove
    </ActionButton>
  );
}

function rotationWords({ rotation, modes }: MonitoredMap): string {
  if (!rotation) return "Out of rotation: played only when it is chosen.";
  if (modes.length === 0) return "No public room plays it: other maps suit each mode better.";
  return `In rotation for ${modes.map(modeTitle).join(", ")}.`;
}
