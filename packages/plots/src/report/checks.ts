/** The sections that test a fit: its calibration, its prediction of left-out rows, and its dependence on the priors. */

import { calibration, disclosureOf, loo, outlineOf, priorSensitivity } from "@ordinalia/analysis";
import { Fit, PriorPredictive } from "@ordinalia/core";
import { counted } from "@ordinalia/errors";
import { type Fitted, isOrdinal, needFitted } from "../parts/subject.ts";
import { calibration as calibrationPlot } from "../plots/calibration.ts";
import { priorSensitivity as sensitivityPlot } from "../plots/prior-sensitivity.ts";
import { facts, paragraph, type Section } from "./markup.ts";

/** Sizes past which a section would make the report slow. The last two are distinct observations, at 4,000 draws. */
const MOST = { predictions: 30_000, loo: 1000, sensitivity: 10_000 };
const MOST_PARAMETERS = 200;
const MANY_LEVELS = 10;

function leftOut(most: number, noun: string, call: string): string[] {
  const text = `Left out to keep the report quick, since the model has more than ${counted(most, noun)}.`;
  return [paragraph(`${text} Run ${call}, or the command "ordinalia check".`, "note")];
}

const drawCountOf = ({ diagnostics: { chains, draws } }: Fit): number => chains * draws;

function skipped(fit: Fit, most: number, call: string): string[] | undefined {
  const allowed = Math.floor(most * Math.min(1, 4000 / drawCountOf(fit)));
  const isSmall = outlineOf(fit.model).size.distinctObservations <= allowed;
  return isSmall ? undefined : leftOut(allowed, "distinct observation", call);
}

function calibrationContent(fitted: Fitted): Section["content"] {
  const { model } = fitted;
  const { distinctPredictors, rows } = outlineOf(model).size;
  const predictions = distinctPredictors * model.levels.length || rows;
  if (predictions > MOST.predictions) return leftOut(MOST.predictions, "prediction", "calibration(fit)");
  const bins = calibration(fitted, { cumulative: isOrdinal(model) && model.levels.length > MANY_LEVELS });
  const idea = "What a calibrated model gives a probability of 30% happens about 30% of the time.";
  const { level } = disclosureOf(model);
  for (const bin of bins) if (bin.level !== undefined) bin.level = level(bin.level);
  return [paragraph(`${idea} ${bins.reading}`), calibrationPlot(bins, { width: 280, height: 260 })];
}

function looContent(fit: Fit): Section["content"] {
  const { elpd, se, pLoo, paretoK, threshold } = loo(fit);
  const worst = paretoK.reduce((a, b) => Math.max(a, b));
  const idea =
    "The score estimates how well the model predicts each observation from all the others. " +
    "It means little alone: set it against another model of the same rows, where higher is better.";
  const doubt = "Some observations sway the fit too much for this estimate, so the score may be too high.";
  return [
    paragraph(idea),
    worst > threshold ? paragraph(doubt, "bad") : "",
    facts([
      ["Score (elpd)", `${elpd.toFixed(1).replace("-", "−")}, with a standard error of ${se.toFixed(1)}`],
      ["Effective parameters", pLoo.toFixed(1)],
      ["Largest Pareto k", `${worst.toFixed(2)} (should be under ${Number(threshold.toFixed(2))})`],
    ]),
  ];
}

function sensitivityContent(fit: Fit): Section["content"] {
  if (fit.model.parameters.filter(({ role }) => role !== "effect").length > MOST_PARAMETERS)
    return leftOut(MOST_PARAMETERS, "parameter", "priorSensitivity(fit)");
  const rows = priorSensitivity(fit);
  const { name, text } = disclosureOf(fit.model);
  for (const row of rows) row.name = name(row.name);
  const isRough = rows.warnings.some(({ code }) => code === "high-pareto-k");
  return [
    paragraph(
      `${text(rows.reading)}${isRough ? " There are too few draws for these figures to be more than rough." : ""}`,
    ),
    rows.some(({ diagnosis }) => diagnosis) ? sensitivityPlot(rows, { width: 260 }) : "",
  ];
}

const FEWEST_DRAWS = 100;

/** Those of the three that apply: an estimate has only its calibration, and draws from the prior have none. */
export function checkingSections(fitted: Fitted): Section[] {
  needFitted("checkingSections()", fitted);
  if (fitted instanceof PriorPredictive) return [];
  const sections = [{ heading: "Calibration", content: calibrationContent(fitted) }];
  if (!(fitted instanceof Fit) || drawCountOf(fitted) < FEWEST_DRAWS) return sections;
  sections.push({
    heading: "Prediction of new observations",
    content: skipped(fitted, MOST.loo, "loo(fit)") ?? looContent(fitted),
  });
  if (fitted.stats.length === 0) return sections;
  const content = skipped(fitted, MOST.sensitivity, "priorSensitivity(fit)") ?? sensitivityContent(fitted);
  return [...sections, { heading: "Sensitivity to the priors", content }];
}
