/** Draws of an estimate's reported parameters, from the normal approximation about its mode. */

import type { Parameter } from "@ordinalia/model";
import { createRandom } from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";
import { reportedValues } from "../target/target.ts";
import { drawAbout, type Mode } from "./mode.ts";

/** A draw that is shrunk this far towards the mode sees only the first derivatives of the reported values. */
const SHRINKING = 1e-6;

/** The stretches of thresholds that are in order in every draw, each from its first index to past its last. */
function orderedRuns(parameters: readonly Parameter[], values: Float64Array): [number, number][] {
  const width = parameters.length;
  const isFree = (k: number): boolean => parameters[k].role === "threshold" && !parameters[k].fixed;
  const rises = (k: number): boolean => {
    for (let at = k; at < values.length; at += width) if (values[at] <= values[at - 1]) return false;
    return true;
  };
  const runs: [number, number][] = [];
  for (let start = 0, end = 1; start < width; start = end++) {
    while (end < width && isFree(start) && isFree(end) && rises(end)) end++;
    if (end - start > 2) runs.push([start, end]);
  }
  return runs;
}

/**
 * The optimiser's coordinate for a gap between thresholds is curved, so a normal draw of it makes the gap too wide on
 * average: by a third, if one row holds the level. Over many levels that carries the outer thresholds far from their
 * estimates. So their distances from the middle one are drawn as normal themselves, and then put in order.
 */
export function approximateDraws(
  target: Target,
  mode: Mode,
  parameters: readonly Parameter[],
  count: number,
): Float64Array {
  const { positions } = drawAbout(mode, count, createRandom(0, "estimate"));
  const values = reportedValues(target, [positions]);
  // A discrimination multiplies thresholds and slopes alike, which straightening one of them would undo.
  const runs = parameters.every(({ models }) => models === "mu") ? orderedRuns(parameters, values) : [];
  if (runs.length === 0) return values;

  const { position } = mode;
  for (let at = 0; at < positions.length; at++) {
    const origin = position[at % position.length];
    positions[at] = origin + SHRINKING * (positions[at] - origin);
  }
  const [centre, near] = [position, positions].map((own) => reportedValues(target, [own]));
  for (let first = 0; first < values.length; first += centre.length) {
    const linear = (k: number): number => centre[k] + (near[first + k] - centre[k]) / SHRINKING;
    for (const [start, end] of runs) {
      const middle = (start + end - 1) >> 1;
      const shift = values[first + middle] - linear(middle);
      for (let k = start; k < end; k++) values[first + k] = shift + linear(k);
      values.subarray(first + start, first + end).sort();
    }
  }
  return values;
}
