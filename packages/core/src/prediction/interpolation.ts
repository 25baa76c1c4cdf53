/**
 * Where rows differ only in their linear predictor η, a quantity is a smooth function of it. Under each draw it is then
 * computed at a few Chebyshev nodes that span the rows' η, and the polynomial through those stands for it in every row.
 * The last coefficients bound the error (Trefethen 2013, Approximation Theory and Approximation Practice), and are
 * checked in every draw. Whatever no polynomial matches is computed in full.
 */

import type { Expr, Operand } from "@ordinalia/autodiff";
import {
  abs,
  add,
  broadcast,
  concat,
  div,
  gather,
  ifLess,
  largest,
  matvec,
  max,
  mul,
  neg,
  scatter,
  slice,
  sub,
  sum,
} from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Sampled, State } from "@ordinalia/model";
import { evaluator, pick, range, stateAt } from "@ordinalia/model";
import type { Quantity } from "./stream.ts";

/** Of each number's own size, at the worst η. Errors of both signs cancel in an average, which is far closer. */
const TOLERANCE = 1e-5;
const NODE_COUNTS = [10, 15, 22, 30, 42, 58, 80];
/** Less work than this is done before a polynomial's kernel is compiled. */
const FEWEST_CELLS = 1e7;

/** Whether a polynomial is quicker. A node costs about three rows, and a term in a row about a quarter of a number. */
function isQuicker(
  nodes: number,
  { drawCount }: Sampled,
  rowCount: number,
  { width, cost = width }: Quantity,
): boolean {
  return rowCount * cost * drawCount > FEWEST_CELLS && nodes * (3 * cost + rowCount / 4) < rowCount * cost;
}

const differsOnlyInMu = ({ predictors, categories, thresholds }: State): boolean =>
  categories.length === 0 &&
  !thresholds?.sets &&
  Object.entries(predictors).every(([name, { size }]) => name === "mu" || size === 1);

/** Whether `interpolator` has anything to try. */
export function mayInterpolate(sampled: Sampled, rows: Frame, quantity: Quantity): boolean {
  return isQuicker(NODE_COUNTS[0], sampled, rows.rowCount, quantity) && differsOnlyInMu(stateAt(sampled, rows));
}

export interface Polynomial {
  /** Each row's value, for a quantity of one number. */
  at(state: State): Expr;
  /** The weighted sum of each number over the rows, less that over the rows of the `baseline`. */
  sum(weights: Float64Array, state: State, baseline?: State): Expr;
}

/** The polynomial over the states' η, and how many of its numbers it misses. */
function polynomialOf(quantity: Quantity, states: State[], n: number): Polynomial & { misses: Expr } {
  const [{ predictors, rowCount }] = states;
  const etas = states.map((state) => broadcast(state.predictors.mu, rowCount));
  const [top, bottom] = [largest(etas.reduce(max)), neg(largest(etas.map(neg).reduce(max)))];
  const [centre, radius] = [mul(0.5, add(top, bottom)), max(mul(0.5, sub(top, bottom)), 0.01)];
  /** Tⱼ at node i. */
  const basis = (j: number, i: number): number => Math.cos((Math.PI * j * (i + 0.5)) / n);
  const vector = (entry: (i: number) => number): Float64Array => Float64Array.from(range(n), entry);
  /** The weight of node i's value in coefficient j. */
  const share = (j: number, i: number): number => ((j === 0 ? 1 : 2) * basis(j, i)) / n;
  const mu = add(
    centre,
    mul(
      radius,
      vector((i) => basis(1, i)),
    ),
  );
  const values = quantity.cells({ ...states[0], rowCount: n, predictors: { ...predictors, mu } }, 0);
  const [nodes, columns] = [range(values.size).map((cell) => cell % n), range(values.size).map((cell) => cell / n)];
  const overNodes = (cells: Expr): Expr => scatter(cells, columns, quantity.width);
  const error = overNodes(
    mul(
      pick(
        vector((i) => share(n - 1, i) + share(n - 2, i)),
        nodes,
      ),
      values,
    ),
  );

  /** factor·Tⱼ in each row, for each j. */
  const terms = (state: State, factor: Operand): Expr[] => {
    const x = mul(sub(broadcast(state.predictors.mu, rowCount), centre), div(1, radius));
    const [all, twice] = [[broadcast(factor, rowCount), mul(factor, x)], add(x, x)];
    for (let j = 2; j < n; j++) all.push(sub(mul(twice, all[j - 1]), all[j - 2]));
    return all;
  };
  return {
    misses: sum(ifLess(abs(error), add(mul(TOLERANCE / n, overNodes(abs(values))), 1e-300), 0, 1)),
    at(state) {
      const coefficients = matvec(
        Array.from(range(n), (i) => vector((j) => share(j, i))),
        values,
      );
      return add(0, ...terms(state, 1).map((term, j) => mul(slice(coefficients, j, 1), term)));
    },
    sum(weights, state, baseline) {
      const less = baseline && terms(baseline, weights);
      const moments = concat(terms(state, weights).map((term, j) => sum(sub(term, less?.[j] ?? 0))));
      const transposed = Array.from(range(n), (j) => vector((i) => share(j, i)));
      return overNodes(mul(gather(matvec(transposed, moments), nodes), values));
    },
  };
}

/**
 * A function from a draw to what `use` makes of the polynomial over some frames of equal length. The number of nodes
 * grows until it matches, and past what is worth while the function gives nothing.
 */
export function interpolator(
  sampled: Sampled,
  frames: readonly Frame[],
  quantity: Quantity,
  use: (polynomial: Polynomial, states: State[]) => Expr,
): (draw: number) => readonly Float64Array[] | undefined {
  const counts = NODE_COUNTS.filter((n) => isQuicker(n, sampled, frames[0].rowCount, quantity));
  let run: ReturnType<typeof evaluator> | undefined;
  return (draw) => {
    for (; counts.length > 0; counts.shift()) {
      run ??= evaluator(sampled, frames[0], (first, stateOf) => {
        const states = [first, ...frames.slice(1).map(stateOf)];
        const polynomial = polynomialOf(quantity, states, counts[0]);
        return [use(polynomial, states), polynomial.misses];
      });
      const outputs = run(draw);
      if (outputs[1][0] === 0) return outputs;
      run = undefined;
    }
    return undefined;
  };
}
