/**
 * The priors that users build. An argument is one number, or a list with one for each parameter of the term.
 *
 * @example
 * model("rating ~ temp", wine, { family: "cumulative", priors: { temp: normal(0, 1), threshold: normal([-3, -1, 1, 3], 2) } });
 */

import { type PriorArgument as Arg, makePrior, type Prior } from "./prior.ts";

/** Normal, by its mean and standard deviation. */
export const normal = (mu: Arg, sigma: Arg): Prior => makePrior("normal", [mu, sigma]);
/** Student t, by its degrees of freedom, location and scale. */
export const studentT = (nu: Arg, mu: Arg, sigma: Arg): Prior => makePrior("studentT", [nu, mu, sigma]);
/** Cauchy, by its location and scale. */
export const cauchy = (mu: Arg, sigma: Arg): Prior => makePrior("cauchy", [mu, sigma]);
/** Laplace (double exponential), by its location and scale. */
export const laplace = (mu: Arg, sigma: Arg): Prior => makePrior("laplace", [mu, sigma]);
/** The positive half of Normal(0, sigma). */
export const halfNormal = (sigma: Arg): Prior => makePrior("halfNormal", [sigma]);
/** The positive half of StudentT(nu, 0, sigma). */
export const halfStudentT = (nu: Arg, sigma: Arg): Prior => makePrior("halfStudentT", [nu, sigma]);
/** The positive half of Cauchy(0, sigma). */
export const halfCauchy = (sigma: Arg): Prior => makePrior("halfCauchy", [sigma]);
/** The positive half of Laplace(0, sigma). */
export const halfLaplace = (sigma: Arg): Prior => makePrior("halfLaplace", [sigma]);
/** Exponential, with mean 1/rate. */
export const exponential = (rate: Arg): Prior => makePrior("exponential", [rate]);
/** Gamma, with mean shape/rate. */
export const gamma = (shape: Arg, rate: Arg): Prior => makePrior("gamma", [shape, rate]);
/** The exponential of Normal(mu, sigma). */
export const lognormal = (mu: Arg, sigma: Arg): Prior => makePrior("lognormal", [mu, sigma]);
/** Uniform between two bounds. */
export const uniform = (lower: Arg, upper: Arg): Prior => makePrior("uniform", [lower, upper]);
/** No information. It is improper, so the data must determine the parameter, and it has no prior draws. */
export const flat = (): Prior => makePrior("flat", []);
/** Fixes a parameter, on the scale on which it is reported. */
export const constant = (value: Arg): Prior => makePrior("constant", [value]);
/**
 * The regularised horseshoe, for many slopes of which few matter. Both scales are effects of one standard deviation
 * of a column. Defaults: a global scale of 0.1, and a Student t slab of scale 2.5 with 4 degrees of freedom.
 */
export const horseshoe = (globalScale?: number, slabScale?: number, slabDf?: number): Prior =>
  makePrior("horseshoe", [globalScale, slabScale, slabDf]);
/** For ordered thresholds: a Dirichlet prior on the levels' probabilities. A list has one value for each level. */
export const inducedDirichlet = (concentration: Arg): Prior => makePrior("inducedDirichlet", [concentration]);
/** For the shares of a monotonic effect's steps. */
export const dirichlet = (concentration: Arg): Prior => makePrior("dirichlet", [concentration]);
/** For the correlations of group effects: 1 is uniform over correlation matrices, and more favours zeros. */
export const lkj = (eta: number): Prior => makePrior("lkj", [eta]);
