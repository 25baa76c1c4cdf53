/** Lays a fit out in the groups that ArviZ expects. */

import type { Estimate, Fit, Parameter, Snapshot } from "@ordinalia/core";
import { pointwise, takeSnapshot } from "@ordinalia/core";
import { MANIFEST_ATTRIBUTE, type Manifest, STATISTICS, writeManifest } from "./manifest.ts";
import { type ByDraw, dataSize, type NetcdfGroup, namer, type Variable, writeNetcdf } from "./netcdf.ts";
import { checkFitSize, FORMAT_VERSION, SEAL_BYTES, seal } from "./seal.ts";

export interface Extras {
  logLikelihood: boolean;
  posteriorPredictive: boolean;
}

interface Shape {
  chains: number;
  draws: number;
}

const BY_DRAW = ["chain", "draw"];
const OBSERVATION = "__obs__";
/** ArviZ stacks chains and draws into a dimension that it calls `sample`. */
const RESERVED = [...BY_DRAW, "sample", OBSERVATION];

const range = (length: number): Int32Array => new Int32Array(length).map((_, i) => i);

function groupOfDraws({ chains, draws }: Shape): NetcdfGroup {
  return { coordinates: new Map(Object.entries({ chain: range(chains), draw: range(draws) })), variables: [] };
}

function posterior(
  parameters: readonly Parameter[],
  values: Float64Array,
  shape: Shape,
): [NetcdfGroup, Manifest["terms"]] {
  // A term's parameters lie together.
  const starts = [...parameters.keys()].filter((k) => parameters[k].term !== parameters[k - 1]?.term);
  const nameOf = namer(RESERVED);
  const variables = starts.map((start) => nameOf(parameters[start].term));
  const group = groupOfDraws(shape);
  const width = parameters.length;
  const terms = starts.map((start, i) => {
    const members = parameters.slice(start, starts[i + 1]);
    const [name, names] = [variables[i], members.map((member) => member.name)];
    const attributes = { long_name: members[0].term };
    const labelled = members.length > 1 || members[0].label !== undefined;
    if (labelled) {
      const labels = members.map((member) => member.label ?? member.name);
      const dimension = nameOf(`${name}_dim`);
      const at = (draw: number): Float64Array => values.subarray(draw * width + start).subarray(0, members.length);
      group.coordinates.set(dimension, new Set(labels).size === labels.length ? labels : names);
      group.variables.push({ name, attributes, dimensions: [...BY_DRAW, dimension], data: { type: Float64Array, at } });
    } else {
      const data = new Float64Array(values.length / width).map((_, draw) => values[draw * width + start]);
      group.variables.push({ name, attributes, dimensions: BY_DRAW, data });
    }
    return { variable: name, labelled, parameters: names };
  });
  return [group, terms];
}

function sampleStats(stats: Snapshot["stats"], stepSizes: readonly number[], shape: Shape): NetcdfGroup {
  const { chains, draws } = shape;
  const variables = Object.entries(STATISTICS).map(([field, [name, type]]): Variable => {
    // xarray reads bytes that are marked so as booleans. Counts are signed, so that their differences are right.
    const isFlag = field === "diverging";
    const data = new (isFlag ? Int8Array : type === Float64Array ? Float64Array : Int32Array)(chains * draws);
    for (const [chain, own] of stats.entries()) data.set(own[field as keyof typeof STATISTICS], chain * draws);
    return { name, dimensions: BY_DRAW, data, attributes: isFlag ? { dtype: "bool" } : {} };
  });
  const data = new Float64Array(chains * draws).map((_, k) => stepSizes[Math.floor(k / draws)]);
  return { ...groupOfDraws(shape), variables: [...variables, { name: "step_size", dimensions: BY_DRAW, data }] };
}

/** ArviZ's `psense` adds up this group's variables. */
function logPrior(stats: Snapshot["stats"], shape: Shape): NetcdfGroup {
  const data = Float64Array.from(stats.flatMap((own) => [...own.logPrior]));
  return { ...groupOfDraws(shape), variables: [{ name: "lprior", dimensions: BY_DRAW, data }] };
}

function constantData(frame: Snapshot["frame"]): [NetcdfGroup, Manifest["columns"]] {
  const group: NetcdfGroup = { coordinates: new Map([["__row__", frame.sourceRows]]), variables: [] };
  const nameOf = namer([...RESERVED, "__row__"]);
  const variables = [...frame.columns.keys()].map(nameOf);
  const columns = [...frame.columns].map(([name, column], k) => {
    const variable = variables[k];
    const data = column.kind === "numeric" ? column.values : column.codes;
    group.variables.push({ name: variable, dimensions: ["__row__"], data, attributes: { long_name: name } });
    if (column.kind === "numeric") return { name, variable };
    group.coordinates.set(nameOf(`${variable}_level`), column.levels.map(String));
    return { name, variable, levels: column.levels, declared: column.declared };
  });
  return [group, columns];
}

/** `observed_data`, and the groups that line up with it. */
function observationGroups(
  fit: Fit | Estimate,
  extras: Extras,
  shape: Shape,
  seed: number,
): Record<string, NetcdfGroup> {
  const { response, levels } = fit.model;
  const { repeat, rows, observed, logLikelihood, simulation } = pointwise(
    fit,
    extras.logLikelihood || extras.posteriorPredictive,
  );
  const nameOf = namer(RESERVED);
  const name = nameOf(response);
  const attributes = { long_name: response };
  const index = repeat ? range(rows.length) : rows;

  // ArviZ's plots need numbers: the labels if they are numbers, and otherwise their indices.
  const isNumbered = levels.length > 0 && levels.every((level) => typeof level === "number");
  const shown = (values: Float64Array): Float64Array =>
    isNumbered ? values.map((level) => levels[level] ?? Number.NaN) : values;
  const isWhole = (value: number): boolean => value === (value | 0);
  const seen = shown(observed);
  const hasWholeLevels = levels.length > 0 && (!isNumbered || levels.every(isWhole));
  const data = hasWholeLevels && seen.every(isWhole) ? new Int32Array(seen) : seen;
  const observedData: NetcdfGroup = {
    coordinates: new Map([[OBSERVATION, index]]),
    variables: [{ name, attributes, dimensions: [OBSERVATION], data }],
  };
  if (levels.length > 0) observedData.coordinates.set(nameOf(`${name}_level`), levels.map(String));

  const byDraw = (data: ByDraw): NetcdfGroup => ({
    coordinates: groupOfDraws(shape).coordinates.set(OBSERVATION, index),
    variables: [{ name, attributes, dimensions: [...BY_DRAW, OBSERVATION], data }],
  });
  const groups: Record<string, NetcdfGroup> = { observed_data: observedData };
  if (extras.logLikelihood) groups.log_likelihood = byDraw({ type: Float64Array, at: logLikelihood() });
  if (extras.posteriorPredictive) {
    const simulate = simulation(seed);
    const type = hasWholeLevels ? Int32Array : Float64Array;
    groups.posterior_predictive = byDraw({ type, at: (draw) => shown(simulate(draw)) });
  }
  return groups;
}

export async function writeFit(fit: Fit | Estimate, extras: Extras): Promise<Uint8Array> {
  const { frame, names, values, stats, ...plain } = takeSnapshot(fit);
  const diagnostics = "diagnostics" in plain.result ? plain.result.diagnostics : undefined;
  const { chains, draws } = diagnostics ?? { chains: 1, draws: values.length / names.length };
  const shape = { chains, draws };
  const checkSize = (bytes: number): void =>
    checkFitSize(
      bytes,
      "The file would be",
      'Keep fewer draws, or leave out "logLikelihood" and "posteriorPredictive".',
    );
  // Weights can stand for more observations than memory holds, so they are counted before they are repeated.
  if (extras.logLikelihood || extras.posteriorPredictive)
    checkSize(chains * draws * fit.model.observations * (extras.logLikelihood ? 8 : 4));

  const [drawn, terms] = posterior(fit.model.parameters, values, shape);
  const [constants, columns] = constantData(frame);
  const groups = {
    posterior: drawn,
    ...(diagnostics &&
      stats.length > 0 && {
        sample_stats: sampleStats(stats, diagnostics.stepSize, shape),
        log_prior: logPrior(stats, shape),
      }),
    ...observationGroups(fit, extras, shape, diagnostics?.seed ?? 0),
    constant_data: constants,
  };
  checkSize(dataSize(groups));
  const attributes = {
    ordinalia_format: FORMAT_VERSION,
    inference_library: "ordinalia",
    description: String(fit.model),
    [MANIFEST_ATTRIBUTE]: writeManifest({
      ...plain,
      spec: plain.spec,
      ...shape,
      rowCount: frame.rowCount,
      dropped: frame.dropped,
      columns,
      terms,
    }),
  };
  const file = await writeNetcdf(attributes, groups, SEAL_BYTES);
  checkSize(file.length);
  return seal(file);
}
