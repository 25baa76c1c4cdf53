/** A worker's side of a fit: it is sent a compiled kernel, and then runs the chains that it is asked for. */

import { Kernel, type KernelImage } from "@ordinalia/autodiff";
import {
  type ChainResult,
  createChain,
  type Initialisation,
  type Progress,
  type SamplerSettings,
} from "@ordinalia/samplers";
import type { WorkerModule } from "../threads/threads.ts";
import { serveParent } from "../threads/threads.ts";
import { type ShardChannel, ShardedDensity, serveShards } from "./shards.ts";

export interface ChainJob {
  images: KernelImage[];
  /** To the threads that compute some shards of each gradient for this one. */
  channels: ShardChannel[];
  dimension: number;
  start: Initialisation;
  settings: SamplerSettings;
}

export type ChainRequest =
  { job: ChainJob } | { chain: number } | { channel: ShardChannel; images: KernelImage[]; dimension: number };

/** An empty reply means ready for a chain. */
export interface ChainReply {
  chain?: number;
  progress?: Progress;
  result?: ChainResult;
}

const REPORT_EVERY_MS = 50;

function chainServer(reply: (message: ChainReply, transfer?: ArrayBuffer[]) => void): (request: ChainRequest) => void {
  let run: (index: number) => void;
  return (request) => {
    if ("chain" in request) return run(request.chain);
    if ("channel" in request)
      return serveShards(request.channel, request.images.splice(0).map(Kernel.fromImage), request.dimension);
    const { images, channels, dimension, start, settings } = request.job;
    const density = new ShardedDensity(images.splice(0).map(Kernel.fromImage), dimension);
    for (const channel of channels) density.attach(channel);
    run = (index) => {
      const chain = createChain(density, start, settings, index);
      while (!chain.done) {
        const until = performance.now() + REPORT_EVERY_MS;
        do chain.advance(4);
        while (!chain.done && performance.now() < until);
        const progress = { completed: chain.completed, total: chain.total };
        const result = chain.done ? chain.result() : undefined;
        reply({ chain: index, progress, result }, result && [result.draws.buffer as ArrayBuffer]);
      }
    };
    reply({});
  };
}

export const workerModule: WorkerModule = {
  address: import.meta.url,
  serve() {
    const reply = serveParent(chainServer((message, transfer): void => reply(message, transfer)));
  },
};
