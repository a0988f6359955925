import { ClientState, SchemaSerializer } from "@colyseus/core";
import { Decoder, schema, StateView, t } from "@colyseus/schema";
import { InputDecoder, InputEncoder } from "@colyseus/schema/input";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { DirtyFieldWriter, type DirtyWriter } from "../../src/colyseus/dirty-fields.ts";
import { inputFrame, PATCH_HEADER_BYTES } from "../../src/colyseus/frames.ts";
import { InputQueue } from "../../src/colyseus/connection/input-queue.ts";
import { PatchSerializer } from "../../src/colyseus/patch-serializer.ts";
import { sanitizeInput } from "../../src/sim/input.ts";
import { InputState } from "../../src/wire/state.ts";

/* Where we write or read Colyseus's bytes ourselves, the stock code must agree. */

const Thing = schema(
  { x: t.int32(), name: t.string(), isLit: t.boolean(), secret: t.number().view(1) },
  "Thing",
);
const Note = schema({ count: t.number() }, "Note");
const State = schema({ tick: t.number(), things: t.map(Thing).view(), notes: t.map(Note) }, "State");
const change = fc.record({
  does: fc.constantFrom("move", "move", "count", "show", "showAll", "hide", "remove", "erase"),
  key: fc.constantFrom("a", "b", "c"),
  viewer: fc.nat(2),
  value: fc.integer({ min: -70_000, max: 70_000 }),
});

/** What each client is sent, by schema setters and the stock serializer or by ours. The third has not answered its handshake. */
function patchesOf(isOurs: boolean, ticks: any[][]) {
  const state = new State();
  const dirtyWriters: DirtyWriter[] = [];
  const serializer = isOurs ? new PatchSerializer(dirtyWriters) : new SchemaSerializer<any>();
  serializer.reset(state);
  const writers = new Map<object, Record<string, DirtyFieldWriter<any>>>();
  const set = (target: any, fields: any) => {
    if (!isOurs) return Object.assign(target, fields);
    if (!writers.has(target)) writers.set(target, {});
    (writers.get(target)![Object.keys(fields).join()] ??= new DirtyFieldWriter(target, dirtyWriters)).set(
      fields,
    );
  };
  const clients = [ClientState.JOINED, ClientState.JOINED, ClientState.JOINING].map((clientState) => {
    const [inputs, sent] = [new InputQueue(), [] as Buffer[]];
    const raw = (patch: Uint8Array) => sent.push(Buffer.from(patch));
    return {
      state: clientState,
      view: new StateView(),
      userData: { inputs },
      _inputBuffer: inputs,
      raw,
      sent,
    };
  });
  const send = (tick: number) =>
    serializer.applyPatches(clients as never, state, { sNow: 70_000 + 30 * tick });
  const fill = (thing: object, value: number) => {
    set(thing, { x: value, name: `가${value % 3}`, isLit: value > 0 });
    set(thing, { secret: -value });
  };
  for (const [tick, changes] of ticks.entries()) {
    set(state, { tick });
    for (const { does, key, viewer, value } of changes) {
      if (!state.things.has(key)) fill(state.things.set(key, new Thing()).get(key)!, 1);
      if (!state.notes.has(key)) state.notes.set(key, new Note());
      const [thing, { view, _inputBuffer }] = [state.things.get(key)!, clients[viewer]];
      _inputBuffer.ackSeq += 100;
      if (does === "move") fill(thing, value);
      if (does === "count") set(state.notes.get(key), { count: value });
      if (does === "show" && !view.has(thing)) view.add(thing);
      if (does === "showAll") view.add(thing, 1);
      if (does === "hide" && view.has(thing)) view.remove(thing);
      if (does === "remove") state.things.delete(key);
      if (does === "erase") state.notes.delete(key);
    }
    send(tick);
  }
  return clients.map(({ sent }) => sent);
}

/** After each patch: its header, and the state that a stock decoder then has. */
function decoded(patches: Buffer[]) {
  const decoder = new Decoder(new State());
  return patches.map((patch) => {
    decoder.decode(patch, { offset: PATCH_HEADER_BYTES });
    return [patch.toString("hex", 0, PATCH_HEADER_BYTES), decoder.state.toJSON()];
  });
}

test("our patches give each client the state that the stock ones do", () => {
  const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  fc.assert(
    fc.property(fc.array(fc.array(change), { minLength: 1 }), (ticks) => {
      const stock = patchesOf(false, ticks);
      expect(stock.map(({ length }) => length)).toEqual([ticks.length, ticks.length, 0]);
      expect(patchesOf(true, ticks).map(decoded)).toEqual(stock.map(decoded));
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test("when only fields change, they are the very same bytes", () => {
  const does = (what: string, key: string, viewer: number, value = 0) => ({ does: what, key, viewer, value });
  const shown = [does("showAll", "a", 0), does("show", "a", 1), does("show", "b", 1)];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom("a", "b"), fc.integer()), { minLength: 1 }), (moves) => {
      const ticks = [
        shown,
        ...moves.map(([key, value]) => [does("count", key, 0, value), does("move", key, 0, value)]),
      ];
      const [ours, stock] = [true, false].map((isOurs) =>
        patchesOf(isOurs, ticks).map((sent) => sent.slice(1)),
      );
      expect(ours).toEqual(stock);
    }),
    { seed: 1 },
  );
});

test("a writer refuses fields that different clients are sent", () => {
  const writer = new DirtyFieldWriter(new Thing(), []);
  expect(() => writer.set({ x: 1, name: "", isLit: true, secret: 2 })).toThrow("one view tag");
});

test("our input queue reads what the stock decoder reads", () => {
  const [int8, int16] = [127, 32_767].map((max) => fc.integer({ min: -max, max }));
  const viewTick = fc.option(
    fc.nat(1e6).map((eighths) => eighths / 8),
    { nil: undefined },
  );
  const buttons = { fire: fc.boolean(), reload: fc.boolean(), special: fc.boolean() };
  const fields = { moveX: int8, moveY: int8, aimX: int16, aimY: int16, viewTick, queueTarget: fc.nat(255) };
  fc.assert(
    fc.property(fc.array(fc.record({ ...fields, ...buttons }, { requiredKeys: [] })), (inputs) => {
      const [encoder, stock] = [new InputEncoder(new InputState()), new InputDecoder(new InputState())];
      const queue = new InputQueue();
      for (const input of inputs) {
        Object.assign(encoder.instance, input);
        const frame = inputFrame(encoder);
        const read = stock.decode(frame.subarray(1));
        expect(queue.receive(frame, 7)).toBe(true);
        expect(queue.next()).toEqual({
          input: sanitizeInput(read),
          queueTarget: read.queueTarget ?? 0,
          arrivedMs: 7,
        });
      }
    }),
    { seed: 1 },
  );
});
