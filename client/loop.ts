import { effect } from "@preact/signals";
import { Cues } from "./audio/cues.ts";
import { Speaker } from "./audio/speaker.ts";
import { exposeForScripts } from "./debug.ts";
import { EmoteExchange } from "./emotes/exchange.ts";
import type { Controls } from "./input/controls.ts";
import { deviceInUse } from "./input/device-in-use.ts";
import { toIntent } from "./input/intent.ts";
import { type Frame, idleIntent } from "./net/frame.ts";
import { vibrateOnHit } from "./phone/vibration.ts";
import { followPractice } from "./practice/progress.ts";
import { settings } from "./settings.ts";
import { followed, framing, updateFollowed } from "./ui/following.ts";
import { addedLag, isInLobby, isPlaying, showsNetGraph } from "./ui/panels.ts";
import { hudReach, markCovering } from "./ui/hud/keep-clear.ts";
import { clearReadout, updateReadout } from "./ui/hud/update-readout.ts";
import type { View } from "./view/view.ts";
import { isDebugging, session } from "./current-room.ts";

/** Runs every animation frame for the life of the page: devices → netcode → picture, sound and HUD. */
export function startLoop(view: View, controls: Controls): void {
  const speaker = new Speaker(() => settings.volume.value);
  const toWorld = view.toWorld.bind(view);
  const emotes = new EmoteExchange(toWorld);
  let cues = new Cues();
  let frame: Frame | undefined;
  let intent = idleIntent();

  session.subscribe(() => {
    frame = undefined;
    cues = new Cues();
    clearReadout();
  });
  isPlaying.subscribe(() => controls.release());
  settings.quality.subscribe((quality) => view.setQuality(quality));
  effect(() => {
    const { roundTripMs, jitterMs, lossPercent } = addedLag.value;
    const loss = { share: lossPercent / 100, runLength: 1 };
    if (session.value) session.value.simulator.conditions = { delayMs: roundTripMs / 2, jitterMs, loss };
  });
  if (isDebugging) exposeForScripts(view, () => ({ frame, intent }));

  requestAnimationFrame(function onFrame(): void {
    requestAnimationFrame(onFrame);
    if (frame) markCovering(view, frame);
    const reading = controls.read();
    intent = toIntent(reading, frame, toWorld);
    frame = session.value?.frame(performance.now(), intent);
    if (!frame) return;

    updateReadout(frame, reading);
    if (isInLobby.value) return;
    followPractice(frame);
    vibrateOnHit(frame);
    emotes.update(session.value!.room!, frame, reading, intent);
    const watched = updateFollowed(frame, intent.moveX);
    const isAiming = isPlaying.value && (reading.cursor ?? reading.stick) !== undefined;
    const special = (intent.special || reading.aimsSpecial === true) && frame.self?.charge === 1;
    view.draw(frame, {
      follow: followed.value,
      framed: framing.value?.(frame),
      hudReach: hudReach(deviceInUse.value === "touch" && !!frame.self),
      aim: isAiming ? { x: intent.aimX, y: intent.aimY, special } : undefined,
      ghost: showsNetGraph.value,
      emotes: emotes.shown,
    });
    for (const cue of [...cues.of(frame, watched), ...emotes.cues]) speaker.play(cue);
  });
}
