/** Builds the page into dist/. This folder has no package.json, so `ordinalia` resolves through the root's exports. */

import { defineConfig } from "vite";

/** The page never asks for the tfjs back end, so its megabyte is left out. */
const rolldownOptions = { external: ["@tensorflow/tfjs"] };

export default defineConfig({
  base: "./",
  build: {
    target: ["chrome157", "firefox160", "safari27"],
    modulePreload: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: "es", rolldownOptions },
});
