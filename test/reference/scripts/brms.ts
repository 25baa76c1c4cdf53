// Makes ../brms.json from the benchmark's toolbox workloads: node test/reference/scripts/brms.ts [WORKLOAD…]

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { mcseMean, mcseSd } from "ordinalia/samplers";
import { brms, runContestant } from "../../../bench/contestants.ts";
import { toolbox } from "../../../bench/toolbox.ts";

const path = new URL("../brms.json", import.meta.url);
const cases = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
const average = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const rounded = (value: number) => Number(value.toPrecision(5));

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(toolbox)) {
  const { versions, fits } = runContestant(brms, toolbox[name], [1]);
  const [{ draws, divergences }] = fits;
  const posterior = Object.entries(draws)
    // Of the group effects, those of two subjects are enough.
    .filter(([parameter]) => !/\|subject\[(?!1]|286])/.test(parameter))
    .map(([parameter, chains]) => {
      const mean = average(chains.flat());
      const sd = Math.sqrt(average(chains.flat().map((draw) => (draw - mean) ** 2)));
      const fields = Object.entries({ mean, sd, mcseMean: mcseMean(chains), mcseSd: mcseSd(chains) });
      return [parameter, Object.fromEntries(fields.map(([field, value]) => [field, rounded(value)]))];
    });
  cases[name] = { versions, divergences, posterior: Object.fromEntries(posterior) };
  writeFileSync(path, `${JSON.stringify(cases)}\n`);
  console.error(name);
}
