/** Fits to and from bytes. The code behind these, and h5wasm, load on first use. */

import type { Estimate, Fit, NumericFamily } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import * as v from "valibot";
import { asBytes } from "../input/bytes.ts";

export interface SaveFitOptions {
  /** Adds each observation's log likelihood under each draw, for ArviZ's `loo`. Default `false`. */
  logLikelihood?: boolean;
  /** Adds a simulated response for each observation under each draw, from the fit's seed. Default `false`. */
  posteriorPredictive?: boolean;
}

export interface LoadFitOptions {
  /** The family that the model was built with, if it is your own: a file holds no code. */
  family?: NumericFamily;
}

const flag = v.optional(v.boolean("true or false"), false);
const family = v.optional(
  v.custom<NumericFamily>((given) => typeof given === "object" && given !== null, "your own family"),
);

/**
 * A fit or an estimate as the bytes of a NetCDF file, which `loadFit` and ArviZ's `from_netcdf` open. It holds the
 * model and the columns of the data that the model uses.
 *
 * @example
 * const link = URL.createObjectURL(new Blob([await saveFit(fit)]));
 */
export async function saveFit(fit: Fit | Estimate, options?: SaveFitOptions): Promise<Uint8Array<ArrayBuffer>> {
  const extras = checkOptions("saveFit()", { logLikelihood: flag, posteriorPredictive: flag }, options);
  return (await import("./write.ts")).writeFit(fit, extras) as Promise<Uint8Array<ArrayBuffer>>;
}

/**
 * What `saveFit` was given, which predicts and prints exactly as it did. For a saved estimate, TypeScript users write
 * `loadFit<Estimate>(bytes)`.
 *
 * @example
 * const fit = await loadFit(await file.arrayBuffer());
 */
export async function loadFit<Saved extends Fit | Estimate = Fit>(
  bytes: Uint8Array | ArrayBuffer,
  options?: LoadFitOptions,
): Promise<Saved> {
  const checked = checkOptions("loadFit()", { family }, options);
  const file = asBytes(bytes, "loadFit");
  return (await import("./read.ts")).readFit(file, checked.family) as Promise<Saved>;
}
