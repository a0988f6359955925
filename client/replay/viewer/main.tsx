import { render } from "preact";
import { Cues } from "../../audio/cues.ts";
import { Speaker } from "../../audio/speaker.ts";
import { isDebugging } from "../../current-room.ts";
import { exposeForScripts } from "../../debug.ts";
import { STILL } from "../../input/device.ts";
import { type Frame, idleIntent } from "../../net/frame.ts";
import { settings } from "../../settings.ts";
import { updateReadout } from "../../ui/hud/update-readout.ts";
import { readout } from "../../ui/readout.ts";
import type { View } from "../../view/view.ts";
import { onKey } from "./keys.ts";
import { openFile, openMatch, showing } from "./opening.ts";
import type { ReplayPlayer } from "./replay-player.ts";
import { ReplayScreen } from "./screens.tsx";
import "./viewer.css";

/** How near a tap must be to a player to follow them. */
const TAP_PIXELS = 40;
const NO_READING = { move: STILL };

let frame: Frame | undefined;

/** It needs no view, so the replay can download beside the 3D code. */
export function openLinkedMatch(): void {
  const link = new URLSearchParams(location.search);
  const id = link.get("match");
  if (id) void openMatch(id, 1000 * (Number.parseFloat(link.get("t") ?? "") || 0));
}

/** Takes the page over, in place of the game's menus and its loop. */
export function startViewer(view: View, arena: HTMLElement, ui: HTMLElement): void {
  document.body.classList.add("replay");
  addEventListener("keydown", (event) => withPlayer((player) => onKey(player, event)));
  arena.addEventListener("click", (event) => withPlayer((player) => followTapped(player, view, event)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) void openFile(event.dataTransfer.files[0]);
  });
  if (isDebugging) exposeForScripts(view, () => ({ frame, intent: idleIntent() }));
  startLoop(view);
  render(<ReplayScreen />, ui);
}

function withPlayer(use: (player: ReplayPlayer) => void): void {
  if (showing.value.is === "playing") use(showing.value.player);
}

function startLoop(view: View): void {
  const speaker = new Speaker(() => settings.volume.value);
  let cues = new Cues();
  let playedAtMs = 0;

  function show(player: ReplayPlayer): void {
    const realMs = performance.now();
    const { hasJumped } = player;
    frame = player.frame(realMs);
    if (hasJumped) {
      view.cut();
      cues = new Cues();
      readout.feed.value = [];
    }
    updateReadout(frame, NO_READING);
    // At the end the animations run on, so that the last to fall is seen to fall.
    if (hasJumped || !player.isAtEnd) playedAtMs = realMs;
    const nowMs = frame.nowMs + realMs - playedAtMs;
    view.draw({ ...frame, nowMs }, { ...player.cameraFor(frame), realMs, aim: undefined, ghost: false });
    const listener = view.toWorld(innerWidth / 2, innerHeight / 2);
    for (const cue of cues.of(frame, listener)) if (!hasJumped) speaker.play(cue);
  }

  requestAnimationFrame(function onFrame(): void {
    requestAnimationFrame(onFrame);
    withPlayer(show);
  });
}

function followTapped(player: ReplayPlayer, view: View, { clientX, clientY }: MouseEvent): void {
  let least = TAP_PIXELS;
  for (const drawn of frame?.players ?? []) {
    const { screenX, screenY } = view.toScreen(drawn);
    const pixels = Math.hypot(screenX - clientX, screenY - clientY);
    if (drawn.hp > 0 && pixels < least) [least, player.watched.value] = [pixels, drawn.member.seat];
  }
}
