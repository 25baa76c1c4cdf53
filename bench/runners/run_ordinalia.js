/** Times the built package's first fit in plain `node`, from the formula and the rows to the draws. */

import { readFileSync, writeFileSync } from "node:fs";
import { model } from "ordinalia";

const [jobPath, resultPath] = process.argv.slice(2);
const { formula, data, options, chains, draws, seed } = JSON.parse(readFileSync(jobPath, "utf8"));

const start = performance.now();
const fitted = await model(formula, data, options).fit({ chains, draws, seed });
const seconds = (performance.now() - start) / 1000;
const free = fitted.model.parameters.filter(({ fixed }) => !fixed);
const fit = {
  seconds,
  divergences: fitted.diagnostics.divergences,
  draws: Object.fromEntries(free.map(({ name }) => [name, fitted.draws(name).map((chain) => [...chain])])),
};

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
writeFileSync(resultPath, JSON.stringify({ versions: { Ordinalia: version }, fit }));
