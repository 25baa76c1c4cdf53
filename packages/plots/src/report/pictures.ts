/** The sections that are mostly pictures: the effects and the predictive check. */

import { disclosureOf, effectPredictors, gridOf } from "@ordinalia/analysis";
import { PROB_OPTION } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import { inProse } from "../drawing/text.ts";
import type { IntervalOptions } from "../parts/options.ts";
import { type Fitted, needFitted, setting } from "../parts/subject.ts";
import { labelledEffect, MOST_VALUES } from "../plots/effect.ts";
import { labelledLevelProbabilities } from "../plots/level-probabilities.ts";
import { labelledPredictiveCheck } from "../plots/predictive-check.ts";
import { paragraph, type Section } from "./markup.ts";
import { commonValues } from "./values.ts";

/** Two fit side by side on a desk, and one is still legible on a phone. */
const SIZE = { width: 340, height: 200 };
const MOST_PICTURES = 12;
const MOST_LEVELS = 12;

/** A picture of each predictor's effect, for up to 12 of them, with the others at typical values. */
export function effectsSection(fitted: Fitted, options?: IntervalOptions): Section {
  needFitted("effectsSection()", fitted);
  const { prob } = checkOptions("effectsSection()", PROB_OPTION, options);
  const { model } = fitted;
  const disclosure = disclosureOf(model);
  const names = effectPredictors(model);
  if (names.length === 0) {
    const pictures = model.levels.length > 0 ? [labelledLevelProbabilities(fitted, disclosure, { prob, ...SIZE })] : [];
    return { heading: "Effects", content: [paragraph("The model has no predictors to show."), ...pictures] };
  }
  const sweeps = names.map((name) => ({ name, ...commonValues(model, name, MOST_VALUES) }));
  const drawable = sweeps.filter(({ values, leftOut }) => leftOut === 0 || values.length > 1);
  const shown = drawable
    .filter(({ values, continuous }) => continuous || values.length <= MOST_LEVELS)
    .slice(0, MOST_PICTURES);
  const left = drawable.filter((sweep) => !shown.includes(sweep)).map(({ name }) => name);
  const partial = sweeps.filter(({ leftOut }) => leftOut > 0).map(({ name }) => name);
  const typical = [...gridOf(model, new Map()).held].map(([name, value]) =>
    setting(name, disclosure.value(name, value)),
  );
  const held = `The others are held at typical values, a number's median or a factor's commonest level: ${inProse(typical)}.`;
  return {
    heading: "Effects",
    content: [
      paragraph(
        `Each picture shows what the model expects as one predictor changes.${names.length > 1 ? ` ${held}` : ""}`,
      ),
      ...shown.map(({ name, values, leftOut }) =>
        labelledEffect(fitted, disclosure, name, {
          prob,
          ...SIZE,
          title: `Effect of ${name}`,
          ...(leftOut > 0 && { values }),
        }),
      ),
      left.length > 0 ? paragraph(`Not pictured, for lack of room: ${inProse(left)}.`, "note") : "",
      partial.length > 0
        ? paragraph(`Not pictured: the values of ${inProse(partial)} that one person or group alone holds.`, "note")
        : "",
    ],
  };
}

/** The observed responses against those that the model simulates. */
export function checkSection(fitted: Fitted): Section {
  needFitted("checkSection()", fitted);
  const text =
    "If the model describes the data well, data simulated from it look like the real data, and about nine dots in ten " +
    "lie inside the widest band. Agreement here does not show that the effects have the right form.";
  return {
    heading: "Predictive check",
    content: [
      paragraph(text),
      labelledPredictiveCheck(fitted, disclosureOf(fitted.model), { ...SIZE, height: 240, draws: 1000 }),
    ],
  };
}
