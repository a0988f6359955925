import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readMapLink } from "../../editor/saving/map-link.ts";
import { type OpenedMap, readMapFile } from "../../editor/saving/map-text.ts";
import { publish } from "./map-board.ts";

/** A link or a file is read here, as the editor reads it. The server checks the map again. */
export function AddMap(): JSX.Element {
  const link = useSignal("");
  const outcome = useSignal<{ role: "status" | "alert"; words: string }>();
  const add = async (
    source: string,
    read: () => OpenedMap | Promise<OpenedMap>,
    name?: string,
  ): Promise<void> => {
    try {
      const { draft, problems } = await read();
      const { id } = await publish({ ...draft, title: draft.title ?? name });
      const warnings = problems.map(({ message }) => ` Warning: ${message}.`).join("");
      outcome.value = { role: "status", words: `Added as ${id}.${warnings}` };
      link.value = "";
    } catch (error) {
      outcome.value = { role: "alert", words: `${source} was not added. ${(error as Error).message}` };
    }
  };
  const addLink = (event: Event): void => {
    event.preventDefault();
    void add("The link", () => readMapLink(link.value));
  };
  const addFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file)
      void add(file.name, () => readMapFile(file), file.name.replace(/\.\w+$/, "")).then(
        () => (input.value = ""),
      );
  };
  return (
    <form class="panel row add-map" aria-label="Add a map" onSubmit={addLink}>
      <input
        type="search"
        aria-label="Map link"
        placeholder="Paste a link from the editor's Share"
        required
        value={link.value}
        onInput={({ currentTarget }) => (link.value = currentTarget.value)}
      />
      <button class="primary">Add link</button>
      <label>
        or a JSON or Tiled file{" "}
        <input type="file" aria-label="Map file" onChange={({ currentTarget }) => addFile(currentTarget)} />
      </label>
      <a href="../editor">Open the editor</a>
      {outcome.value && <p role={outcome.value.role}>{outcome.value.words}</p>}
    </form>
  );
}
