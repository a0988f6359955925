import { write } from "node:fs";
import { Socket } from "node:net";
import { Writable } from "node:stream";
import { format } from "node:util";
import { type Logger, pino, stdTimeFunctions } from "pino";
import { settlesWithin } from "./deadline.ts";

/** Lines past this are dropped, so that a log that nobody reads cannot fill the memory. */
const MAX_UNWRITTEN_BYTES: number = 4 * 1024 * 1024;
/** How long the last lines may hold up an exit. */
const FLUSH_MS: number = 500;

/**
 * Standard error, in a form that never blocks and that loses only the lines that cannot be written. Node's own stream
 * is so for a pipe, but blocks on a file or a terminal. Pino's own retries a full disk for ever.
 */
const standardError: Writable =
  process.stderr instanceof Socket && !process.stderr.isTTY
    ? process.stderr
    : new Writable({
        writev: (lines, done) => write(2, Buffer.concat(lines.map(({ chunk }) => chunk)), () => done()),
      });
process.stderr.on("error", () => {});

/** One JSON object a line, on standard error. */
export function createLog(level: string): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  const stream = {
    write: (line: string) => standardError.writableLength < MAX_UNWRITTEN_BYTES && standardError.write(line),
  };
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, stream);
}

/** Call it before the process exits. */
export function flushLog(): Promise<unknown> {
  return settlesWithin(FLUSH_MS, new Promise((resolve) => standardError.write("", resolve)));
}

/** Colyseus logs as to a console. Its `info` is advice for programmers, set off by any client's stale token. */
export function asConsole(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const to =
    (level: "debug" | "warn" | "error") =>
    (...parts: unknown[]): void =>
      log[level]({ from: "colyseus" }, format(...parts));
  return { trace: to("debug"), debug: to("debug"), info: to("debug"), warn: to("warn"), error: to("error") };
}
