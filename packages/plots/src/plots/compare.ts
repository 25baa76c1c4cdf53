/** Models' predictive scores, as differences from the best. */

import type { RankedModel } from "@ordinalia/analysis";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { down, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { pointRange, reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { isRows, refuse } from "../parts/subject.ts";
import { single } from "../parts/theme.ts";

/**
 * How far each model's elpd is behind the best one's, with two standard errors of that difference.
 *
 * @example
 * await plot.compare(compare({ additive, interaction })).save("compare.svg");
 */
export function compare(ranking: readonly RankedModel[], options?: PlotOptions): Plot {
  if (!isRows(ranking, ["name"], "elpdDiff")) refuse("compare() draws the result of compare({ a: fitA, b: fitB }).");
  const { title, width = 360, height } = checkOptions("compare()", PLOT_OPTIONS, options);
  const names = ranking.map(({ name }) => name);
  const y = down("name", names, null);
  const rows = ranking.map(({ elpdDiff, seDiff }, k) => ({
    name: y.values[k],
    mean: elpdDiff,
    lower: elpdDiff - 2 * seDiff,
    upper: elpdDiff + 2 * seDiff,
  }));
  const x = quantity("mean", "Expected log predictive density, less the best model's", width);
  return single(
    {
      title: title ?? "How well each model predicts",
      notes: ["Further right is better.", "Whiskers are two standard errors of the difference."],
      width,
      height: height ?? Math.round(y.step * rows.length),
      margin: y.margin,
    },
    { ...inline(rows), layer: [reference("x", 0), { encoding: { y: y.channel }, layer: pointRange("x", x, 60) }] },
  );
}
