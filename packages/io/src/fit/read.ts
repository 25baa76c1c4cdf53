/** Rebuilds a fit from a saved one's bytes, trusting nothing in them. */

import type { Estimate, Fit, NumericFamily, Snapshot } from "@ordinalia/core";
import { restoreSnapshot } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import { MANIFEST_ATTRIBUTE, type Manifest, readManifest, STATISTICS } from "./manifest.ts";
import { type NetcdfReader, readNetcdf } from "./netcdf.ts";
import { checkSeal, damagedFit } from "./seal.ts";

function readFrame(file: NetcdfReader, { rowCount, dropped, columns }: Manifest): Snapshot["frame"] {
  const read = (variable: string, holds: (value: number) => boolean): ArrayLike<number> => {
    const values = file.read(`constant_data/${variable}`, [rowCount]);
    if (values.every(holds)) return values;
    throw damagedFit(`the variable ${quote(variable)} holds a value that it cannot have`);
  };
  const indices = (variable: string, count: number): Int32Array =>
    new Int32Array(read(variable, (index) => index >= 0 && index < count));
  return {
    rowCount,
    dropped,
    sourceRows: indices("__row__", rowCount + dropped),
    columns: new Map(
      columns.map(({ name, variable, levels, declared }) => [
        name,
        levels
          ? { kind: "factor", codes: indices(variable, levels.length), levels, ...(declared && { declared }) }
          : { kind: "numeric", values: new Float64Array(read(variable, Number.isFinite)) },
      ]),
    ),
  };
}

function readDraws(file: NetcdfReader, { chains, draws, terms }: Manifest, width: number): Float64Array {
  const values = new Float64Array(chains * draws * width);
  let start = 0;
  for (const { variable, labelled, parameters } of terms) {
    const path = `posterior/${variable}`;
    if (labelled || parameters.length > 1) {
      file.readByDraw(path, [chains, draws, parameters.length], (draw, own) => values.set(own, draw * width + start));
    } else {
      const own = file.read(path, [chains, draws]);
      for (let draw = 0; draw < own.length; draw++) values[draw * width + start] = own[draw];
    }
    start += parameters.length;
  }
  return values;
}

function readStats(file: NetcdfReader, { chains, draws, result }: Manifest): Snapshot["stats"] {
  if (!("diagnostics" in result) || result.diagnostics.sampler === "laplace") return [];
  const stats = Array.from({ length: chains }, (): Record<string, unknown> => ({}));
  for (const [field, [name, type]] of Object.entries(STATISTICS)) {
    const path = `sample_stats/${name}`;
    // A file may be older than a statistic, which is then unknown.
    const isUnknown = type === Float64Array && !file.has(path);
    const all = isUnknown ? new Float64Array(chains * draws).fill(Number.NaN) : file.read(path, [chains, draws]);
    for (const [chain, own] of stats.entries()) own[field] = new type(all.subarray(chain * draws, (chain + 1) * draws));
  }
  return stats as unknown as Snapshot["stats"];
}

function readSnapshot(file: NetcdfReader, size: number, version: number): Snapshot {
  const manifest = readManifest(file.attribute(MANIFEST_ATTRIBUTE), version);
  const { call, spec, chains, draws, rowCount, columns, terms, warnings, firstLogLik, result } = manifest;
  const names = terms.flatMap(({ parameters }) => parameters);
  const isConsistent =
    "diagnostics" in result
      ? result.diagnostics.chains === chains && result.diagnostics.draws === draws
      : result.estimates.length === names.length;
  // Nothing is compressed, so the file's size bounds what is allocated.
  if (!isConsistent || 8 * chains * draws * names.length + 4 * rowCount * columns.length > size)
    throw damagedFit("the sizes that its model states are not those of its contents");
  const [frame, stats] = [readFrame(file, manifest), readStats(file, manifest)];
  return {
    call,
    ...(spec !== undefined && { spec }),
    frame,
    names,
    values: readDraws(file, manifest, names.length),
    stats,
    warnings,
    firstLogLik,
    result,
  };
}

export async function readFit(bytes: Uint8Array, family: NumericFamily | undefined): Promise<Fit | Estimate> {
  const version = await checkSeal(bytes);
  const snapshot = await readNetcdf(bytes, (file) => readSnapshot(file, bytes.length, version));
  try {
    return await restoreSnapshot(snapshot, family);
  } catch (cause) {
    const isOurs = cause instanceof OrdinaliaError;
    const isOwnFamily = family !== undefined || typeof snapshot.call.options.family === "object";
    if (isOurs && (cause.code === "unreadable-file" || (cause.code === "invalid-option" && isOwnFamily))) throw cause;
    const reason = isOurs ? cause.message : "The parts of its model do not fit together.";
    const message = `The saved model cannot be rebuilt. ${reason} If a newer Ordinalia saved it, update this one; otherwise the file was edited.`;
    throw new OrdinaliaError("unreadable-file", message, { cause });
  }
}
