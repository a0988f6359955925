import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { MAX_REPLAY_BYTES } from "../../../src/wire/replay.ts";
import { matchLink } from "../../api.ts";
import { Modal } from "../../ui/parts/modal.tsx";
import { SharedLink } from "../../ui/parts/shared-link.tsx";
import { openFile, refused, type Trouble } from "./opening.ts";
import type { ReplayPlayer } from "./replay-player.ts";

export const TROUBLES: Readonly<Record<Trouble, { title: string; words: string }>> = {
  notAReplay: {
    title: "That is not a replay",
    words: "Choose a .replay file that was downloaded from Tickfire.",
  },
  cut: { title: "That replay is cut short", words: "The end of the file is missing. Download it again." },
  tooLarge: {
    title: "That file is too large",
    words: `A replay is never larger than ${MAX_REPLAY_BYTES / 1e6} MB.`,
  },
  newer: {
    title: "That replay is too new",
    words: "A later version of Tickfire recorded it. Open it there.",
  },
  damaged: {
    title: "That replay is damaged",
    words: "The file has been changed, or could not be read. Download it again.",
  },
  unknownMatch: {
    title: "There is no such match",
    words: "It is not over yet, or the link is not complete.",
  },
  unreachable: {
    title: "Cannot load the replay",
    words: "Check your connection. If it is fine, the server may be down.",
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
        Open a file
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
    <Modal title="Share the replay" onClose={onClose}>
      {matchId && <SharedLink link={`${matchLink(matchId)}&t=${seconds}`} label="Link to this moment" />}
      <div class="row actions">
        <button class="button primary" onClick={() => download(player)}>
          Download
        </button>
        <OpenFileButton />
      </div>
    </Modal>
  );
}

function download({ file, playback }: ReplayPlayer): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), {
    href,
    download: `tickfire-${playback.replay.result.id}.replay`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
