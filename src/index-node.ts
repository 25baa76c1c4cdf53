/** The main entry for Node and Deno, where a batch can also go to a Redis queue. */

import { version } from "../package.json" with { type: "json" };
import type { fitMany as portable } from "../packages/analysis/src/on-demand.ts";
import { runBatch } from "../packages/analysis/src/on-demand.ts";

export * from "./index.ts";

export const fitMany = ((jobs, options) =>
  runBatch(jobs, options, async (address, width) => {
    const { openQueue } = await import("../packages/node/src/queue/client.ts");
    return openQueue(address, version, width);
  })) as typeof portable;
