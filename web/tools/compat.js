/**
 * Checks the built client against MDN's compatibility data: node tools/compat.js FOLDER
 *
 * Built code has no types, so a name is a fault only if every interface that has it is too new.
 */

import { readdirSync, readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };
import { OLDEST } from "./browsers.js";
import { cssFeatures } from "./cssFeatures.js";
import { EXCUSED } from "./excused.js";
import { scriptFeatures } from "./scriptFeatures.js";

const rank = (version) => {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return major * 100 + minor;
};

/** The build adds prefixes where they are needed, so support behind one counts. */
function isSupported(feature, browser, version) {
  return [feature.__compat.support[browser]]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, alternative_name }) =>
        typeof added === "string" &&
        rank(added) <= rank(version) &&
        !(removed && rank(removed) <= rank(version)) &&
        !flags &&
        !alternative_name,
    );
}

function* faultsIn(file, text) {
  const build = /^(legacy|gate)-/.exec(file)?.[1] ?? "modern";
  const used = (file.endsWith(".css") ? cssFeatures : scriptFeatures)(text, data);
  for (const [name, candidates] of used) {
    const known = candidates.filter((feature) => feature?.__compat);
    if (!known.length || EXCUSED.everywhere.has(name) || EXCUSED[build]?.has(name)) continue;
    for (const [browser, version] of Object.entries(OLDEST[build])) {
      if (known.some((feature) => isSupported(feature, browser, version))) continue;
      yield `${name} is newer than ${browser} ${version}, in ${file}`;
    }
  }
}

const folder = process.argv[2];
const files = readdirSync(folder).filter((file) => /\.(js|css)$/.test(file));
const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
const faults = new Set(files.flatMap((file) => [...faultsIn(file, read(file))]));
for (const fault of faults) console.error(fault);
console.log(`Checked ${files.length} files for old browsers: ${faults.size} faults.`);
process.exitCode = faults.size || !files.length ? 1 : 0;
