/** Builds a predictor from its expression. */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { PredictorSpec } from "../spec/spec.ts";
import { splitProducts } from "../spec/terms.ts";
import type { Block, Constrained } from "../transforms/block.ts";
import { joinConstrained, mapBlock } from "../transforms/block.ts";
import { logContrastPrior } from "./contrasts.ts";
import { groupsTerm } from "./group-effects.ts";
import type { Naming, Slot } from "./parameter.ts";
import { predictorName } from "./parameter.ts";
import { populationTerm } from "./population.ts";
import { smoothTerm } from "./smooth.ts";
import type { BlockContext, Scenario, Term, Working } from "./term.ts";
import { productOf, sideBySide, sumOf } from "./term.ts";

/** Each factor of a product is a predictor in its own right, with its own priors. */
const factorsOf = (spec: PredictorSpec, naming: Naming): LinearPredictor[] =>
  splitProducts(spec).factors.map(([wrapper, factor]) => replicated(factor, { ...naming, wrapper }, [naming.category]));

function asTerm({ slots, block, replay }: LinearPredictor): Term {
  return {
    slots,
    block: (context) =>
      mapBlock(block(context), (constrain, unit) => {
        const { parts, ...own } = constrain(unit);
        return { ...parts[0], ...own };
      }),
    replay: (values, rows, scenario) => replay(values, rows, scenario)[0],
  };
}

function predictorTerm(spec: PredictorSpec, naming: Naming): Term {
  switch (spec.kind) {
    case "sum":
      return sumOf(spec.operands.map((operand) => predictorTerm(operand, naming)));
    case "product":
      return productOf(factorsOf(spec, naming).map(asTerm));
    case "population":
      return populationTerm(spec, naming);
    case "smooth":
      return smoothTerm(spec, naming);
    case "groups":
      return groupsTerm(spec, naming);
  }
}

/** A predictor with coefficients of its own for each of some classes or steps. Priors on contrasts span them all. */
export function replicated(
  spec: PredictorSpec,
  naming: Naming,
  categories: readonly (string | undefined)[],
): LinearPredictor {
  const copies = categories.map((category) => predictorTerm(spec, { ...naming, category }));
  const all = sideBySide(copies);
  const factors = categories.flatMap((category) => factorsOf(spec, { ...naming, category }));
  const inFactors = new Set(factors.flatMap(({ slots }) => slots.map(({ name }) => name)));
  return {
    ...all,
    name: predictorName(naming),
    spec,
    factors,
    copies: copies.map(({ slots }) => slots.filter(({ name }) => !inFactors.has(name))),
    block: (context) =>
      mapBlock(all.block(context), (constrain, unit) => {
        const parts = constrain(() => unit);
        const { contrasts = [] } = context.priors.predictors[predictorName(naming)] ?? {};
        const joined = joinConstrained(parts);
        const coefficients = concat(parts.flatMap((part) => part.coefficients ?? []));
        return { ...joined, logPrior: add(joined.logPrior, logContrastPrior(contrasts, coefficients)), parts };
      }),
  };
}

export interface LinearPredictor {
  name: string;
  spec: PredictorSpec;
  slots: Slot[];
  /** Those of its products. */
  factors: LinearPredictor[];
  /** The slots of each class or step, without the factors'. */
  copies: (readonly Slot[])[];
  block(context: BlockContext): Block<Expr, Constrained & { parts: Working[] }>;
  replay(values: Expr, rows: Frame, scenario: Scenario): Expr[];
}
