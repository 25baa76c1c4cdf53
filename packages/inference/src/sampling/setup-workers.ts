/** What workers do before a fit has chains for them: they start up, or do the setup themselves. */

import { Kernel } from "@ordinalia/autodiff";
import { OrdinaliaError } from "@ordinalia/errors";
import type { Joint } from "@ordinalia/model";
import { pause, unlessAborted } from "@ordinalia/samplers";
import { idleCount, requestWorker } from "../threads/pool.ts";
import { coreCount } from "../threads/threads.ts";
import { CHAIN_SCRIPT } from "./chain-script.ts";
import type { ChainRequest, SetupReply } from "./chain-worker.ts";
import { isWorthKeeping } from "./chains.ts";
import type { FitSettings } from "./options.ts";
import type { Run } from "./run.ts";
import type { Setup } from "./setup.ts";
import { ShardedDensity } from "./shards.ts";

/** Has up to `count` workers start on the spare cores while this thread compiles. Each is idle once it has answered. */
export function startWorkersEarly(count: number): void {
  const poolSize = coreCount() - 1;
  const wanted = Math.min(count, poolSize);
  if (idleCount(CHAIN_SCRIPT) > 0) return;
  for (let k = 0; k < wanted; k++) {
    requestWorker<ChainRequest, unknown>({
      script: CHAIN_SCRIPT,
      poolSize,
      signal: new AbortController().signal,
      isWanted: () => idleCount(CHAIN_SCRIPT) === 0,
      onLease: ({ post }) => post({}),
      onMessage: (_, { release }) => release(),
    });
  }
}

/** Nothing, if the model cannot be sent, or if a worker that was not asked for fails, as when a bundler leaves it out. */
export async function setUpInWorker(joint: Joint, settings: FitSettings): Promise<Setup | Run | undefined> {
  const { signal, onProgress: _, ...plain } = settings;
  const { source } = joint;
  if (!source) return undefined;
  const stop = new AbortController();
  const answered = new Promise<SetupReply | undefined>((resolve, reject) =>
    requestWorker<ChainRequest, SetupReply>({
      script: CHAIN_SCRIPT,
      poolSize: coreCount(),
      signal: stop.signal,
      onLease: ({ post }) => post({ source, settings: plain }),
      onMessage(reply, { release, terminate }) {
        if ("images" in reply && isWorthKeeping(reply.images)) release();
        else terminate();
        resolve(reply);
      },
      onError: (error) => (settings.workers ? reject(error) : resolve(undefined)),
    }),
  );
  const reply = await unlessAborted(answered, signal).finally(() => stop.abort());
  if (!reply || "run" in reply) return reply?.run;
  if ("error" in reply) throw new OrdinaliaError(reply.error.code, reply.error.message);

  const kernels: Kernel[] = [];
  for (const image of reply.images) {
    await pause(signal);
    kernels.push(Kernel.fromImage(image));
  }
  const density = new ShardedDensity(kernels, joint.dimension);
  return { density, reporter: Kernel.fromImage(reply.reporter), start: reply.start };
}
