import type { RoomServices } from "../rooms/services.ts";
import { settlesWithin } from "../server/deadline.ts";
import type { Claim, TournamentStore } from "../storage/tournament-store.ts";

/** A database that takes longer holds up no match. */
const PATIENCE_MS = 1000;

/** Keeps a running tournament's record stored, for as long as its claim is the latest. */
export class Saver {
  /** Another process has taken the tournament over. */
  isSuperseded: boolean = false;
  readonly #store: TournamentStore;
  readonly #claim: Claim;
  readonly #log: RoomServices["log"];
  #saved: string;
  #writing: Promise<void> | undefined;
  #isFailing = false;

  constructor(store: TournamentStore, claim: Claim, log: RoomServices["log"]) {
    this.#store = store;
    this.#claim = claim;
    this.#log = log;
    this.#saved = JSON.stringify(claim.tournament);
  }

  get isSaved(): boolean {
    return this.#saved === JSON.stringify(this.#claim.tournament);
  }

  /** Never rejects. What is not stored now is tried again at the next call. */
  async save(): Promise<void> {
    if (this.isSaved) return;
    this.#writing ??= this.#write().finally(() => (this.#writing = undefined));
    await settlesWithin(PATIENCE_MS, this.#writing);
  }

  async #write(): Promise<void> {
    try {
      while (!this.isSaved && !this.isSuperseded) {
        const text = JSON.stringify(this.#claim.tournament);
        if (await this.#store.save(this.#claim)) this.#saved = text;
        else this.isSuperseded = true;
      }
      this.#isFailing = false;
    } catch (err) {
      const tournamentId = this.#claim.tournament.id;
      if (!this.#isFailing) this.#log.error({ tournamentId, err }, "tournament not stored: it goes on");
      this.#isFailing = true;
    }
  }
}
