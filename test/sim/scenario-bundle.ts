import { build } from "vite";

/** The scenario as one script for another engine. It defines the global `scenario`. */
export async function bundleScenario(): Promise<string> {
  const lib = { entry: "test/sim/scenario.ts", formats: ["iife" as const], name: "scenario" };
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: "silent",
    build: { lib, write: false },
  });
  return output[0].code;
}
