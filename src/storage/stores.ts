/* One line for each store. Its name here is its name in `Storage`, and starts the names of its migrations. */
export { MatchStore as matches } from "./match-store.ts";
export { MapStore as maps } from "./map-store.ts";
export { TournamentStore as tournaments } from "./tournament-store.ts";
