import { format } from "node:util";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";

/** One JSON object a line, on standard error. */
export function createLog(level: string): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination(2));
}

/** Colyseus logs as to a console. Its `info` is advice for programmers, set off by any client's stale token. */
export function asConsole(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const to =
    (level: "debug" | "warn" | "error") =>
    (...parts: unknown[]): void =>
      log[level]({ from: "colyseus" }, format(...parts));
  return { trace: to("debug"), debug: to("debug"), info: to("debug"), warn: to("warn"), error: to("error") };
}
