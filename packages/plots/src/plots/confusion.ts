/** The confusion matrix, as a heat map. */

import type { ConfusionRow } from "@ordinalia/analysis";
import { checkOptions, counted, OrdinaliaError } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import type { Part } from "../drawing/spec.ts";
import { percent, textWidth } from "../drawing/text.ts";
import { across, down } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { isRows, refuse } from "../parts/subject.ts";
import { INK, single } from "../parts/theme.ts";

const MOST_LEVELS = 60;

/**
 * How often each true level was given each predicted one, shaded by the share of the true level.
 *
 * @example
 * await plot.confusion(confusionMatrix(truth, fit.classify(), fit.model.levels)).save("confusion.svg");
 */
export function confusion(matrix: readonly ConfusionRow[], options?: PlotOptions): Plot {
  if (!isRows(matrix, ["truth", "predicted"], "count"))
    refuse("confusion() needs rows of { truth, predicted, count }, as confusionMatrix() gives them.");
  const levels = [...new Set([...matrix.map(({ truth }) => truth), ...matrix.map(({ predicted }) => predicted)])];
  if (levels.length > MOST_LEVELS) {
    const message = `confusion() has room for ${MOST_LEVELS} levels, and the matrix has ${levels.length}. Merge some.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const y = down("truth", levels, "True level");
  const side = Math.round(levels.length * Math.max(y.step, Math.min(64, 400 / levels.length)));
  const { title, width = side, height = side } = checkOptions("confusion()", PLOT_OPTIONS, options);
  const x = across("predicted", levels, "Predicted level", width);
  const totalOf = (rows: readonly ConfusionRow[]): number => rows.reduce((sum, { count }) => sum + count, 0);
  const totals = new Map(levels.map((level) => [level, totalOf(matrix.filter(({ truth }) => truth === level))]));
  const rows = matrix
    .filter(({ count }) => count > 0 || levels.length <= 12)
    .map(({ truth, predicted, count }) => ({
      truth: y.values[levels.indexOf(truth)],
      predicted: x.values[levels.indexOf(predicted)],
      count,
      share: count > 0 ? count / Number(totals.get(truth)) : 0,
    }));

  const tight = ({ scale, ...channel }: Part): Part => ({
    ...channel,
    scale: { ...(scale as Part), paddingInner: 0.04, paddingOuter: 0 },
  });
  const shade = {
    field: "share",
    type: "quantitative",
    scale: { domain: [0, 1], range: ["#f4f7fa", "#123f5e"] },
    legend: { title: "Share of the true level", format: ".0%", gradientLength: 160, gradientThickness: 10 },
  };
  const ink = { condition: { test: { field: "share", gt: 0.55 }, value: "white" }, value: INK };
  const figures = { mark: "text", encoding: { text: { field: "count", format: ".1~f" }, color: ink } };
  const fits = rows.every(({ count }) => textWidth(String(Number(count.toFixed(1))), 11) < width / levels.length);
  const total = totalOf(matrix);
  const exact = totalOf(matrix.filter(({ truth, predicted }) => truth === predicted));
  const notes = [
    `${percent(exact / total)} of ${counted(total, "prediction")} are on the diagonal, and so exactly right.`,
  ];
  return single(
    { title: title ?? "Confusion matrix", notes, width, height, margin: y.margin },
    {
      ...inline(rows),
      ...(levels.length > 12 && { view: { fill: "#f4f7fa" } }),
      encoding: { x: tight(x.channel), y: tight(y.channel) },
      layer: [{ mark: "rect", encoding: { fill: shade } }, ...(fits ? [figures] : [])],
    },
  );
}
