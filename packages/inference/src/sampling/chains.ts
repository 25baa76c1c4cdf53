/** Shares a fit's chains among this thread and workers. A chain's draws do not depend on who runs it. */

import type { Kernel, KernelImage } from "@ordinalia/autodiff";
import {
  type ChainResult,
  createChain,
  type Density,
  type Initialisation,
  type Progress,
  runChain,
  type SamplerSettings,
  throwIfAborted,
} from "@ordinalia/samplers";
import type { Lease } from "../threads/pool.ts";
import { idleCount, requestWorker } from "../threads/pool.ts";
import { canShareMemory, coreCount } from "../threads/threads.ts";
import { CHAIN_SCRIPT } from "./chain-script.ts";
import type { ChainReply, ChainRequest } from "./chain-worker.ts";
import { createChannel, type ShardChannel, ShardedDensity } from "./shards.ts";

export interface ChainsOptions {
  chains: number;
  /** How many workers run the chains. By default this thread starts on them, and calls for help if they are slow. */
  workers?: number | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** With less work left than this, a warm worker is sent its chains one ahead, so it never waits on this thread. */
const BRIEF_MS = 500;

/** An idle worker holds the memory of its last kernels, so one with large kernels is ended. */
export function isWorthKeeping(images: readonly KernelImage[]): boolean {
  return images.length === 1 && images[0].bytes.byteLength <= 2 ** 24;
}

/** Milliseconds that fits have sampled in this thread alone since one last asked for a worker. */
let unaided = 0;

/**
 * For a fit that has sampled for `elapsed` ms, with about `left` to go. Code that is still cold overstates what is left
 * several times, so an early estimate must be large. A run of small fits earns a worker between them.
 */
function worthwhileWorkers(elapsed: number, left: number): number {
  if ((elapsed >= 40 && left + unaided >= 1000) || (elapsed >= 80 && left >= 200)) return Infinity;
  return elapsed >= 1 && left >= 20 ? idleCount(CHAIN_SCRIPT) : 0;
}

function imagesOf(kernels: readonly Kernel[]): [KernelImage[], ArrayBuffer[]] {
  const images = kernels.map((kernel) => kernel.image());
  return [images, images.map(({ bytes }) => bytes)];
}

export function runAllChains(
  density: Density,
  start: Initialisation,
  settings: SamplerSettings,
  { chains, workers, onProgress, signal }: ChainsOptions,
): Promise<ChainResult[]> {
  const results: ChainResult[] = [];
  const progress: Progress[] = [];
  const stop = new AbortController();
  // Unless workers were asked for, this thread is sampling too, and takes one of the cores.
  const poolSize = workers ? Math.max(workers, coreCount()) : coreCount() - 1;
  let [claimed, finished] = [0, 0];

  return new Promise<ChainResult[]>((resolve, reject) => {
    const overall = (): Progress => {
      const known = progress.filter(Boolean);
      const sum = (field: keyof Progress): number => known.reduce((total, own) => total + own[field], 0);
      return {
        completed: sum("completed"),
        total: sum("total") + (chains - known.length) * Math.min(...known.map(({ total }) => total)),
      };
    };
    const note = (chain: number, { completed, total }: Progress, result?: ChainResult): void => {
      // A slice may end, or a worker's message arrive, after the fit has been cancelled or has failed.
      if (stop.signal.aborted) return;
      throwIfAborted(signal);
      progress[chain] = { completed, total };
      onProgress?.(overall());
      if (result) results[chain] = result;
      if (result && ++finished === chains) resolve(results);
    };

    /** Threads beyond one for each chain share out the shards of each gradient. One that fails is done without. */
    const requestShardWorkers = ({ kernels, dimension }: ShardedDensity, until: AbortSignal): ShardChannel[] => {
      const sharers = canShareMemory() ? Math.min(kernels.length, Math.floor((workers ?? coreCount()) / chains)) : 0;
      return Array.from({ length: Math.max(0, sharers - 1) }, (_, k) => {
        const channel = createChannel(
          dimension,
          [...kernels.keys()].filter((shard) => shard % sharers === k + 1),
        );
        const onLease = ({ post }: Lease<ChainRequest>): void => {
          const [images, transfer] = imagesOf(channel.shards.map((shard) => kernels[shard]));
          post({ channel, images, dimension }, transfer);
        };
        requestWorker({ script: CHAIN_SCRIPT, poolSize, signal: until, onLease });
        return channel;
      });
    };
    const requestChainWorker = (shards: ShardedDensity, isBrief: boolean): void => {
      const done = new AbortController();
      let [unanswered, hasStarted, isSmall] = [1, false, false];
      const assign = ({ post }: Lease<ChainRequest>): void => {
        if (claimed === chains) return;
        unanswered++;
        post({ chain: claimed++ });
      };
      requestWorker<ChainRequest, ChainReply>({
        script: CHAIN_SCRIPT,
        poolSize,
        signal: stop.signal,
        isWanted: () => claimed < chains,
        onLease(lease) {
          [unaided, hasStarted] = [0, lease.isWarm];
          const [images, transfer] = imagesOf(shards.kernels);
          isSmall = isWorthKeeping(images);
          const channels = requestShardWorkers(shards, AbortSignal.any([stop.signal, done.signal]));
          lease.post({ job: { images, channels, dimension: shards.dimension, start, settings } }, transfer);
          if (isBrief && lease.isWarm) assign(lease);
        },
        onMessage({ chain, progress, result }, lease) {
          hasStarted = true;
          try {
            if (chain !== undefined && progress) note(chain, progress, result);
            if (progress && !result) return;
            assign(lease);
            if (--unanswered > 0) return;
            done.abort();
            if (isSmall) lease.release();
            else lease.terminate();
          } catch (error) {
            reject(error);
          }
        },
        // Help that was never asked for may fail to start, as under a bundler that left the worker out. Nothing is
        // lost.
        onError: (error) => (hasStarted || workers ? reject(error) : done.abort()),
      });
    };
    const requestChainWorkers = (count: number, isBrief = false): void => {
      for (let k = 0; density instanceof ShardedDensity && k < count; k++) requestChainWorker(density, isBrief);
    };

    const runHere = async (): Promise<void> => {
      const began = performance.now();
      let mayAsk = workers === undefined;
      const onAdvance = (index: number, chain: Progress): void => {
        note(index, chain);
        if (!mayAsk) return;
        const elapsed = performance.now() - began;
        const { completed, total } = overall();
        const left = elapsed * (total / completed - 1);
        const wanted = worthwhileWorkers(elapsed, left);
        if (wanted === 0) return;
        mayAsk = false;
        requestChainWorkers(Math.min(poolSize, chains - claimed, wanted), left < BRIEF_MS);
        if (density instanceof ShardedDensity)
          for (const channel of requestShardWorkers(density, stop.signal)) density.attach(channel);
      };
      while (claimed < chains) {
        const index = claimed++;
        const chain = createChain(density, start, settings, index);
        note(index, chain, await runChain(chain, { signal: stop.signal, onAdvance: () => onAdvance(index, chain) }));
      }
      if (mayAsk) unaided += performance.now() - began;
    };

    throwIfAborted(signal);
    const cancel = (): void => void Promise.resolve(signal).then(throwIfAborted).catch(reject);
    signal?.addEventListener("abort", cancel, { signal: stop.signal });
    if (workers) requestChainWorkers(Math.min(workers, chains));
    else runHere().catch(reject);
  }).finally(() => stop.abort());
}
