/** The rows on which a fit leans so hard that leaving them out cannot be approximated. */

import type { Loo } from "@ordinalia/analysis";
import { loo } from "@ordinalia/analysis";
import type { Fit } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { quantity, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { resultOf } from "../parts/results.ts";
import { BLUE, ORANGE, single } from "../parts/theme.ts";

const MOST_POINTS = 1500;
const HIGHEST = 2;

/**
 * Each row's Pareto k from `loo`, under the line above which its estimate is unreliable.
 *
 * @example
 * await plot.paretoK(loo(fit)).save("pareto-k.svg");
 */
export function paretoK(given: Fit | Loo, options?: PlotOptions): Plot {
  const { title, width = 420, height = 220 } = checkOptions("paretoK()", PLOT_OPTIONS, options);
  const result = resultOf<Fit, Loo>("paretoK()", given, ["loo", loo], "pLoo");
  const [rows, { threshold }] = [result.pointwise(), result];
  const all = Array.from(rows, ({ paretoK }) => paretoK as number);
  const stride = Math.ceil(all.length / MOST_POINTS);
  const points = Array.from({ length: Math.ceil(all.length / stride) }, (_, run) => {
    const own = all.slice(run * stride, (run + 1) * stride);
    const worst = own.reduce((most, k, i) => (k > own[most] ? i : most), 0);
    const k = Math.min(HIGHEST, own[worst]);
    return { row: rows[run * stride + worst].row + 1, k, verdict: k > threshold ? "bad" : "good" };
  });
  const notes = [
    `Above the dashed line, at ${Number(threshold.toFixed(2))}, a row's leave-one-out estimate is unreliable.`,
    stride > 1 && `Each dot is the highest of ${stride} rows.`,
    all.some((k) => k > HIGHEST) && `Values above ${HIGHEST} are drawn at ${HIGHEST}.`,
  ];
  const dots = {
    mark: { type: "circle", size: points.length > 300 ? 14 : 32, opacity: 0.8 },
    encoding: {
      x: span("row", "Row of the data, counting from 1", width),
      y: quantity("k", "Pareto k", height),
      color: { field: "verdict", scale: { domain: ["good", "bad"], range: [BLUE, ORANGE] }, legend: null },
    },
  };
  return single(
    { title: title ?? "Influence of each row", notes, width, height },
    { ...packed(points), layer: [reference("y", threshold), dots] },
  );
}
