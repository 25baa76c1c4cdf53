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
  // The optional peer registers its back end with tfjs. A computed name keeps bundlers from looking for it.
  const native = "@tensorflow/tfjs-node";
  await import(/* @vite-ignore */ native).then(completeNodeUtil, () => {});
  const tf = await import("@tensorflow/tfjs");
  await tf.ready();
  return tf;
}
