/** `first_fit.js JOB SEED [CALL]` prints the cost and quality of a default fit, and the cost of one call after it. */

import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { comparisons, loo, model, predictions, slopes } from "ordinalia";

const CALLS = {
  predict: (fit) => fit.predict(),
  probabilities: (fit) => fit.probabilities(),
  predictions,
  comparisons: (fit) => comparisons(fit, { contrast: "x1" }),
  slopes: (fit) => slopes(fit, { wrt: "x1" }),
  loo,
  priorPredictive: (fit) => fit.model.priorPredictive({ seed: 1 }),
};

async function costOf(work) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpu);
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  return [result, { seconds, cpuSeconds: (user + system) / 1e6, megabytes }];
}

const [path, seed, call] = process.argv.slice(2);
const { formula, data, options } = deserialize(readFileSync(path));

const [[fit, modelSeconds], cost] = await costOf(async () => {
  const [built, { seconds }] = await costOf(() => model(formula, data, options));
  return [await built.fit({ seed: Number(seed) }), seconds];
});
const after = call && (await costOf(() => CALLS[call](fit)))[1];

const rows = fit.summary({ names: fit.names });
console.log(
  JSON.stringify({
    ...cost,
    after,
    modelSeconds,
    levels: fit.model.levels?.length,
    gradients: fit.diagnostics.gradients,
    // A constant, such as a reference level's effect, has no ESS or R-hat.
    ess: rows.reduce((least, { essBulk, essTail }) => Math.min(least, essBulk || least, essTail || least), Infinity),
    rHat: rows.reduce((most, { rHat }) => Math.max(most, rHat || most), 0),
    warnings: [...new Set(fit.warnings.map(({ code }) => code))],
  }),
);
