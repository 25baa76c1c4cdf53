/** Loads tfjs on first use, with its native binding where that is installed. */

export type Tfjs = typeof import("@tensorflow/tfjs");

/** The kernels of tfjs-node 4.22 call two functions of `node:util`: Node 26 warns of the first, and lacks the second. */
function completeNodeUtil(): void {
  Object.assign(process.getBuiltinModule("node:util"), {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
}

export async function loadTfjs(): Promise<Tfjs> {
  try {
    // Bundlers would insist on finding a plain name, and the minifier reduces a computed one to that.
    await import(/* @vite-ignore */ import.meta.resolve("@tensorflow/tfjs-node"));
    completeNodeUtil();
  } catch {
    // The peer is optional: without it, tfjs uses its own kernels.
  }
  const tf = await import("@tensorflow/tfjs");
  await tf.ready();
  return tf;
}
