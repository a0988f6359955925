import { type Signal, signal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { MonitoredRoom } from "../../src/wire/monitor.ts";
import { failure, keepRefreshing, outage, rooms, ticked, tickedIds } from "./board.ts";
import { MapList } from "./maps/map-list.tsx";
import { MatchList } from "./match-list.tsx";
import { RoomList } from "./rooms/room-list.tsx";
import { StorageNotice } from "./storage-notice.tsx";
import { Tournaments } from "./tournaments/tournaments.tsx";

function Totals({ all }: { all: MonitoredRoom[] }): JSX.Element {
  const totals = {
    Rooms: all.length,
    People: all.reduce((sum, room) => sum + room.people, 0),
    Bots: all.reduce((sum, room) => sum + room.bots, 0),
  };
  return (
    <dl>
      {Object.entries(totals).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

function Notices(): JSX.Element {
  return (
    <aside>
      {outage.value && <p role="alert">The list is out of date. {outage.value}</p>}
      {failure.value && (
        <p role="alert">
          {failure.value} <button onClick={() => (failure.value = undefined)}>Dismiss</button>
        </p>
      )}
      {ticked.value.length > 0 && (
        <p role="status">
          Choose a room for {ticked.value.map((player) => player.name).join(", ")}.
          <button onClick={() => (tickedIds.value = [])}>Cancel</button>
        </p>
      )}
    </aside>
  );
}

/** The address names the one that is open, so that a reload and Back keep it. */
const TABS = [
  { hash: "#rooms", title: "Rooms", Content: RoomList },
  { hash: "#tournaments", title: "Tournaments", Content: Tournaments },
  { hash: "#matches", title: "Matches", Content: MatchList },
  { hash: "#maps", title: "Maps", Content: MapList },
];
const hash: Signal<string> = signal(location.hash);
addEventListener("hashchange", () => (hash.value = location.hash));

function Page(): JSX.Element {
  const open = TABS.find((tab) => tab.hash === hash.value) ?? TABS[0];
  return (
    <main>
      <header>
        <h1>
          Tickfire <span>Matchmaking</span>
        </h1>
        <Totals all={rooms.value ?? []} />
        <a href="./">Monitor</a>
        <a href="../">Game</a>
      </header>
      <StorageNotice />
      <nav class="row tabs">
        {TABS.map((tab) => (
          <a key={tab.hash} href={tab.hash} aria-current={tab === open}>
            {tab.title}
          </a>
        ))}
      </nav>
      <open.Content />
      <Notices />
    </main>
  );
}

render(<Page />, document.body);
void keepRefreshing();
