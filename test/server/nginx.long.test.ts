import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as tls from "node:tls";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/programs.ts";
import { needs } from "../support/programs.ts";
import { buildPage, freePort, launch, ROOT } from "../support/server.ts";
import { startProcess, startRedis } from "./cluster.ts";
import { AS_HOST, expectToWalk, openPage, roomOf, seenBy, startBrowser } from "./pages.ts";
import {
  ask,
  asHost,
  dropAndReturn,
  enter,
  expectTicking,
  listedIds,
  metric,
  seated,
  until,
} from "./visitors.ts";

/** The shipped configuration, with only its ports and its certificate changed. */
async function startNginx(port: number, processPorts: number[]) {
  const folder = mkdtempSync(join(tmpdir(), "tickfire-nginx-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test";
  execFileSync("openssl", [...certificate.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
    cwd: folder,
    stdio: "pipe",
  });
  (tls as any).setDefaultCACertificates([readFileSync(join(folder, "fullchain.pem"), "utf8")]);

  const site = readFileSync(join(ROOT, "deploy/nginx.conf"), "utf8")
    .replace(/:256([78])\b/g, (_, last) => `:${processPorts[last - 7]}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/tickfire", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const main = `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch.join(" ")}\n${site}}`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const nginx = launch([findProgram("nginx")!, "-e", "stderr", "-c", join(folder, "nginx.conf")]);
  onTestFinished(nginx.close);
  const front = { url: `https://127.0.0.1:${port}/tickfire`, output: nginx.output };
  await until(() => ask(front, "/healthz").catch(() => expect.fail(nginx.output.stderr)));
  return front;
}

needs(
  "nginx",
  "redis",
  "chromium",
)("two processes behind nginx, with TLS and a path prefix", () => {
  test("serve the page, the API, sockets, reconnection and the monitor, and outlive one of them", async () => {
    buildPage();
    const [redis, port] = await Promise.all([startRedis(), freePort()]);
    const start = (number: number) =>
      startProcess(redis, { PUBLIC_ADDRESS: `127.0.0.1:${port}/tickfire/${number}` });
    const processes = await Promise.all([start(1), start(2)]);
    const front = await startNginx(
      port,
      processes.map((process) => process.port),
    );

    const playThrough = (number: number) =>
      until(async () => {
        const player = await seated(
          new Client(front.url).create("game", { mode: "training", name: `On ${number}` }),
        );
        if (!player.connection.url!.startsWith(`wss://127.0.0.1:${port}/tickfire/${number}/`))
          expect.fail(`${await player.leave()}`);
        return player;
      });
    const [first, second] = [await playThrough(1), await playThrough(2)];
    const returned = [await dropAndReturn(front, first), await dropAndReturn(front, second)];
    await Promise.all(returned.map((player) => expectTicking(player)));
    await until(async () => expect(await listedIds(front)).toEqual([first.roomId, second.roomId].sort()));
    expect(await metric({ url: `${front.url}/2` }, "tickfire_rooms")).toBe(1);
    expect((await ask(front, "/monitor/api")).status).toBe(401);
    expect((await asHost(front, "/metrics", undefined, { origin: "https://127.0.0.1" })).status).toBe(403);

    const browser = await startBrowser();
    const page = await openPage(browser, `${front.url}?room=${first.roomId}&name=Ada&debug`);
    await expectToWalk(page);
    const { id } = await seenBy(page);
    await page.reload();
    await until(async () => expect(await seenBy(page)).toMatchObject({ id, phase: "playing" }));

    const host = await openPage(browser, `${front.url}/monitor`, AS_HOST);
    await host.getByText(second.roomId).waitFor();
    await host.getByRole("link", { name: "Matchmaking" }).click();
    await host.getByRole("checkbox", { name: "Ada" }).check();
    const card = host.locator(`[data-room="${second.roomId}"]`);
    expect(await card.getByRole("link", { name: "Spectate" }).getAttribute("href")).toBe(
      `${front.url}/?room=${second.roomId}&spectate`,
    );
    await card.getByRole("button", { name: "Move here" }).click();
    await until(() => expect(roomOf(page)).toBe(second.roomId));
    expect([...page.errors, ...host.errors]).toEqual([]);

    await processes[1].close();
    await page.getByRole("button", { name: "New match" }).click();
    await expectToWalk(page);
    await expectTicking(returned[0]);
    for (let turn = 0; turn < 4; turn++) await enter(front, (await ask(front, "/api/rooms", {})).json.roomId);
  });

  test("send few requests to one that hangs, lose none, and pass on a refusal of both", async () => {
    const [redis, port] = await Promise.all([startRedis(), freePort()]);
    const processes = await Promise.all([1, 2].map(() => startProcess(redis, { MAX_ROOMS: "1" })));
    const front = await startNginx(
      port,
      processes.map((process) => process.port),
    );
    expect((await ask(front, "/healthz")).headers.get("strict-transport-security")).toBeNull();

    processes[1].child.kill("SIGSTOP");
    const answers = [];
    for (let asked = 0; asked < 20; asked++) answers.push((await ask(front, "/api/maps")).status);
    expect(answers).toEqual(Array(20).fill(200));
    expect(front.output.stderr.match(/upstream timed out/g)).toHaveLength(1);

    processes[1].child.kill("SIGCONT");
    await until(async () => expect((await ask(front, "/api/rooms", {})).status).toBe(503));
    for (let asked = 0; asked < 4; asked++) await ask(front, "/api/rooms", {});
    expect((await ask(front, "/api/maps")).status).toBe(200);
  });
});
