import { t } from "../../src/language/translate.ts";
import { fetchMap } from "../api.ts";
import { closeDialog, dialog, notice, reportFailure } from "./choices.ts";
import { checked, open, saveNow } from "./current-draft.ts";
import { isMapLink, readMapLink } from "./saving/map-link.ts";
import { readMapFile, readMapText } from "./saving/map-text.ts";

/* The ways that a map comes into the editor. Each makes a new draft, and leaves the others as they are. */

export async function openFile(file: File): Promise<void> {
  try {
    const { draft, problems } = await readMapFile(file);
    open(draft);
    saveNow();
    closeDialog();
    // The checks show by themselves. These are about what the file held and the draft does not.
    const shown = checked.value.problems;
    const lines = problems
      .filter(({ level, message }) => level === "warn" && !shown.some((each) => each.message === message))
      .map(({ message }) => message);
    notice.value = lines.length > 0 ? { title: t("editor.partLeftOut"), lines } : undefined;
  } catch (error) {
    reportFailure(t("editor.cannotOpenFile", { file: file.name }), error);
  }
}

export async function openServerMap(id: string): Promise<void> {
  try {
    const { draft } = readMapText(JSON.stringify(await fetchMap(id)));
    // A copy has no place of its own in the server's list.
    open({ ...draft, index: undefined, rotation: undefined });
    closeDialog();
  } catch (error) {
    reportFailure(t("editor.cannotOpenMap"), error);
  }
}

/** Shows the map that the address carries. It is saved only when its reader chooses to edit it. */
export function followMapLink(): void {
  if (!isMapLink(location.hash)) return;
  try {
    open(readMapLink(location.hash).draft);
    dialog.value = "received";
  } catch (error) {
    forgetMapLink();
    reportFailure(t("editor.cannotOpenLink"), error);
  }
}

/** So that a reload opens the draft, with its edits. */
export function forgetMapLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
