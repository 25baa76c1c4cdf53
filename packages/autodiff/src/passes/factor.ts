/**
 * Factoring exponentials: softplus(τ[level] − η) becomes log(1 + exp(τ)[level]·exp(−η)), so that all of a row's
 * thresholds share one exponential. That overflows where softplus would not, and then gives a value that is not
 * finite, so a kernel that uses it keeps the plain graph to fall back on.
 */

import { abs, exp, ifLess, log1p, mul, neg, sub } from "../graph/elementwise.ts";
import { type Expr, rewrite, withArgs } from "../graph/expr.ts";
import { type Signed, summands, total } from "./summands.ts";

/** For fewer rows, compiling a second graph takes longer than the first saves. */
const FEWEST_ROWS = 256;

/** While the short factor's exponent is within this, the long factor can only underflow where the product is negligible. */
const SAFE_EXPONENT = 300;

function factored(x: Expr): Expr {
  const terms = summands(x);
  // The one gather with the fewest places is the short side. Others stay with the rows, since they would not hoist together.
  const gathers = terms.filter(({ node }) => node.op === "gather" && 8 * node.args[0].size < node.size);
  const [shortest] = gathers.sort((a, b) => a.node.args[0].size - b.node.args[0].size);
  const isShort = (term: Signed): boolean => term === shortest || term.node.size === 1;
  const [short, long] = [terms.filter(isShort), terms.filter((term) => !isShort(term))];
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
