/** From log probabilities back to probabilities, without taking the logarithms that would only be undone. */

import { div, exp, mul, neg, sub } from "./graph/elementwise.ts";
import type { Expr } from "./graph/expr.ts";
import { logistic } from "./graph/special.ts";
import { concat, gather } from "./graph/structural.ts";
import { type Signed, summands, total } from "./passes/summands.ts";

function factorOf({ node, sign }: Signed): Expr | undefined {
  if (sign < 0) return node.op === "softplus" ? logistic(neg(node.args[0])) : undefined;
  if (node.op === "log") return node.args[0];
  if (node.op === "concat") return concat(node.args.map(exponentiate));
  return node.op === "gather" && node.args[0].op === "concat"
    ? gather(exponentiate(node.args[0]), node.index)
    : undefined;
}

/** exp(score − logSumExp(scores)), from the exponentials that the sum has already. Its terms are large, and cancel. */
function softmax({ op, args }: Expr): Expr | undefined {
  const [score, whole] = op === "neg" ? [0, args[0]] : args;
  if ((op !== "neg" && op !== "sub") || whole.op !== "add") return undefined;
  const [top, rest] = whole.args;
  return top.op === "detach" && rest.op === "log" ? mul(exp(sub(score, top)), div(1, rest.args[0])) : undefined;
}

/** exp(x) as a product with a factor for each of x's terms, so none of them may be large enough to overflow. */
export function exponentiate(x: Expr): Expr {
  const share = softmax(x);
  if (share) return share;
  const terms = summands(x);
  const factors = terms.map(factorOf);
  return mul(exp(total(terms.filter((_, k) => !factors[k]))), ...factors.filter((factor) => factor !== undefined));
}
