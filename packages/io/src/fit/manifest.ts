/** The JSON inside a saved fit: the call that made the model, its spec, the results that are not arrays, and where the arrays are. */

import { OrdinaliaError, quote, wholeNumber } from "@ordinalia/errors";
import * as v from "valibot";
import { damagedFit } from "./seal.ts";

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const positive = wholeNumber(1, 2 ** 31 - 1);
const number = v.union([v.number(), v.nan()]);
const texts = v.pipe(v.array(v.string()), v.minLength(1));
const label = v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean()]);

/** Loose objects keep fields that are not listed here, so a new option or diagnostic needs no change of format. */
const MANIFEST = v.object({
  call: v.object({
    formulas: texts,
    columnNames: texts,
    rowLabels: v.optional(v.array(v.string())),
    options: v.looseObject({
      family: v.union([v.string(), v.object({ name: v.string() })]),
      priors: v.record(v.string(), v.looseObject({})),
    }),
  }),
  /** The model checks its own spec. */
  spec: v.optional(v.unknown()),
  rowCount: positive,
  dropped: count,
  /** Each is a variable of `constant_data`: numbers, or indices into `levels`. */
  columns: v.array(
    v.object({
      name: v.string(),
      variable: v.string(),
      levels: v.optional(v.array(label)),
      declared: v.optional(v.boolean()),
    }),
  ),
  chains: positive,
  draws: positive,
  /** Each is a variable of `posterior`, with the parameters along its third dimension if it is `labelled`. */
  terms: v.array(v.object({ variable: v.string(), labelled: v.boolean(), parameters: texts })),
  warnings: v.array(v.looseObject({ code: v.string(), message: v.string() })),
  firstLogLik: number,
  result: v.union([
    v.object({
      diagnostics: v.looseObject({
        sampler: v.picklist(["nuts", "hmc", "laplace"]),
        backend: v.picklist(["wasm", "tfjs"]),
        chains: positive,
        draws: positive,
        seed: count,
        targetAccept: number,
        maxTreeDepth: count,
        tune: v.array(count),
        divergences: count,
        gradients: count,
        treeDepthHits: count,
        ebfmi: v.array(number),
        stepSize: v.array(number),
        acceptance: v.array(number),
        integrator: v.array(v.picklist(["gaussian", "split", "leapfrog"])),
        startedAtMode: v.boolean(),
        modesDisagree: v.boolean(),
        adjustments: v.optional(v.array(v.string())),
        paretoK: v.optional(number),
      }),
    }),
    v.object({ method: v.picklist(["mle", "map"]), logLik: number, estimates: v.array(number) }),
  ]),
});

export type Manifest = v.InferOutput<typeof MANIFEST>;

export const MANIFEST_ATTRIBUTE = "ordinalia_model";

/** The numbers that JSON lacks are written as `{ "$number": "NaN" }`. Anything else that it would lose is refused. */
export function writeManifest(manifest: Record<keyof Manifest, unknown>): string {
  return JSON.stringify(manifest, (key, value) => {
    if (Object.is(value, -0)) return { $number: "-0" };
    if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
    if (/^\[object (Object|Array|String|Number|Boolean|Null|Undefined)]$/.test(Object.prototype.toString.call(value)))
      return value;
    throw new OrdinaliaError("unsupported-call", `${quote(key)} is not plain data, so it cannot be saved.`);
  });
}

export function readManifest(text: unknown, version: number): Manifest {
  let parsed: unknown;
  try {
    parsed = JSON.parse(String(text), (_, value) =>
      typeof value?.$number === "string" ? Number(value.$number) : value,
    );
  } catch (cause) {
    throw damagedFit("its model is missing, or is not JSON", cause);
  }
  const { issues } = v.safeParse(MANIFEST, parsed, { abortEarly: true });
  if (issues) throw damagedFit(`its model has no valid ${quote(v.getDotPath(issues[0]) ?? "fields")}`);
  const manifest = parsed as Manifest;
  if ("spec" in manifest === (version === 1)) throw damagedFit(`its model is not of format version ${version}`);
  return manifest;
}

/** ArviZ's name for each of a draw's statistics, and the array that a fit holds it in. */
export const STATISTICS = {
  logDensity: ["lp", Float64Array],
  logPrior: ["lprior", Float64Array],
  energy: ["energy", Float64Array],
  diverging: ["diverging", Uint8Array],
  treeDepth: ["tree_depth", Uint8Array],
  steps: ["n_steps", Uint32Array],
  acceptance: ["acceptance_rate", Float64Array],
} as const;
