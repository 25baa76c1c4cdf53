/** The latent variable of a cumulative model, cut into levels by the thresholds. */

import type { Latent } from "@ordinalia/analysis";
import { findPredictor, gridOf, latentAt, outlineOf } from "@ordinalia/analysis";
import { checkOptions, OrdinaliaError } from "@ordinalia/errors";
import * as v from "valibot";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { span, unmarked } from "../parts/channels.ts";
import { inline, packed } from "../parts/data.ts";
import { evenly, hull, type Range } from "../parts/density.ts";
import { levelColours, scaleNote, scaleSets } from "../parts/levels.ts";
import { COLUMN, HELD_OPTIONS, type HeldOptions } from "../parts/options.ts";
import { type Fitted, heldNote, needFitted, refuse, setting, wordingOf } from "../parts/subject.ts";
import { MUTED, panels } from "../parts/theme.ts";
import { valuesToCompare } from "./effect.ts";

export interface LatentOptions extends HeldOptions {
  /** A predictor whose values each get a panel. */
  by?: string;
  /** Values of the linear predictor η that each get a panel, instead. */
  scores?: readonly number[];
}

const isScores = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.length <= 8 && value.every(Number.isFinite);
const OPTIONS = {
  ...HELD_OPTIONS,
  by: COLUMN,
  scores: v.optional(v.custom<number[]>(isScores, "an array of 1 to 8 numbers")),
};

/** The bulk of the density, and every threshold. A Cauchy's tails would take up all the room. */
function reachOf({ score, thresholds, quantile }: Latent): Range {
  const spread = quantile(0.75) - quantile(0.25);
  const bulk: Range = [score + Math.max(quantile(0.003), -4 * spread), score + Math.min(quantile(0.997), 4 * spread)];
  const own = thresholds.filter(Number.isFinite);
  return hull([bulk, [own[0] - spread / 2, own[own.length - 1] + spread / 2]]);
}

/**
 * The density of a cumulative model's latent variable, cut into bands whose areas are the levels' probabilities. It is
 * at typical values of the predictors unless `at`, `by` or `scores` say otherwise.
 *
 * @example
 * await plot.latent(fit, { scores: [1, 3] }).save("latent.svg");
 */
export function latent(fitted: Fitted, options?: LatentOptions): Plot {
  needFitted("latent()", fitted);
  const { model } = fitted;
  if (!outlineOf(model).cutsLatent)
    refuse(
      `latent() needs the cumulative family. The ${model.family} family does not cut one latent variable. Try effect().`,
    );
  const { at, scores, title, width = 480, ...given } = checkOptions("latent()", OPTIONS, options);
  if (scores && given.by !== undefined)
    throw new OrdinaliaError("invalid-option", 'latent() takes "by" or "scores", not both.');
  const by = given.by === undefined ? undefined : findPredictor(model, given.by);
  const values = by === undefined ? [] : valuesToCompare(model, by);
  const grid = gridOf(model, new Map(by === undefined ? [] : [[by, values]]), at);
  const own = latentAt(fitted, grid.rows);
  const cases = scores ? scores.map((score) => ({ ...own[0], score })) : own;
  const { height = cases.length > 1 ? 120 : 200 } = given;

  const { sets, labels, note } = scaleSets(model, 40, 8);
  const colour = levelColours(model, { labels }, width);
  const domain = hull(cases.map(reachOf));
  const xs = evenly(domain, 120);
  const peak = Math.max(...cases.flatMap(({ density, score }) => density(xs.map((x) => x - score))));
  const y = unmarked("density", { domain: [0, 1.18 * peak], nice: false });
  const parts = cases.map(({ score, thresholds, density, below }, panel) => {
    const x = span("x", panel === cases.length - 1 ? "Latent variable" : null, width, domain);
    const tops = sets.slice(0, -1).map((set) => thresholds[set[set.length - 1]]);
    const cuts = tops.filter(Number.isFinite);
    const ends = [-Infinity, ...tops, Infinity].map((end) => Math.min(domain[1], Math.max(domain[0], end)));
    const cumulative = [-Infinity, ...tops, Infinity].map((end) =>
      Number.isFinite(end) ? below([end - score])[0] : Number(end > 0),
    );
    const bands = sets.flatMap((_, k) => {
      const inside = [ends[k], ...xs.filter((each) => each > ends[k] && each < ends[k + 1]), ends[k + 1]];
      return density(inside.map((each) => each - score)).map((height, i) => ({
        level: colour.values[k],
        x: inside[i],
        density: height,
      }));
    });
    const shares = sets
      .map((_, k) => ({
        x: (ends[k] + ends[k + 1]) / 2,
        density: 1.1 * peak,
        share: cumulative[k + 1] - cumulative[k],
      }))
      .filter((_, k) => ((ends[k + 1] - ends[k]) / (domain[1] - domain[0])) * width >= 23);
    const rules = {
      ...inline(cuts.map((cut) => ({ x: cut }))),
      mark: { type: "rule", color: MUTED, strokeDash: [3, 3] },
      encoding: { x },
    };
    return {
      ...(scores && { heading: setting("η", score) }),
      ...(by !== undefined && { heading: setting(by, values[panel]) }),
      layer: [
        { ...packed(bands), mark: "area", encoding: { x, y, color: colour.channel } },
        ...(cuts.length < 12 ? [rules] : []),
        { ...inline(shares), mark: "text", encoding: { x, y, text: { field: "share", format: ".0%" } } },
      ],
    };
  });
  const notes = [
    `Each band's area is its level's probability, with the parameters at their ${wordingOf(fitted).centre}s.`,
    !scores && heldNote(model, grid, at),
    scaleNote(model),
    note,
  ];
  return panels(
    { title: title ?? `The latent variable behind ${named(model.response)}`, notes, width, height, margin: 0 },
    1,
    parts,
  );
}
