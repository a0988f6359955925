import { existsSync, statSync } from "node:fs";
import proxyAddr from "proxy-addr";
import { z } from "zod";

/** The start failed for a reason that the host can mend. The message is one line and names the setting. */
export class StartError extends Error {}

/** Whether to believe the `hop`th proxy before us, at `address`, about who is before it. */
type Trust = (address: string, hop: number) => boolean;

function whole(least: number, most: number): z.ZodType<number, string | number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .union([z.number(), z.string().regex(/^\d+$/).transform(Number)], { error })
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, { error });
}

function list(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** `true` is one proxy. Believing every hop would let a client name its own address. */
function parseTrust(text: string, context: z.RefinementCtx): Trust {
  if (/^(false|no|off|0)$/i.test(text)) return () => false;
  if (/^(true|yes|on|\d+)$/i.test(text)) return (_address, hop) => hop < (Number(text) || 1);
  try {
    return proxyAddr.compile(list(text));
  } catch {
    context.addIssue("must be the number of proxies in front, or their addresses, such as 10.0.0.0/8");
    return z.NEVER;
  }
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isWebAddress = (text: string): boolean => /^https?:\/\//.test(text) && URL.canParse(text);

export const DEFAULT_DATA_DIR: string = "tickfire-data";

/** One row is an environment variable, a flag, its line in `--help` and its check. */
export const SETTINGS = z.object({
  port: whole(0, 65_535).default(2567).describe("the port for the page and the rooms; 0 picks a free one"),
  host: z.string().optional().describe("the address to listen on (default: all)"),
  udpPort: z
    .union([z.literal("off"), whole(1, 65_535)], { error: "must be a whole number from 1 to 65535, or off" })
    .optional()
    .describe("the UDP port for players whose link loses packets, or off (default: the same number as PORT)"),
  udpAddress: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i, "must be a host or host:port, with no scheme")
    .refine((address) => URL.canParse(`udp://${address}`), "must be a host or host:port, with no scheme")
    .optional()
    .describe("where browsers reach the UDP port from outside a NAT or a proxy, as host or host:port"),
  mapsDir: z
    .string()
    .refine(isFolder, "must be a folder that exists")
    .optional()
    .describe("a folder of more maps"),
  dataDir: z
    .string()
    .min(1)
    .optional()
    .describe(`the folder that matches are kept in, or off for memory only (default: ${DEFAULT_DATA_DIR})`),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host/database")
    .optional()
    .describe("keep matches in this PostgreSQL database instead, which processes can share"),
  maxReplayMb: whole(0, 100_000_000).default(1000).describe("the room for replays; the oldest go first"),
  monitorPassword: z
    .string()
    .min(1)
    .optional()
    .describe("for the user admin (default: generated and printed)"),
  maxRooms: whole(1, 100_000).default(1000).describe("the most rooms in this process"),
  roomsPerAddress: whole(1, 100_000).default(160).describe("the most open rooms that one address has made"),
  socketsPerAddress: whole(1, 100_000).default(320).describe("the most game connections from one address"),
  trustProxy: z
    .string()
    .transform(parseTrust)
    .prefault("loopback")
    .describe("the number of proxies in front, their addresses, or off (default: those on this machine)"),
  allowedOrigins: z
    .string()
    .transform(list)
    .refine((origins) => origins.every(isWebAddress), "must be origins, such as https://example.com")
    .transform((origins) => origins.map((origin) => new URL(origin).origin))
    .optional()
    .describe("other sites whose pages may join rooms"),
  redisUrl: z
    .url({ protocol: /^rediss?$/, hostname: /./, error: "must look like redis://host:6379" })
    .optional()
    .describe("share matchmaking with other processes through this Redis"),
  publicAddress: z
    .string()
    .regex(
      /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(\/[\w.~-]+)*\/?$/i,
      "must be host:port or host/path, with no scheme",
    )
    .transform((address) => address.replace(/\/$/, ""))
    .optional()
    .describe("where browsers reach this very process, as host:port or host/path"),
  drainSeconds: whole(0, 86_400).default(300).describe("how long running matches may go on after SIGTERM"),
  logLevel: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info")
    .describe("the least level that is logged"),
});

export type GivenSettings = z.input<typeof SETTINGS>;
export type Settings = z.output<typeof SETTINGS>;

/** `mapsDir` is `MAPS_DIR`. */
export function variableOf(key: string): string {
  return key.replace(/[A-Z]/g, "_$&").toUpperCase();
}

export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

export function settingError(key: keyof Settings, problem: string): StartError {
  return new StartError(`${variableOf(key)} (${flagOf(key)}) ${problem}`);
}

export function checkSettings(given: GivenSettings): Settings {
  const { data, error } = SETTINGS.safeParse(given);
  if (error) {
    const key = error.issues[0].path[0] as keyof Settings;
    // The address of Redis or of a database may hold a password.
    const shown = key === "redisUrl" || key === "databaseUrl" ? "" : `, not ${JSON.stringify(given[key])}`;
    throw settingError(key, error.issues[0].message + shown);
  }
  if (data.redisUrl && !data.publicAddress)
    throw settingError(
      "publicAddress",
      "must be set with REDIS_URL, so that browsers can reach this process",
    );
  return data;
}
