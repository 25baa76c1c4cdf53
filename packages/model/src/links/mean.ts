/** Links between a linear predictor η and the mean of a numeric response. */

import { div, type Expr, exp, square, sub } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { CDF_LINK_NAMES, type CdfLinkName, LINKS } from "./index.ts";

export interface MeanLink {
  /** The mean μ and 1 − μ. Where they are exponentials, their logarithms simplify and stay exact. */
  inverse(eta: Expr): { mu: Expr; complement: Expr };
  /** η at a given mean. */
  at(mean: number): number;
  /** The change in η that counts as an effect of size 1, for a response with this mean and standard deviation. */
  unit(mean: number, sd: number): number;
}

const withComplement = (mu: Expr): { mu: Expr; complement: Expr } => ({ mu, complement: sub(1, mu) });

function probabilityLink(name: CdfLinkName): MeanLink {
  const { logCdf, logSurvival, quantile } = LINKS[name];
  return {
    inverse: (eta) => ({ mu: exp(logCdf(eta)), complement: exp(logSurvival(eta)) }),
    at: quantile,
    unit: () => 1,
  };
}

/** The link functions. Each family accepts some of them. */
export type LinkName = CdfLinkName | "identity" | "log" | "inverse" | "sqrt";

export const MEAN_LINKS: Record<LinkName, MeanLink> = {
  ...(Object.fromEntries(CDF_LINK_NAMES.map((name) => [name, probabilityLink(name)])) as Record<CdfLinkName, MeanLink>),
  identity: { inverse: withComplement, at: (mean) => mean, unit: (_, sd) => sd },
  log: { inverse: (eta) => withComplement(exp(eta)), at: portable.log, unit: () => 1 },
  inverse: {
    inverse: (eta) => withComplement(div(1, eta)),
    at: (mean) => 1 / mean,
    unit: (mean, sd) => sd / mean ** 2,
  },
  sqrt: {
    inverse: (eta) => withComplement(square(eta)),
    at: Math.sqrt,
    unit: (mean, sd) => sd / (2 * Math.sqrt(mean)),
  },
};
