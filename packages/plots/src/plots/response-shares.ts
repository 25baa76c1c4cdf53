/** The share of the data at each level. */

import { observedCounts } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";
import { checkOptions, counted } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { across, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { censoringNote, levelTint, widthFor } from "../parts/levels.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { type Fitted, modelOf, needLevels } from "../parts/subject.ts";
import { single } from "../parts/theme.ts";

/**
 * The observed share of each level, as bars. It needs no fit.
 *
 * @example
 * await plot.responseShares(model("response ~ 0", trolley(), { family: "cumulative" })).save("shares.svg");
 */
export function responseShares(subject: Model | Fitted, options?: PlotOptions): Plot {
  const model = modelOf("responseShares()", subject);
  needLevels("responseShares()", model);
  const { title, width = widthFor(model), height = 250 } = checkOptions("responseShares()", PLOT_OPTIONS, options);
  const x = across("level", model.levels, model.response, width);
  const rows = observedCounts(model).map((count, k) => ({
    level: x.values[k],
    count,
    share: count / model.observations,
  }));
  const y = quantity("share", "Share of observations", height, { axis: { format: "~%" } });
  return single(
    {
      title: title ?? `Share of each level of ${named(model.response)}`,
      notes: [`${counted(model.observations, "observation")}.`, censoringNote(model)],
      width,
      height,
    },
    {
      ...inline(rows),
      mark: "bar",
      encoding: { x: x.channel, y: { ...y, stack: null }, color: levelTint(model, x.values) },
    },
  );
}
