/** The energy plot (Betancourt 2016): whether fresh momenta move the sampler across the energies that it must visit. */

import type { Fit } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { coloured, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { density, rangeOf } from "../parts/density.ts";
import { densityLayers } from "../parts/multiples.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { needChains, refuse } from "../parts/subject.ts";
import { single } from "../parts/theme.ts";

/**
 * The density of the energy, and of its change from one draw to the next.
 *
 * @example
 * await plot.energy(fit).save("energy.svg");
 */
export function energy(fit: Fit, options?: PlotOptions): Plot {
  needChains("energy()", fit);
  if (fit.diagnostics.draws < 2) refuse("energy() needs at least two draws in each chain. Raise draws.");
  const { title, width = 420, height = 220 } = checkOptions("energy()", PLOT_OPTIONS, options);
  const chains = fit.stats.map((stats) => [...stats.energy]);
  const all = Float64Array.from(chains.flat());
  const mean = all.reduce((a, b) => a + b) / all.length;
  const changes = Float64Array.from(chains.flatMap((own) => own.slice(1).map((value, i) => value - own[i])));
  const colour = coloured("source", ["Energy, less its mean", "Change between draws"], {
    title: null,
    width,
    ordered: false,
  });
  const rows = [all.map((value) => value - mean).sort(), changes.sort()].flatMap((sorted, k) =>
    density(sorted, rangeOf(sorted, 0.0005)).map((point) => ({ source: colour.values[k], ...point })),
  );
  const lowest = Math.min(...fit.diagnostics.ebfmi).toFixed(2);
  const notes = ["The two should be about as wide.", `The lowest E-BFMI of any chain is ${lowest}; under 0.3 is poor.`];
  return single(
    { title: title ?? "Energy of the sampler", notes, width, height, margin: 0 },
    { ...packed(rows), layer: densityLayers(span("x", "Energy", width), colour.channel) },
  );
}
