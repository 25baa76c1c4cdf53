/** Where the script of a chain's worker is. A worker starts none of its own, so its build leaves this file out. */

import type { WorkerScript } from "../threads/threads.ts";

export const CHAIN_SCRIPT: WorkerScript = {
  inBrowser: () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  url: () => new URL("./worker.js", import.meta.url),
  module: () => import("./chain-worker.ts").then(({ workerModule }) => workerModule),
};
