/** Each parameter's density, with its interval. */

import { Estimate, PROB_OPTION } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import type { Part } from "../drawing/spec.ts";
import { span } from "../parts/channels.ts";
import { inline, packed } from "../parts/data.ts";
import { density, hull, rangeOf } from "../parts/density.ts";
import { columnsFor, densityLayers, PARAMETER_OPTIONS, ROOM } from "../parts/multiples.ts";
import type { IntervalOptions, ParameterOptions } from "../parts/options.ts";
import { chooseParameters, intervalsOf, pooledDraws } from "../parts/parameters.ts";
import { type Fitted, needFitted, wordingOf } from "../parts/subject.ts";
import { INK, panels } from "../parts/theme.ts";

export interface DensityOptions extends ParameterOptions, IntervalOptions {}

/** To the digits that tell the interval's ends apart. */
function inFigures({ mean, lower, upper }: Record<"mean" | "lower" | "upper", number>): string {
  const decimals = 1 - Math.floor(Math.log10((upper - lower) / 3 || Math.abs(mean) || 1));
  const write = (value: number): string =>
    (Math.abs(decimals) > 6 ? value.toPrecision(3) : value.toFixed(Math.max(0, decimals)))
      .replace(/^-(?=[0.]*$)/, "")
      .replace(/^-/, "−");
  return `${write(mean)} (${write(lower)} to ${write(upper)})`;
}

/** The layers of one panel, from sorted draws. */
export function densityOnInterval(
  sorted: Float64Array,
  interval: Record<"mean" | "lower" | "upper", number>,
  width: number,
  tail: number,
): Part[] {
  const range = hull([rangeOf(sorted, tail), [interval.lower, interval.upper]]);
  const x = span("x", inFigures(interval), width);
  const floor = { y: { datum: 0, type: "quantitative" } };
  const marks = [
    {
      mark: { type: "rule", strokeWidth: 4, color: INK },
      encoding: { ...floor, x: { ...x, field: "lower" }, x2: { field: "upper" } },
    },
    {
      mark: { type: "point", fill: "white", stroke: INK, size: 45, opacity: 1 },
      encoding: { ...floor, x: { ...x, field: "mean" } },
    },
  ];
  return [
    { ...packed(density(sorted, range)), layer: densityLayers(x) },
    { ...inline([interval]), layer: marks },
  ];
}

/** `tail` is the share of draws at each end that is left outside a panel. */
export function densities(call: string, fitted: Fitted, options: unknown, tail: number): Plot {
  const {
    names: given,
    prob,
    title,
    width = 200,
    height = 100,
  } = checkOptions(call, { ...PARAMETER_OPTIONS, ...PROB_OPTION }, options);
  const { names, note } = chooseParameters(call, fitted, given, ROOM);
  const parts = intervalsOf(fitted, names, prob).map(({ name, ...interval }) => {
    return { heading: name, layer: densityOnInterval(pooledDraws(fitted, name).sort(), interval, width, tail) };
  });
  const { source, centre, interval } = wordingOf(fitted, prob);
  const usual = fitted instanceof Estimate ? "Normal approximation" : `${source} densities`;
  return panels(
    { title: title ?? usual, notes: [`Points and bars: the ${centre} and ${interval}.`, note], width, height },
    columnsFor(names.length),
    parts,
  );
}

/**
 * Each parameter's density, with its mean and 94% highest density interval. By default it shows up to 12 parameters.
 *
 * @example
 * await plot.posterior(fit, { names: "threshold", prob: 0.9 }).save("posterior.svg");
 */
export function posterior(fitted: Fitted, options?: DensityOptions): Plot {
  needFitted("posterior()", fitted);
  return densities("posterior()", fitted, options, 0.001);
}
