/** A worker's side of a fit: it runs the chains of a compiled kernel, helps with their gradients, or does the setup. */

import { Kernel, type KernelImage } from "@ordinalia/autodiff";
import { type ErrorCode, OrdinaliaError } from "@ordinalia/errors";
import { type JointSource, jointFrom } from "@ordinalia/model";
import {
  type ChainResult,
  createChain,
  type Initialisation,
  type Progress,
  type SamplerSettings,
} from "@ordinalia/samplers";
import type { WorkerModule } from "../threads/threads.ts";
import { serveParent } from "../threads/threads.ts";
import type { FitSettings } from "./options.ts";
import { setUpPosterior } from "./posterior.ts";
import type { Run } from "./run.ts";
import { type ShardChannel, ShardedDensity, serveShards } from "./shards.ts";

export interface ChainJob {
  images: KernelImage[];
  /** To the threads that compute some shards of each gradient for this one. */
  channels: ShardChannel[];
  dimension: number;
  start: Initialisation;
  settings: SamplerSettings;
}

/** An empty request asks only whether the worker has started. */
export type ChainRequest =
  | { job: ChainJob }
  | { chain: number }
  | { channel: ShardChannel; images: KernelImage[]; dimension: number }
  | { source: JointSource; settings: FitSettings }
  | { job?: undefined };

export type SetupReply =
  | { images: KernelImage[]; reporter: KernelImage; start: Initialisation }
  | { run: Run }
  | { error: { code: ErrorCode; message: string } };

/** An empty reply means ready for a chain. */
export interface ChainReply {
  chain?: number;
  progress?: Progress;
  result?: ChainResult;
}

const REPORT_EVERY_MS = 50;

type Reply = (message: ChainReply | SetupReply, transfer?: ArrayBuffer[]) => void;

async function serveSetup(source: JointSource, settings: FitSettings, reply: Reply): Promise<void> {
  try {
    const setup = await setUpPosterior(jointFrom(source), settings);
    if (!("start" in setup)) return reply({ run: setup }, [setup.values.buffer as ArrayBuffer]);
    const [reporter, ...images] = [setup.reporter, ...setup.density.kernels].map((kernel) => kernel.image());
    const transfer = [reporter, ...images].map(({ bytes }) => bytes);
    reply({ images, reporter, start: setup.start }, transfer);
  } catch (error) {
    const code = error instanceof OrdinaliaError ? error.code : "worker-failed";
    reply({ error: { code, message: Object(error).message ?? String(error) } });
  }
}

function chainServer(reply: Reply): (request: ChainRequest) => void {
  let run: (index: number) => void;
  return (request) => {
    if ("chain" in request) return run(request.chain);
    if ("channel" in request)
      return serveShards(request.channel, request.images.splice(0).map(Kernel.fromImage), request.dimension);
    if ("source" in request) return void serveSetup(request.source, request.settings, reply);
    if (!request.job) return reply({});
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
