import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const HOME = "src/colyseus/";
/** Each is a way past the public API of Colyseus or `ws`. */
const REACHES = {
  "a private member": /[\w)\]]\??\._[a-z]|["'`]_(?!blank\b)[a-z]\w+["'`]/,
  "a protocol code": /\bProtocol(Modifier)?\.[A-Z]/,
  "the SDK's socket": /\bconnection\.(events|transport|send)\b/,
  "a client's socket": /\bclient\.(ref|raw|enqueueRaw)\b/,
  "a subclass of a transport, driver or serializer":
    /extends (WebSocketTransport|Redis[A-Z]\w+|SchemaSerializer)\b/,
};

const reachesIn = (source: string) =>
  Object.entries(REACHES).flatMap(([name, pattern]) => (pattern.test(source) ? [name] : []));

test(`only ${HOME} reaches into Colyseus or ws`, () => {
  const files = ["src", "client", "loadtest", "scripts"].flatMap((top) =>
    readdirSync(top, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ts|tsx|js)$/.test(name))
      .map((name) => `${top}/${name}`),
  );
  const found = files.flatMap((file) =>
    reachesIn(readFileSync(file, "utf8")).map((reach) => ({ file, reach })),
  );
  expect(found.filter(({ file }) => !file.startsWith(HOME))).toEqual([]);
  expect(new Set(found.map(({ reach }) => reach)), "each pattern finds something").toEqual(
    new Set(Object.keys(REACHES)),
  );
});
