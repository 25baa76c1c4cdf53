#!/usr/bin/env node
/** The `ordinalia` command. An old Node can parse this file, so it loads the rest only after checking the version. */

import { engines, version } from "../package.json" with { type: "json" };

const needed = Number(engines.node.replace(">=", ""));

// Deno's `versions.node` is the Node that it imitates, and says nothing of its JavaScript.
if (Number.parseInt(process.versions.node, 10) < needed && !process.versions.deno) {
  console.error(`Ordinalia needs Node.js ${needed} or later, and this is ${process.versions.node}.`);
  process.exitCode = 1;
} else {
  // Keeping V8's compiled code between runs saves a tenth of a small fit's time.
  process.getBuiltinModule("node:module").enableCompileCache();
  const { main } = await import("../packages/node/src/cli/commands/main.ts");
  await main({ version, datasets: () => import("./datasets.ts") });
}
