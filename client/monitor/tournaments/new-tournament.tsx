import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { findMode, MODES } from "../../../src/sim/modes/index.ts";
import { hasTwoSides } from "../../../src/sim/teams.ts";
import { hasRoomFor } from "../../../src/sim/world.ts";
import {
  DEFAULT_BREAK_SECONDS,
  DEFAULT_FORFEIT_SECONDS,
  MAX_TITLE_LENGTH,
} from "../../../src/wire/tournament.ts";
import { show } from "../board.ts";
import { useMapBoard } from "../maps/map-board.ts";
import { createTournament } from "./tournament-board.ts";

const CHOICES = MODES.filter(hasTwoSides).sort((a, b) => a.teamSize! - b.teamSize!);

export function NewTournament(): JSX.Element {
  const mode = useSignal(CHOICES[0]);
  /** In the order that they were ticked. Unset, those that suit the mode. */
  const picked = useSignal<string[]>();
  const maps = (useMapBoard()?.maps ?? []).filter((map) => hasRoomFor(map, mode.value));
  const chosen =
    picked.value ?? maps.filter(({ modes }) => modes.includes(mode.value.id)).map(({ id }) => id);
  const toggle = (id: string): void => {
    picked.value = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  };
  const create = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [forfeitSeconds, breakSeconds] = ["forfeit", "break"].map((name) => Number(form.get(name)));
    const settings = {
      name: form.get("name"),
      mode: mode.value.id,
      map: chosen,
      forfeitSeconds,
      breakSeconds,
    };
    void show(createTournament(settings));
  };
  return (
    <form class="panel new-tournament" aria-label="New tournament" onSubmit={create}>
      <div class="row">
        <label class="field">
          <span>Name</span>
          <input type="text" name="name" required maxLength={MAX_TITLE_LENGTH} placeholder="Friday cup" />
        </label>
        <label class="field">
          <span>Mode</span>
          <select
            value={mode.value.id}
            onChange={({ currentTarget }) => {
              mode.value = findMode(currentTarget.value)!;
              picked.value = undefined;
            }}
          >
            {CHOICES.map(({ id, title, teamSize }) => (
              <option key={id} value={id}>
                {title}, {teamSize} vs {teamSize}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>Seconds to turn up</span>
          <input
            type="number"
            name="forfeit"
            required
            min={5}
            max={300}
            defaultValue={DEFAULT_FORFEIT_SECONDS}
          />
        </label>
        <label class="field">
          <span>Seconds between rounds</span>
          <input type="number" name="break" required min={0} max={300} defaultValue={DEFAULT_BREAK_SECONDS} />
        </label>
      </div>
      <div class="field" role="group" aria-label="Maps">
        <span>Maps. Each round is on the next, and with none ticked the mode chooses.</span>
        <div class="row">
          {maps.map(({ id, title }) => (
            <label key={id} class="map-choice">
              <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />{" "}
              {title ?? id} <b>{chosen.indexOf(id) + 1 || ""}</b>
            </label>
          ))}
        </div>
      </div>
      <button class="primary">Create tournament</button>
    </form>
  );
}
