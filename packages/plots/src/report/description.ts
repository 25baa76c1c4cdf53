/** The sections that say what was assumed: the model and its priors. */

import { disclosureOf } from "@ordinalia/analysis";
import { Estimate } from "@ordinalia/core";
import { type Fitted, needFitted } from "../parts/subject.ts";
import { facts, list, paragraph, type Section } from "./markup.ts";

const ALIASES =
  "A value or label that one person or group alone holds is not written on this page. " +
  "It goes by its place among the levels: #1 is the first.";

/** The formula, family, link, levels and number of observations. */
export function modelSection(fitted: Fitted): Section {
  needFitted("modelSection()", fitted);
  const { model } = fitted;
  const disclosure = disclosureOf(model);
  const { text, hasAliases } = disclosure;
  const content = [
    facts(disclosure.facts().map(([name, fact], k) => [name, k < model.formulas.length ? text(fact) : fact])),
    list(model.warnings.map(({ message }) => text(message))),
    hasAliases ? paragraph(ALIASES, "note") : "",
  ];
  return { heading: "Model", content };
}

/** Every prior, and where it applies. */
export function priorsSection(fitted: Fitted): Section {
  needFitted("priorsSection()", fitted);
  if (fitted instanceof Estimate && fitted.method === "mle")
    return { heading: "Priors", content: [paragraph("None: maximum likelihood uses the data alone.")] };
  const entries = disclosureOf(fitted.model)
    .priors()
    .map(({ name, prior, note }) => [name, note ? `${prior}, ${note}` : prior] as const);
  return {
    heading: "Priors",
    content: [paragraph("What was assumed about each parameter before the data were seen."), facts(entries)],
  };
}
