// Run by engines.long.test.ts in a network namespace: one browser runs the scenario, and plays on a lossy link.
import { setTimeout as sleep } from "node:timers/promises";
import { bundleScenario } from "../sim/scenario-bundle.ts";
import { testServer } from "../support/server.ts";
import { BROWSERS } from "./browsers.ts";

const [name, host, ticks] = process.argv.slice(2);
const server = await testServer({ host: undefined, udpPort: undefined });
const site = `http://${host}:${server.port}`;
const tab = await BROWSERS[name as keyof typeof BROWSERS]();

async function until(condition: string | (() => unknown)) {
  const endMs = performance.now() + 90_000;
  while (!(await (typeof condition === "string" ? tab.evaluate(`!!(${condition})`) : condition()))) {
    if (performance.now() > endMs) throw new Error(`Never so: ${condition.toString()}`);
    await sleep(50);
  }
}
const key = (type: string, code: string) =>
  tab.evaluate(
    `document.body.dispatchEvent(new KeyboardEvent("${type}", { code: "${code}", bubbles: true }))`,
  );
const slide = (label: string, value: number) =>
  tab.evaluate(`Object.assign(document.querySelector('[aria-label="${label}"]'), { value: ${value} })
    .dispatchEvent(new Event("input", { bubbles: true }))`);

async function joinNewRoom() {
  const body = JSON.stringify({ mode: "training", map: "arena", bots: 1, skill: "easy" });
  const { roomId } = await (await fetch(`${site}/api/rooms`, { method: "POST", body })).json();
  await tab.goto(`${site}/?room=${roomId}&name=Ada&debug`);
  await tab.evaluate(`(window.errors = []) && ["error", "unhandledrejection"].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason))))`);
  await until(`window.tickfire?.frame()?.self && tickfire.frame().match.phase === "playing"`);
  const room = [...server.rooms].find((each) => each.roomId === roomId)!;
  return room.controller.seating.members.find((member) => member.name === "Ada")!;
}

await tab.goto(`${site}/healthz`);
await tab.evaluate(`localStorage["tickfire.quality"] = '"low"'`);
const scenario = await tab.evaluate(
  `(() => { ${await bundleScenario()}; return JSON.stringify(scenario.runScenario(${ticks})) })()`,
);

const member = await joinNewRoom();
const hasWebRtc = await tab.evaluate(`"RTCPeerConnection" in window`);
await key("keydown", "KeyN");
await until(`document.querySelector('[aria-label="Add loss"]')`);
await slide("Add lag", 80);
await slide("Add loss", 5);
if (hasWebRtc) await until(() => member.connection?.path === "datagrams");
await until("tickfire.stats().loss > 0.01");

const { x, y } = member.player!;
for (const code of ["KeyD", "KeyS", "KeyA", "KeyW"]) {
  await key("keydown", code);
  const { step } = member.player!;
  await until(() => member.player!.step > step + (code === "KeyD" || code === "KeyS" ? 10 : 25));
  await key("keyup", code);
}
await until(`tickfire.frame().self.player.x === tickfire.frame().self.server.x`);
const match = {
  isSecureContext: await tab.evaluate("isSecureContext"),
  hasMoved: member.player!.x !== x || member.player!.y !== y,
  paths: [await tab.evaluate("tickfire.stats().path"), member.connection?.path],
  netGraph: await tab.evaluate(`document.querySelector(".net-graph").innerText`),
  errors: await tab.evaluate("errors"),
};

// A new page has no added loss, so only the memory of it can open datagrams now.
const remembersLoss = hasWebRtc && (await tab.evaluate(`localStorage["tickfire.lastLossAt"] > 0`));
if (hasWebRtc) {
  const next = await joinNewRoom();
  await until(() => next.connection?.path === "datagrams");
}
process.stdout.write(`${JSON.stringify({ scenario: JSON.parse(scenario), remembersLoss, ...match })}\n`, () =>
  process.exit(),
);
