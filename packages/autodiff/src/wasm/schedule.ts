/**
 * Fusion: which nodes run together.
 *
 * A loop runs over the rows of equally long vectors, a block at a time. In each block its producers fill buffers, one
 * generated function does all the elementwise work, and its consumers add the results up. Whatever needs a whole
 * vector waits for a later stage.
 */

import { type Expr, inOrder, isElementwise, type Structural, usersOf } from "../graph/expr.ts";

export type Role = "given" | "producer" | "map" | "consumer" | "whole";

const ROLES: Record<Structural, Role> = {
  input: "given",
  constant: "given",
  gather: "producer",
  matvec: "producer",
  sum: "consumer",
  sumLog: "consumer",
  scatter: "consumer",
  matvecTransposed: "consumer",
  cumsum: "whole",
  slice: "whole",
  concat: "whole",
};

export function roleOf(node: Expr): Role {
  return isElementwise(node) ? "map" : ROLES[node.op];
}

/** Nodes that run together over `rows` rows, each after its arguments. */
export interface Loop {
  rows: number;
  nodes: Expr[];
}

export interface Schedule {
  /** In running order. A lone node needs its arguments whole. */
  steps: (Loop | Expr)[];
  /** Nodes that are read outside their loop, and so need a buffer of their full size. */
  kept: Set<Expr>;
  users: Map<Expr, Expr[]>;
}

/** How many stages after `arg` its `user` must run: none if it can take the rows as they come. */
function delay(arg: Expr, user: Expr): number {
  const [from, to] = [roleOf(arg), roleOf(user)];
  if (from === "given" || from === "whole") return 0;
  const streams = from !== "consumer" && (to === "consumer" || (to === "map" && arg.size === user.size));
  return streams ? 0 : 1;
}

export function schedule(outputs: readonly Expr[]): Schedule {
  const order = inOrder(outputs);
  const users = usersOf(order);
  const stages = new Map<Expr, number>();
  const stageOf = (node: Expr): number => stages.get(node) as number;

  // Everything as early as it can be; then row-wise work as late as it can be, which is beside its first reader.
  for (const node of order) stages.set(node, Math.max(0, ...node.args.map((arg) => stageOf(arg) + delay(arg, node))));
  for (const node of order.toReversed()) {
    const readers = users.get(node) ?? [];
    if (readers.length === 0 || !["producer", "map"].includes(roleOf(node))) continue;
    stages.set(node, Math.min(...readers.map((reader) => stageOf(reader) - delay(node, reader))));
  }

  const byStage: { lone: Expr[]; loops: Map<number, Loop> }[] = [];
  const loopOf = new Map<Expr, Loop>();
  for (const node of order) {
    const role = roleOf(node);
    byStage[stageOf(node)] ??= { lone: [], loops: new Map() };
    const { lone, loops } = byStage[stageOf(node)];
    if (role === "whole") lone.push(node);
    if (role === "whole" || role === "given") continue;
    const rows = role === "consumer" ? node.args[0].size : node.size;
    const loop = loops.getOrInsert(rows, { rows, nodes: [] });
    loop.nodes.push(node);
    loopOf.set(node, loop);
  }

  const leavesLoop = (node: Expr): boolean => (users.get(node) ?? []).some((u) => loopOf.get(u) !== loopOf.get(node));
  return {
    steps: byStage.flatMap(({ lone, loops }) => [...lone, ...loops.values()]),
    kept: new Set([...outputs, ...order.filter(leavesLoop)]),
    users,
  };
}
