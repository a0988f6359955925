import { beforeAll, expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/programs.ts";
import { runScenario } from "../sim/scenario.ts";
import { needs } from "../support/programs.ts";
import { buildPage, launch } from "../support/server.ts";

const TICKS = 5000;
const LAN_ADDRESS = "10.77.0.1";

/**
 * Runs a command with a screen and a LAN that leads nowhere. Browsers call home and announce their peer connections by
 * multicast, and none of that may leave. All that it starts ends with it.
 */
function launchIsolated(command: string[]) {
  const ip = findProgram("ip");
  const network = [
    "link set lo up",
    "link add lan type veth peer name nowhere",
    `address add ${LAN_ADDRESS}/24 dev lan`,
    "link set nowhere up",
    "link set lan up",
    "route add default dev lan",
  ];
  const script = `${network.map((step) => `${ip} ${step}`).join(" && ")} && xvfb-run --auto-servernum "$@"`;
  const asRoot = process.getuid?.() === 0 ? [] : ["--map-root-user"];
  const unshare = ["unshare", ...asRoot, "--net", "--pid", "--mount-proc", "--fork", "--kill-child"];
  return launch([...unshare, "sh", "-c", script, "sh", ...command]);
}

let inNode: ReturnType<typeof runScenario>;
beforeAll(() => {
  buildPage();
  inNode = runScenario(TICKS);
});

for (const [browser, engine, path] of [
  ["chromium", "V8", "datagrams"],
  ["firefox", "SpiderMonkey", "datagrams"],
  // Debian builds it with no WebRTC.
  ["webkit", "JavaScriptCore", "websocket"],
] as const) {
  needs(
    browser,
    "xvfb",
    "ip",
    "unshare",
  )(`${engine}, in ${browser}`, () => {
    test(`reaches Node's state on every tick, and plays on a lossy LAN by ${path}`, async () => {
      const run = launchIsolated([
        process.execPath,
        "test/engines/play.ts",
        browser,
        LAN_ADDRESS,
        `${TICKS}`,
      ]);
      onTestFinished(run.close);
      const { scenario, ...match } = JSON.parse((await run.printed(/^\{.*\n/m))[0]);
      expect(scenario).toEqual(inNode);
      expect(match).toEqual({
        isSecureContext: false,
        hasMoved: true,
        paths: [path, path],
        netGraph: expect.stringMatching(new RegExp(`Packet loss\\s+\\d+\\.\\d%\\s+Path\\s+${path}`, "i")),
        remembersLoss: path === "datagrams",
        errors: [],
      });
    });
  });
}
