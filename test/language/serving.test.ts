import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildPage, type TestServer, testServer } from "../support/server.ts";

let server: TestServer;
beforeAll(async () => {
  buildPage();
  server = await testServer();
});
afterAll(() => server.close());

const get = (path: string, headers = {}) => fetch(server.url + path, { headers });

test.each([
  ["/", { "accept-language": "ko-KR,ko;q=0.9,en;q=0.8" }, "ko"],
  ["/editor", { "accept-language": "ko-KR" }, "ko"],
  ["/?match=abc", { "accept-language": "ko" }, "ko"],
  ["/?room=abc", { "accept-language": "fr,ko;q=0.5" }, "ko"],
  ["/", { "accept-language": "en-GB,ko;q=0.9" }, "en"],
  ["/", { "accept-language": "fr" }, "en"],
  ["/", { "accept-language": "ko", cookie: "a=b; tickfire.language=en" }, "en"],
  ["/", { "accept-language": "en", cookie: "tickfire.language=ko" }, "ko"],
  ["/", { "accept-language": "ko", cookie: "tickfire.language=../x" }, "ko"],
])("%s with %j comes in %s, and in no other language", async (path, headers, language) => {
  const response = await get(path, headers);
  const html = await response.text();
  expect(html).toContain(`<html lang="${language}"`);
  expect([html.includes("나가기"), html.includes('"Leave"')]).toEqual([language === "ko", language === "en"]);
  expect(response.headers.get("vary")).toMatch(/Accept-Language.*Cookie/);
});

test("a replay's page names the 3D code for loading at once, and the game's page does not", async () => {
  const preloaded = async (path: string) => {
    const links = (await (await get(path)).text()).matchAll(/"modulepreload" crossorigin href="\.(.+?)"/g);
    return (await Promise.all(Array.from(links, async ([, file]) => (await get(file)).text()))).join();
  };
  expect(await preloaded("/?match=abc")).toContain("webglcontextlost");
  expect(await preloaded("/")).not.toContain("webglcontextlost");
});

test("the API keeps its English for a Korean browser, beside a code and values", async () => {
  const response = await fetch(`${server.url}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json", "accept-language": "ko" },
    body: JSON.stringify({ map: "moon" }),
  });
  expect(await response.json()).toEqual({
    error: 'map: there is no map "moon"',
    refusal: "unknown_map",
    values: { map: '"moon"' },
  });
});

test("a refused command gives its code only to a client that asks", async () => {
  const room = await new Client(server.url).joinOrCreate("game", { mode: "training" });
  room.onMessage("*", () => {});
  const error = "Only the host can do that.";
  await expect(room.request("command", { type: "end" })).rejects.toMatchObject({ reason: error });
  await expect(room.request("command", { type: "end", withCode: true })).rejects.toMatchObject({
    reason: { error, refusal: "host_only" },
  });
  await room.leave();
});
