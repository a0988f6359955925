import { format } from "node:util";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";

/** Lines past this are dropped, so that a log that nobody reads can neither stall a tick nor fill the memory. */
const MAX_UNWRITTEN_BYTES: number = 4 * 1024 * 1024;

/** One JSON object a line, on standard error. */
export function createLog(level: string): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  const stream = destination({ dest: 2, sync: false, maxLength: MAX_UNWRITTEN_BYTES });
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, stream);
}

/** Colyseus logs as to a console. Its `info` is advice for programmers, set off by any client's stale token. */
export function asConsole(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const to =
    (level: "debug" | "warn" | "error") =>
    (...parts: unknown[]): void =>
      log[level]({ from: "colyseus" }, format(...parts));
  return { trace: to("debug"), debug: to("debug"), info: to("debug"), warn: to("warn"), error: to("error") };
}
