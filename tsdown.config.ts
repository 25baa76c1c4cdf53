/** Bundles the private packages into the published one. Each file in src/ is an entry. */

import { readdirSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";

/**
 * The small libraries that every fit needs go inside, so that the package starts sooner and loads in a browser with no
 * import map. NOTICES.md has their licences, and the build fails if any other library gets in.
 */
const INSIDE = ["fastest-levenshtein", "fft.js", "seedrandom", "valibot", "watr"];

const entry = readdirSync("src")
  .filter((name) => name.endsWith(".ts") && !name.endsWith("worker.ts"))
  .map((name) => `src/${name}`);

const shared: UserConfig = {
  platform: "neutral",
  target: "node26",
  logLevel: "warn",
  deps: { neverBundle: [/^node:/], onlyBundle: INSIDE },
  checks: { bundlerTimings: false },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
};

const code: UserConfig = {
  ...shared,
  dts: false,
  // Classes keep their names, which show when objects are printed.
  minify: { compress: true, mangle: { keepNames: { class: true, function: false } } },
  outputOptions: { comments: { jsdoc: false } },
  plugins: [
    {
      // Node prints the whole line that threw an uncaught error, and a minified file is one line.
      name: "a-line-for-each-statement",
      generateBundle(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk") continue;
          const starts = this.parse(file.code).body.map(({ start }, k) => (k === 0 ? 0 : start));
          file.code = starts.map((start, k) => file.code.slice(start, starts[k + 1])).join("\n");
        }
      },
    },
  ],
};

/**
 * Workers use no tfjs and start no workers. Left in, the lazy imports for those would split a worker's script, which
 * Vite's default workers cannot be.
 */
const withoutLazyImports = {
  name: "without-lazy-imports",
  load: (id: string) =>
    /(tfjs[\\/]load|chain-script)\.ts$/.test(id)
      ? "export function loadTfjs() {} export const CHAIN_SCRIPT = {};"
      : null,
};

export default defineConfig(({ dts }) => [
  { ...code, entry },
  // Bundled apart, since shared chunks would make each thread load what only the main one uses.
  { ...code, entry: "src/worker.ts", plugins: [withoutLazyImports] },
  { ...code, entry: "src/batch-worker.ts", plugins: [withoutLazyImports] },
  // The declarations keep their comments. They take most of the build's time, so `npm run bundle` leaves them out.
  ...(dts === false ? [] : [{ ...shared, entry, dts: { dtsOnly: true } }]),
]);
