/** A response's levels as colours: each alone, or in sets when there are too many to tell apart. */

import { observedCounts, outlineOf } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";
import { counted } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import { named, widest } from "../drawing/text.ts";
import { coloured, type Labelled } from "./channels.ts";
import { isOrdinal } from "./subject.ts";
import { UNORDERED } from "./theme.ts";

export interface LevelSets {
  /** The indices of each set's levels. */
  sets: number[][];
  labels: readonly Label[];
  /** The place among them of the level that stands outside the scale. */
  outside?: number | undefined;
  /** Says so, if levels were merged. */
  note: string | false;
}

/** What there is for each level, without that of any level outside the scale. */
export function onScale<Item>(model: Model, items: readonly Item[]): Item[] {
  const { outside } = outlineOf(model);
  return items.filter((_, k) => k !== outside);
}

/** Says that a plot leaves out the answers outside the scale, if there are any. */
export function scaleNote(model: Model): string | false {
  const { outside } = outlineOf(model);
  return outside !== undefined && `Among answers other than ${named(String(model.levels[outside]))}.`;
}

export function censoringNote(model: Model): string | false {
  return outlineOf(model).isCensored && "Censored rows are shared out as in a Kaplan–Meier curve.";
}

/** Runs of adjacent levels, each with about an equal share of the observations that are left. */
function runsOf(counts: readonly number[], runCount: number): number[][] {
  const runs: number[][] = [[]];
  let [left, held] = [counts.reduce((a, b) => a + b), 0];
  for (const [k, count] of counts.entries()) {
    if (runs.length < runCount && held > 0 && held + count / 2 > left / (runCount - runs.length + 1)) {
      runs.push([]);
      [left, held] = [left - held, 0];
    }
    runs[runs.length - 1].push(k);
    held += count;
  }
  return runs;
}

/** A number with as few digits as any that lies strictly between two others. */
function roundBetween(low: number, high: number): number {
  const candidates = Array.from({ length: 17 }, (_, k) => Number(((low + high) / 2).toPrecision(k + 1)));
  return candidates.find((each) => low < each && each < high) ?? (low + high) / 2;
}

/** Runs of numbers, named by round numbers in the gaps between them, so that no level is written. */
function rangesOf(sets: readonly number[][], levels: readonly number[]): string[] {
  const cuts = sets.slice(1).map(([first]) => roundBetween(levels[first - 1], levels[first]));
  return sets.map((_, k) =>
    k === 0 ? `under ${cuts[0]}` : k === cuts.length ? `over ${cuts[k - 1]}` : `${cuts[k - 1]} to ${cuts[k]}`,
  );
}

const apart = (levels: readonly Label[]): LevelSets => ({
  sets: levels.map((_, k) => [k]),
  labels: [...levels],
  note: false,
});

/**
 * The levels on an ordinal scale, numbered along it. Up to `most` stay apart, and more are merged into `runCount` runs.
 * `written` is what to write for the model's.
 */
export function scaleSets(model: Model, most: number, runCount: number, written = model.levels): LevelSets {
  const [own, levels] = [onScale(model, model.levels), onScale(model, written)];
  if (levels.length <= most) return apart(levels);
  const sets = runsOf(onScale(model, observedCounts(model)), runCount);
  const numbers = own.map(Number);
  // An alias says little, and a measurement may have many digits.
  const isUnsuited = levels.some((level, k) => level !== own[k] || !Number.isInteger(numbers[k]));
  const labels =
    isUnsuited && sets.length > 1 && numbers.every((number, k) => k === 0 || number > numbers[k - 1])
      ? rangesOf(sets, numbers)
      : sets.map((set) => (set.length > 1 ? `${levels[set[0]]} to ${levels[set[set.length - 1]]}` : levels[set[0]]));
  return { sets, labels, note: `The ${counted(levels.length, "level")} are merged into ${sets.length} runs.` };
}

/** The same for all of a response's levels. One outside the scale is never merged, and rare unordered ones are pooled. */
export function levelSets(model: Model, most: number, runCount: number, levels = model.levels): LevelSets {
  if (isOrdinal(model)) {
    const [scale, { outside }] = [scaleSets(model, most, runCount, levels), outlineOf(model)];
    if (outside === undefined) return scale;
    const sets = scale.sets.map((set) => set.map((k) => k + Number(k >= outside)));
    const place = sets.filter(([first]) => first < outside).length;
    const labels = scale.labels.toSpliced(place, 0, levels[outside]);
    return { ...scale, sets: sets.toSpliced(place, 0, [outside]), labels, outside: place };
  }
  if (levels.length <= UNORDERED.length) return apart(levels);
  const counts = observedCounts(model);
  const ranked = [...levels.keys()].sort((a, b) => counts[b] - counts[a]);
  const common = ranked.splice(0, UNORDERED.length - 1).sort((a, b) => a - b);
  return {
    sets: [...common.map((k) => [k]), ranked],
    labels: [...common.map((k) => levels[k]), `${ranked.length} others`],
    note: "The rarest levels are pooled.",
  };
}

export function levelColours(
  model: Model,
  { labels, outside }: Pick<LevelSets, "labels" | "outside">,
  width: number,
): Labelled {
  return coloured("level", labels, { title: model.response, width, ordered: isOrdinal(model), outside });
}

/** The colour of marks that an axis of levels already names. */
export function levelTint(model: Model, values: readonly string[]): Record<string, unknown> {
  const { channel } = levelColours(model, { labels: values, outside: outlineOf(model).outside }, 0);
  return { ...channel, scale: { ...(channel.scale as object), domain: values }, legend: null };
}

/** A plot with a level at each step of its x axis widens with their number, and with their labels if they are few. */
export function widthFor({ levels }: Pick<Model, "levels">): number {
  const step = levels.length <= 7 ? Math.min(100, widest(levels.map(String)) + 10) : 20;
  return Math.round(Math.min(720, Math.max(400, step * levels.length)));
}

/** Thresholds, each in the colour of the level below it. Past 12 levels, some stand for the rest. */
export function thresholdColours(model: Model, width: number): Labelled & { steps: number[]; note: string | false } {
  const [levels, { response }] = [onScale(model, model.levels), model];
  const tops = scaleSets(model, 12, 9).sets.map((set) => set[set.length - 1]);
  const title = `${named(response)} at most`;
  const { values, channel } = coloured(
    "level",
    tops.map((k) => levels[k]),
    { title, width, ordered: true },
  );
  return {
    values,
    channel: { ...channel, legend: { ...(channel.legend as object), values: values.slice(0, -1) } },
    steps: tops.slice(0, -1),
    note: tops.length < levels.length && `${tops.length - 1} of ${levels.length - 1} thresholds are shown.`,
  };
}
