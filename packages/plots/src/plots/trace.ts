/** Each chain's path through each parameter. */

import type { Fit } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import type { Part } from "../drawing/spec.ts";
import { coloured, quantity, span } from "../parts/channels.ts";
import { inline, packed } from "../parts/data.ts";
import { chainLabels, columnsFor, PARAMETER_OPTIONS, ROOM } from "../parts/multiples.ts";
import type { ParameterOptions } from "../parts/options.ts";
import { chooseParameters } from "../parts/parameters.ts";
import { needChains } from "../parts/subject.ts";
import { ORANGE, panels } from "../parts/theme.ts";

/** Points in the whole plot. */
const BUDGET = 9000;

/** The places of the lowest and highest draw in each window. A line through them looks as one through all would. */
function extremes(draws: Float64Array, window: number): number[] {
  const places = new Set<number>();
  for (let first = 0; first < draws.length; first += window) {
    let [lowest, highest] = [first, first];
    for (let i = first; i < Math.min(first + window, draws.length); i++) {
      if (draws[i] < draws[lowest]) lowest = i;
      if (draws[i] > draws[highest]) highest = i;
    }
    places.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
  }
  return [...places];
}

/**
 * Each parameter's draws in order, a line for each chain, with divergences marked below. By default it shows up to 12
 * parameters.
 *
 * @example
 * await plot.trace(fit, { names: "threshold" }).save("trace.png");
 */
export function trace(fit: Fit, options?: ParameterOptions): Plot {
  needChains("trace()", fit);
  const { names: given, title, width = 230, height = 90 } = checkOptions("trace()", PARAMETER_OPTIONS, options);
  const { names, note } = chooseParameters("trace()", fit, given, ROOM);
  const { chains, draws } = fit.diagnostics;
  const window = Math.ceil((2 * draws) / Math.max(4, Math.min(width, BUDGET / names.length / chains)));
  const colour = coloured("chain", chainLabels(chains), {
    title: "Chain",
    width: width * Math.min(3, names.length),
    ordered: false,
  });
  const color = {
    ...colour.channel,
    legend: { ...(colour.channel.legend as Part), symbolType: "stroke", symbolStrokeWidth: 3 },
  };
  const x = span("draw", "Draw", width, [0, draws]);
  const diverged = new Set(
    fit.stats.flatMap(({ diverging }) =>
      [...diverging.keys()].filter((i) => diverging[i]).map((i) => i + 1 - (i % window)),
    ),
  );
  const ticks = {
    ...inline([...diverged].map((draw) => ({ draw }))),
    mark: { type: "tick", orient: "vertical", color: ORANGE, size: 10, thickness: 1.5, opacity: 1, yOffset: -5 },
    encoding: { x, y: { value: "height" } },
  };
  const y = quantity("value", null, height, { scale: { zero: false, nice: false }, axis: { grid: false } });
  const parts = names.map((name) => {
    const rows = fit
      .draws(name)
      .flatMap((own, chain) =>
        extremes(own, window).map((i) => ({ chain: colour.values[chain], draw: i + 1, value: own[i] })),
      );
    const lines = {
      ...packed(rows),
      mark: { type: "line", strokeWidth: 0.6, opacity: 0.7 },
      encoding: { x, y, color },
    };
    return { heading: name, layer: [lines, ...(diverged.size > 0 ? [ticks] : [])] };
  });
  const notes = [
    "Chains that have mixed overlap, with no trend.",
    window > 2 && `Lines join the lowest and highest of every ${window} draws.`,
    diverged.size > 0 && "Orange ticks mark divergences.",
    note,
  ];
  return panels({ title: title ?? "Trace of each chain", notes, width, height }, columnsFor(names.length), parts);
}
