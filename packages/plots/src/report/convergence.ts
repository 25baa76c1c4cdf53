/** A plain verdict on whether the computation worked. */

import { disclosureOf } from "@ordinalia/analysis";
import { Estimate, type Fit } from "@ordinalia/core";
import { counted } from "@ordinalia/errors";
import { type Fitted, needFitted } from "../parts/subject.ts";
import { facts, list, paragraph, type Section } from "./markup.ts";

function ofEstimate({ method, logLik, aic, bic }: Estimate): string[] {
  const what = method === "mle" ? "the maximum of the likelihood" : "the mode of the posterior";
  return [
    paragraph(`Converged: the search found ${what}.`, "good"),
    facts([
      ["Log likelihood", logLik.toFixed(3)],
      ["AIC", aic.toFixed(1)],
      ["BIC", bic.toFixed(1)],
    ]),
    paragraph("Intervals come from a normal approximation there, which is rough when the data are few.", "note"),
  ];
}

function chainFacts(fit: Fit): [string, string][] {
  const { chains, draws, sampler, seed, divergences, paretoK } = fit.diagnostics;
  if (sampler === "laplace")
    return [
      ["Draws", `${counted(chains * draws, "draw")} from a normal approximation, seed ${seed}`],
      ["Pareto k", `${paretoK?.toFixed(2)} (should be under 0.7)`],
    ];
  // The warnings judge the effects of single groups too, which a summary leaves out unless they are named.
  const rows = fit.summary({ names: fit.names }).filter(({ rHat }) => !Number.isNaN(rHat));
  const rHat = rows.reduce((most, row) => Math.max(most, row.rHat), 0);
  const ess = rows.reduce((least, row) => Math.min(least, row.essBulk, row.essTail), Infinity);
  const measured: [string, string][] = [
    ["Largest R-hat", `${rHat.toFixed(3)} (should be at most 1.01)`],
    ["Smallest effective sample", `${Math.floor(ess)} (should be at least ${100 * chains})`],
  ];
  return [
    ["Draws", `${counted(chains, "chain")} of ${counted(draws, "draw")} by ${sampler.toUpperCase()}, seed ${seed}`],
    ...(rows.length > 0 ? measured : []),
    ["Divergences", `${divergences} (should be 0)`],
  ];
}

function ofFit(fit: Fit): string[] {
  const ofDesign = new Set(fit.model.warnings.map(({ message }) => message));
  const { text } = disclosureOf(fit.model);
  const problems = fit.warnings
    .map(({ message }) => message)
    .filter((message) => !ofDesign.has(message))
    .map(text);
  const passed =
    fit.diagnostics.sampler === "laplace"
      ? "Approximate: the draws come from a normal approximation, which passed its check."
      : "Converged: the sampler passed all its checks, so the figures below are a reliable summary of this model.";
  const verdict =
    problems.length > 0
      ? paragraph(
          "Not reliable yet: the sampler failed a check. Do not use the figures below until that is fixed.",
          "bad",
        )
      : paragraph(passed, "good");
  return [verdict, list(problems), facts(chainFacts(fit)), list((fit.diagnostics.adjustments ?? []).map(text))];
}

/** Whether the sampler or the optimiser converged, in plain words, with the figures behind that. */
export function convergenceSection(fitted: Fitted): Section {
  needFitted("convergenceSection()", fitted);
  return { heading: "Convergence", content: fitted instanceof Estimate ? ofEstimate(fitted) : ofFit(fitted) };
}
