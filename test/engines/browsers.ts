import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchChromium } from "../../scripts/chromium.ts";
import { findProgram } from "../../scripts/programs.ts";

/** The little that all three drivers have in common. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<any>;
}

const WEBDRIVER = { host: "127.0.0.1", port: 4444 };

async function webDriver(path: string, body: object) {
  const url = `http://${WEBDRIVER.host}:${WEBDRIVER.port}${path}`;
  const { value } = await (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Nothing closes them: they end with the namespace that they run in. */
export const BROWSERS = {
  async chromium(): Promise<Tab> {
    return (await launchChromium()).newPage({ viewport: { width: 640, height: 360 } });
  },

  async firefox(): Promise<Tab> {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox"),
      // Headless, it has no WebGL.
      headless: false,
      defaultViewport: { width: 640, height: 360 },
      extraPrefsFirefox: { "webgl.force-enabled": true },
    });
    return browser.newPage();
  },

  async webkit(): Promise<Tab> {
    const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" };
    spawn(findProgram("webkit")!, [`--host=${WEBDRIVER.host}`, `--port=${WEBDRIVER.port}`], {
      env,
      stdio: "ignore",
    });
    while (!(await fetch(`http://${WEBDRIVER.host}:${WEBDRIVER.port}/status`).catch(() => {})))
      await sleep(50);
    const { sessionId } = await webDriver("/session", { capabilities: {} });
    return {
      goto: (url) => webDriver(`/session/${sessionId}/url`, { url }),
      evaluate: (expression) =>
        webDriver(`/session/${sessionId}/execute/sync`, { script: `return (${expression})`, args: [] }),
    };
  },
};
