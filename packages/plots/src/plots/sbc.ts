/** The ranks of simulation-based calibration, as histograms (Talts et al. 2018). */

import type { Sbc } from "@ordinalia/analysis";
import { checkOptions, counted } from "@ordinalia/errors";
import { normalQuantile } from "@ordinalia/samplers";
import type { Plot } from "../drawing/plot.ts";
import { span } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { columnsFor, ROOM } from "../parts/multiples.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { describeGiven, refuse } from "../parts/subject.ts";
import { INK, panels } from "../parts/theme.ts";

const BAND = 0.99;

/**
 * A histogram of the true values' ranks for each row of `sbc()`. Of more than 12 rows, it shows the least uniform.
 *
 * @example
 * await plot.sbc(await sbc(m)).save("sbc.svg");
 */
export function sbc(result: Sbc, options?: PlotOptions): Plot {
  if (!("highestRank" in Object(result))) refuse(`sbc() needs the result of sbc(), not ${describeGiven(result)}.`);
  const { title, width = 200, height = 110 } = checkOptions("sbc()", PLOT_OPTIONS, options);
  const [fits, size] = [result[0].ranks.length, result.highestRank + 1];
  if (fits === 0) refuse("sbc() has no ranks to show, since no simulation could be fitted. See the result's failures.");
  const worst = new Set(result.toSorted((a, b) => a.p - b.p).slice(0, ROOM.usual));
  const bins = fits >= 500 ? 20 : fits >= 150 ? 10 : 5;
  const even = fits / bins;
  const reach = normalQuantile((1 + BAND) / 2) * Math.sqrt(even * (1 - 1 / bins));

  const x = span("from", "Rank of the true value", width, [0, size]);
  const y = { field: "top", type: "quantitative", title: "Fits" };
  const ranges = { x, x2: { field: "to" }, y, y2: { field: "floor" } };
  const band = {
    ...inline([{ from: 0, to: size, floor: Math.max(0, even - reach), top: even + reach }]),
    mark: { type: "rect", color: INK, opacity: 0.14 },
    encoding: ranges,
  };
  const parts = result
    .filter((row) => worst.has(row))
    .map(({ name, ranks }) => {
      const bars = Array.from({ length: bins }, (_, bin) => ({
        from: (bin * size) / bins,
        to: ((bin + 1) * size) / bins,
        floor: 0,
        top: 0,
      }));
      for (const rank of ranks) bars[Math.floor((rank * bins) / size)].top++;
      const mark = { type: "rect", stroke: "white", strokeWidth: 0.5, opacity: 0.75 };
      return { heading: name, layer: [{ ...inline(bars), mark, encoding: ranges }, band] };
    });
  const notes = [
    `If the fits are right, ${100 * BAND}% of bars end inside the band. Verdict on ${counted(fits, "fit")}: ${result.verdict}.`,
    "A slope is bias. A U means posteriors that are too narrow, and a hump too wide.",
    worst.size < result.length && `The ${worst.size} least uniform of ${result.length} are shown.`,
  ];
  return panels(
    { title: title ?? "Simulation-based calibration", notes, width, height },
    columnsFor(worst.size),
    parts,
  );
}
