/** Methods' cross-validated scores, side by side. */

import type { FoldScore, MetricName } from "@ordinalia/analysis";
import { checkOptions, counted, oneOf } from "@ordinalia/errors";
import { mean, standardDeviation } from "@ordinalia/formula";
import * as v from "valibot";
import type { Plot } from "../drawing/plot.ts";
import { down, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { pointRange } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { capitalised, isRows, refuse } from "../parts/subject.ts";
import { MUTED, panels } from "../parts/theme.ts";

export interface CrossValidationOptions extends PlotOptions {
  /** Default: all that were scored. */
  metrics?: readonly MetricName[];
}

/** Past this many, the folds' own scores are left out. */
const MOST_FOLDS = 20;

/** "quadraticKappa" is "Quadratic kappa". */
const inWords = (metric: string): string =>
  capitalised(metric.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/**
 * Each method's mean score over the folds, with whiskers of one standard deviation, in a panel for each metric.
 *
 * @example
 * await plot.crossValidation(result, { metrics: ["quadraticKappa"] }).save("scores.svg");
 */
export function crossValidation(
  result: { readonly scores: readonly FoldScore[] },
  options?: CrossValidationOptions,
): Plot {
  if (!isRows(result?.scores, ["method", "fold", "metric"], "value"))
    refuse("crossValidation() needs the result of `await crossValidate(…)`.");
  const { scores } = result;
  const distinct = <Key extends keyof FoldScore>(key: Key): FoldScore[Key][] => [
    ...new Set(scores.map((row) => row[key])),
  ];
  const list = "an array of at least one metric";
  const entries = {
    ...PLOT_OPTIONS,
    metrics: v.optional(v.pipe(v.array(oneOf(distinct("metric")), list), v.minLength(1, list))),
  };
  const {
    metrics = distinct("metric"),
    title,
    width = 250,
    height,
  } = checkOptions("crossValidation()", entries, options);
  const [methods, folds] = [distinct("method"), distinct("fold")];
  const y = down("method", methods, null, 150);
  const x = quantity("mean", null, width, { scale: { zero: false } });

  const parts = metrics.map((metric) => {
    const own = methods.map((method) => {
      const rows = scores.filter((row) => row.method === method && row.metric === metric);
      // A mean over the finite folds alone would flatter the method.
      return Float64Array.from(rows.every(({ value }) => Number.isFinite(value)) ? rows : [], ({ value }) => value);
    });
    const summaries = own.flatMap((values, k) => {
      if (values.length === 0) return [];
      const centre = mean(values);
      const sd = standardDeviation(values, centre);
      return { method: y.values[k], mean: centre, lower: centre - sd, upper: centre + sd };
    });
    const ticks = {
      ...inline(own.flatMap((values, k) => Array.from(values, (value) => ({ method: y.values[k], value })))),
      mark: { type: "tick", color: MUTED, opacity: 0.5, size: 9 },
      encoding: { x: { ...x, field: "value" } },
    };
    return {
      heading: `${inWords(metric)} (${/Kappa|accuracy/.test(metric) ? "higher" : "lower"} is better)`,
      ...inline(summaries),
      encoding: { y: y.channel },
      layer: [...(folds.length <= MOST_FOLDS ? [ticks] : []), ...pointRange("x", x, 60)],
    };
  });
  const notes = [
    `Means over ${counted(folds.length, "fold")}, with whiskers of one standard deviation.`,
    folds.length <= MOST_FOLDS && "Grey ticks are single folds.",
    scores.some(({ value }) => !Number.isFinite(value)) && "A method is left out where any fold's score is not finite.",
  ];
  const size = { width, height: height ?? Math.round(y.step * methods.length), margin: y.margin };
  return panels({ title: title ?? "Cross-validated scores", notes, ...size }, 2, parts);
}
