/** The sections that say what the model means on the response's own scale, and whether proportional odds holds. */

import type { Contrast, EffectRow } from "@ordinalia/analysis";
import {
  classicalProportionalOdds,
  comparisons,
  disclosureOf,
  effectPredictors,
  nothingToTest,
  outlineOf,
} from "@ordinalia/analysis";
import { formatEstimate, formatP, type Model, PROB_OPTION, PriorPredictive, scoresOf } from "@ordinalia/core";
import { checkOptions, counted, OrdinaliaError } from "@ordinalia/errors";
import { inProse, percent } from "../drawing/text.ts";
import { onScale } from "../parts/levels.ts";
import type { IntervalOptions } from "../parts/options.ts";
import { type Fitted, needFitted } from "../parts/subject.ts";
import { proportionalOdds } from "../plots/proportional-odds.ts";
import { list, paragraph, type Section, table } from "./markup.ts";
import { commonValues } from "./values.ts";

/** A report must stay quick. These bound the predictions that are averaged, and the refits' rows times slopes. */
const MOST = { predictions: 20_000_000, contrasts: 24, terms: 8, cells: 200_000, specific: 80 };
const FEWEST_DRAWS = 400;

const write = (value: number): string => formatEstimate(value).replace(/^-/, "−");
const skipped = (heading: string, text: string): Section => ({ heading, content: [paragraph(text, "note")] });

function readingOf(rows: readonly EffectRow[], response: string, interval: string): string {
  const named = (some: readonly EffectRow[]): string =>
    inProse(some.map(({ term, contrast }) => `${term} (${contrast})`));
  const [higher, lower] = [rows.filter((row) => row.lower > 0), rows.filter((row) => row.upper < 0)];
  const unclear = rows.filter((row) => !higher.includes(row) && !lower.includes(row));
  return [
    higher.length > 0 && `The model expects a higher ${response} with ${named(higher)}.`,
    lower.length > 0 &&
      `It expects a lower ${response} with ${named(lower)}.`.replace(/^It/, higher.length > 0 ? "It" : "The model"),
    unclear.length > 0 && `For ${named(unclear)} the ${interval} includes 0, which leaves the direction open.`,
    "These are associations: whether they are causes depends on how the data arose.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** 1, unless that would leave the data, as for a proportion, or be lost in it, as for an income. Then a power of ten. */
function stepAcross(values: readonly number[]): number {
  const span = Math.max(...values) - Math.min(...values);
  return span > 0 && (span < 2 || span > 1000) ? Number(`1e${Math.floor(Math.log10(span / 2))}`) : 1;
}

function averageEffectsSection(fitted: Fitted, prob: number): Section {
  const heading = "Average effects";
  const { model } = fitted;
  const { factors, hasMean, size } = outlineOf(model);
  const disclosure = disclosureOf(model);
  // A factor's levels are compared, as are a number's two values. Any other number rises by a step.
  const contrasts = effectPredictors(model).flatMap((name): [string, Contrast][] => {
    const { values, continuous, leftOut } = commonValues(model, name, 40);
    const hasStates = factors.has(name) || (!continuous && values.length + leftOut === 2);
    return hasStates ? (values.length > 1 ? [[name, values]] : []) : [[name, stepAcross(values as number[])]];
  });
  if (contrasts.length === 0)
    return skipped(heading, "Left out, since every comparison would be with one person or group.");
  const counts = contrasts.map(([, contrast]) => (Array.isArray(contrast) ? contrast.length : 2));
  const predicted = counts.reduce((a, b) => a + b);
  const isNominal = !hasMean;
  const rowCount = (predicted - counts.length) * (isNominal ? model.levels.length : 1);
  const draws = Math.floor(MOST.predictions / (predicted * size.distinctPredictors * Math.max(1, model.levels.length)));
  if (rowCount > MOST.contrasts || draws < FEWEST_DRAWS)
    return skipped(
      heading,
      `Left out, since it would take over ${MOST.contrasts} comparisons or 20 million predictions. comparisons() gives them.`,
    );

  const rows = comparisons(fitted, {
    contrast: Object.fromEntries(contrasts),
    type: isNominal ? "level" : "mean",
    // Given as scores, the levels have a mean even if an end is censored.
    scores: isNominal || model.levels.length === 0 ? undefined : scoresOf(onScale(model, model.levels)),
    prob,
    draws,
  });
  const interval = `${percent(prob)} interval`;
  const text = `${rows.about.measure}, when one predictor changes in every row and the others stay as they are. ${rows.about.rows}`;
  const lines = rows.map(({ term, contrast, level, estimate, lower, upper }) => [
    `${term}: ${contrast}${isNominal ? `, on ${disclosure.level(level ?? "")}` : ""}`,
    write(estimate),
    `${write(lower)} to ${write(upper)}`,
  ]);
  return {
    heading,
    content: [
      paragraph(text),
      table(["Change", "Difference", interval], lines),
      isNominal ? "" : paragraph(readingOf(rows, model.response, interval)),
      list(rows.warnings.filter(({ code }) => code === "thresholds-cross").map(({ message }) => message)),
    ],
  };
}

function proportionalOddsSection(model: Model, prob: number): Section {
  const isOdds = outlineOf(model).cutsLatent && model.link === "logit";
  const heading = isOdds ? "Does proportional odds hold?" : "Are the effects the same at every threshold?";
  const { parameters, levels } = model;
  if (parameters.some(({ role }) => role === "spread"))
    return skipped(
      heading,
      "Left out, since a model with group effects or smooths must be sampled again. proportionalOdds() does that.",
    );
  const slopes = parameters.filter(({ role }) => role === "slope");
  const specific = slopes.length * (levels.length - 1);
  const termCount = new Set(slopes.map(({ term }) => term)).size;
  if (
    termCount > MOST.terms ||
    specific > MOST.specific ||
    termCount * specific * outlineOf(model).size.distinctPredictors > MOST.cells
  ) {
    const limits = `${MOST.terms} terms, ${MOST.specific} slopes by threshold, or ${counted(MOST.cells, "cell")} of their designs`;
    return skipped(
      heading,
      `Left out, since the refits would have over ${limits}. proportionalOdds() makes the tests.`,
    );
  }
  const result = classicalProportionalOdds(model, prob);
  const { name, text, level, hasAliases } = disclosureOf(model);
  for (const row of result.effects) Object.assign(row, { name: name(row.name), threshold: level(row.threshold) });
  // The reason that a test could not be made is a refit's refusal, which may quote any label.
  const notes = result.notes.map((note) =>
    text(hasAliases ? note.replace(/: .*/s, ". proportionalOdds() says why.") : note),
  );
  const lines = result.map(({ term, df, likelihoodRatio, likelihoodRatioP, brant, brantP }) => [
    name(term),
    String(df),
    ...[write(brant), formatP(brantP), write(likelihoodRatio), formatP(likelihoodRatioP)],
  ]);
  return {
    heading,
    content: [
      paragraph(
        `The model assumes that each term below has the same effect at every threshold. ${text(result.reading)}`,
      ),
      table(["Term", "df", "Brant", "p", "Likelihood ratio", "p"], lines),
      ...notes.map((note) => paragraph(note, "note")),
      result.effects.length > 0 ? proportionalOdds(result, { width: 180, height: 120 }) : "",
    ],
  };
}

/** Average effects, and the tests of proportional odds, where they apply. A model too large for one gets a note. */
export function explainingSections(fitted: Fitted, options?: IntervalOptions): Section[] {
  needFitted("explainingSections()", fitted);
  const { prob } = checkOptions("explainingSections()", PROB_OPTION, options);
  const { model } = fitted;
  if ((fitted as object) instanceof PriorPredictive || effectPredictors(model).length === 0) return [];
  let average: Section;
  try {
    average = averageEffectsSection(fitted, prob);
  } catch (error) {
    // A step may take a predictor out of a transform's range. The message would quote a row, which a report never does.
    if (!(error instanceof OrdinaliaError)) throw error;
    average = skipped(
      "Average effects",
      "Left out, since some predictor cannot rise by a step in every row. comparisons() takes other steps.",
    );
  }
  return [average, ...(nothingToTest(model) ? [] : [proportionalOddsSection(model, prob)])];
}
