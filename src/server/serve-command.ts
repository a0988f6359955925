import { networkInterfaces } from "node:os";
import { Command, Option } from "commander";
import type { RunningServer } from "./server.ts";
import { flagOf, type GivenSettings, SETTINGS, StartError, variableOf } from "./settings.ts";

/** A command with a flag and a variable for each setting, which hands them to `start`. */
export function serveCommand(start: (given: GivenSettings) => Promise<void>): Command {
  const command = new Command("tickfire");
  for (const [key, schema] of Object.entries(SETTINGS.shape)) {
    const preset = schema.safeParse(undefined).data;
    const shown: string | undefined = JSON.stringify(preset);
    const help = `${schema.description}${shown === undefined ? "" : ` (default: ${shown})`}`;
    const value = key === "trustProxy" ? "[value]" : "<value>";
    command.addOption(new Option(`${flagOf(key)} ${value}`, help).env(variableOf(key)).preset("1"));
  }
  return command.action(async (options: Record<string, string>) => {
    // Compose files and shell scripts pass an unset variable as an empty one.
    const given = Object.entries(options).flatMap(([key, text]) => (text.trim() ? [[key, text.trim()]] : []));
    try {
      await start(Object.fromEntries(given));
    } catch (error) {
      if (error instanceof StartError) command.error(`tickfire: ${error.message}`);
      throw error;
    }
  });
}

/** For a person, on standard output. The log goes to standard error. */
export function printWelcome({ url, port, monitorPassword }: RunningServer, given: GivenSettings): void {
  const listensToAll = url.includes("//localhost:") && given.host !== "localhost";
  const cards = listensToAll ? Object.values(networkInterfaces()).flat() : [];
  const nearby = cards.find((card) => card?.family === "IPv4" && !card.internal);
  const password = given.monitorPassword ? "" : `, password ${monitorPassword}`;
  const lines = [
    `Play:     ${url}`,
    ...(nearby ? [`Network:  http://${nearby.address}:${port}`] : []),
    `Monitor:  ${url}/monitor (user admin${password})`,
  ];
  console.log(`\nTickfire is running.\n${lines.map((line) => `  ${line}\n`).join("")}`);
}
