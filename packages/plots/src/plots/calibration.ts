/** The reliability diagram: observed shares against predicted probabilities. */

import type { Calibration } from "@ordinalia/analysis";
import { calibration as calibrate } from "@ordinalia/analysis";
import type { Predictor } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { percent } from "../drawing/text.ts";
import { coloured, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { diagonal } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { evenlySpaced, resultOf } from "../parts/results.ts";
import { BLUE, single } from "../parts/theme.ts";

const MOST_LEVELS = 12;

/**
 * How often each level was seen, in bins of its predicted probability. A calibrated model lies on the diagonal.
 *
 * @example
 * await plot.calibration(calibration(fit, { data: testRows })).save("calibration.svg");
 */
export function calibration(given: Predictor | Calibration, options?: PlotOptions): Plot {
  const { title, width = 300, height = 300 } = checkOptions("calibration()", PLOT_OPTIONS, options);
  const bins = resultOf<Predictor, Calibration>("calibration()", given, ["calibration", calibrate], "cumulative");
  const all = [...new Set(bins.flatMap(({ level }) => level ?? []))];
  const levels = evenlySpaced(all, MOST_LEVELS);
  const legend = bins.cumulative ? "At or below level" : "Level";
  const outside = bins.outside === undefined ? -1 : levels.indexOf(bins.outside);
  const colour =
    all.length > 0 ? coloured("level", levels, { title: legend, width, ordered: true, outside }) : undefined;
  const rows = bins
    .filter(({ level }) => level === undefined || levels.includes(level))
    .map(({ level = "", predicted, observed, lower, upper }) => ({
      level: colour?.values[levels.indexOf(level)] ?? "",
      predicted,
      observed,
      lower,
      upper,
    }));
  const highest = Math.max(...rows.map(({ predicted, upper }) => Math.max(predicted, upper)));
  const end = Math.min(1, Math.ceil(20 * highest) / 20);
  const scale = { domain: [0, end], nice: false };
  const x = quantity("predicted", colour ? "Predicted probability" : "Predictive quantile", width, { scale });
  const y = quantity("observed", colour ? "Observed share" : "Share observed below it", height, { scale });
  const color = colour?.channel ?? { value: BLUE };
  const notes = [
    `A calibrated model lies on the dashed line. Whiskers are ${percent(bins.prob)} intervals.`,
    levels.length < all.length && `${levels.length} of ${all.length} levels are shown.`,
  ];
  const layer = [
    diagonal(0, end),
    {
      mark: { type: "rule", opacity: 0.6 },
      encoding: { x, y: { ...y, field: "lower" }, y2: { field: "upper" }, color },
    },
    { mark: { type: "circle", size: 40, opacity: 1 }, encoding: { x, y, color } },
  ];
  return single({ title: title ?? "Calibration", notes, width, height }, { ...inline(rows), layer });
}
