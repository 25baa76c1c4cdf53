/** Randomised quantile residuals: against the normal distribution, and against what the model expects. */

import type { ResidualRow, Residuals } from "@ordinalia/analysis";
import { quantileResiduals } from "@ordinalia/analysis";
import type { Predictor } from "@ordinalia/core";
import { checkOptions, counted } from "@ordinalia/errors";
import { normalQuantile } from "@ordinalia/samplers";
import type { Plot } from "../drawing/plot.ts";
import { quantity, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { diagonal, reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { evenlySpaced, resultOf } from "../parts/results.ts";
import { isRows, refuse } from "../parts/subject.ts";
import { BLUE, ORANGE, panels } from "../parts/theme.ts";

const MOST_DOTS = 1000;
const BINS = 10;

/** Each row's place, from 0 to 1, in the weight of all. */
function placed(sorted: readonly ResidualRow[]): (ResidualRow & { place: number })[] {
  const total = sorted.reduce((sum, { weight = 1 }) => sum + weight, 0);
  let passed = 0;
  return sorted.map((row) => {
    passed += row.weight ?? 1;
    return { ...row, place: (passed - (row.weight ?? 1) / 2) / total };
  });
}

/** Means in bins of about equal weight. Equal fitted values stay together, since their rows may be in any order. */
function trend(rows: readonly ResidualRow[]): { fitted: number; residual: number }[] {
  const bins = Array.from({ length: BINS }, () => ({ count: 0, fitted: 0, residual: 0 }));
  let [bin, last] = [bins[0], Number.NaN];
  for (const { fitted, residual, weight = 1, place } of placed(rows.toSorted((a, b) => a.fitted - b.fitted))) {
    if (fitted !== last) [bin, last] = [bins[Math.floor(BINS * place)], fitted];
    bin.count += weight;
    bin.fitted += weight * fitted;
    bin.residual += weight * residual;
  }
  return bins
    .filter(({ count }) => count > 0)
    .map(({ count, fitted, residual }) => ({ fitted: fitted / count, residual: residual / count }));
}

/**
 * A normal quantile plot of the residuals, and the residuals against the expected response.
 *
 * @example
 * await plot.residuals(fit).save("residuals.svg");
 */
export function residuals(given: Predictor | Residuals, options?: PlotOptions): Plot {
  const { title, width = 260, height = 240 } = checkOptions("residuals()", PLOT_OPTIONS, options);
  const rows = resultOf<Predictor, Residuals>("residuals()", given, ["quantileResiduals", quantileResiduals], "length");
  if (!isRows(rows, ["fitted"], "residual")) refuse("residuals() needs a fit or the result of quantileResiduals().");
  const sorted = placed(rows.toSorted((a, b) => a.residual - b.residual));
  const quantiles = evenlySpaced(sorted, MOST_DOTS).map(({ place, residual }) => ({
    normal: normalQuantile(place),
    residual,
  }));
  const y = quantity("residual", "Residual", height);
  const x = span("fitted", "Expected response", width);
  const dots = { type: "circle", color: BLUE, size: rows.length > 300 ? 12 : 28, opacity: 0.5 };
  const notes = [
    "If the model is right, the dots follow the dashed diagonal, and the orange means lie near zero.",
    rows.length > MOST_DOTS && `${counted(MOST_DOTS, "dot")} stand for ${counted(rows.length, "residual")}.`,
  ];
  return panels({ title: title ?? "Randomised quantile residuals", notes, width, height }, 2, [
    {
      ...packed(quantiles),
      layer: [
        diagonal(quantiles[0].normal, quantiles[quantiles.length - 1].normal),
        { mark: dots, encoding: { x: quantity("normal", "Normal quantile", width), y } },
      ],
    },
    {
      ...packed(evenlySpaced(rows, MOST_DOTS).map(({ fitted, residual }) => ({ fitted, residual }))),
      layer: [
        reference("y", 0),
        { mark: dots, encoding: { x, y } },
        { ...packed(trend(rows)), mark: { type: "line", color: ORANGE, point: { color: ORANGE } }, encoding: { x, y } },
      ],
    },
  ]);
}
