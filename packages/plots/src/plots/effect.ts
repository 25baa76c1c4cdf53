/** What the model expects along one predictor, with the others held still. */

import type { Expected } from "@ordinalia/analysis";
import { expectedAt, findPredictor, gridOf, ofSets, outlineOf, valuesAlong } from "@ordinalia/analysis";
import { type Model, PROB_OPTION } from "@ordinalia/core";
import { checkOptions, counted, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { along } from "../parts/along.ts";
import { coloured, probability, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { asWritten, type Labelling } from "../parts/labelling.ts";
import { levelColours, levelSets } from "../parts/levels.ts";
import { COLUMN, HELD_OPTIONS, type HeldOptions, type IntervalOptions, labelList } from "../parts/options.ts";
import { type Fitted, heldNote, intervalNote, needFitted, setting } from "../parts/subject.ts";
import { panels } from "../parts/theme.ts";

export interface EffectOptions extends HeldOptions, IntervalOptions {
  /** The predictor's values to visit. Default: a factor's levels, or a number's middle 95%. */
  values?: readonly Label[];
  /** A second predictor, whose values are compared. */
  by?: string;
}

export const MOST_VALUES = 40;
const MOST_COMPARED = 8;
const OPTIONS = { ...HELD_OPTIONS, ...PROB_OPTION, values: labelList(2, 200), by: COLUMN };

/** The few values of a predictor that are compared side by side. */
export function valuesToCompare(model: Model, name: string, most = MOST_COMPARED): Label[] {
  const { values, continuous } = valuesAlong(model, name, 12);
  if (continuous) return values.length > 4 ? [0, values.length >> 1, values.length - 1].map((k) => values[k]) : values;
  if (values.length <= most) return values;
  const fault = `${quote(name)} has ${counted(values.length, "level")}, and the plot has room for ${most}.`;
  throw new OrdinaliaError("limit-exceeded", `${fault} Plot one at a time, with the option "at".`);
}

function sweep(model: Model, name: string, given?: Label[]): { values: Label[]; continuous: boolean } {
  const { values, continuous } = valuesAlong(model, name, MOST_VALUES);
  const isNumeric = !outlineOf(model).factors.has(name);
  if (given) return { values: given, continuous: isNumeric && given.length > 3 };
  if (continuous || values.length <= MOST_VALUES) return { values, continuous };
  const fault = `${quote(name)} has ${counted(values.length, "level")}, and effect() has room for ${MOST_VALUES}.`;
  throw new OrdinaliaError("limit-exceeded", `${fault} Choose some with the option "values".`);
}

/**
 * Each level's probability along a predictor, with bands; for a numeric response, its mean. More than 11 levels are
 * merged into runs.
 *
 * @example
 * await plot.effect(fit, "age", { by: "sex", at: { income: 30000 } }).save("age.svg");
 */
export function effect(fitted: Fitted, predictor: string, options?: EffectOptions): Plot {
  needFitted("effect()", fitted);
  return labelledEffect(fitted, asWritten(fitted.model), predictor, options);
}

export function labelledEffect(fitted: Fitted, labelling: Labelling, predictor: string, options?: EffectOptions): Plot {
  const { model } = fitted;
  const name = findPredictor(model, predictor);
  const { at, prob, title, ...given } = checkOptions("effect()", OPTIONS, options);
  const by = given.by === undefined ? undefined : findPredictor(model, given.by);
  if (by === name)
    throw new OrdinaliaError("invalid-option", `The option "by" must name a predictor besides ${quote(name)}.`);
  const { values, continuous } = sweep(model, name, given.values);
  const compared = by === undefined ? [] : valuesToCompare(model, by);
  const grid = gridOf(model, new Map([...(by === undefined ? [] : [[by, compared] as const]), [name, values]]), at);

  const [hasLevels, { hasOneProbability, hasTrials }] = [model.levels.length > 0, outlineOf(model)];
  const isSingle = !hasLevels || hasOneProbability;
  const merged = isSingle
    ? { sets: [[hasOneProbability ? 1 : 0]], labels: [], note: false as const }
    : levelSets(model, 11, 6, labelling.levels);
  const expected = expectedAt(fitted, grid.rows, { prob, derive: (draws) => ofSets(draws, merged.sets) });

  const panelCount = isSingle ? 1 : Math.max(1, compared.length);
  const barRoom = continuous ? 0 : values.length * (8 + 7 * merged.sets.length);
  const { width = Math.min(720, Math.max(panelCount > 1 ? 270 : 420, barRoom)), height = 240 } = given;
  const columns = width > 400 ? 1 : panelCount === 3 ? 3 : 2;
  const series = isSingle
    ? by !== undefined && coloured("series", compared, { title: by, width, ordered: false })
    : levelColours(model, merged, width * Math.min(columns, panelCount));

  const ofWhat = hasOneProbability ? setting(model.response, labelling.levels[1]) : named(model.response);
  const measure = hasLevels ? "Probability of" : hasTrials ? "Share of" : "Mean";
  const top = expected.flat().reduce((most, { upper }) => Math.max(most, upper), 0);
  const y = !hasLevels
    ? quantity("mean", `${measure} ${ofWhat}`, height, { scale: { zero: false } })
    : { ...probability("mean", "Probability", height), scale: { domain: [0, top], nice: true } };
  const { body, place } = along({ title: name, values, continuous, y, width, series, asBars: !isSingle });

  const rowOf = (cell: Expected, row: number, k: number): object => ({
    ...place(row % values.length, isSingle ? Math.floor(row / values.length) : k),
    ...cell,
  });
  const rows = expected.flatMap((cells, row) => cells.map((cell, k) => rowOf(cell, row, k)));
  const each = rows.length / panelCount;
  return panels(
    {
      title: title ?? `${measure} ${isSingle ? ofWhat : `each level of ${ofWhat}`}, by ${named(name)}`,
      notes: [intervalNote(fitted, prob), heldNote(model, grid, at, labelling), merged.note],
      width,
      height,
    },
    columns,
    Array.from({ length: panelCount }, (_, panel) => ({
      ...(by !== undefined && !isSingle && { heading: setting(by, compared[panel]) }),
      ...inline(rows.slice(panel * each, (panel + 1) * each)),
      ...body,
    })),
  );
}
