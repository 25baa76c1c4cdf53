/** The shrinkage plot: how much of each group's difference from the rest a multilevel model keeps. */

import { outlineOf, poolingOf } from "@ordinalia/analysis";
import type { Fit } from "@ordinalia/core";
import { checkOptions, counted, oneOf } from "@ordinalia/errors";
import * as v from "valibot";
import type { Plot } from "../drawing/plot.ts";
import { quantity } from "../parts/channels.ts";
import { inline, packed } from "../parts/data.ts";
import { reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { needFitted, refuse } from "../parts/subject.ts";
import { MUTED, single } from "../parts/theme.ts";

export interface ShrinkageOptions extends PlotOptions {
  /** The grouping factor. Default: the first in the formula. */
  group?: string;
}

const MOST_SHOWN = 2000;

/**
 * Each group's observed difference in mean response, against the difference that the fit gives it. Both are measured
 * from what the model expects of the same rows without this grouping's effects. Of more than 2,000 groups, that many
 * are shown.
 *
 * @example
 * await plot.shrinkage(fit, { group: "rater" }).save("shrinkage.svg");
 */
export function shrinkage(fit: Fit, options?: ShrinkageOptions): Plot {
  needFitted("shrinkage()", fit);
  const [{ response }, { groupings, hasMean, isCensored }] = [fit.model, outlineOf(fit.model)];
  if (groupings.length === 0) refuse(`shrinkage() needs group effects on ${response}. Add a term such as (1 | id).`);
  if (!hasMean || isCensored)
    refuse("shrinkage() compares mean responses, which unordered or censored ones do not have. Use caterpillar().");
  const entries = { ...PLOT_OPTIONS, group: v.optional(oneOf(groupings), groupings[0]) };
  const { group, title, width = 360, height = 360 } = checkOptions("shrinkage()", entries, options);

  const all = poolingOf(fit, group).sort((a, b) => a.observed - b.observed);
  const count = Math.min(all.length, MOST_SHOWN);
  const rows = Array.from({ length: count }, (_, k) => all[Math.round((k * (all.length - 1)) / (count - 1 || 1))]);
  const reach = 1.05 * Math.max(...rows.flatMap(({ observed, fitted }) => [Math.abs(observed), Math.abs(fitted)]));
  const scale = { domain: [-reach, reach], nice: false };
  const x = quantity("observed", `Observed difference in mean ${response}`, width, { scale });
  const y = quantity("fitted", "Fitted difference", height, { scale });
  const color = rows.some(({ observations }) => observations !== rows[0].observations) && {
    field: "observations",
    type: "quantitative",
    scale: { type: "log", nice: false, scheme: { name: "viridis", extent: [0.88, 0.06] } },
    legend: { title: "Observations in the group", direction: "horizontal", format: "~s" },
  };
  const diagonal = {
    ...inline([-reach, reach].map((end) => ({ observed: end, fitted: end }))),
    mark: { type: "line", color: MUTED, strokeWidth: 1 },
    encoding: { x, y },
  };
  const mark = { type: "circle", size: count > 500 ? 10 : count > 60 ? 22 : 50, opacity: count > 500 ? 0.5 : 0.8 };
  return single(
    {
      title: title ?? `Shrinkage of each ${group}`,
      notes: [
        "A group on the diagonal is taken at face value, and one on the dashed line is pooled completely.",
        count < all.length && `Of ${counted(all.length, "group")}, ${count.toLocaleString("en")} are shown.`,
      ],
      width,
      height,
    },
    { layer: [diagonal, reference("y", 0), { ...packed(rows), mark, encoding: { x, y, ...(color && { color }) } }] },
  );
}
