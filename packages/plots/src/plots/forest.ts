/** The forest plot: each parameter as a point on its interval. */

import { NAMES_OPTION, PROB_OPTION } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { down, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { asWritten, type Labelling } from "../parts/labelling.ts";
import { pointRange, reference } from "../parts/marks.ts";
import { type IntervalOptions, type ParameterOptions, PLOT_OPTIONS } from "../parts/options.ts";
import { chooseParameters, intervalsOf } from "../parts/parameters.ts";
import { capitalised, type Fitted, needFitted, wordingOf } from "../parts/subject.ts";
import { BLUE, single } from "../parts/theme.ts";

export interface ForestOptions extends ParameterOptions, IntervalOptions {}

const OPTIONS = { ...PLOT_OPTIONS, ...NAMES_OPTION, ...PROB_OPTION };
const USUAL = 60;

/**
 * Each parameter's mean with its 50% and 94% intervals. By default it shows the slopes, or every parameter if there
 * are no slopes.
 *
 * @example
 * await plot.forest(fit, { names: ["action", "intention"] }).save("forest.svg");
 */
export function forest(fitted: Fitted, options?: ForestOptions): Plot {
  needFitted("forest()", fitted);
  return labelledForest(fitted, asWritten(fitted.model), options);
}

export function labelledForest(fitted: Fitted, labelling: Labelling, options?: ForestOptions): Plot {
  const { names: given, prob, title, width = 360, height } = checkOptions("forest()", OPTIONS, options);
  const { parameters, link, response } = fitted.model;
  const slopes = parameters
    .filter((each) => each.role === "slope" && !labelling.isPersonal(each))
    .map(({ name }) => name);
  const { names, note } =
    given === undefined && slopes.length > 0
      ? {
          names: slopes.slice(0, USUAL),
          note: slopes.length > USUAL && `${USUAL} of ${slopes.length} slopes are shown.`,
        }
      : chooseParameters("forest()", fitted, given, { usual: USUAL, most: 1000 });
  const onlySlopes = names.every((name) => slopes.includes(name));

  const y = down("name", names.map(labelling.name), null, Math.max(130, width * 0.6));
  const innerProb = prob > 0.5 ? 0.5 : prob / 2;
  const inner = intervalsOf(fitted, names, innerProb);
  const rows = intervalsOf(fitted, names, prob).map((row, k) => ({
    ...row,
    name: y.values[k],
    innerLower: inner[k].lower,
    innerUpper: inner[k].upper,
  }));
  const isOnLink = onlySlopes && link !== "identity";
  const x = quantity("mean", isOnLink ? `Effect on the ${link} scale` : onlySlopes ? "Effect" : "Value", width);
  const { source, centre, interval } = wordingOf(fitted, prob);
  const thick = {
    mark: { type: "rule", strokeWidth: 4, color: BLUE },
    encoding: { x: { ...x, field: "innerLower" }, x2: { field: "innerUpper" } },
  };
  const [thin, point] = pointRange("x", x);
  const ring = { ...point, mark: { type: "point", size: 50, fill: "white", stroke: BLUE, opacity: 1 } };
  return single(
    {
      title: title ?? (onlySlopes ? `${source} effects on ${named(response)}` : `${source} parameters`),
      notes: [`${capitalised(centre)}s with ${interval}s; the thick part holds ${100 * innerProb}%.`, note],
      width,
      height: height ?? Math.round(y.step * Math.max(2, names.length)),
      margin: y.margin,
    },
    { ...inline(rows), layer: [reference("x", 0), { encoding: { y: y.channel }, layer: [thin, thick, ring] }] },
  );
}
