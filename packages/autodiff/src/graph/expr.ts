/**
 * The graph: a closed set of operations on float64 vectors, as plain data.
 * A scalar is a vector of size 1, and elementwise operations broadcast it.
 */

/** Elementwise operations that every back end implements. `ifLess(a, b, x, y)` is `a < b ? x : y`. */
export type Primitive =
  | "copy"
  | "detach"
  | "neg"
  | "abs"
  | "sqrt"
  | "exp"
  | "expm1"
  | "log"
  | "log1p"
  | "add"
  | "sub"
  | "mul"
  | "div"
  | "max"
  | "min"
  | "ifLess";

/** Elementwise operations that expand to primitives, and whose derivative is cheaper than their expansion's. */
export type Composite = "softplus" | "logistic" | "mills" | "atanUnit";

export type Elementwise = Primitive | Composite;

/** What each remaining operation knows besides its arguments. */
interface Attributes {
  /** Slot 0 is the position. Others are not differentiated, as the direction of a Hessian-vector product is not. */
  input: { slot: number };
  /** One value stands for all, when all are equal. */
  constant: { values: Float64Array };
  sum: object;
  /** The sum of logarithms, which a back end may take as the logarithm of a product. */
  sumLog: object;
  gather: { index: Int32Array };
  /** The transpose of `gather`: adds each element into its place. */
  scatter: { index: Int32Array };
  matvec: { columns: readonly Float64Array[] };
  matvecTransposed: { columns: readonly Float64Array[] };
  /** Running sums that start again with each segment. */
  cumsum: { lengths: Int32Array; reverse: boolean };
  slice: { start: number };
  concat: object;
}

export type Structural = keyof Attributes;

export type Node<Op extends Structural | Elementwise> = {
  readonly op: Op;
  readonly size: number;
  readonly args: readonly Expr[];
} & (Op extends Structural ? Readonly<Attributes[Op]> : object);

/** A vector-valued expression. Build one with the operations; never change one. */
export type Expr = { [Op in Structural]: Node<Op> }[Structural] | Node<Elementwise>;

/** What an operation accepts: an expression, a number, or data. */
export type Operand = Expr | number | Float64Array;

/** A table with one rule for each structural operation, so that the compiler demands them all. */
export type StructuralRules<Extra extends unknown[], Result> = {
  [Op in Structural]: (node: Node<Op>, ...extra: Extra) => Result;
};

const STRUCTURAL: Record<Structural, true> = {
  input: true,
  constant: true,
  sum: true,
  sumLog: true,
  gather: true,
  scatter: true,
  matvec: true,
  matvecTransposed: true,
  cumsum: true,
  slice: true,
  concat: true,
};

export function isElementwise(node: Expr): node is Node<Elementwise> {
  return !(node.op in STRUCTURAL);
}

export function applyRule<Extra extends unknown[], Result>(
  rules: StructuralRules<Extra, Result>,
  node: Exclude<Expr, Node<Elementwise>>,
  ...extra: Extra
): Result {
  return (rules[node.op] as (node: Expr, ...extra: Extra) => Result)(node, ...extra);
}

/** The value of a constant whose elements are all equal. */
export function uniformValue(node: Expr): number | undefined {
  return node.op === "constant" && node.values.length === 1 ? node.values[0] : undefined;
}

/** Every node that the outputs need, each after its arguments. */
export function inOrder(outputs: readonly Expr[]): Expr[] {
  const order: Expr[] = [];
  const seen = new Set<Expr>();
  const visit = (node: Expr): void => {
    if (seen.has(node)) return;
    seen.add(node);
    for (const arg of node.args) visit(arg);
    order.push(node);
  };
  for (const output of outputs) visit(output);
  return order;
}

/** The nodes that read each node. */
export function usersOf(order: readonly Expr[]): Map<Expr, Expr[]> {
  const users = new Map<Expr, Expr[]>(order.map((node) => [node, []]));
  for (const node of order) for (const arg of node.args) users.get(arg)?.push(node);
  return users;
}

/** A copy of the graph in which `replace` makes each node, given its arguments as already replaced. */
export function rewrite(outputs: readonly Expr[], replace: (node: Expr, args: Expr[]) => Expr): Expr[] {
  const replaced = new Map<Expr, Expr>();
  const lookUp = (node: Expr): Expr => replaced.get(node) as Expr;
  for (const node of inOrder(outputs)) replaced.set(node, replace(node, node.args.map(lookUp)));
  return outputs.map(lookUp);
}

export function withArgs(node: Expr, args: readonly Expr[]): Expr {
  return args.every((arg, i) => arg === node.args[i]) ? node : { ...node, args };
}
