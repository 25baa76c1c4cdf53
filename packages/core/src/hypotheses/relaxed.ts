/** A model with some of its terms moved into `cs()`, so that they have a slope for each threshold. */

import { backticked, type ResolvedFormula, sourceOf } from "@ordinalia/formula";
import { Model } from "../model.ts";
import type { Prior } from "../priors/prior.ts";
import { plan, prepare } from "../structure/preparation.ts";
import type { LearnedFormula } from "../terms/predictor.ts";

/** A term with one slope for all thresholds. */
export interface SharedTerm {
  name: string;
  columns: readonly string[];
  /** As a formula would write it. */
  source: string;
}

/** The terms that could have a slope for each threshold. Smooths and fixed slopes could not. */
export function sharedTerms({ preparation, parameters }: Model): SharedTerm[] {
  const { terms, text, smooths } = preparation.resolved.get("mu") as ResolvedFormula;
  const fixed = new Set(parameters.filter((parameter) => parameter.fixed).map(({ name }) => name));
  return (preparation.learned.get("mu") as LearnedFormula).columns.written.terms
    .map(({ name, columns }, t) => ({
      name,
      columns,
      source: terms[t].map((node) => (node.kind === "name" ? backticked(node.name) : sourceOf(node, text))).join(":"),
    }))
    .filter(
      ({ name, columns }) =>
        !smooths.some((smooth) => smooth.name === name) && !columns.some((column) => fixed.has(column)),
    );
}

/** Every prior that the user gave, by the name that its parameter has once `moved` are inside `cs()`. */
function movedPriors({ preparation, parameters }: Model, moved: readonly SharedTerm[]): Record<string, Prior> {
  const given = preparation.settings.priors;
  const squeezed = (name: string): string => name.replace(/[\s`]/g, "").split(":").sort().join(":");
  const keys = new Set(Object.keys(given).map(squeezed));
  const priors = new Map(Object.entries(given));
  for (const { name, columns } of moved) {
    const own = new Set([name, ...columns].map(squeezed));
    for (const key of priors.keys()) if (own.has(squeezed(key))) priors.delete(key);
    for (const { name: column, prior } of parameters.filter((parameter) => columns.includes(parameter.name)))
      if (prior && [name, column, "slopes"].some((key) => keys.has(squeezed(key)))) priors.set(`cs(${column})`, prior);
  }
  const left = parameters.filter(
    ({ role, models, term }) => role === "slope" && models === "mu" && !term.startsWith("cs("),
  );
  if (left.length === moved.flatMap(({ columns }) => columns).length) priors.delete("slopes");
  return Object.fromEntries(priors);
}

export function relaxed(model: Model, moved: readonly SharedTerm[]): Model {
  const { formulas, frame, settings, levels, rowLabels } = model.preparation;
  const sources = moved.map(({ source }) => source);
  const formula = `${formulas[0]} - ${sources.join(" - ")} + cs(${sources.join(" + ")})`;
  const options = { ...settings, priors: movedPriors(model, moved) };
  return new Model(
    prepare(plan([formula, ...formulas.slice(1)], [...frame.columns.keys()], options, rowLabels), frame, levels),
  );
}
