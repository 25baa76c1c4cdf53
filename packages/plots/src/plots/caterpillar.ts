/** The caterpillar plot: one effect of every group, in order of size. */

import { rankedEffects } from "@ordinalia/analysis";
import { PROB_OPTION } from "@ordinalia/core";
import { checkOptions, counted, oneOf } from "@ordinalia/errors";
import * as v from "valibot";
import type { Plot } from "../drawing/plot.ts";
import { down, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { pointRange, pointSize, reference } from "../parts/marks.ts";
import { type IntervalOptions, PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { intervalsOf } from "../parts/parameters.ts";
import { type Fitted, intervalNote, needFitted, refuse, wordingOf } from "../parts/subject.ts";
import { PALE, single } from "../parts/theme.ts";

export interface CaterpillarOptions extends PlotOptions, IntervalOptions {
  /** The effects to show, such as `"1|id"` or `"x|id"`. Default: the first in the formula. */
  term?: string;
}

const MOST_LABELLED = 40;
const MOST_SHOWN = 400;

/**
 * Each group's effect with its 94% interval, from lowest to highest. Up to 40 groups are labelled. Of more than 400,
 * that many are shown, at evenly spaced ranks from the first to the last.
 *
 * @example
 * await plot.caterpillar(fit, { term: "1|rater" }).save("raters.svg");
 */
export function caterpillar(fitted: Fitted, options?: CaterpillarOptions): Plot {
  needFitted("caterpillar()", fitted);
  const { parameters, link } = fitted.model;
  const all = parameters.filter(({ role, group }) => role === "effect" && group !== undefined);
  const terms = [...new Set(all.map(({ term }) => term))];
  if (terms.length === 0)
    refuse("caterpillar() shows group effects, and the model has none. Add a term such as (1 | id).");
  const entries = { ...PLOT_OPTIONS, ...PROB_OPTION, term: v.optional(oneOf(terms), terms[0]) };
  const { term, prob, title, width: given, height } = checkOptions("caterpillar()", entries, options);

  const ranked = rankedEffects(fitted, term);
  const count = Math.min(ranked.length, MOST_SHOWN);
  const places = Array.from({ length: count }, (_, k) => Math.round((k * (ranked.length - 1)) / (count - 1)));
  const shown = places.map((place) => ranked[place]);
  const names = shown.map(({ name }) => name);
  const intervals = intervalsOf(fitted, names, prob);

  const [{ group = "", models }] = shown;
  const axis =
    models !== "mu" ? `Effect on log ${models}` : link === "identity" ? "Effect" : `Effect on the ${link} scale`;
  const figure = {
    title: title ?? `${wordingOf(fitted).source} effects ${term}`,
    notes: [
      intervalNote(fitted, prob),
      count < ranked.length && `${count} of ${counted(ranked.length, "effect")} are shown, at evenly spaced ranks.`,
    ],
  };
  if (count <= MOST_LABELLED) {
    const width = given ?? 360;
    const y = down("name", shown.map(({ label = "" }) => label).reverse(), group);
    const rows = intervals.toReversed().map((row, k) => ({ ...row, name: y.values[k] }));
    const points = { encoding: { y: y.channel }, layer: pointRange("x", quantity("mean", axis, width)) };
    return single(
      { ...figure, width, height: height ?? Math.round(y.step * count), margin: y.margin },
      { ...inline(rows), layer: [reference("x", 0), points] },
    );
  }

  const size = { width: given ?? 560, height: height ?? 280 };
  const scale = { domain: [1, ranked.length], nice: false, padding: 6 };
  const x = quantity("rank", `Rank of ${group}`, size.width, { scale, axis: { grid: false } });
  const y = quantity("mean", axis, size.height);
  const [rule, point] = pointRange("y", y, Math.max(8, pointSize(size.width / count)));
  const range = { ...rule, mark: { type: "rule", strokeWidth: 1.2, color: PALE } };
  const rows = intervals.map((row, k) => ({ ...row, rank: places[k] + 1 }));
  return single(
    { ...figure, ...size },
    { ...inline(rows), layer: [{ encoding: { x }, layer: [range, point] }, reference("y", 0)] },
  );
}
