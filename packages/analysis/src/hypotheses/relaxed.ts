/** A model with some of its terms moved into `cs()`, so that they have a slope for each threshold. */

import { Model } from "@ordinalia/core";
import { backticked, type ResolvedFormula, sourceOf } from "@ordinalia/formula";
import type { Prior } from "@ordinalia/model";
import { plan, populationOf, specify } from "@ordinalia/model";

/** A term with one slope for all thresholds. */
export interface SharedTerm {
  name: string;
  columns: readonly string[];
  /** As a formula would write it. */
  source: string;
}

/** The terms that could have a slope for each threshold. Smooths and fixed slopes could not. */
export function sharedTerms({ call, responseSpec, parameters }: Model): SharedTerm[] {
  const { terms, text, smooths } = plan(call.formulas, call.columnNames, call.options, call.rowLabels).resolved.get(
    "mu",
  ) as ResolvedFormula;
  const fixed = new Set(parameters.filter((parameter) => parameter.fixed).map(({ name }) => name));
  return populationOf(responseSpec.predictors.mu)
    .columns.written.terms.map(({ name, columns }, t) => ({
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
function movedPriors({ call, parameters }: Model, moved: readonly SharedTerm[]): Record<string, Prior> {
  const given = call.options.priors;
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
  const { formulas, columnNames, rowLabels, options } = model.call;
  const sources = moved.map(({ source }) => source);
  const formula = `${formulas[0]} - ${sources.join(" - ")} + cs(${sources.join(" + ")})`;
  const planned = plan(
    [formula, ...formulas.slice(1)],
    columnNames,
    { ...options, priors: movedPriors(model, moved) },
    rowLabels,
  );
  return new Model(specify(planned, model.training.frame, { known: model.responseSpec }));
}
