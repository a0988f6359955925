import { render } from "preact";
import { noteMatches } from "./history/note-matches.ts";
import { Controls } from "./input/controls.ts";
import { startLoop } from "./loop.ts";
import { settings } from "./settings.ts";
import { App } from "./ui/app.tsx";
import { isPlaying, onShortcut } from "./ui/panels.ts";
import { NoWebGl } from "./ui/screens/failure.tsx";
import { View } from "./view/view.ts";
import { followLink } from "./current-room.ts";

const arena = document.getElementById("arena")!;
const ui = document.getElementById("ui")!;

function createView(): View | undefined {
  try {
    return new View(arena);
  } catch {
    return undefined;
  }
}

const view = createView();
if (view && new URLSearchParams(location.search).has("match")) {
  void import("./replay/viewer/main.tsx").then(({ startViewer }) => startViewer(view, arena, ui));
} else if (view) {
  const hooks = { isPlaying: () => isPlaying.value, onShortcut };
  const controls = new Controls(arena, () => settings.bindings.value, hooks);
  noteMatches();
  followLink();
  startLoop(view, controls);
  render(<App controls={controls} />, ui);
} else {
  render(<NoWebGl />, ui);
}
