/**
 * Hoisting: f(x[index]) becomes f(x)[index], so that what depends only on a level is computed once for each level.
 * Data with few distinct values, as counts have, is read as such an x[index] too.
 */

import { elementwise } from "../graph/elementwise.ts";
import { type Elementwise, type Expr, isElementwise, rewrite, withArgs } from "../graph/expr.ts";
import { constant } from "../graph/fold.ts";
import { gather } from "../graph/structural.ts";

/** Operations that cost less than the extra gather would. */
const CHEAP = new Set<Elementwise>(["copy", "neg", "abs", "add", "sub", "mul", "max", "min", "ifLess"]);

/** An index as the places that it uses, and an index into those. Unused places may hold values outside f's domain. */
function compact(index: Int32Array, sourceSize: number): { used: Int32Array; within: Int32Array } {
  const place = new Int32Array(sourceSize).fill(-1);
  const used: number[] = [];
  const within = index.map((at) => {
    if (place[at] < 0) place[at] = used.push(at) - 1;
    return place[at];
  });
  return { used: Int32Array.from(used), within };
}

/** A node known to equal `short[index]`, and whether reaching it took more than cheap operations. */
interface Form {
  short: Expr;
  index: Int32Array;
  costly: boolean;
}

const LEAST_REPEATS = 8;
const MOST_DISTINCT = 1024;

function formOfData(values: Float64Array): Form | undefined {
  const most = Math.min(values.length / LEAST_REPEATS, MOST_DISTINCT);
  const place = new Map<number, number>();
  for (const value of values) if (place.getOrInsert(value, place.size) + 1 > most) return undefined;
  const index = new Int32Array(values.length).map((_, i) => place.get(values[i]) as number);
  return { short: constant([...place.keys()]), index, costly: false };
}

export function hoist(outputs: readonly Expr[]): Expr[] {
  const compacted = new Map<Int32Array, ReturnType<typeof compact>>();
  const forms = new Map<Expr, Form | undefined>();

  return rewrite(outputs, (node, args) => {
    if (node.op === "gather" && 2 * args[0].size <= node.size) {
      const { used, within } = compacted.getOrInsertComputed(node.index, (index) => compact(index, args[0].size));
      forms.set(node, { short: gather(args[0], used), index: within, costly: false });
    }
    const vectors = node.args.filter((arg) => arg.size > 1);
    if (isElementwise(node) && vectors.length === 1 && vectors[0].op === "constant" && !forms.has(vectors[0]))
      forms.set(vectors[0], formOfData(vectors[0].values));
    const long = vectors.map((arg) => forms.get(arg));
    const index = long[0]?.index;
    if (!isElementwise(node) || !index || long.some((form) => form?.index !== index)) return withArgs(node, args);

    const short = elementwise(node.op, ...node.args.map((arg, i) => forms.get(arg)?.short ?? args[i]));
    const costly = !CHEAP.has(node.op) || long.some((form) => form?.costly);
    forms.set(node, { short, index, costly });
    return costly ? gather(short, index) : withArgs(node, args);
  });
}
