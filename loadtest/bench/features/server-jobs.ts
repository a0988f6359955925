import { Client, type Room } from "@colyseus/sdk";
import { dialFromNode } from "../../../src/datagrams/native-dialer.ts";
import { Signal } from "../../../src/datagrams/channel.ts";
import { EmoteMessage } from "../../../src/wire/emotes.ts";
import { ROOM_NAME } from "../../../src/wire/protocol.ts";
import { request } from "../crowd/request.ts";
import { Cup } from "../crowd/cup.ts";
import type { Subject } from "../measure/subject-process.ts";
import { cpuMsAtRest, cpuMsOf, type Timing } from "./server-time.ts";
import { fillDatabase, mapOfSize, type Size } from "./sizes.ts";

const MONITOR = "/monitor/matchmaking";
const RUNS = 10;

/** Times each feature over HTTP and the socket. What ticks comes last, so that it is not counted in the rest. */
export async function timeServerJobs(subject: Subject, size: Size): Promise<Timing[]> {
  const timings: Timing[] = [];
  const time = async (
    title: string,
    growth: Timing["growth"],
    work: () => Promise<unknown>,
    runs = RUNS,
  ): Promise<void> => void timings.push({ title, growth, cpuMs: await cpuMsOf(subject, runs, work) });
  const ask = (path: string, body?: object) => async (): Promise<unknown> =>
    (await request(subject.url + path, body)).arrayBuffer();
  const client = new Client(subject.url);
  const newRoom = async (options: object): Promise<string> =>
    (await subject.request<Room>("/api/rooms", options)).roomId;

  const matchId = await fillDatabase(subject.dataDir, size);
  const map = mapOfSize(size);
  await time(
    "Publish a map, and remove it",
    "linear",
    async () => {
      const { id } = await subject.request<{ id: string }>(`${MONITOR}/maps`, { map });
      await ask(`${MONITOR}/maps/${id}/remove`, {})();
    },
    2,
  );
  const served = await subject.request<unknown[]>("/api/maps");
  if (served.length < size.maps) throw new Error(`Only ${served.length} maps are served.`);
  await time("`/healthz`", "flat", ask("/healthz"));
  await time("`/api/characters`", "flat", ask("/api/characters"));
  await time("`/api/maps`", "linear", ask("/api/maps"));
  await time("The monitor's maps", "linear", ask(`${MONITOR}/maps`));
  await time("A match's result", "flat", ask(`/api/matches/${matchId}`));
  await time("Its replay", "linear", ask(`/api/matches/${matchId}/replay`));
  await time("A page of the history", "flat", ask(`${MONITOR}/matches`));
  await time("A search of it by name", "flat", ask(`${MONITOR}/matches?name=player`));
  await time("All of it as CSV", "linear", ask(`${MONITOR}/matches.csv`), 1);
  await time("A room on a posted map", "linear", () => newRoom({ map }), 2);

  // A room does not tick before someone has joined it.
  for (let made = 0; made < size.rooms; made++) await ask(`${MONITOR}/rooms`, { mode: "gems" })();
  await time("`/api/rooms`", "linear", ask("/api/rooms"));
  await time("The monitor's rooms", "linear", ask(`${MONITOR}/rooms`));
  await time("`/metrics`", "linear", ask("/metrics"));
  await time("Quick play into a new room, and leave", "flat", async () =>
    (await client.joinOrCreate(ROOM_NAME, { mode: "duel" })).leave(),
  );
  await time(
    "A lobby, its party's queue, and leave",
    "flat",
    async () => {
      const lobby = await client.joinById(await newRoom({ mode: "gems", lobby: true }));
      lobby.onMessage("move", () => {});
      await lobby.request("command", { type: "queue" });
      await lobby.leave();
    },
    4,
  );
  await time(
    "A new room, a WebRTC peer, and leave",
    "flat",
    async () => {
      const room = await client.joinOrCreate(ROOM_NAME, { mode: "duel" });
      await openPeer(room);
      await room.leave();
    },
    4,
  );

  const lobby = await client.joinById(await newRoom({ mode: "gems", lobby: true }));
  await time("An emote, and a change of character", "flat", () => {
    lobby.send(EmoteMessage.emote, { kind: "happy" });
    return lobby.request("command", { type: "character", character: "trickster" });
  });
  await lobby.leave();

  const cup = await Cup.create(subject.url);
  await cup.enter(size.entrants);
  timings.push({
    title: "A second of a tournament's hall",
    growth: "linear",
    cpuMs: await cpuMsAtRest(subject),
  });
  let count = 0;
  await time("An announcement in it", "linear", () => cup.order("announce", { text: `${count++}` }));
  // Paused, it has a bracket and no matches.
  await cup.order("pause");
  await cup.order("start");
  await time("Its bracket", "linear", () => cup.read());
  await time("Its bracket as CSV", "linear", ask(`${MONITOR}/tournaments/${cup.id}.csv`));
  cup.leave();
  return timings;
}

/** Until the server's first datagram. */
async function openPeer(room: Room): Promise<void> {
  room.send(Signal.begin);
  await new Promise((resolve) => room.onMessage(Signal.begin, resolve));
  let channel: ReturnType<typeof dialFromNode> | undefined;
  await new Promise((resolve, reject) => {
    channel = dialFromNode((offer) => room.request(Signal.offer, offer), resolve);
    channel.catch(reject);
  });
  (await channel)?.close();
}
