/** How much each parameter depends on the priors, beside how much it depends on the data. */

import type { Sensitivity } from "@ordinalia/analysis";
import { priorSensitivity as measure } from "@ordinalia/analysis";
import type { Fit } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { down, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { resultOf } from "../parts/results.ts";
import { isRows, refuse } from "../parts/subject.ts";
import { BLUE, ORANGE, single } from "../parts/theme.ts";

const MOST_SHOWN = 20;

/**
 * The power-scaling sensitivities of up to 20 parameters, with the one that the priors move most at the top.
 *
 * @example
 * await plot.priorSensitivity(fit).save("sensitivity.svg");
 */
export function priorSensitivity(given: Fit | Sensitivity, options?: PlotOptions): Plot {
  const call = "priorSensitivity()";
  const { title, width = 320, height } = checkOptions(call, PLOT_OPTIONS, options);
  const all = resultOf<Fit, Sensitivity>(call, given, ["priorSensitivity", measure], "threshold");
  if (!isRows(all, ["name"], "prior")) refuse(`${call} needs a fit or the result of priorSensitivity(fit).`);
  const shown = all.toSorted((a, b) => b.prior - a.prior).slice(0, MOST_SHOWN);
  const names = shown.map(({ name }) => name);
  const y = down("name", names, null);
  const rows = shown.map(({ prior, likelihood }, k) => ({ name: y.values[k], prior, likelihood }));
  const x = quantity("prior", "Sensitivity", width);
  const notes = [
    "Orange dots: to the priors. Blue rings: to the likelihood.",
    "A dot past the dashed line marks a parameter that the priors move.",
    shown.length < all.length && `${shown.length} of ${all.length} parameters are shown.`,
  ];
  const layer = [
    reference("x", all.threshold),
    { mark: { type: "point", size: 50, color: BLUE }, encoding: { y: y.channel, x: { ...x, field: "likelihood" } } },
    { mark: { type: "circle", size: 55, color: ORANGE, opacity: 1 }, encoding: { y: y.channel, x } },
  ];
  const size = { width, height: height ?? Math.round(y.step * Math.max(2, rows.length)), margin: y.margin };
  return single({ title: title ?? "Prior sensitivity", notes, ...size }, { ...inline(rows), layer });
}
