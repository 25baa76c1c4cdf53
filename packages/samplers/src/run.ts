/** Drives chains cooperatively, so that timers, progress and cancellation get their turn. */

import type { Chain, ChainResult } from "./chain.ts";
import { pause } from "./pause.ts";

export interface RunOptions {
  signal?: AbortSignal | undefined;
  /** Called after each slice of a few milliseconds, and when a chain ends. */
  onAdvance?: ((chain: Chain) => void) | undefined;
}

const SLICE_MS = 4;
const LONGEST_SLICE = 256;

/** Runs chains to their ends, one after another. */
export async function runChains(chains: readonly Chain[], options: RunOptions = {}): Promise<ChainResult[]> {
  for (const chain of chains) {
    let iterations = 1;
    while (!chain.done) {
      await pause(options.signal);
      const began = performance.now();
      chain.advance(iterations);
      const now = performance.now();
      const fitting = Math.floor((iterations * SLICE_MS) / (now - began));
      iterations = Math.max(1, Math.min(fitting, 2 * iterations, LONGEST_SLICE));
      options.onAdvance?.(chain);
    }
  }
  await pause(options.signal);
  return chains.map((chain) => chain.result());
}

export async function runChain(chain: Chain, options?: RunOptions): Promise<ChainResult> {
  return (await runChains([chain], options))[0];
}
