/**
 * Collecting terms: a scalar is rewritten as Σ weight·term, with the weights worked out now.
 *
 * Weights pass back through linear operations exactly as adjoints do. So counts travel through gathers and running
 * sums to the cells that they weigh, and no vector of pointwise log likelihoods is ever formed.
 */

import { add, mul } from "../graph/elementwise.ts";
import { type Expr, uniformValue } from "../graph/expr.ts";
import { valuesOf } from "../graph/fold.ts";
import { backpropagate } from "../graph/gradient.ts";
import { gather, sum } from "../graph/structural.ts";

const LINEAR = new Set<Expr["op"]>([
  "copy",
  "neg",
  "add",
  "sub",
  "sum",
  "gather",
  "scatter",
  "matvec",
  "cumsum",
  "slice",
  "concat",
]);

/** Below this size, a logarithm for each element costs less than the product's bookkeeping. */
const SHORTEST_PRODUCT = 32;

function linearArguments(node: Expr): number[] {
  if (LINEAR.has(node.op)) return [...node.args.keys()];
  return node.op === "mul" && node.args[0].op === "constant" ? [1] : [];
}

/**
 * Whole weights of one sign, by their binary digits: Σ w·log x is then a few logarithms of products. Nothing if they
 * are too few, or have too many digits, for that to be quicker than a logarithm each.
 */
function binaryDigits(weights: Float64Array): { worth: number; places: Int32Array }[] | undefined {
  const sign = weights.some((weight) => weight < 0) ? -1 : 1;
  const areCounts = weights.every((weight) => Number.isInteger(weight) && sign * weight >= 0 && sign * weight < 1024);
  if (!areCounts || weights.length < 4 * SHORTEST_PRODUCT) return undefined;
  const all = new Int32Array(weights.length).map((_, i) => i);
  const digits = Array.from({ length: 10 }, (_, bit) => ({
    worth: sign * (1 << bit),
    places: all.filter((i) => ((sign * weights[i]) >> bit) & 1),
  }));
  const used = digits.filter(({ places }) => places.length > 0);
  return used.reduce((ones, { places }) => ones + places.length, 0) <= 3 * weights.length ? used : undefined;
}

/**
 * `logs` says what becomes of equally weighted logarithms: they stay; or each vector of them becomes the logarithm of a
 * product; or, where an overflow will be noticed, vectors of log(1 + x) are first multiplied together in pairs.
 */
export function collect(output: Expr, logs: "kept" | "merged" | "paired"): Expr {
  const bySize = new Map<number, Expr>();
  const include = (term: Expr): void => {
    bySize.set(term.size, add(bySize.get(term.size) ?? 0, term));
  };
  const products: { weight: number; factors: Expr; open: boolean }[] = [];

  backpropagate(output, (node, weight) => {
    const onward = linearArguments(node);
    if (onward.length > 0) return onward;
    const common = uniformValue(weight);
    const merges = logs !== "kept" && (node.op === "log" || node.op === "log1p") && node.size >= SHORTEST_PRODUCT;
    const digits = merges && common === undefined ? binaryDigits(valuesOf(weight)) : undefined;
    if (!merges || (common === undefined && !digits)) {
      const term = mul(weight, node);
      include(term.op === "constant" ? sum(term) : term);
      return [];
    }
    const factors = add(node.op === "log1p" ? 1 : 0, node.args[0]);
    if (common === undefined) {
      for (const { worth, places } of digits ?? [])
        products.push({ weight: worth, factors: gather(factors, places), open: false });
      return [];
    }
    const open = logs === "paired" && node.op === "log1p";
    const partner = products.find(
      (other) => open && other.open && other.weight === common && other.factors.size === node.size,
    );
    if (partner) Object.assign(partner, { factors: mul(partner.factors, factors), open: false });
    else products.push({ weight: common, factors, open });
    return [];
  });
  for (const { weight, factors } of products) include(mul(weight, { op: "sumLog", size: 1, args: [factors] }));
  return add(0, ...bySize.values().map(sum));
}
