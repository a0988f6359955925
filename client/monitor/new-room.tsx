import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { MODES } from "../../src/sim/modes/index.ts";
import { MAX_SEATS } from "../../src/sim/world.ts";
import { DEFAULT_SKILL, type Skill, SKILLS } from "../../src/wire/protocol.ts";
import { createRoom } from "./api.ts";
import { show } from "./board.ts";
import { useMapBoard } from "./maps/map-board.ts";

const BOT_COUNTS: string[] = Array.from({ length: MAX_SEATS - 1 }, (_, index) => String(index + 1));

function create(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  const chosen = (name: string): string | undefined => (form.get(name) as string) || undefined;
  show(
    createRoom({
      mode: chosen("mode"),
      map: chosen("map"),
      bots: chosen("bots") === undefined ? undefined : Number(chosen("bots")),
      skill: chosen("skill") as Skill,
      private: form.has("private"),
      hold: form.has("hold"),
    }),
  );
}

type Choice = readonly [value: string, text: string];
const asItself = (value: string): Choice => [value, value];

function Field({
  name,
  label,
  choices,
  first,
}: {
  name: string;
  label: string;
  choices: Choice[];
  first?: string;
}): JSX.Element {
  const value = useSignal(first ?? choices[0][0]);
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name} value={value.value} onChange={(event) => (value.value = event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewRoom(): JSX.Element {
  const maps = useMapBoard()?.maps ?? [];
  return (
    <form class="panel new-room" aria-label="New room" onSubmit={create}>
      <Field name="mode" label="Mode" choices={MODES.map(({ id, title }) => [id, title])} />
      <Field
        name="map"
        label="Map"
        choices={[["", "To suit the mode"], ...maps.map(({ id }) => asItself(id))]}
      />
      <Field
        name="bots"
        label="Bots"
        choices={[["0", "None"], ["", "Fill empty seats"], ...BOT_COUNTS.map(asItself)]}
      />
      <Field name="skill" label="Skill" choices={SKILLS.map(asItself)} first={DEFAULT_SKILL} />
      <label title="Unlisted: only its link or a move leads in">
        <input type="checkbox" name="private" defaultChecked /> Private
      </label>
      <label title="No match starts until you press Start here">
        <input type="checkbox" name="hold" /> Wait for Start
      </label>
      <button class="primary">Create room</button>
    </form>
  );
}
