/**
 * Factoring exponentials: softplus(τ[level] − η) becomes log(1 + exp(τ)[level]·exp(−η)), so that all of a row's
 * thresholds share one exponential. That overflows where softplus would not, and then gives a value that is not
 * finite, so a kernel that uses it keeps the plain graph to fall back on.
 */

import { largest } from "../graph/affine.ts";
import { abs, add, div, exp, ifLess, log1p, min, mul, neg, sub } from "../graph/elementwise.ts";
import { type Expr, rewrite, withArgs } from "../graph/expr.ts";
import { concat } from "../graph/structural.ts";
import { type Signed, summands, total } from "./summands.ts";

/** For fewer rows, compiling a second graph takes longer than the first saves. */
const FEWEST_ROWS = 256;
const FEWEST_VALUES = 16;

/** While the short factor's exponent is within this, the long factor can only underflow where the product is negligible. */
const SAFE_EXPONENT = 300;

/** The terms of a sum that take few values, and the others. */
function sides(x: Expr): [short: Signed[], long: Signed[]] {
  const terms = summands(x);
  // The one gather with the fewest places is the short side. Others stay with the rows, since they would not hoist together.
  const gathers = terms.filter(({ node }) => node.op === "gather" && 8 * node.args[0].size < node.size);
  const [shortest] = gathers.sort((a, b) => a.node.args[0].size - b.node.args[0].size);
  const isShort = (term: Signed): boolean => term === shortest || term.node.size === 1;
  return [terms.filter(isShort), terms.filter((term) => !isShort(term))];
}

function factored(x: Expr): Expr {
  const [short, long] = sides(x);
  // softplus(−x) = softplus(x) − x, so either sign of η can use the same exponential.
  const flip = long[0]?.sign ?? 1;
  const exponent = total(short, flip);
  const plain = log1p(mul(ifLess(abs(exponent), SAFE_EXPONENT, exp(exponent), Number.NaN), exp(total(long, flip))));
  return flip > 0 ? plain : sub(plain, neg(x));
}

/** The same graph itself, if there is nothing to factor. */
export function factor(output: Expr): Expr {
  return rewrite([output], (node, args) =>
    node.op === "softplus" && node.size >= FEWEST_ROWS ? factored(args[0]) : withArgs(node, args),
  )[0];
}

/**
 * The same for logistic(τ − η) = 1/(1 + exp(−τ)·exp(η)), in a graph of values. They hold in any run whose `excess`
 * is negative. There is none if nothing was factored.
 */
export function factorLogistic(outputs: readonly Expr[]): { values: Expr[]; excess?: Expr } {
  const bounds: Expr[] = [];
  const values = rewrite(outputs, (node, args) => {
    const [short, long] = node.op === "logistic" && node.size >= FEWEST_VALUES ? sides(args[0]) : [[], []];
    if (short.length === 0 || long.length === 0) return withArgs(node, args);
    bounds.push(add(0, ...short.map(({ node }) => largest(abs(node.op === "gather" ? node.args[0] : node)))));
    const flip = long[0].sign;
    const odds = min(mul(exp(total(short, flip)), exp(total(long, flip))), 1e300);
    return mul(flip > 0 ? odds : 1, div(1, add(1, odds)));
  });
  return { values, ...(bounds.length > 0 && { excess: sub(largest(concat(bounds)), SAFE_EXPONENT) }) };
}
