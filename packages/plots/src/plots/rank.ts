/** Rank plots (Vehtari et al. 2021): where each chain's draws fall among all the chains'. */

import type { Fit } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { coloured, span } from "../parts/channels.ts";
import { inline, packed } from "../parts/data.ts";
import { chainLabels, columnsFor, PARAMETER_OPTIONS, ROOM } from "../parts/multiples.ts";
import type { ParameterOptions } from "../parts/options.ts";
import { chooseParameters, pooledDraws } from "../parts/parameters.ts";
import { needChains, refuse } from "../parts/subject.ts";
import { INK, panels } from "../parts/theme.ts";

const BINS = 20;

/** For each chain, how many of its draws have a rank in each bin. Tied draws are dealt out evenly. */
function rankCounts(pooled: Float64Array, chains: number): number[][] {
  const draws = pooled.length / chains;
  const order = Array.from(pooled.keys()).sort((a, b) => pooled[a] - pooled[b] || (a % draws) - (b % draws));
  const counts = Array.from({ length: chains }, () => new Array<number>(BINS).fill(0));
  for (const [place, i] of order.entries()) counts[Math.floor(i / draws)][Math.floor((place * BINS) / order.length)]++;
  return counts;
}

/**
 * For each parameter and chain, a histogram of the draws' ranks among all chains. By default it shows up to 12
 * parameters.
 *
 * @example
 * await plot.rank(fit).save("rank.svg");
 */
export function rank(fit: Fit, options?: ParameterOptions): Plot {
  needChains("rank()", fit);
  const { chains, draws } = fit.diagnostics;
  if (chains < 2) refuse("rank() compares chains, and this fit has one. Fit with more chains, or use trace().");
  const {
    names: given,
    title,
    width = 200,
    height = Math.min(400, 28 * chains),
  } = checkOptions("rank()", PARAMETER_OPTIONS, options);
  const { names, note } = chooseParameters("rank()", fit, given, ROOM);
  const colour = coloured("chain", chainLabels(chains), {
    title: "Chain",
    width: width * Math.min(3, names.length),
    ordered: false,
  });
  const total = chains * draws;
  const x = span("from", "Rank", width, [0, total]);
  const parts = names.map((name) => {
    const counts = rankCounts(pooledDraws(fit, name), chains);
    // Each chain stands on its own floor, the first on top.
    const storey = Math.ceil(1.15 * Math.max(...counts.flat()));
    const floors = counts.map((_, chain) => (chains - 1 - chain) * storey);
    const y = { field: "top", type: "quantitative", axis: null, scale: { domain: [0, chains * storey], nice: false } };
    const rows = counts.flatMap((own, chain) =>
      own.map((count, bin) => ({
        chain: colour.values[chain],
        from: (bin * total) / BINS,
        to: ((bin + 1) * total) / BINS,
        floor: floors[chain],
        top: floors[chain] + count,
      })),
    );
    const bars = {
      ...packed(rows),
      mark: { type: "rect", stroke: "white", strokeWidth: 0.5 },
      encoding: { x, x2: { field: "to" }, y, y2: { field: "floor" }, color: colour.channel },
    };
    const even = {
      ...inline(floors.map((floor) => ({ top: floor + draws / BINS }))),
      mark: { type: "rule", color: INK, strokeDash: [3, 2], strokeWidth: 0.8 },
      encoding: { y },
    };
    return { heading: name, layer: [bars, even] };
  });
  const notes = ["Chains that have mixed have flat histograms, at about the dashed line.", note];
  return panels(
    { title: title ?? "Ranks of each chain's draws", notes, width, height },
    columnsFor(names.length),
    parts,
  );
}
