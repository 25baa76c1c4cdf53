/** Bundles the private packages into the published one. Each file in src/ is an entry. */

import { readdirSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { defineConfig, Rolldown, type UserConfig } from "tsdown";

/**
 * The small libraries that every fit needs go inside, so that the package starts sooner and loads in a browser with no
 * import map. NOTICES.md has their licences, and the build fails if any other library gets in.
 */
const INSIDE = ["fastest-levenshtein", "fft.js", "seedrandom", "valibot"];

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

/** Workers use no tfjs and start no workers. */
const withoutTfjsAndWorkers = {
  name: "without-tfjs-and-workers",
  load: (id: string) =>
    /(tfjs[\\/]load|chain-script)\.ts$/.test(id)
      ? "export function loadTfjs() {} export const CHAIN_SCRIPT = {};"
      : null,
};

/** The modules that these entries load before anything is called, found by a trial build. */
async function loadedBy(...entries: string[]): Promise<Set<string>> {
  const input = entries.map((path) => resolve(path));
  const external = (id: string) =>
    !/^(\.|@ordinalia\/)/.test(id) && !isAbsolute(id) && !INSIDE.includes(id.split("/")[0]);
  const { output } = await Rolldown.build({ ...shared.inputOptions, input, external, write: false });
  const chunks = output.filter((file) => file.type === "chunk");
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of loaded) for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  return new Set([...loaded].flatMap(({ moduleIds }) => moduleIds).filter((id) => !input.includes(id)));
}

/**
 * Left to itself, the bundler makes a chunk for each combination of entries that share a module, and the main entry is
 * then two dozen files that compress badly. It is two instead: what the samplers' own entry needs, and the rest.
 */
async function mainChunks(): Promise<Rolldown.CodeSplittingGroup[]> {
  const [base, main] = await Promise.all([loadedBy("src/samplers.ts", "src/ops.ts"), loadedBy("src/index.ts")]);
  const tests = { base: (id: string) => base.has(id), library: () => true };
  return Object.entries(tests).map(([name, test]) => ({
    name,
    test: (id) => main.has(id) && test(id),
    includeDependenciesRecursively: false,
  }));
}

export default defineConfig(async ({ dts }) => [
  {
    ...code,
    entry,
    inputOptions: { ...shared.inputOptions, preserveEntrySignatures: "allow-extension" },
    outputOptions: { ...code.outputOptions, codeSplitting: { groups: await mainChunks() } },
  },
  // Bundled apart, since shared chunks would make each thread load what only the main one uses. Each is one file,
  // since Vite's default workers cannot be split.
  ...["src/worker.ts", "src/batch-worker.ts"].map((entry) => ({
    ...code,
    entry,
    outputOptions: { ...code.outputOptions, codeSplitting: false },
    plugins: [withoutTfjsAndWorkers],
  })),
  // The declarations keep their comments. They take most of the build's time, so `npm run bundle` leaves them out.
  ...(dts === false ? [] : [{ ...shared, entry, dts: { dtsOnly: true } }]),
]);
