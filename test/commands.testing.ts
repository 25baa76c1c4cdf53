/** Runs the command line in this process. */

import { run } from "../packages/node/src/cli/commands/main.ts";

export async function ordinalia(...args) {
  const result = { out: "", err: "" };
  const status = await run(args.flat(), {
    version: "1.2.3",
    out: (text) => (result.out += text),
    err: (text) => (result.err += text),
    datasets: () => import("ordinalia/datasets"),
  });
  return { ...result, status };
}
