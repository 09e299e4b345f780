/**
 * A second build of the client for old televisions, which `gate.js` loads in place of the first.
 *
 * Vite lowers its syntax and most of its CSS, and core-js fills in its methods. It stands in for
 * Vite's legacy plugin, which needs inline scripts and gives old browsers the modern CSS.
 */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";
import { OLDEST } from "./browsers.js";
import { cssFallbacks, withZoomableRems } from "./cssFallbacks.ts";

async function buildLegacy(plugins: Plugin[]) {
  const built = await build({
    configFile: false,
    mode: "legacy",
    logLevel: "warn",
    base: "./",
    plugins,
    css: { postcss: { plugins: [cssFallbacks] } },
    build: {
      target: `chrome${OLDEST.legacy.chrome}`,
      write: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: "src/legacy/main.ts",
        output: {
          entryFileNames: "assets/legacy-[name]-[hash].js",
          chunkFileNames: "assets/legacy-[name]-[hash].js",
          assetFileNames: ({ names }) =>
            `assets/${names[0]?.endsWith(".css") ? "legacy-" : ""}[name]-[hash][extname]`,
        },
      },
    },
  });
  return (built as Rolldown.RolldownOutput).output;
}

export function legacy(plugins: () => Plugin[]): Plugin {
  const gate = readFileSync("src/legacy/gate.js", "utf8");
  const gateName = `assets/gate-${createHash("sha256").update(gate).digest("hex").slice(0, 8)}.js`;
  let files: Awaited<ReturnType<typeof buildLegacy>>;
  return {
    name: "legacy",
    async buildStart() {
      files = await buildLegacy(plugins());
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: gateName, source: gate });
      // Fonts and pictures are the same files in both builds.
      for (const file of files.filter(({ fileName }) => fileName.includes("/legacy-"))) {
        const source = file.type === "chunk" ? file.code : withZoomableRems(String(file.source));
        this.emitFile({ type: "asset", fileName: file.fileName, source });
      }
    },
    transformIndexHtml(page) {
      const [entry] = files;
      const [styles] = entry.viteMetadata?.importedCss ?? [];
      const data = `data-script="${entry.fileName}" data-styles="${styles}"`;
      return page.replace(
        "<!-- gate -->",
        `<script id="gate" defer src="${gateName}" ${data}></script>`,
      );
    },
  };
}
