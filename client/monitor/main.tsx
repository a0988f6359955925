import { type Signal, signal, useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { MonitoredRoom } from "../../src/wire/monitor.ts";
import { failure, keepRefreshing, outage, rooms, ticked, tickedIds } from "./board.ts";
import { MapList } from "./maps/map-list.tsx";
import { MatchList } from "./match-list.tsx";
import { NewRoom } from "./new-room.tsx";
import { RoomCard } from "./room-card.tsx";
import { StorageNotice } from "./storage-notice.tsx";

/** The rest are found by searching. */
const MOST_CARDS: number = 60;

function matches({ roomId, processId, mode, map, phase, members }: MonitoredRoom, search: string): boolean {
  const names = members.filter((member) => !member.bot).map((member) => member.name);
  const text = [roomId, processId, mode, map, phase, ...names].join(" ");
  return text.toLowerCase().includes(search.trim().toLowerCase());
}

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

function Rooms(): JSX.Element {
  const search = useSignal("");
  const all = rooms.value ?? [];
  const found = all.filter((room) => matches(room, search.value));
  return (
    <>
      <NewRoom />
      <div class="row search">
        <input
          type="search"
          aria-label="Search"
          placeholder="Find a player, room, mode or map"
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
        <span class="quiet">
          {found.length > MOST_CARDS && `Showing the newest ${MOST_CARDS} of ${found.length}. `}
          Tick players to move them.
        </span>
      </div>
      <section aria-label="Rooms">
        {found.slice(0, MOST_CARDS).map((room) => (
          <RoomCard key={room.roomId} room={room} />
        ))}
      </section>
      {rooms.value && found.length === 0 && (
        <p class="quiet empty">
          {all.length > 0 ? "No room matches." : "No rooms are open. Create one above."}
        </p>
      )}
    </>
  );
}

/** The address names the one that is open, so that a reload and Back keep it. */
const TABS = [
  { hash: "#rooms", title: "Rooms", Content: Rooms },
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
