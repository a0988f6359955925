import { useMemo } from "preact/hooks";
import { t } from "../../src/language/translate.ts";
import { type MapFile, type TileMap, toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { OWN_MAP_ID } from "../../src/wire/protocol.ts";
import { roomId } from "../current-room.ts";
import { load, save } from "../storage.ts";

type OwnMap = MapFile & { id: string };

/** The map that this room was made with. No list has it, so the tab keeps it for while another is chosen. */
export function useOwnMap(current: TileMap): OwnMap | undefined {
  const room = roomId.value;
  return useMemo(() => {
    if (current.id !== OWN_MAP_ID) {
      const kept = load("sessionStorage", "ownMap") as { room: string; map: OwnMap } | null;
      return kept && kept.room === room ? kept.map : undefined;
    }
    const map = { ...toMapFile(current), id: OWN_MAP_ID, title: current.title ?? t("label.customMap") };
    save("sessionStorage", "ownMap", { room, map });
    return map;
  }, [current, room]);
}
