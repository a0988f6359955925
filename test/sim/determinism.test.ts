import { readdirSync, readFileSync } from "node:fs";
import { parseAst } from "vite";
import { expect, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { needs } from "../support/programs.ts";
import { bundleScenario } from "./scenario-bundle.ts";
import { runScenario } from "./scenario.ts";

const TICKS = 10_000;

function usesPower(source: string) {
  return /"operator":"\*\*=?"/.test(JSON.stringify(parseAst(source, { lang: "ts" })));
}

test("no rule uses the ** operator, whose last bits differ between engines", () => {
  expect(["a ** 2", "a **= 2", "/** a */"].map(usesPower)).toEqual([true, true, false]);
  const files = readdirSync("src/sim", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  expect(files).toContain("pawn.ts");
  expect(files.filter((name) => usesPower(readFileSync(`src/sim/${name}`, "utf8")))).toEqual([]);
});

needs("chromium")("Node and Chromium", () => {
  test(`reach the same state on each of ${TICKS} ticks, in every mode`, async () => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: await bundleScenario() });
      const inChromium = page.evaluate(`scenario.runScenario(${TICKS})`);
      const inNode = runScenario(TICKS);
      expect(await inChromium).toEqual(inNode);
      for (const { kills } of inNode) expect(kills).toBeGreaterThan(2);
    } finally {
      await browser.close();
    }
  });
});
