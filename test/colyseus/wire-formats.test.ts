import { ClientState, SchemaSerializer } from "@colyseus/core";
import { schema, StateView, t } from "@colyseus/schema";
import { InputDecoder, InputEncoder } from "@colyseus/schema/input";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inputFrame } from "../../src/colyseus/frames.ts";
import { InputQueue } from "../../src/colyseus/connection/input-queue.ts";
import { PatchSerializer } from "../../src/colyseus/patch-serializer.ts";
import { sanitizeInput } from "../../src/sim/input.ts";
import { InputState } from "../../src/wire/state.ts";

/* Where we write or read Colyseus's bytes ourselves, the stock code must agree. */

const Thing = schema({ x: t.number(), secret: t.number().view(1) }, "Thing");
const State = schema({ tick: t.number(), things: t.map(Thing).view() }, "State");
const change = fc.record({
  does: fc.constantFrom("move", "move", "show", "showAll", "hide", "remove"),
  key: fc.constantFrom("a", "b", "c"),
  viewer: fc.nat(2),
  value: fc.integer({ min: -70_000, max: 70_000 }),
});

/** What each client is sent. The third has not answered its handshake. */
function patchesOf(serializer: SchemaSerializer<any>, ticks: any[][]) {
  const state = new State();
  serializer.reset(state);
  const clients = [ClientState.JOINED, ClientState.JOINED, ClientState.JOINING].map((clientState) => {
    const [inputs, sent] = [new InputQueue(), [] as string[]];
    const raw = (patch: Uint8Array) => sent.push(Buffer.from(patch).toString("hex"));
    return {
      state: clientState,
      view: new StateView(),
      userData: { inputs },
      _inputBuffer: inputs,
      raw,
      sent,
    };
  });
  for (const [tick, changes] of ticks.entries()) {
    state.tick = tick;
    for (const { does, key, viewer, value } of changes) {
      if (!state.things.has(key)) state.things.set(key, new Thing());
      const [thing, { view, _inputBuffer }] = [state.things.get(key)!, clients[viewer]];
      _inputBuffer.ackSeq += 100;
      if (does === "move") thing.assign({ x: value, secret: -value });
      if (does === "show" && !view.has(thing)) view.add(thing);
      if (does === "showAll") view.add(thing, 1);
      if (does === "hide" && view.has(thing)) view.remove(thing);
      if (does === "remove") state.things.delete(key);
    }
    serializer.applyPatches(clients as never, state, { sNow: 70_000 + 30 * tick });
  }
  return clients.map(({ sent }) => sent);
}

test("our serializer sends each client the bytes that the stock one does", () => {
  fc.assert(
    fc.property(fc.array(fc.array(change), { minLength: 1 }), (ticks) => {
      const stock = patchesOf(new SchemaSerializer(), ticks);
      expect(stock.map(({ length }) => length)).toEqual([ticks.length, ticks.length, 0]);
      expect(patchesOf(new PatchSerializer(), ticks)).toEqual(stock);
    }),
    { seed: 1 },
  );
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
