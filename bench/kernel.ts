/** The cost of one row of the cumulative logit's value and gradient, compiled and as a plain JavaScript loop. */

// biome-ignore-all lint/style/noRestrictedImports: the public package gives no way to call the kernel alone.

import { compileValues, input, wasmDensity } from "@ordinalia/autodiff";
import { model } from "@ordinalia/core";
import { figure, table } from "./report.ts";
import { median } from "./score.ts";
import { simulate } from "./simulated.ts";

const [PREDICTORS, LEVELS] = [10, 5];

/** `values` and `gradient` hold the thresholds and then the slopes, and `x` is row-major. Two `exp` and a `log` a row. */
function plainLoop(x: Float64Array, y: Uint16Array, values: Float64Array, gradient: Float64Array): number {
  const steps = LEVELS - 1;
  let total = 0;
  gradient.fill(0);
  for (let i = 0, at = 0; i < y.length; i++, at += PREDICTORS) {
    let eta = 0;
    for (let j = 0; j < PREDICTORS; j++) eta += x[at + j] * values[steps + j];
    const k = y[i] - 1;
    const upper = k < steps ? 1 / (1 + Math.exp(eta - values[k])) : 1;
    const lower = k > 0 ? 1 / (1 + Math.exp(eta - values[k - 1])) : 0;
    const p = upper - lower;
    total += Math.log(p);
    if (k < steps) gradient[k] += (upper * (1 - upper)) / p;
    if (k > 0) gradient[k - 1] -= (lower * (1 - lower)) / p;
    const byEta = upper + lower - 1;
    for (let j = 0; j < PREDICTORS; j++) gradient[steps + j] += byEta * x[at + j];
  }
  return total;
}

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, k) => sum + value * b[k], 0);

/** Calls that take in `rows` rows each, once it is known that both give the same value and slope. */
function contenders(rows: number): (() => number)[] {
  const { x, y, terms } = simulate({ rows, predictors: PREDICTORS, levels: LEVELS });
  const { joint } = model(`y ~ ${terms}`, { y, ...x }, { family: "cumulative" });
  const { dimension } = joint;
  const { logLikelihood, values } = joint.at(input(dimension));
  const density = wasmDensity(logLikelihood(), dimension);
  const report = compileValues([values]);
  const position = new Float64Array(dimension).map((_, k) => 0.3 * Math.cos(k));
  const valuesAt = (scale: number): Float64Array => {
    report.run(position.map((coordinate) => scale * coordinate));
    return report.outputs[0].slice();
  };

  const columns = Object.values(x);
  const byRow = new Float64Array(rows * PREDICTORS).map(
    (_, at) => columns[at % PREDICTORS][Math.floor(at / PREDICTORS)],
  );
  const [behind, here, ahead] = [1 - 1e-5, 1, 1 + 1e-5].map(valuesAt);
  const [ours, plain] = [new Float64Array(dimension), new Float64Array(dimension)];
  const calls = [() => density.logDensity(position, ours), () => plainLoop(byRow, y, here, plain)];
  const ratios = [calls[0]() / calls[1](), dot(ours, position) / ((dot(plain, ahead) - dot(plain, behind)) / 2e-5)];
  if (!ratios.every((ratio) => Math.abs(ratio - 1) < 1e-6))
    throw new Error(`The kernel and the loop differ: ${ratios}.`);
  return calls;
}

/** The median of 15 rounds of about two million rows, with the two taking turns. */
export function kernelTable(sizes = [2000, 20_000, 200_000], rowsInRound = 2e6): string {
  const lines = sizes.map((rows) => {
    const calls = contenders(rows);
    const repeats = Math.ceil(rowsInRound / rows);
    const rounds = Array.from({ length: 15 }, () =>
      calls.map((call) => {
        const start = performance.now();
        for (let k = 0; k < repeats; k++) call();
        return (1e6 * (performance.now() - start)) / (repeats * rows);
      }),
    );
    const [ours, plain] = calls.map((_, k) => median(rounds.map((round) => round[k])));
    return [figure(rows), figure(ours), figure(plain), `**${figure(plain / ours)}x**`];
  });
  return table(["rows", "kernel, ns a row", "plain JavaScript, ns a row", "ratio"], lines);
}
