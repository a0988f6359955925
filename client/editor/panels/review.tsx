import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import type { Problem } from "../../../src/maps/problems.ts";
import { MODES } from "../../../src/sim/modes/index.ts";
import { modeTitle } from "../../language/terms.ts";
import { Choice } from "../../ui/parts/fields.tsx";
import { Icon } from "../../ui/parts/icon.tsx";
import { zoomToTile } from "../board/viewport.ts";
import { closeDialog, dialog, wantedMode } from "../choices.ts";
import { checked, isUnsaved } from "../current-draft.ts";
import { fitOf } from "../drawing/mode-fit.ts";
import { playedMode } from "../playing.ts";

/* What the checks make of the map. */

function verdict(): { look: string; words: string } {
  const { file: map, problems } = checked.value;
  if (isUnsaved.value) return { look: "error", words: t("editor.cannotSave") };
  if (!map) return { look: "error", words: t("editor.notPlayable") };
  return problems.length > 0
    ? { look: "warn", words: t("editor.hasWarning") }
    : { look: "sound", words: t("editor.ready") };
}

function Verdict(): VNode {
  const { look, words } = verdict();
  return (
    <b class={`verdict ${look}`} role="status">
      <Icon name={look === "sound" ? "check" : "warning"} /> {words}
    </b>
  );
}

/** Stands in for the side panel where there is no room for it. */
export function DetailsButton(): VNode {
  return (
    <button
      class="button summary"
      aria-label={t("editor.detailsAndChecks")}
      onClick={() => (dialog.value = "details")}
    >
      <Verdict />
      <Icon name="sliders" />
    </button>
  );
}

export function Problems(): VNode {
  const show = ({ tiles: [tile] }: Problem): void => {
    if (tile) zoomToTile({ x: tile.column, y: tile.row });
    closeDialog();
  };
  return (
    <div class="stack">
      <Verdict />
      <ul class="stack problems" aria-label={t("editor.problems")}>
        {checked.value.problems.map((problem, index) => (
          <li key={index}>
            <button class={problem.level} onClick={() => show(problem)}>
              {problem.message}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Modes(): VNode {
  const { file: map } = checked.value;
  return (
    <Choice
      label={t("label.mode")}
      look="keys fits"
      options={MODES}
      value={playedMode.value}
      isDisabled={(mode) => fitOf(map, mode).verdict === "unplayable"}
      onChange={({ id }) => (wantedMode.value = id)}
    >
      {(mode) => (
        <>
          <b>{modeTitle(mode)}</b>
          <small class={fitOf(map, mode).verdict}>{fitOf(map, mode).words}</small>
        </>
      )}
    </Choice>
  );
}
