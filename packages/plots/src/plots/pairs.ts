/** The joint distribution of each pair of parameters, with divergences marked. */

import { Estimate } from "@ordinalia/core";
import { checkOptions, counted } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import type { Part } from "../drawing/spec.ts";
import { span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { binOf, evenly, rangeOf } from "../parts/density.ts";
import { PARAMETER_OPTIONS } from "../parts/multiples.ts";
import type { ParameterOptions } from "../parts/options.ts";
import { chooseParameters, pooledDraws } from "../parts/parameters.ts";
import { type Fitted, needFitted, refuse } from "../parts/subject.ts";
import { BLUE, ORANGE, panels } from "../parts/theme.ts";

const BINS = 22;
const MOST_MARKED = 200;

/**
 * A two-dimensional histogram of each pair of parameters, with the divergent draws as points. By default it shows 5
 * parameters, and at most 6.
 *
 * @example
 * await plot.pairs(fit, { names: ["action", "intention", "contact"] }).save("pairs.png");
 */
export function pairs(fitted: Fitted, options?: ParameterOptions): Plot {
  needFitted("pairs()", fitted);
  const { names: given, title, ...size } = checkOptions("pairs()", PARAMETER_OPTIONS, options);
  const { names, note } = chooseParameters("pairs()", fitted, given, { usual: 5, most: 6 });
  if (names.length < 2) refuse("pairs() needs at least two parameters. For one, use posterior().");
  const { width = names.length > 2 ? 130 : 300, height = width } = size;
  const draws = names.map((name) => pooledDraws(fitted, name));
  const ranges = draws.map((own) => rangeOf(own.toSorted(), 0));
  const edges = ranges.map((range) => evenly(range, BINS + 1));
  const flags = fitted instanceof Estimate ? [] : fitted.stats.flatMap(({ diverging }) => [...diverging]);
  const diverged = [...flags.keys()].filter((i) => flags[i]);
  const marked = diverged.filter((_, k) => k % Math.ceil(diverged.length / MOST_MARKED) === 0);

  const panel = (i: number, j: number): Part => {
    const counts = new Map<number, number>();
    for (const [draw, value] of draws[j].entries()) {
      const cell = binOf(value, ranges[j], BINS) * BINS + binOf(draws[i][draw], ranges[i], BINS);
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    const peak = Math.max(...counts.values());
    const cells = [...counts].map(([cell, count]) => {
      const [column, row] = [Math.floor(cell / BINS), cell % BINS];
      const shade = Math.ceil((100 * count) / peak);
      return { x: edges[j][column], x2: edges[j][column + 1], y: edges[i][row], y2: edges[i][row + 1], shade };
    });
    // Only the outer panels are labelled.
    const axisOf = (field: string, k: number, length: number, isOuter: boolean): Part => {
      const channel = span(field, isOuter ? names[k] : null, length, ranges[k]);
      return { ...channel, axis: { ...(channel.axis as Part), labels: isOuter } };
    };
    const [x, y] = [axisOf("x", j, width, i === names.length - 1), axisOf("y", i, height, j === 0)];
    const color = {
      field: "shade",
      type: "quantitative",
      legend: null,
      scale: { domain: [0, 100], type: "sqrt", range: ["#f2f6fa", BLUE] },
    };
    const points = {
      ...packed(marked.map((draw) => ({ x: draws[j][draw], y: draws[i][draw] }))),
      mark: { type: "circle", color: ORANGE, size: 18, opacity: 0.9 },
      encoding: { x, y },
    };
    const shading = {
      ...packed(cells),
      mark: "rect",
      encoding: { x, x2: { field: "x2" }, y, y2: { field: "y2" }, color },
    };
    return { layer: [shading, ...(marked.length > 0 ? [points] : [])] };
  };
  const blank = { data: { values: [] }, mark: "point" };
  const parts = names
    .slice(1)
    .flatMap((_, row) => names.slice(1).map((_, j) => (j <= row ? panel(row + 1, j) : blank)));
  const some = marked.length < diverged.length ? `${marked.length} of ` : "";
  const notes = [
    "Darker cells hold more draws.",
    flags.length > 0 &&
      (marked.length > 0 ? `Orange points: ${some}${counted(diverged.length, "divergence")}.` : "No draw diverged."),
    note,
  ];
  return panels({ title: title ?? "Pairs of parameters", notes, width, height }, names.length - 1, parts);
}
