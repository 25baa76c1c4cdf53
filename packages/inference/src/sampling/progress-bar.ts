/** A progress bar on standard error, drawn only on a terminal and only once a fit has kept its user waiting. */

import type { Progress } from "@ordinalia/samplers";

const PATIENCE_MS = 700;
const REDRAW_MS = 100;
const WIDTH = 30;
const CLEAR_LINE = "\r\x1b[2K";

export function progressBar(): { update(progress: Progress): void; clear(): void } {
  const began = performance.now();
  let drawn = 0;
  return {
    update({ completed, total }) {
      const elapsed = performance.now() - began;
      if (elapsed < Math.max(PATIENCE_MS, drawn + REDRAW_MS) || completed === 0) return;
      // Not before, since Node takes milliseconds to set up the stream.
      const stream = globalThis.process?.stderr;
      if (!stream?.isTTY) return;
      drawn = elapsed;
      const share = completed / total;
      const bar = "█".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "░");
      stream.write(
        `${CLEAR_LINE}Sampling ${bar} ${Math.floor(100 * share)}%, ${Math.ceil((elapsed * (1 / share - 1)) / 1000)} s left`,
      );
    },
    clear() {
      if (drawn > 0) process.stderr.write(CLEAR_LINE);
    },
  };
}
