import { type Signal, signal } from "@preact/signals";
import type { ListedTournament, OrganiserCommand, ServedTournament } from "../../../src/wire/tournament.ts";
import { request } from "../../request.ts";
import { load, save } from "../../storage.ts";
import { ENDPOINT, postOnce } from "../api.ts";
import { usePolling } from "../polling.ts";

const TOURNAMENTS: string = `${ENDPOINT}monitor/matchmaking/tournaments`;
const REFRESH_MS: number = 1000;
/** As a choice: the form for a new one. */
export const NEW: string = "new";

/** Newest first. Unset until the first answer. */
export const listed: Signal<ListedTournament[] | undefined> = signal();
/** It outlasts a reload. Until the organiser chooses, it is the newest. */
export const chosenId: Signal<string | undefined> = signal();
export const shown: Signal<ServedTournament | undefined> = signal();

/** Why there is no list yet. */
export const listFault: Signal<string | undefined> = signal();

let asked = 0;

/** The page says elsewhere when the server is away. An answer that was overtaken is dropped. */
async function refresh(): Promise<void> {
  const list = await request<ListedTournament[]>(TOURNAMENTS).catch((error: Error) => {
    listFault.value = error.message;
    return listed.value;
  });
  if (!list) return;
  listed.value = list;
  const kept = list.find(({ id }) => id === load("sessionStorage", "tournament"));
  const id = (chosenId.value ??= (kept ?? list.at(0))?.id ?? NEW);
  if (id === NEW) return;
  const serial = ++asked;
  const tournament = await request<ServedTournament>(`${ENDPOINT}api/tournaments/${id}`).catch(
    () => undefined,
  );
  if (tournament && (serial === asked || shown.value?.id !== id) && id === chosenId.value)
    shown.value = tournament;
}

export function useTournaments(): void {
  usePolling(refresh, REFRESH_MS);
}

export function choose(id: string): Promise<void> {
  chosenId.value = id;
  save("sessionStorage", "tournament", id);
  return refresh();
}

export async function createTournament(settings: object): Promise<void> {
  await choose((await postOnce<{ id: string }>(TOURNAMENTS, settings)).id);
}

export async function order({ id }: ServedTournament, { type, ...body }: OrganiserCommand): Promise<void> {
  const tournament = await request<ServedTournament>(`${TOURNAMENTS}/${id}/${type}`, body);
  asked++;
  shown.value = tournament;
}

export const pageLink = ({ id }: ServedTournament): string => `${ENDPOINT}?tournament=${id}`;
export const csvLink = ({ id }: ServedTournament): string => `${TOURNAMENTS}/${id}.csv`;
