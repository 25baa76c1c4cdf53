/** The density of each hypothesis's quantity, against 0 and the region of practical equivalence. */

import type { Hypotheses } from "@ordinalia/analysis";
import { formatShare } from "@ordinalia/analysis";
import { checkOptions, OrdinaliaError } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { inline } from "../parts/data.ts";
import { reference } from "../parts/marks.ts";
import { columnsFor, ROOM } from "../parts/multiples.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { describeGiven, type Fitted, refuse, wordingOf } from "../parts/subject.ts";
import { ORANGE, panels } from "../parts/theme.ts";
import { densityOnInterval } from "./posterior.ts";

/**
 * A panel for each row of `hypothesis()`.
 *
 * @example
 * await plot.hypothesis(hypothesis(fit, "action < contact", { rope: 0.1 })).save("hypothesis.svg");
 */
export function hypothesis(result: Hypotheses, options?: PlotOptions): Plot {
  if (result?.about?.relations === undefined)
    refuse(`This plot needs the result of hypothesis(fit, text), not ${describeGiven(result)}.`);
  const {
    title,
    width = result.length > 1 ? 240 : 380,
    height = 130,
  } = checkOptions("hypothesis()", PLOT_OPTIONS, options);
  if (result.length > ROOM.most)
    throw new OrdinaliaError(
      "limit-exceeded",
      `The plot has room for ${ROOM.most} hypotheses, not ${result.length}. Plot fewer.`,
    );
  const { fitted, prob, rope, relations } = result.about;
  const region = rope && {
    ...inline([{ from: rope[0], to: rope[1] }]),
    mark: { type: "rect", color: ORANGE, opacity: 0.15 },
    encoding: { x: { field: "from", type: "quantitative" }, x2: { field: "to" } },
  };
  const parts = result.draws().map((draws, k) => {
    const { hypothesis: label, estimate: mean, lower, upper, probability } = result[k];
    return {
      heading: probability >= 0 ? `${label} (probability ${formatShare(probability)})` : label,
      layer: [
        ...densityOnInterval(draws.sort(), { mean, lower, upper }, width, 0.001),
        ...(region ? [region] : []),
        ...(relations[k] ? [reference("x", 0)] : []),
      ],
    };
  });
  const { centre, interval } = wordingOf(fitted as Fitted, prob);
  const notes = [
    `Points and bars: the ${centre} and ${interval}.`,
    relations.some(Boolean) && "A comparison is shown as its left side minus its right.",
    rope !== undefined && `Shaded: the region of practical equivalence, ${rope[0]} to ${rope[1]}.`,
  ];
  return panels({ title: title ?? "Hypotheses", notes, width, height }, columnsFor(parts.length), parts);
}
