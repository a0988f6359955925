import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { MAX_REPLAY_BYTES } from "../../../src/wire/replay.ts";
import { matchLink } from "../../api.ts";
import { Modal } from "../../ui/parts/modal.tsx";
import { SharedLink } from "../../ui/parts/shared-link.tsx";
import { openFile, refused, type Trouble } from "./opening.ts";
import type { ReplayPlayer } from "./replay-player.ts";
import { saveFile } from "../../ui/parts/save-file.ts";

export const TROUBLES: Readonly<Record<Trouble, { title: string; words: string }>> = {
  notAReplay: {
    title: t("replay.notAReplay"),
    words: t("replay.notAReplay.why"),
  },
  cut: { title: t("replay.cut"), words: t("replay.cut.why") },
  tooLarge: {
    title: t("replay.tooLarge"),
    words: t("replay.tooLarge.why", { megabytes: MAX_REPLAY_BYTES / 1e6 }),
  },
  newer: {
    title: t("replay.newer"),
    words: t("replay.newer.why"),
  },
  damaged: {
    title: t("replay.damaged"),
    words: t("replay.damaged.why"),
  },
  unknownMatch: {
    title: t("replay.unknownMatch"),
    words: t("replay.unknownMatch.why"),
  },
  unreachable: {
    title: t("replay.unreachable"),
    words: t("failure.unreachable.why"),
  },
};

export function OpenFileButton({ isPrimary }: { isPrimary?: boolean }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const onChosen = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (input.files?.[0]) await openFile(input.files[0]);
    // Choosing the same file again is then a change too.
    input.value = "";
  };
  return (
    <>
      <button class={isPrimary ? "button primary" : "button"} onClick={() => picker.current?.click()}>
        {t("replay.openFile")}
      </button>
      <input ref={picker} type="file" hidden onChange={onChosen} />
    </>
  );
}

export function Refused(): VNode | null {
  if (!refused.value) return null;
  const { title, words } = TROUBLES[refused.value];
  return (
    <Modal title={title} onClose={() => (refused.value = undefined)}>
      <p role="alert">{words}</p>
    </Modal>
  );
}

interface ShareProps {
  player: ReplayPlayer;
  matchId: string | undefined;
  onClose: () => void;
}

export function ShareReplay({ player, matchId, onClose }: ShareProps): VNode {
  const seconds = useMemo(() => (player.isAtEnd ? 0 : Math.round(player.timeMs.peek() / 10) / 100), []);
  return (
    <Modal title={t("replay.shareTitle")} onClose={onClose}>
      {matchId && <SharedLink link={`${matchLink(matchId)}&t=${seconds}`} label={t("replay.link")} />}
      <div class="row actions">
        <button class="button primary" onClick={() => download(player)}>
          {t("replay.download")}
        </button>
        <OpenFileButton />
      </div>
    </Modal>
  );
}

function download({ file, playback }: ReplayPlayer): void {
  saveFile(file, `tickfire-${playback.replay.result.id}.replay`);
}
