/** Turns a schedule into a program: function bodies, and a memory that holds the data and the table of steps. */

import { type Expr, inOrder, type Node } from "../graph/expr.ts";
import { valuesOf } from "../graph/fold.ts";
import { Arena } from "./arena.ts";
import { fission } from "./fission.ts";
import type { Layout, Place, Program } from "./kernel.ts";
import { generateMap } from "./map.ts";
import { ROUTINES, TILE } from "./routines.ts";
import { type Loop, roleOf, schedule } from "./schedule.ts";

/** Rows in a block: few enough that a block's buffers and data stay in the first-level cache. */
const BLOCK = 256;

/** An index whose runs of equal places are this long, on average, is read a run at a time. */
const SHORTEST_MEAN_RUN = 6;

/** Adds the steps for `rows` rows, from row `first`. */
type BlockStep = (first: number, rows: number) => void;

/** The runs of an index, cut at the ends of blocks, as (count, place) pairs; and each block's first run. */
function runsOf(index: Int32Array): { runs: number[]; firstRuns: number[] } | undefined {
  const runs: number[] = [];
  const firstRuns: number[] = [];
  for (let i = 0; i < index.length; i++) {
    if (i % BLOCK === 0) firstRuns.push(runs.length / 2);
    if (i % BLOCK === 0 || index[i] !== index[i - 1]) runs.push(0, index[i]);
    runs[runs.length - 2]++;
    if (runs.length / 2 > index.length / SHORTEST_MEAN_RUN) return undefined;
  }
  return { runs, firstRuns: [...firstRuns, runs.length / 2] };
}

/** What the variants of a kernel have in common. */
interface Shared {
  arena: Arena;
  /** Each function's number, by its text. */
  bodies: Map<string, number>;
  /** By slot. */
  inputs: Place[];
  /** Variants run one at a time, so a node that is in several has one buffer. */
  addresses: Map<Expr, number>;
  /** Where each index is stored, and each block's first run if it is stored as runs. */
  indices: Map<Int32Array, { table: number; firstRuns: number[] | undefined }>;
}

class Linker {
  readonly table: number[] = [];
  stepCount = 0;
  private readonly arena: Arena;
  private readonly bodies: Shared["bodies"];
  private readonly addresses: Shared["addresses"];
  private readonly indices: Shared["indices"];
  private readonly blockBuffers: number[] = [];
  private readonly plan: ReturnType<typeof schedule>;

  constructor(outputs: readonly Expr[], { arena, bodies, inputs, addresses, indices }: Shared) {
    this.addresses = addresses;
    this.indices = indices;
    this.arena = arena;
    this.bodies = bodies;
    const order = inOrder(outputs);
    for (const node of order) {
      if (node.op !== "input") continue;
      inputs[node.slot] ??= { address: arena.doubles(node.size), size: node.size };
      this.addresses.set(node, inputs[node.slot].address);
    }
    this.plan = schedule(outputs);
    // Consumers add into their results, which lie together so that one step clears them all.
    const totals = order.filter((node) => roleOf(node) === "consumer");
    const size = totals.reduce((doubles, node) => doubles + node.size, 1);
    let address = this.arena.doubles(size);
    this.step(ROUTINES.zero, size, address);
    for (const node of totals) {
      this.addresses.set(node, address);
      address += 8 * node.size;
    }
    for (const step of this.plan.steps) "op" in step ? this.linkWhole(step) : this.linkLoop(step);
  }

  addressOf(node: Expr): number {
    if (node.op === "slice") return this.addressOf(node.args[0]) + 8 * node.start;
    return this.addresses.getOrInsertComputed(node, () =>
      this.arena.doubles(node.size, node.op === "constant" ? valuesOf(node) : undefined),
    );
  }

  private step(body: string, ...args: number[]): void {
    this.table.push(this.bodies.getOrInsert(body, this.bodies.size), 8 + 4 * args.length, ...args);
    this.stepCount++;
  }

  private linkWhole(node: Expr): void {
    let out = this.addressOf(node);
    if (node.op === "concat") {
      for (const part of node.args) {
        this.step(ROUTINES.copy, part.size, out, this.addressOf(part));
        out += 8 * part.size;
      }
    } else if (node.op === "cumsum") {
      const last = node.reverse ? 8 * (node.size - 1) : 0;
      const lengths = this.arena.integers(node.reverse ? node.lengths.toReversed() : node.lengths);
      const x = this.addressOf(node.args[0]);
      this.step(ROUTINES.cumsum, node.lengths.length, out + last, x + last, lengths, node.reverse ? -8 : 8);
    }
  }

  private linkLoop({ rows, nodes }: Loop): void {
    const inLoop = new Set(nodes);
    const buffers = new Map<Expr, number>();
    const rowAt = (node: Expr, row: number): number => {
      if (!inLoop.has(node) || this.plan.kept.has(node)) return this.addressOf(node) + (node.size > 1 ? 8 * row : 0);
      const k = buffers.getOrInsert(node, buffers.size);
      this.blockBuffers[k] ??= this.arena.doubles(BLOCK);
      return this.blockBuffers[k];
    };
    const withRole = (role: string): Expr[] => nodes.filter((node) => roleOf(node) === role);
    const steps = [
      ...withRole("producer").map((node) => this.routineStep(node, node.args[0], (row) => rowAt(node, row))),
      ...fission(withRole("map")).map((part) => this.mapStep(part, rowAt)),
      ...withRole("consumer").map((node) => this.routineStep(node, node, (row) => rowAt(node.args[0], row))),
    ];
    for (let first = 0; first < rows; first += BLOCK)
      for (const step of steps) step(first, Math.min(BLOCK, rows - first));
  }

  private mapStep(nodes: readonly Expr[], rowAt: (node: Expr, row: number) => number): BlockStep {
    const inMap = new Set(nodes);
    const isResult = (node: Expr): boolean =>
      this.plan.kept.has(node) || (this.plan.users.get(node) ?? []).some((user) => !inMap.has(user));
    const { body, operands } = generateMap(nodes, new Set(nodes.filter(isResult)), (value) =>
      this.arena.literal(value),
    );
    return (first, rows) => this.step(body, rows, ...operands.map((operand) => rowAt(operand, first)));
  }

  /** A producer or a consumer: it goes between a vector that it sees whole, `short`, and the loop's rows, `long`. */
  private routineStep(node: Expr, whole: Expr, long: (row: number) => number): BlockStep {
    const short = this.addressOf(whole);
    switch (node.op) {
      case "matvec":
      case "matvecTransposed": {
        const [tiles, width, spare] = [this.arena.tiles(node.columns), node.columns.length, this.arena.doubles(TILE)];
        return (first, rows) =>
          this.step(ROUTINES[node.op], rows, long(first), short, tiles + 8 * first * width, width, spare);
      }
      case "sumLog":
        return (first, rows) => this.step(ROUTINES.sumLog, rows, long(first), short);
      case "sum": {
        const runs = this.arena.integers([BLOCK, 0, node.args[0].size % BLOCK, 0]);
        return (first, rows) =>
          this.step(ROUTINES.scatterRuns, 1, long(first), short, rows === BLOCK ? runs : runs + 8);
      }
      default:
        return this.indexStep(node as Node<"gather"> | Node<"scatter">, short, long);
    }
  }

  private indexStep(
    { op, index }: Node<"gather"> | Node<"scatter">,
    short: number,
    long: (row: number) => number,
  ): BlockStep {
    const { table, firstRuns } = this.indices.getOrInsertComputed(index, () => {
      const inRuns = runsOf(index);
      return { table: this.arena.integers(inRuns?.runs ?? index), firstRuns: inRuns?.firstRuns };
    });
    if (!firstRuns) return (first, rows) => this.step(ROUTINES[op], rows, long(first), short, table + 4 * first);
    return (first) => {
      const [from, to] = firstRuns.slice(first / BLOCK, first / BLOCK + 2);
      this.step(ROUTINES[`${op}Runs`], to - from, long(first), short, table + 8 * from);
    };
  }
}

/** Each variant's outputs must be lowered: free of composites. `valueAlone` adds a program for the very first. */
export function link(
  variants: readonly Expr[][],
  valueAlone: boolean,
): { bodies: string[]; memory: WebAssembly.Memory; layout: Layout } {
  const shared: Shared = {
    arena: new Arena(),
    bodies: new Map(),
    inputs: [],
    addresses: new Map(),
    indices: new Map(),
  };
  const programOf = (outputs: readonly Expr[]): Program => {
    const linker = new Linker(outputs, shared);
    const places = outputs.map((node) => ({ address: linker.addressOf(node), size: node.size }));
    return { outputs: places, table: shared.arena.integers(linker.table), stepCount: linker.stepCount };
  };
  const programs = variants.map(programOf);
  const valueProgram = valueAlone ? programOf([variants[0][0]]) : undefined;
  return {
    bodies: [...shared.bodies.keys()],
    memory: shared.arena.build(),
    layout: { inputs: shared.inputs, programs, valueProgram },
  };
}
