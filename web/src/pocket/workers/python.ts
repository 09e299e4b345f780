/** Runs Turncoat's own Python, in Pyodide, off the page's thread. */

import { expose } from "comlink";
import type { loadPyodide } from "pyodide";
import { type Calls, NOT_FETCHED } from "../calls";
import { storageFor } from "../storage";

/** From the build: the folder of Python's files, beside this one, and their size in all. */
declare const PYTHON: { folder: string; bytes: number };

const folder = new URL(PYTHON.folder, location.href).href;

/**
 * Pyodide fetches its own files, and waits for ever if one fails. So they are watched from here.
 * The result never resolves, and is rejected by a failure.
 */
function watchFetches(onProgress: (fraction: number) => void) {
  const usual = fetch;
  let arrived = 0;
  async function count(response: Response) {
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.getReader();
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      const before = Math.floor((arrived / PYTHON.bytes) * 50);
      arrived += part.value.length;
      if (Math.floor((arrived / PYTHON.bytes) * 50) > before) onProgress(arrived / PYTHON.bytes);
    }
  }
  return new Promise<never>((_, reject) => {
    globalThis.fetch = (...asked) => {
      const answer = usual(...asked);
      answer.then((response) => count(response.clone())).catch(() => reject(notFetched()));
      return answer;
    };
  });
}

const notFetched = () => new Error(NOT_FETCHED);

const fetchModule = (name: string) =>
  import(/* @vite-ignore */ folder + name).catch((error) => {
    throw error instanceof SyntaxError ? error : notFetched();
  });

async function load(): Promise<Calls> {
  const [ours, loader, runtime] = await Promise.all([
    fetch(`${folder}turncoat.zip`).then((response) => response.arrayBuffer()),
    fetchModule("pyodide.js") as Promise<{ loadPyodide: typeof loadPyodide }>,
    fetchModule("pyodide.asm.js"),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: folder,
    createPyodideModule: runtime.default,
  });
  bytesOf = (data) => pyodide.globals.get("bytes")(pyodide.toPy(data));
  pyodide.unpackArchive(ours, "zip");
  return pyodide.pyimport("turncoat.pocket.pocket").Pocket(storageFor(crypto.randomUUID()));
}

let pocket: Calls;
let bytesOf: (data: Uint8Array) => Uint8Array;

expose({
  async start(onProgress) {
    pocket = await Promise.race([watchFetches(onProgress), load()]);
  },
  // Python cannot make sense of Comlink's stand-in for a function, or of what it returns.
  enter: (code, show) => pocket.enter(code, (message) => void show(message)),
  receive: (message) => pocket.receive(message),
  look_away: () => pocket.look_away(),
  look_back: () => pocket.look_back(),
  leave: () => pocket.leave(),
  create: (game, name) => pocket.create(game, name),
  found_club: (code, name) => pocket.found_club(code, name),
  ask_club: (link, action) => pocket.ask_club(link, action),
  export_club: (link) => pocket.export_club(link),
  delete_club: (link) => pocket.delete_club(link),
  export_games: () => pocket.export_games(),
  import_games: (file) => pocket.import_games(bytesOf(file)),
} satisfies Calls);
