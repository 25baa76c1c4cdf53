/** Each slope at each threshold, against the one slope that the model assumes. */

import type { ProportionalOdds } from "@ordinalia/analysis";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { percent } from "../drawing/text.ts";
import { along } from "../parts/along.ts";
import { quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { reference } from "../parts/marks.ts";
import { columnsFor, ROOM } from "../parts/multiples.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { describeGiven, refuse } from "../parts/subject.ts";
import { panels } from "../parts/theme.ts";

/**
 * A panel for each slope, up to 48. Where the assumption holds, the points scatter about the dashed line.
 *
 * @example
 * await plot.proportionalOdds(await proportionalOdds(fit)).save("thresholds.svg");
 */
export function proportionalOdds(result: ProportionalOdds, options?: PlotOptions): Plot {
  if (!Array.isArray(result?.effects))
    refuse(`This plot needs the result of proportionalOdds(fit), not ${describeGiven(result)}.`);
  if (result.effects.length === 0) refuse("No cs() model could be estimated, so there is nothing to plot. Test a fit.");
  const { title, width = 220, height = 140 } = checkOptions("proportionalOdds()", PLOT_OPTIONS, options);
  const { model, prob, together } = result.about;
  const names = [...new Set(result.effects.map(({ name }) => name))];
  const y = quantity("mean", `Effect on the ${model.link} scale`, height, { scale: { zero: false } });
  const parts = names.slice(0, ROOM.most).map((name) => {
    const own = result.effects.filter((row) => row.name === name);
    const values = own.map(({ threshold }) => threshold);
    const { body, place } = along({
      title: "Threshold",
      values,
      continuous: false,
      y,
      width,
      series: false,
      asBars: false,
    });
    const rows = own.map(({ estimate: mean, lower, upper }, i) => ({ ...place(i, 0), mean, lower, upper }));
    const [{ common, method }] = own;
    return {
      heading: method === "map" ? `${name} (posterior mode)` : name,
      layer: [...(Number.isFinite(common) ? [reference("y", common)] : []), { ...inline(rows), ...body }],
    };
  });
  const centres = result.effects[0].method === "fit" ? "Posterior means" : "Maximum likelihood estimates";
  const notes = [
    `${centres} with ${percent(prob)} intervals, freeing ${together ? "all terms together" : "one term at a time"}. Dashed: one slope for all thresholds.`,
    names.length > parts.length && `${parts.length} of ${names.length} slopes are shown.`,
  ];
  return panels(
    { title: title ?? `Effects on ${model.response} at each threshold`, notes, width, height },
    columnsFor(parts.length),
    parts,
  );
}
