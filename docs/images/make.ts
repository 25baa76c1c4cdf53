/** Draws the gallery of docs/plots.md. Run `npm run build && node docs/images/make.ts`. */

import { compare, comparisons, crossValidate, hypothesis, model, proportionalOdds, sbc } from "ordinalia";
import { attrition, diabetes, trolley } from "ordinalia/datasets";
import * as plot from "ordinalia/plots";

const bambi = { family: "cumulative", defaultPriors: "bambi" } as const;
const plain = await model("response ~ 0", trolley(), bambi).fit({ seed: 1 });
const m = model("response ~ 0 + action + intention + contact + action:intention + contact:intention", trolley(), bambi);
const [fit, prior] = [await m.fit({ seed: 1 }), await m.priorPredictive({ seed: 1 })];
const names = ["action", "intention", "contact"];

const stayers = attrition().filter((row) => row.Attrition === "No");
const tenure = await model("YearsAtCompany ~ TotalWorkingYears", stayers, { ...bambi, family: "sratio" }).fit({
  seed: 1,
});

const formula = "grade ~ scale(bmi) + scale(bp) + scale(s5)";
const grades = await model(formula, diabetes(), { family: "cumulative" }).mle();
const progression = await model("progression ~ bmi + bp", diabetes(), { family: "gaussian" }).fit({ seed: 1 });
const comparison = await crossValidate(
  diabetes(),
  {
    ordinal: { formula, family: "cumulative", estimate: "mle" },
    multinomial: { formula, family: "categorical", estimate: "mle" },
    regression: { formula, family: "gaussian", estimate: "mle" },
  },
  { folds: 5, seed: 1 },
);

const gradedBy = (terms: string) => model(`grade ~ ${terms}`, diabetes(), { family: "cumulative" }).fit({ seed: 1 });
const [small, medium, large] = await Promise.all(["bmi", "bmi + bp", "bmi + bp + s5"].map(gradedBy));
const roles = await model("YearsSinceLastPromotion ~ (1 | JobRole)", attrition(), { family: "cumulative" }).fit({
  seed: 1,
});

const few = Array.from({ length: 20 }, (_, i) => ({ y: i % 3, x: Math.sin(i), w: 1 + (i % 3) }));

const gallery = {
  "response-shares": plot.responseShares(m),
  "cumulative-log-odds": plot.cumulativeLogOdds(m),
  likert: plot.likert(m),
  forest: plot.forest(fit),
  posterior: plot.posterior(fit, { names }),
  priors: plot.priors(prior, { names }),
  "prior-posterior": plot.priorPosterior(fit, prior, { names }),
  trace: plot.trace(fit, { names }),
  rank: plot.rank(fit, { names }),
  pairs: plot.pairs(fit, { names }),
  energy: plot.energy(fit),
  "level-probabilities": plot.levelProbabilities(plain),
  "cumulative-probabilities": plot.cumulativeProbabilities(plain),
  "threshold-histograms": plot.thresholdHistograms(plain),
  "stopping-probabilities": plot.stoppingProbabilities(tenure, { at: { TotalWorkingYears: 0 } }),
  effect: plot.effect(grades, "bmi"),
  "effect-by": plot.effect(fit, "intention", { by: "contact" }),
  "effect-mean": plot.effect(progression, "bmi", { by: "bp" }),
  latent: plot.latent(grades, { scores: [-1, 1.5] }),
  "cumulative-curves": plot.cumulativeCurves(grades),
  "stacked-probabilities": plot.stackedProbabilities(grades),
  "predictive-check": plot.predictiveCheck(tenure),
  "predictive-check-by": plot.predictiveCheck(fit, { by: "contact" }),
  "predictive-check-numeric": plot.predictiveCheck(progression),
  calibration: plot.calibration(large),
  residuals: plot.residuals(large),
  "statistic-check": plot.statisticCheck(large),
  "pareto-k": plot.paretoK(large),
  compare: plot.compare(compare({ small, medium, large })),
  "prior-sensitivity": plot.priorSensitivity(large),
  effects: plot.effects(comparisons(large, { contrast: { bmi: [25, 30] } })),
  hypothesis: plot.hypothesis(hypothesis(large, "5 * bmi > 1", { rope: 0.1 })),
  "proportional-odds": plot.proportionalOdds(await proportionalOdds(large.model)),
  caterpillar: plot.caterpillar(roles),
  shrinkage: plot.shrinkage(roles),
  sbc: plot.sbc(await sbc(model("y ~ x", few, { family: "cumulative", weights: "w" }), { seed: 1 })),
  confusion: plot.confusion(comparison.confusionMatrix("ordinal")),
  "cross-validation": plot.crossValidation(comparison, { metrics: ["meanAbsoluteError", "quadraticKappa"] }),
};
for (const [name, each] of Object.entries(gallery))
  await each.save(new URL(`${name}.png`, import.meta.url), { scale: 1.25 });
