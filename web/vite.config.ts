import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { OLDEST } from "./tools/browsers.js";
import { legacy } from "./tools/legacy.ts";

const read = (file: string) => readFileSync(`node_modules/${file}`, "utf8");

/** `import crown from "game-icon:crown"` gives that icon's SVG path, and bundles no other. */
function gameIcons(): Plugin {
  const { icons } = JSON.parse(read("@iconify-json/game-icons/icons.json"));
  const prefix = "game-icon:";
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const body: string = icons[id.slice(prefix.length + 1)]?.body ?? "";
      const paths = [...body.matchAll(/ d="([^"]+)"/g)];
      if (paths.length !== 1) throw new Error(`${id.slice(1)} is not an icon of one path`);
      return `export default ${JSON.stringify(paths[0][1])};`;
    },
  };
}

/** The terms of all that is bundled. Vite's own list leaves out fonts and icons. */
function licences(): Plugin {
  const bundled = ["preact", "core-js", "@fontsource/alegreya-sans", "@fontsource/grenze-gotisch"];
  const icons =
    "Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured,\n" +
    "under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/\n";
  return {
    name: "licences",
    generateBundle() {
      const terms = bundled.map((name) => `${name}\n\n${read(`${name}/LICENSE`)}`);
      const source = [icons, ...terms].join("\n-----\n\n");
      this.emitFile({ type: "asset", fileName: "assets/licences.txt", source });
    },
  };
}

/** The server sends a file's gzipped twin to any browser that takes one. */
function gzipped(): Plugin {
  return {
    name: "gzipped",
    writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
        writeFileSync(`${dir}/${name}.gz`, gzipSync(readFileSync(`${dir}/${name}`), { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [gameIcons(), legacy(() => [gameIcons()]), licences(), gzipped()],
  build: {
    target: Object.entries(OLDEST.modern).map((browser) => browser.join("")),
    outDir: "../src/turncoat/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
  },
});
