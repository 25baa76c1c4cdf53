/** The predictive check: the counts that were observed against those in data simulated from the model. */

import { FEWEST_SIMULATIONS, predictiveCounts } from "@ordinalia/analysis";
import { Estimate, type Model } from "@ordinalia/core";
import { checkOptions, counted, fraction, OrdinaliaError, quote, wholeNumber } from "@ordinalia/errors";
import type { Data } from "@ordinalia/formula";
import * as v from "valibot";
import type { Plot } from "../drawing/plot.ts";
import type { Part } from "../drawing/spec.ts";
import { inProse, named, percent } from "../drawing/text.ts";
import { across, quantity, span } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { asWritten, type Labelling } from "../parts/labelling.ts";
import { levelSets, widthFor } from "../parts/levels.ts";
import { pointSize } from "../parts/marks.ts";
import { COLUMN, PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { type Fitted, isOrdinal, needFitted, setting, wordingOf } from "../parts/subject.ts";
import { INK, ORANGE, panels } from "../parts/theme.ts";

export interface PredictiveCheckOptions extends PlotOptions {
  /** A column whose groups each get a panel. For one that the model does not use, pass `data` too. */
  by?: string;
  /** New rows. Default: the model's own. */
  data?: Data;
  /** The probability inside each band. Default `[0.3, 0.5, 0.7, 0.9]`. */
  probs?: readonly number[];
  /** The most data sets to simulate. Default: one for each draw, or fewer for large data. */
  draws?: number;
  /** Default 0, so that the picture is the same each time. */
  seed?: number;
}

const BANDS = "an array of 1 to 6 probabilities";
const OPTIONS = {
  ...PLOT_OPTIONS,
  by: COLUMN,
  data: v.optional(v.custom<Data>(() => true)),
  probs: v.optional(
    v.pipe(v.array(fraction, BANDS), v.minLength(1, BANDS), v.maxLength(6, BANDS)),
    [0.3, 0.5, 0.7, 0.9],
  ),
  draws: v.optional(wholeNumber(FEWEST_SIMULATIONS, Number.MAX_SAFE_INTEGER)),
  seed: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
};

const MOST_PANELS = 24;

const RUNS = 8;

/** With a row or two at each level, as a continuous outcome has, no count is ever outside its band. */
const isSparse = (model: Model): boolean =>
  isOrdinal(model) && model.levels.length > 20 && model.observations < 5 * model.levels.length;

/** The narrowest band is darkest, and on top. `place` puts a mark across its level or bin. */
function layersOf(bandCount: number, y: Part, place: Part, centre: Part, step: number, seen: boolean): Part[] {
  const bands = Array.from({ length: bandCount }, (_, b) => ({
    mark: {
      type: "rect",
      color: `hsl(205, 48%, ${Math.round(88 - (34 * (bandCount - 1 - b)) / Math.max(3, bandCount - 1))}%)`,
    },
    encoding: { ...place, y: { ...y, field: `lower${b}` }, y2: { field: `upper${b}` } },
  })).reverse();
  const median = {
    mark: { type: "rect", color: INK, height: 1.5 },
    encoding: { ...place, y: { ...y, field: "median" } },
  };
  const observed = {
    mark: { type: "circle", color: ORANGE, opacity: 1, size: pointSize(step) },
    encoding: { x: centre, y: { ...y, field: "observed" } },
  };
  const bars = {
    mark: { type: "rect", color: "#ececec" },
    encoding: { ...place, y: { ...y, field: "observed" }, y2: { datum: 0 } },
  };
  return seen ? [bars, ...bands, median, observed] : [...bands, median];
}

/**
 * Each level's observed count against the median and the 30, 50, 70 and 90% bands of simulated counts. A numeric
 * response is counted in the bins of a histogram, and many levels with few rows each in runs.
 *
 * @example
 * await plot.predictiveCheck(fit, { by: "action" }).save("check.png");
 */
export function predictiveCheck(fitted: Fitted, options?: PredictiveCheckOptions): Plot {
  needFitted("predictiveCheck()", fitted);
  return labelledPredictiveCheck(fitted, asWritten(fitted.model), options);
}

export function labelledPredictiveCheck(fitted: Fitted, labelling: Labelling, options?: PredictiveCheckOptions): Plot {
  const { by, data, draws, seed, title, ...given } = checkOptions("predictiveCheck()", OPTIONS, options);
  const { model } = fitted;
  const probs = given.probs.toSorted((a, b) => a - b);
  const { groups: labels, drawCount, count } = predictiveCounts(fitted, { data, by, seed, draws });
  if (labels.length > MOST_PANELS) {
    const fault = `${quote(by)} has ${counted(labels.length, "value")}, and predictiveCheck() has room for ${MOST_PANELS}.`;
    throw new OrdinaliaError("limit-exceeded", `${fault} Group by a column with fewer.`);
  }
  const hasLevels = model.levels.length > 0;
  const runs = isSparse(model) ? levelSets(model, RUNS, RUNS, labelling.levels) : undefined;
  const shown = runs?.labels ?? labelling.levels;
  const counts = count(probs, runs?.sets);

  const each = counts.length / labels.length;
  const isWide = labels.length === 1 || shown.length > 12;
  const { width = isWide ? widthFor({ levels: shown }) : 250, height = labels.length > 1 ? 170 : 260 } = given;
  const levels = hasLevels ? across("level", shown, model.response, width) : undefined;
  const rows = counts.map((row, i) => ({
    ...("from" in row
      ? { from: row.from, to: row.to, x: (row.from + row.to) / 2 }
      : { level: levels?.values[i % each] }),
    observed: row.observed,
    median: row.median,
    ...Object.fromEntries(
      row.bands.flatMap(({ lower, upper }, b) => [
        [`lower${b}`, lower],
        [`upper${b}`, upper],
      ]),
    ),
  }));
  const x = levels?.channel ?? span("x", model.response, width);
  const place = levels ? { x } : { x: { ...x, field: "from" }, x2: { field: "to" } };
  const seen = counts[0].observed !== undefined;
  const layer = layersOf(probs.length, quantity("median", "Count", height), place, x, width / each, seen);

  const source = fitted instanceof Estimate ? "Predictive" : `${wordingOf(fitted).source} predictive`;
  const simulated = counted(drawCount, "simulated data set");
  return panels(
    {
      title: title ?? `${source} check of ${named(model.response)}`,
      notes: [
        seen && "Dots and grey bars: observed.",
        `Blue bands and lines: the central ${inProse(probs.map(percent))}, and the median, of ${simulated}.`,
        !hasLevels && "The end bins include all beyond them.",
        runs?.note ?? false,
      ],
      width,
      height,
    },
    isWide ? 1 : labels.length === 4 ? 2 : 3,
    labels.map((label, g) => ({
      ...(by !== undefined && { heading: setting(by, label) }),
      ...inline(rows.slice(g * each, (g + 1) * each)),
      layer,
    })),
  );
}
