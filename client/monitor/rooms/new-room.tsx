import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { MODES } from "../../../src/sim/modes/index.ts";
import { MAX_SEATS } from "../../../src/sim/world.ts";
import { MAX_LABEL_LENGTH } from "../../../src/wire/monitor.ts";
import { DEFAULT_SKILL, type Skill, SKILLS } from "../../../src/wire/protocol.ts";
import { createRoom } from "../api.ts";
import { rooms, show } from "../board.ts";
import { useMapBoard } from "../maps/map-board.ts";
import { labelOf } from "./labels.ts";

/** The rooms that were made on this page. */
export const createdIds: Signal<readonly string[]> = signal([]);

const BOT_COUNTS: string[] = Array.from({ length: MAX_SEATS - 1 }, (_, index) => String(index + 1));

function create(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  const chosen = (name: string): string | undefined => (form.get(name) as string) || undefined;
  const options = {
    label: chosen("label"),
    mode: chosen("mode"),
    map: chosen("map"),
    bots: chosen("bots") === undefined ? undefined : Number(chosen("bots")),
    skill: chosen("skill") as Skill,
    private: form.has("private"),
    hold: form.has("hold"),
  };
  void show(createRoom(options).then(({ roomId }) => (createdIds.value = [...createdIds.value, roomId])));
}

/** A new card may be out of sight, and scrolling to it unasked would move the page under the pointer. */
function LatestRoom(): JSX.Element {
  const room = rooms.value?.find(({ roomId }) => roomId === createdIds.value.at(-1));
  const reveal = (): void =>
    document.querySelector(`[data-room="${room?.roomId}"]`)?.scrollIntoView({ block: "center" });
  return (
    <output>
      {room && (
        <button type="button" title={labelOf(room)} onClick={reveal}>
          Show it
        </button>
      )}
    </output>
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
  // A map may be removed while it is chosen.
  const [shown] = choices.find(([choice]) => choice === value.value) ?? choices[0];
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name} value={shown} onChange={(event) => (value.value = event.currentTarget.value)}>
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
      <label class="field">
        <span>Label</span>
        <input
          type="text"
          name="label"
          placeholder="Optional"
          maxLength={MAX_LABEL_LENGTH}
          autocomplete="off"
        />
      </label>
      <Field name="mode" label="Mode" choices={MODES.map(({ id, title }) => [id, title])} />
      <Field name="map" label="Map" choices={[["", "Automatic"], ...maps.map(({ id }) => asItself(id))]} />
      <Field
        name="bots"
        label="Bots"
        choices={[["0", "None"], ["", "Fill seats"], ...BOT_COUNTS.map(asItself)]}
      />
      <Field name="skill" label="Skill" choices={SKILLS.map(asItself)} first={DEFAULT_SKILL} />
      <label title="Unlisted: only its link or a move leads in">
        <input type="checkbox" name="private" defaultChecked /> Private
      </label>
      <label title="Holds the room: you choose the teams and start each match, and it stays open until you close it">
        <input type="checkbox" name="hold" /> Wait for Start
      </label>
      <button class="primary">Create room</button>
      <LatestRoom />
    </form>
  );
}
