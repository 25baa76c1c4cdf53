/** The data's cumulative log odds: what a logit model's thresholds are when it has no predictors. */

import { observedCounts } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { across, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { censoringNote, onScale, scaleNote, widthFor } from "../parts/levels.ts";
import { pointSize, reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { type Fitted, modelOf, needOrder } from "../parts/subject.ts";
import { PALE, single } from "../parts/theme.ts";

/**
 * The observed log odds of each level or a lower one. It needs no fit.
 *
 * @example
 * await plot.cumulativeLogOdds(m).save("log-odds.svg");
 */
export function cumulativeLogOdds(subject: Model | Fitted, options?: PlotOptions): Plot {
  const model = modelOf("cumulativeLogOdds()", subject);
  needOrder("cumulativeLogOdds()", model);
  const { title, width = widthFor(model), height = 250 } = checkOptions("cumulativeLogOdds()", PLOT_OPTIONS, options);
  const x = across("level", onScale(model, model.levels), model.response, width);
  const counts = onScale(model, observedCounts(model));
  const total = counts.reduce((a, b) => a + b);
  let below = 0;
  const rows = counts.flatMap((count, k) => {
    below += count;
    return below > 0 && below < total ? { level: x.values[k], logOdds: Math.log(below / (total - below)) } : [];
  });
  const marks = [
    { mark: { type: "line", color: PALE } },
    { mark: { type: "circle", opacity: 1, size: pointSize(width / counts.length) } },
  ];
  const y = quantity("logOdds", "Log odds of this level or lower", height);
  return single(
    {
      title: title ?? `Cumulative log odds of ${named(model.response)}`,
      notes: ["As observed. At the highest level they are infinite.", scaleNote(model), censoringNote(model)],
      width,
      height,
    },
    { ...inline(rows), layer: [reference("y", 0), { encoding: { x: x.channel, y }, layer: marks }] },
  );
}
