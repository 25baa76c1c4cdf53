/** The short way to define a family for a numeric response: by a density of one value. Users define theirs so too. */

import type { Expr } from "@ordinalia/autodiff";
import { broadcast, gather, toExpr } from "@ordinalia/autodiff";
import type { Random } from "@ordinalia/samplers";
import type { LinkName } from "../links/mean.ts";
import { MEAN_LINKS } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";
import type { Events, Family, Likelihood, Moments, PredictedParameter, State, Support } from "./family.ts";

/** A parameter besides the mean. A second formula can model it. */
export interface NumericParameter {
  /** What a formula models, and so where it may lie. Default `"log"`, for a positive parameter. */
  link?: "log" | "logit" | "identity";
  /** Its default prior. */
  prior(response: Moments): Prior;
  /** A plausible value, from which to start. Default 1, or 0.5 under the logit. */
  typical?(response: Moments): number;
  /** The name of the family that this one becomes as the parameter grows without end, if there is one. */
  limit?: string;
}

/** `mu` is the inverse link of the linear predictor. `trials` is 1 unless the response is `p(successes, trials)`. */
export type FamilyValues<Names extends string, Value> = Record<Names | "mu" | "trials", Value>;

/**
 * @example
 * const exponential: Family = {
 *   name: "exponential",
 *   support: "positive",
 *   links: ["log"],
 *   logDensity: (y, { mu }) => neg(add(log(mu), div(y, mu))),
 *   simulate: (random, { mu }) => -mu * Math.log(random.uniform()),
 * };
 */
export interface NumericFamily<Names extends string = string> {
  name: string;
  /** The values that the response may take. A proportion is strictly between 0 and 1. */
  support: Support;
  /** The links that it accepts. The first is the default. */
  links: readonly LinkName[];
  parameters?: Record<Names, NumericParameter>;
  /** Written in the operations of `ordinalia/ops`. `complement` is 1 − mu, exact even when mu is near 1. */
  logDensity(y: Expr, values: FamilyValues<Names | "complement", Expr>): Expr;
  /** The response's expectation, if that is not `mu`. */
  mean?(values: FamilyValues<Names, Expr>): Expr;
  simulate(random: Random, values: FamilyValues<Names, number>): number;
}

/** What only the built-in families say of themselves. */
type Extras = Pick<Family, "latentVariance" | "multimodal" | "odds"> & Pick<PredictedParameter, "bambi">;

export function numericFamily<Names extends string>(
  given: NumericFamily<Names>,
  { bambi, ...extras }: Extras = {},
): Family {
  const { name, support, links } = given;
  const others = Object.entries<NumericParameter>(given.parameters ?? {}).map(([key, { link = "log", ...own }]) => {
    const [typical, unit] = link === "logit" ? [0.5, 1] : [1, 0.5];
    return [key, { shape: "one", link, intercept: true, unit, typical: () => typical, ...own }] as const;
  });
  /** The parameters on their own scales, at the given rows or else at all. */
  const valuesAt = ({ predictors }: State, { link }: Likelihood, events?: Events) => {
    const at = (key: string): Expr => (events ? gather(predictors[key], events.rows) : predictors[key]);
    return {
      ...Object.fromEntries(others.map(([key, own]) => [key, MEAN_LINKS[own.link].inverse(at(key)).mu])),
      ...MEAN_LINKS[link].inverse(at("mu")),
      trials: toExpr(events?.trials ?? 1),
    } as FamilyValues<Names | "complement", Expr>;
  };
  return {
    ...extras,
    name,
    support,
    links,
    parameters: {
      mu: { shape: "one", intercept: true, bambi: support === "successes" ? "binary" : bambi },
      ...Object.fromEntries(others),
    },
    logProbability: (events, state, likelihood) =>
      broadcast(given.logDensity(toExpr(events.values), valuesAt(state, likelihood, events)), events.rows.length),
    mean(state, likelihood) {
      const values = valuesAt(state, likelihood);
      return given.mean?.(values) ?? values.mu;
    },
    simulator(state, likelihood) {
      const names = ["mu", ...others.map(([key]) => key)] as Names[];
      const [symbols, values] = [valuesAt(state, likelihood), { mu: 0, trials: 1 } as FamilyValues<Names, number>];
      return {
        inputs: names.map((key) => broadcast(symbols[key], state.rowCount)),
        draw(random, inputs, row, trials) {
          for (let k = 0; k < names.length; k++) values[names[k]] = inputs[k][row];
          values.trials = trials;
          return given.simulate(random, values);
        },
      };
    },
  };
}
