import type { Page } from "playwright-core";

/** What a page has asked of WebGL. It is the page's global `probe`. */
interface Probe {
  /** Draw calls are counted but not carried out, which spares a software GPU. */
  skipsDraws: boolean;
  /** In any one frame. */
  mostDraws: number;
  /** Made and not yet deleted. */
  buffers: number;
  textures: number;
}

declare global {
  var probe: Probe;
}

/** Call it before the page loads. */
export async function probeWebGl(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.probe = { skipsDraws: false, mostDraws: 0, buffers: 0, textures: 0 };
    const methods = WebGL2RenderingContext.prototype as unknown as Record<
      string,
      (...args: unknown[]) => unknown
    >;
    const watch = (name: string, count: () => unknown): void => {
      const original = methods[name];
      const canSkip = /^(draw|clear)/.test(name);
      methods[name] = function (...args): unknown {
        count();
        return canSkip && probe.skipsDraws ? undefined : original.apply(this, args);
      };
    };
    let draws = 0;
    watch("clear", () => (draws = 0));
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      watch(name, () => (probe.mostDraws = Math.max(probe.mostDraws, ++draws)));
    }
    watch("createBuffer", () => probe.buffers++);
    watch("deleteBuffer", () => probe.buffers--);
    watch("createTexture", () => probe.textures++);
    watch("deleteTexture", () => probe.textures--);
  });
}

export async function skipDraws(page: Page, skips: boolean): Promise<void> {
  await page.evaluate((value) => (probe.skipsDraws = value), skips);
}
