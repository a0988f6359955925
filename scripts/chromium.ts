import { type Browser, chromium } from "playwright-core";
import { findProgram, howToInstall } from "./programs.ts";

/** The system's Chromium, headless, drawing WebGL in software. */
export function launchChromium(extraArgs: readonly string[] = []): Promise<Browser> {
  const executablePath = findProgram("chromium");
  if (!executablePath) throw new Error(howToInstall("chromium"));
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...extraArgs];
  return chromium.launch({ executablePath, args });
}
