/** Diverging bars: each group's shares of the levels, centred between the lower levels and the higher. */

import {
  effectPredictors,
  expectedAt,
  findPredictor,
  gridOf,
  observedCounts,
  observedCountsBy,
  valuesAlong,
} from "@ordinalia/analysis";
import { Model } from "@ordinalia/core";
import { checkOptions, counted, OrdinaliaError } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import * as v from "valibot";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { down, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { censoringNote, levelColours, onScale, scaleNote, scaleSets } from "../parts/levels.ts";
import { reference } from "../parts/marks.ts";
import { HELD_OPTIONS, type HeldOptions } from "../parts/options.ts";
import { capitalised, type Fitted, heldNote, modelOf, needOrder, setting, wordingOf } from "../parts/subject.ts";
import { INK, single } from "../parts/theme.ts";
import { valuesToCompare } from "./effect.ts";

export interface LikertOptions extends HeldOptions {
  /** The predictors whose values each get a bar. Default: those with at most 8 values. */
  by?: string | readonly string[];
}

const OPTIONS = {
  ...HELD_OPTIONS,
  by: v.optional(v.union([v.string(), v.array(v.string())], "a name or an array of names")),
};
const MOST_BARS = 60;

interface Bar {
  /** The column and its value, unless the bar is the only one. */
  name?: string;
  value: Label;
  /** In proportion to each level's share. */
  sizes: number[];
}

function observedBars(model: Model, given: string): Bar[] {
  const groups = observedCountsBy(model, given);
  checkRoom(groups.length);
  const bars = groups.map(({ value, counts }) => ({ name: given, value, sizes: onScale(model, counts()) }));
  return bars.filter(({ sizes }) => sizes.some((size) => size > 0));
}

function predictedBars(fitted: Fitted, given: string | undefined, at: HeldOptions["at"]): Bar[] {
  const { model } = fitted;
  const name = given === undefined ? undefined : findPredictor(model, given);
  const values = name === undefined ? [] : valuesToCompare(model, name, MOST_BARS);
  const { rows } = gridOf(model, new Map(name === undefined ? [] : [[name, values]]), at);
  return expectedAt(fitted, rows, { prob: 0.5, onScale: true }).map((cells, row) => ({
    name,
    value: name === undefined ? "Typical" : values[row],
    sizes: cells.map(({ mean }) => mean),
  }));
}

function checkRoom(barCount: number): void {
  if (barCount <= MOST_BARS) return;
  const message = `likert() has room for ${MOST_BARS} bars, and "by" asks for ${barCount}. Choose columns with fewer values.`;
  throw new OrdinaliaError("limit-exceeded", message);
}

/** As many of the predictors with few values as there is room for. */
function usualColumns(model: Model, at: object = {}): string[] {
  let room = MOST_BARS / 2;
  return effectPredictors(model).filter((name) => {
    const { values, continuous } = valuesAlong(model, name, 12);
    if (continuous || values.length > Math.min(8, room) || Object.hasOwn(at, name)) return false;
    room -= values.length;
    return true;
  });
}

/**
 * Diverging Likert bars. Given a model, they are the observed shares in each group. Given a fit, they are its
 * probabilities, with the other predictors at typical values unless `at` gives others.
 *
 * @example
 * await plot.likert(m, { by: ["action", "contact"] }).save("likert.svg");
 */
export function likert(subject: Model | Fitted, options?: LikertOptions): Plot {
  const model = modelOf("likert()", subject);
  needOrder("likert()", model);
  const { by, at, title, width = 440, height } = checkOptions("likert()", OPTIONS, options);
  const fitted = subject instanceof Model ? undefined : subject;
  if (at && !fitted)
    throw new OrdinaliaError("invalid-option", 'The option "at" of likert() needs a fit, not a model.');
  const columns = by === undefined ? usualColumns(model, at) : [by].flat();
  const bars = fitted
    ? (columns.length > 0 ? columns : [undefined]).flatMap((name) => predictedBars(fitted, name, at))
    : columns.length > 0
      ? columns.flatMap((name) => observedBars(model, name))
      : [{ value: "All", sizes: onScale(model, observedCounts(model)) }];
  checkRoom(bars.length);

  const { sets, labels, note } = scaleSets(model, 12, 8);
  const y = down(
    "group",
    bars.map(({ name, value }) => (columns.length > 1 ? setting(String(name), value) : value)),
    null,
  );
  const colour = levelColours(model, { labels }, width);
  const rows = bars.flatMap(({ sizes }, bar) => {
    const total = sizes.reduce((a, b) => a + b);
    const shares = sets.map((set) => set.reduce((sum, k) => sum + sizes[k], 0) / total);
    // With an odd number of levels, the middle one lies astride the centre.
    let from = -shares.reduce((sum, share, k) => sum + share * Math.min(1, Math.max(0, sets.length / 2 - k)), 0);
    return shares.map((share, k) => {
      from += share;
      return {
        group: y.values[bar],
        level: colour.values[k],
        share,
        from: from - share,
        to: from,
        middle: from - share / 2,
        k,
      };
    });
  });
  const reach =
    rows.reduce((most, { to }) => Math.max(most, to), 0) - rows.reduce((least, { from }) => Math.min(least, from), 0);
  const axis = { labelExpr: "format(abs(datum.value), '.0%')", grid: false };
  const x = quantity("from", "Share in lower levels ← | → in higher levels", width, { axis, scale: { nice: false } });
  const blocks = {
    mark: { type: "bar", stroke: "white", strokeWidth: 0.5 },
    encoding: { x, x2: { field: "to" }, y: y.channel, color: colour.channel },
  };
  const figures = {
    transform: [{ filter: { field: "share", gte: (30 * reach) / width } }],
    mark: "text",
    encoding: {
      x: { ...x, field: "middle" },
      y: y.channel,
      text: { field: "share", format: ".0%" },
      color: { condition: { test: { field: "k", lt: 0.55 * (sets.length - 1) }, value: "white" }, value: INK },
    },
  };
  const grid = fitted && gridOf(model, new Map(), at);
  if (columns.length === 1) grid?.held.delete(columns[0].normalize());
  const notes = grid
    ? [
        `${capitalised(wordingOf(fitted).centre)}s.`,
        heldNote(model, grid, at),
        columns.length > 1 && "Each bar changes one of those.",
      ]
    : [`Observed shares of ${counted(model.observations, "observation")}.`, censoringNote(model)];
  return single(
    {
      title:
        title ??
        `${fitted ? `${wordingOf(fitted).source} probabilities` : "Shares"} of ${named(model.response)}${columns.length === 1 ? `, by ${named(columns[0])}` : ""}`,
      notes: [...notes, scaleNote(model), note],
      width,
      height: height ?? Math.round(1.25 * y.step * bars.length),
      margin: y.margin,
    },
    { ...inline(rows), layer: [reference("x", 0), blocks, figures] },
  );
}
