/** The oldest browsers that each build is for. `gate.js` sends a browser to the right one. */
export const OLDEST = {
  modern: { chrome: "108", safari: "15.4", firefox: "128" },
  legacy: { chrome: "76" },
  // Televisions of 2016, which can at least be told that they are too old.
  gate: { chrome: "38" },
};
