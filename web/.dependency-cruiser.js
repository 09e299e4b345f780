/** Holds the client to its layers. docs/architecture.md says what each is for. */

// Each may import only those after it.
const LAYERS = ["pocket", "pages", "games", "table", "net", "ui"];

export default {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    ...LAYERS.map((layer, at) => ({
      name: `${layer}-imports-downward`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(at).join("|")})/` },
    })),
    {
      name: "only-main-knows-the-games",
      severity: "error",
      from: { path: "^src/(pocket|pages)/" },
      to: { path: "^src/games/" },
    },
    {
      name: "no-game-imports-another",
      severity: "error",
      from: { path: "^src/games/([^/]+)" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
  ],
  options: {
    // It sees type-only imports, and does not need the API that TypeScript 7 lacks.
    parser: "swc",
    includeOnly: "^src/",
    enhancedResolveOptions: { extensions: [".ts", ".tsx"] },
  },
};
