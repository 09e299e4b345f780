/** The pocket edition's Python: Pyodide, and Turncoat compiled by it. */

import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodides = (name: string) => readFileSync(`node_modules/pyodide/${name}`);

/** `gathered` is the folder that `tools/pocket.py` fills. */
export async function packPython(gathered: string) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/gathered", gathered);
  pyodide.runPython(readFileSync("../tools/pocket_bytecode.py", "utf8"));
  // Not every static host knows that `.mjs` is a script.
  const scripts = {
    "pyodide.js": pyodides("pyodide.mjs"),
    "pyodide.asm.js": pyodides("pyodide.asm.mjs"),
  };
  const fetched = {
    "pyodide.asm.wasm": pyodides("pyodide.asm.wasm"),
    "pyodide-lock.json": Buffer.from(JSON.stringify({ ...pyodide.lockfile, packages: {} })),
    "python_stdlib.zip": pyodide.FS.readFile("/stdlib.zip"),
    "turncoat.zip": pyodide.FS.readFile("/turncoat.zip"),
  };
  const files = { ...scripts, ...fetched };
  const hash = createHash("sha256")
    .update(Buffer.concat(Object.values(files)))
    .digest("hex");
  const terms = globSync(`${gathered}/*.dist-info/**/LICENSE`).map(
    (file) => `${/([\w.-]+)\.dist-info/.exec(file)?.[1]}\n\n${readFileSync(file, "utf8")}`,
  );
  return {
    files,
    folder: `python-${hash.slice(0, 8)}/`,
    bytes: Buffer.concat(Object.values(fetched)).length,
    terms: [
      `Pyodide ${pyodide.version}, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n` +
        "Its source is at https://github.com/pyodide/pyodide\n",
      "Python, copyright the Python Software Foundation, with part of its library compiled or left out,\n" +
        "under the PSF License: https://docs.python.org/3/license.html\n",
      ...terms,
    ],
  };
}
