/**
 * A log density as a sum of kernels, each over a share of the rows, so that spare cores can help with one chain.
 * The shards are always added in the same order, so the draws do not depend on which thread computed which.
 */

import type { Kernel } from "@ordinalia/autodiff";
import { addScaled, type Density } from "@ordinalia/samplers";

/** Memory shared with a helping thread: two flags, the position, and a value and gradient for each of its shards. */
export interface ShardChannel {
  buffer: SharedArrayBuffer;
  shards: number[];
}

const [READY, TURN] = [0, 1];
/** Whose turn it is, and in the helper's, what is wanted of it. */
const [OURS, GRADIENT, VALUE] = [0, 1, 2];
/** A helper that has been silent for this long is taken for dead, and its shards are computed here instead. */
const TIMEOUT_MS = 20_000;

export function createChannel(dimension: number, shards: number[]): ShardChannel {
  return { buffer: new SharedArrayBuffer(8 * (1 + dimension + shards.length * (1 + dimension))), shards };
}

function viewsOf(
  { buffer, shards }: ShardChannel,
  dimension: number,
): { flags: Int32Array; position: Float64Array; results: Float64Array[] } {
  const results = shards.map((_, k) => new Float64Array(buffer, 8 * (k + 1) * (1 + dimension), 1 + dimension));
  return { flags: new Int32Array(buffer, 0, 2), position: new Float64Array(buffer, 8, dimension), results };
}

/** A result is the gradient, and then the value. */
function compute(kernel: Kernel, wanted: number, position: Float64Array, result: Float64Array): void {
  result[position.length] = wanted === VALUE ? kernel.value(position) : kernel.valueAndGradient(position, result);
}

function pass(flags: Int32Array, turn: number): void {
  Atomics.store(flags, TURN, turn);
  Atomics.notify(flags, TURN);
}

/** A helping thread's whole life. It ends when the thread is terminated. */
export function serveShards(channel: ShardChannel, kernels: readonly Kernel[], dimension: number): never {
  const { flags, position, results } = viewsOf(channel, dimension);
  Atomics.store(flags, READY, 1);
  for (;;) {
    while (Atomics.load(flags, TURN) === OURS) Atomics.wait(flags, TURN, OURS);
    const wanted = Atomics.load(flags, TURN);
    for (const [k, kernel] of kernels.entries()) compute(kernel, wanted, position, results[k]);
    pass(flags, OURS);
  }
}

export class ShardedDensity implements Density {
  readonly kernels: readonly Kernel[];
  readonly dimension: number;
  private readonly own: Float64Array[];
  private readonly channels: (ReturnType<typeof viewsOf> & ShardChannel)[] = [];

  constructor(kernels: readonly Kernel[], dimension: number) {
    this.kernels = kernels;
    this.dimension = dimension;
    this.own = kernels.map(() => new Float64Array(dimension + 1));
  }

  /** The channel is used from when its thread says that it is ready. */
  attach(channel: ShardChannel): void {
    this.channels.push({ ...channel, ...viewsOf(channel, this.dimension) });
  }

  logDensity(position: Float64Array, gradient: Float64Array): number {
    const { kernels } = this;
    return kernels.length === 1 ? kernels[0].valueAndGradient(position, gradient) : this.sum(position, gradient);
  }

  value(position: Float64Array): number {
    return this.kernels.length === 1 ? this.kernels[0].value(position) : this.sum(position);
  }

  private sum(position: Float64Array, gradient?: Float64Array): number {
    const { kernels, own, dimension } = this;
    const wanted = gradient ? GRADIENT : VALUE;
    const helping = this.channels.filter(({ flags }) => Atomics.load(flags, READY) === 1);
    const results = [...own];
    for (const channel of helping) {
      channel.position.set(position);
      pass(channel.flags, wanted);
      for (const [k, shard] of channel.shards.entries()) results[shard] = channel.results[k];
    }
    for (const [shard, kernel] of kernels.entries())
      if (results[shard] === own[shard]) compute(kernel, wanted, position, own[shard]);
    for (const { flags } of helping) {
      while (Atomics.load(flags, TURN) === wanted) {
        if (Atomics.wait(flags, TURN, wanted, TIMEOUT_MS) !== "timed-out") continue;
        Atomics.store(flags, READY, 0);
        return this.sum(position, gradient);
      }
    }

    if (gradient) {
      gradient.fill(0);
      for (const result of results) addScaled(gradient, 1, result.subarray(0, dimension));
    }
    return results.reduce((total, result) => total + result[dimension], 0);
  }
}
