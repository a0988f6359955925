import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { MAX_ENTRANTS, type ServedEntrant, type ServedTournament } from "../../../src/wire/tournament.ts";
import { ActionButton, isRepeat } from "../action-button.tsx";
import { show } from "../board.ts";
import { order } from "./tournament-board.ts";

type Props = { tournament: ServedTournament };

export function EntrantList({ tournament }: Props): JSX.Element {
  const entrants = tournament.entrants.filter(({ removed }) => !removed);
  const here = entrants.filter(({ present }) => present).length;
  return (
    <div class="panel">
      <h2>
        Entrants{" "}
        <small>
          {entrants.length} of {MAX_ENTRANTS}, and {here} here now
        </small>
      </h2>
      <ul class="entrant-list" aria-label="Entrants">
        {entrants.map((entrant) => (
          <EntrantRow key={entrant.id} tournament={tournament} entrant={entrant} />
        ))}
      </ul>
    </div>
  );
}

function EntrantRow({ tournament, entrant }: Props & { entrant: ServedEntrant }): JSX.Element {
  const { id, name, party, present } = entrant;
  const isRenaming = useSignal(false);
  const mates = tournament.entrants.filter((other) => other.party === party && other !== entrant);
  const rename = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget).get("name") as string;
    void show(order(tournament, { type: "rename", entrant: id, name: typed })).then(
      () => (isRenaming.value = false),
    );
  };
  if (isRenaming.value) {
    return (
      <li onMouseDown={ignoreRepeat} onClick={ignoreRepeat}>
        <form
          class="row"
          onSubmit={rename}
          onKeyDown={({ key }) => key === "Escape" && (isRenaming.value = false)}
        >
          <input
            type="text"
            name="name"
            aria-label={`New name for ${name}`}
            required
            defaultValue={name}
            ref={focus}
          />
          <button>Save</button>
        </form>
      </li>
    );
  }
  return (
    <li>
      <span class="entrant-name">
        <bdi>{name}</bdi> {!present && <span class="tag">away</span>}
        {mates.length > 0 && <small> with {mates.map((mate) => mate.name).join(", ")}</small>}
      </span>
      <button aria-label={`Rename ${name}`} onClick={(event) => isRepeat(event) || (isRenaming.value = true)}>
        Rename
      </button>
      <ActionButton
        aria-label={`Remove ${name}`}
        confirm={`Remove ${name}? They cannot play in this tournament again.`}
        run={() => order(tournament, { type: "remove", entrant: id })}
      >
        Remove
      </ActionButton>
    </li>
  );
}

/** The second half of a double click on Rename would take the focus from the field, or press Save. */
function ignoreRepeat(event: MouseEvent): void {
  if (isRepeat(event) && !(event.target instanceof HTMLInputElement)) event.preventDefault();
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
