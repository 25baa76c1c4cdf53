/** Elementwise operations. Each takes expressions, numbers or data, and drops work that changes nothing. */

import { OrdinaliaError } from "@ordinalia/errors";
import { type Elementwise, type Expr, type Operand, uniformValue } from "./expr.ts";
import { constant, fold } from "./fold.ts";

export function toExpr(x: Operand): Expr {
  return typeof x === "number" || x instanceof Float64Array ? constant(x) : x;
}

/** Identities of one operation, which give a simpler expression or nothing. */
const IDENTITIES: Partial<Record<Elementwise, (a: Expr, b: Expr) => Expr | undefined>> = {
  neg: (a) => (a.op === "neg" ? a.args[0] : undefined),
  log: (a) => (a.op === "exp" ? a.args[0] : undefined),
  add: (a, b) => {
    if (uniformValue(a) === 0) return b;
    if (uniformValue(b) === 0) return a;
    if (b.op === "neg") return sub(a, b.args[0]);
    return a.op === "neg" ? sub(b, a.args[0]) : undefined;
  },
  sub: (a, b) => {
    if (uniformValue(b) === 0) return a;
    if (uniformValue(a) === 0) return neg(b);
    return b.op === "neg" ? add(a, b.args[0]) : undefined;
  },
  mul: (a, b) => {
    if (a.op !== "constant" && b.op === "constant") return mul(b, a);
    if (uniformValue(a) === 0) return a;
    if (uniformValue(a) === 1) return b;
    if (uniformValue(a) === -1) return neg(b);
    if (a.op === "neg") return neg(mul(a.args[0], b));
    return b.op === "neg" ? neg(mul(a, b.args[0])) : undefined;
  },
  div: (a, b) => (b.op === "constant" && a.op !== "constant" ? mul(div(1, b), a) : undefined),
};

/** A scalar repeated `size` times. A vector of that size is left as it is. */
export function broadcast(x: Operand, size: number): Expr {
  const node = toExpr(x);
  return node.size === size ? node : fold({ op: "copy", size, args: [node] });
}

/** The scalar that a vector repeats, or else the vector. */
export function unbroadcast(node: Expr): Expr {
  if (node.op === "copy") return node.args[0];
  const value = uniformValue(node);
  return value === undefined || node.size === 1 ? node : constant(value);
}

export function elementwise(op: Elementwise, ...operands: Operand[]): Expr {
  const given = operands.map(toExpr);
  const size = given.find((arg) => arg.size !== 1)?.size ?? 1;
  if (given.some((arg) => arg.size !== 1 && arg.size !== size)) {
    const sizes = given.map((arg) => arg.size).join(" and ");
    throw new OrdinaliaError(
      "invalid-density",
      `${op}() got vectors of sizes ${sizes}. Give equal sizes, or a scalar.`,
    );
  }
  const args = given.map(unbroadcast);
  const inner = args.every((arg) => arg.size === 1) ? 1 : size;
  return broadcast(IDENTITIES[op]?.(args[0], args[1]) ?? fold({ op, size: inner, args }), size);
}

export const neg = (x: Operand): Expr => elementwise("neg", x);
export const abs = (x: Operand): Expr => elementwise("abs", x);
export const sqrt = (x: Operand): Expr => elementwise("sqrt", x);
export const exp = (x: Operand): Expr => elementwise("exp", x);
export const expm1 = (x: Operand): Expr => elementwise("expm1", x);
export const log = (x: Operand): Expr => elementwise("log", x);
export const log1p = (x: Operand): Expr => elementwise("log1p", x);
export const sub = (a: Operand, b: Operand): Expr => elementwise("sub", a, b);
export const div = (a: Operand, b: Operand): Expr => elementwise("div", a, b);
export const max = (a: Operand, b: Operand): Expr => elementwise("max", a, b);
export const min = (a: Operand, b: Operand): Expr => elementwise("min", a, b);
export const square = (x: Operand): Expr => mul(x, x);

/** The sum of any number of terms, element by element. */
export function add(first: Operand, ...rest: Operand[]): Expr {
  return rest.reduce<Expr>((total, term) => elementwise("add", total, term), toExpr(first));
}

/** The product of any number of factors, element by element. */
export function mul(first: Operand, ...rest: Operand[]): Expr {
  return rest.reduce<Expr>((product, factor) => elementwise("mul", product, factor), toExpr(first));
}

/** `a < b ? x : y`. Both branches are computed and differentiated, so both must stay finite. */
export function ifLess(a: Operand, b: Operand, x: Operand, y: Operand): Expr {
  return elementwise("ifLess", a, b, x, y);
}
