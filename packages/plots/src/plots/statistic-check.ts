/** A predictive check of statistics: each observed value on the histogram of its simulated ones. */

import type { StatisticCheck } from "@ordinalia/analysis";
import { predictiveCheck } from "@ordinalia/analysis";
import type { Predictor } from "@ordinalia/core";
import { checkOptions, OrdinaliaError } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { span, unmarked } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { resultOf } from "../parts/results.ts";
import { setting } from "../parts/subject.ts";
import { ORANGE, PALE, panels } from "../parts/theme.ts";

const MOST_PANELS = 36;
const BINS = 24;

/** Values on a lattice, as counts and shares are, get bins of whole steps, so that no bin has more of them than another. */
function histogram(all: Float64Array): { from: number; to: number; count: number }[] {
  const sorted = all.filter(Number.isFinite);
  if (sorted.length === 0) return [];
  const [low, reach] = [sorted[0], sorted[sorted.length - 1] - sorted[0]];
  const gaps = sorted.map((value, i) => value - sorted[i - 1]).filter((gap) => gap > 1e-9 * reach);
  const unit = gaps.length > 0 ? gaps.reduce((a, b) => Math.min(a, b)) : 1;
  const step = unit * Math.max(1, Math.ceil(reach / BINS / unit));
  const start = low - Math.min(unit, reach / 2 || 1) / 2;
  const counts = new Map<number, number>();
  for (const value of sorted) {
    const bin = Math.floor((value - start) / step);
    counts.set(bin, (counts.get(bin) ?? 0) + 1);
  }
  return [...counts].map(([bin, count]) => ({ from: start + bin * step, to: start + (bin + 1) * step, count }));
}

/**
 * A panel for each statistic and group of `predictiveCheck`.
 *
 * @example
 * await plot.statisticCheck(predictiveCheck(fit, { statistic: "sd", by: "action" })).save("spread.svg");
 */
export function statisticCheck(given: Predictor | StatisticCheck, options?: PlotOptions): Plot {
  const call = "statisticCheck()";
  const { title, width = 220, height = 120 } = checkOptions(call, PLOT_OPTIONS, options);
  const check = resultOf<Predictor, StatisticCheck>(call, given, ["predictiveCheck", predictiveCheck], "simulated");
  if (check.length > MOST_PANELS) {
    const message = `${call} has room for ${MOST_PANELS} panels, and the check has ${check.length} rows. Check fewer statistics or groups.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const x = span("from", null, width);
  const parts = check.map(({ group, statistic, observed, p }, k) => ({
    heading: [
      check.by === undefined ? statistic : `${statistic}, ${setting(check.by, group)}`,
      Number.isNaN(p) ? "" : ` (p = ${p.toFixed(2)})`,
    ].join(""),
    layer: [
      {
        ...inline(histogram(check.simulated[k])),
        mark: { type: "rect", color: PALE },
        encoding: { x, x2: { field: "to" }, y: unmarked("count"), y2: { datum: 0 } },
      },
      { ...inline([{ from: observed }]), mark: { type: "rule", color: ORANGE, strokeWidth: 2.5 }, encoding: { x } },
    ],
  }));
  const notes = ["Orange line: observed. Bars: simulated data sets.", "p is the share of those above the line."];
  const columns = parts.length === 4 ? 2 : 3;
  return panels({ title: title ?? "Predictive check of statistics", notes, width, height }, columns, parts);
}
