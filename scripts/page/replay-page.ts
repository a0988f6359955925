// A replay's link gets a copy of the game's page that names the viewer's files, which saves it a round trip.
import type { Plugin, Rolldown } from "vite";

/** What `client/main.tsx` imports for a replay. */
const ENTRIES: readonly string[] = ["/client/replay/viewer/main.tsx", "/client/view/view.ts"];

/** It must come before `languagePages`. */
export function replayPage(): Plugin {
  return {
    name: "replay-page",
    generateBundle: {
      order: "post",
      handler(_options, bundle): void {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some(isEntry)));
        for (const { imports } of needed)
          for (const name of imports) needed.add(bundle[name] as Rolldown.OutputChunk);
        const page = String((bundle["index.html"] as Rolldown.OutputAsset).source);
        const links = [...needed].flatMap(({ fileName, viteMetadata }) => [
          ...Array.from(viteMetadata?.importedCss ?? [], (name) =>
            link('rel="preload" as="style"', name, page),
          ),
          link('rel="modulepreload"', fileName, page),
        ]);
        const source = page.replace("</head>", () => `${links.join("")}</head>`);
        this.emitFile({ type: "asset", fileName: "replay.html", source });
      },
    },
  };
}

function isEntry(id: string): boolean {
  return ENTRIES.some((entry) => id.replaceAll("\\", "/").endsWith(entry));
}

function link(kind: string, fileName: string, page: string): string {
  return page.includes(fileName) ? "" : `<link ${kind} crossorigin href="./${fileName}">`;
}
