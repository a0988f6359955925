import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OrganiserCommand, ServedPairing, ServedTournament } from "../../../src/wire/tournament.ts";
import { roundTitle, teamTitle } from "../../tournament/words.ts";
import { ActionButton, isRepeat } from "../action-button.tsx";
import { order } from "./tournament-board.ts";

interface Props {
  tournament: ServedTournament;
  pairing: ServedPairing;
  onClose: () => void;
}

/** Where the organiser corrects a pairing, or has it played again. */
export function Ruling({ tournament, pairing, onClose }: Props): JSX.Element {
  const { id, round, sides, winner, live } = pairing;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const rule = (command: OrganiserCommand): Promise<void> => order(tournament, command).finally(onClose);
  const undone = tournament.pairings.filter(
    (later) =>
      later.round > round &&
      winner !== null &&
      later.sides.includes(winner) &&
      (later.live ?? later.decidedBy),
  );
  return (
    <dialog ref={dialog} class="panel ruling" aria-label="Change a result" onClose={onClose}>
      <h2>
        {roundTitle(tournament, round)}: {teamTitle(tournament, sides[0])} vs{" "}
        {teamTitle(tournament, sides[1])}
      </h2>
      {live && <p>Their match is called off by any of these.</p>}
      {undone.length > 0 && (
        <p>
          A change also undoes what {teamTitle(tournament, winner)} has played since, and all that followed
          from it.
        </p>
      )}
      {sides.map((team) => (
        <ActionButton
          key={team}
          disabled={team === winner}
          run={() => rule({ type: "correct", pairing: id, winner: team! })}
        >
          Give the win to {teamTitle(tournament, team)}
        </ActionButton>
      ))}
      <ActionButton disabled={winner === null && !live} run={() => rule({ type: "replay", pairing: id })}>
        Play it again
      </ActionButton>
      <button onClick={(event) => isRepeat(event) || dialog.current?.close()}>Leave it as it is</button>
    </dialog>
  );
}
