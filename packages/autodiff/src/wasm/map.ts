/** Generates the function that does all of a loop's elementwise work, two rows at a time. */

import { type Expr, type Primitive, uniformValue } from "../graph/expr.ts";
import { type Emitter, PRIMITIVES } from "./math.ts";

export interface MapFunction {
  /** Locals and instructions. Its arguments, at `$args`, are a row count and then the address of each operand. */
  body: string;
  operands: Expr[];
}

/**
 * `nodes` are primitives of one size, in order, and `results` are those to store. `literalAt` gives the address of a
 * constant, so that the text depends on neither values nor sizes, and one compiled module serves many data sets.
 */
export function generateMap(
  nodes: readonly Expr[],
  results: ReadonlySet<Expr>,
  literalAt: (value: number | bigint) => number,
): MapFunction {
  const operands: Expr[] = [];
  const setup: string[] = [];
  const loop: string[] = [];
  let locals = 0;

  const keepIn = (code: string[], value: string): string => {
    code.push(`${value} local.set $v${locals}`);
    return `local.get $v${locals++}`;
  };
  const literals = new Map<number | bigint, string>();
  const emitter: Emitter = {
    literal: (value) =>
      literals.getOrInsertComputed(value, () => keepIn(setup, `i32.const ${literalAt(value)} v128.load`)),
    keep: (value) => keepIn(loop, value),
  };
  const pointerTo = (node: Expr): string => {
    const k = operands.push(node);
    setup.push(`local.get $args i32.load offset=${4 * k} local.set $p${k}`);
    return `local.get $p${k}`;
  };
  const rowOf = (node: Expr): string => `${pointerTo(node)} local.get $i i32.add`;

  const values = new Map<Expr, string>();
  const load = (node: Expr): string => {
    const uniform = uniformValue(node);
    if (uniform !== undefined) return emitter.literal(uniform);
    return node.size === 1
      ? keepIn(setup, `${pointerTo(node)} v128.load64_splat`)
      : emitter.keep(`${rowOf(node)} v128.load`);
  };
  const read = (node: Expr): string => values.getOrInsertComputed(node, load);

  for (const node of nodes)
    values.set(node, emitter.keep(PRIMITIVES[node.op as Primitive](emitter, ...node.args.map(read))));
  for (const node of results) loop.push(`${rowOf(node)} ${read(node)} v128.store`);

  const declarations = [
    ...operands.map((_, k) => `(local $p${k + 1} i32)`),
    ...Array.from({ length: locals }, (_, k) => `(local $v${k} v128)`),
  ];
  const body = `(local $i i32) (local $end i32) ${declarations.join(" ")}
    local.get $args i32.load i32.const 3 i32.shl local.set $end
    ${setup.join("\n")}
    loop
      ${loop.join("\n")}
      local.get $i i32.const 16 i32.add local.tee $i local.get $end i32.lt_u br_if 0
    end`;
  return { body, operands };
}
