import { render } from "preact";
import { followLink, tournamentId } from "./current-room.ts";
import { applyLanguage } from "./language/choice.ts";
import { matchCode, matchCodeFault } from "./match-code.ts";
import { handleBackButton } from "./phone/back-button.ts";
import { ignoreTapsThrough } from "./phone/double-tap.ts";
import { goFullscreenToPlay } from "./phone/fullscreen.ts";
import { settings } from "./settings.ts";
import { App } from "./ui/app.tsx";
import { dialog } from "./ui/panels.ts";
import type { View } from "./view/view.ts";

const arena = document.getElementById("arena")!;
const ui = document.getElementById("ui")!;

/** Loads the 3D view beside the code that is to use it. If either fails, `App` says why. */
async function withView<Code>(
  loading: Promise<Code>,
  start: (code: Code, view: View) => void,
): Promise<void> {
  const loaded = await Promise.all([loading, import("./view/view.ts")]).catch(() => undefined);
  let view: View | undefined;
  try {
    view = loaded && new loaded[1].View(arena, settings.quality.value);
  } catch {}
  if (loaded && view) return start(loaded[0], view);
  showFault(loaded ? "noWebGl" : "download");
}

function showFault(fault: typeof matchCodeFault.value): void {
  matchCodeFault.value = fault;
  render(<App />, ui);
}

if (applyLanguage()) dialog.value = "settings";
if (new URLSearchParams(location.search).has("match")) {
  const viewer = import("./replay/viewer/main.tsx").then((code) => (code.openLinkedMatch(), code));
  void withView(viewer, ({ startViewer }, view) => startViewer(view, arena, ui));
} else {
  void withView(import("./start-match-code.tsx"), ({ startMatchCode }, view) => {
    matchCode.value = startMatchCode(view, arena);
  });
  if (tournamentId === undefined) {
    followLink();
    render(<App />, ui);
  } else {
    const id = tournamentId;
    import("./tournament/page.tsx").then(
      ({ showTournament }) => showTournament(id, ui),
      () => showFault("download"),
    );
  }
  handleBackButton();
  ignoreTapsThrough();
  goFullscreenToPlay();
}
