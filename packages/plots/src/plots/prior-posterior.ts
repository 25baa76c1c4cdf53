/** What the data changed: each parameter's prior against its posterior. */

import { Estimate, PriorPredictive } from "@ordinalia/core";
import { checkOptions, quote } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { coloured, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { density, rangeOf } from "../parts/density.ts";
import { columnsFor, densityLayers, PARAMETER_OPTIONS, ROOM } from "../parts/multiples.ts";
import type { ParameterOptions } from "../parts/options.ts";
import { chooseParameters, pooledDraws } from "../parts/parameters.ts";
import { type Fitted, needFitted, refuse } from "../parts/subject.ts";
import { panels } from "../parts/theme.ts";
import { needPrior, PRIOR_TAIL } from "./priors.ts";

/**
 * Each parameter's posterior density over its prior. By default it shows up to 12 parameters.
 *
 * @example
 * await plot.priorPosterior(fit, await m.priorPredictive()).save("update.svg");
 */
export function priorPosterior(fitted: Fitted, prior: PriorPredictive, options?: ParameterOptions): Plot {
  const call = "priorPosterior()";
  needFitted(call, fitted);
  if (fitted instanceof PriorPredictive) refuse(`${call} takes the fit first, and the prior's draws second.`);
  if (fitted instanceof Estimate && fitted.method === "mle")
    refuse(`${call} needs a posterior, and maximum likelihood uses no prior. Use fit() or map().`);
  needPrior(call, prior);
  const { names: given, title, width = 200, height = 100 } = checkOptions(call, PARAMETER_OPTIONS, options);
  const { names, note } = chooseParameters(call, fitted, given, ROOM);
  const absent = names.find((name) => !prior.names.includes(name));
  if (absent !== undefined)
    refuse(`The prior's draws have no ${quote(absent)}. Draw them from the model that was fitted.`);

  const colour = coloured("source", ["Posterior", "Prior"], { title: null, width, ordered: false });
  const parts = names.map((name) => {
    const rows = [fitted, prior].flatMap((source, k) => {
      const sorted = pooledDraws(source, name).sort();
      const curve = density(sorted, rangeOf(sorted, k === 0 ? 0.0005 : PRIOR_TAIL), 48);
      const peak = Math.max(...curve.map((point) => point.density));
      return curve.map((point) => ({ source: colour.values[k], x: point.x, density: point.density / peak }));
    });
    return { heading: name, ...packed(rows), layer: densityLayers(span("x", null, width), colour.channel) };
  });
  const notes = ["Each density is scaled to the same height.", note];
  return panels({ title: title ?? "Prior and posterior", notes, width, height }, columnsFor(names.length), parts);
}
