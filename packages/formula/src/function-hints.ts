/** What to say about a function that formulas do not have. A wrong hint would run, and fit another model. */

import { isSlip, quote } from "@ordinalia/errors";
import { NUMERIC_FUNCTIONS, TERM_FUNCTIONS } from "./functions.ts";

/** Functions of R, rms, mgcv, brms, survival, patsy and NumPy, with what does their work here. */
const EQUIVALENTS: [names: string[], hint: string][] = [
  [["factor", "as.factor", "as_factor", "catg", "i"], 'Did you mean "C"?'],
  [["relevel", "fct_relevel"], 'To choose a reference level, write C(x, "b").'],
  [["ordered", "as.ordered"], "For an ordered predictor, write mo(x), or C(x, Poly) for R's contrasts."],
  [["rcs", "rcspline.eval"], "A restricted cubic spline with k knots is ns(x, df = k - 1)."],
  [["cr", "nsk", "naturalSpline"], "A natural cubic spline is ns(x, df = 3)."],
  [["lsp", "lspline"], "A linear spline is bs(x, knots = [30, 50], degree = 1)."],
  [["bSpline"], "A B-spline is bs(x, df = 5)."],
  [["pspline", "pb", "lo"], "For a curve whose wiggliness is estimated, write s(x)."],
  [["pol"], "For the powers of x, write poly(x, 2, raw = true)."],
  [["mi"], 'Missing values are not imputed. Write the column alone, and fill them in or set missing: "drop".'],
  [["monotonic", "mono"], "A monotonic predictor is mo(x)."],
  [["cse"], "Category-specific effects are cs(x)."],
  [["strata", "strat"], 'For a set of thresholds in each stratum, use the option "thresholdsBy".'],
  [["frailty"], "For an effect of each group, write (1 | g)."],
  [
    ["Surv", "censored"],
    "Write a censored response as atLeast(y, condition), atMost(y, condition) or between(lowest, highest).",
  ],
  [["cbind", "prop", "proportion"], "Write a binomial response as p(successes, trials)."],
  [["weighted"], 'For rows that count several times, use the option "weights".'],
  [["interaction"], "An interaction is a:b."],
  [["standardize", "standardise", "zscore"], "To standardise, write scale(x)."],
  [["ln"], "The natural logarithm is log(x)."],
  [["pow", "power"], "A power is I(x^2)."],
  [["ifelse"], "A condition is I(x > 0), which counts as 0 or 1 in arithmetic."],
  [["Q"], "Put an odd name in backticks."],
];

export function functionHint(name: string): string {
  const bare = name.replace(/^(?:np|numpy|math|Math)\./, "");
  const equivalent = EQUIVALENTS.find(([names]) => names.includes(bare));
  if (equivalent) return equivalent[1];
  const known = [...NUMERIC_FUNCTIONS, ...TERM_FUNCTIONS.keys()];
  const meant = known.includes(bare) ? [bare] : known.filter((each) => isSlip(bare, each));
  return meant.length === 1 ? `Did you mean ${quote(meant[0])}?` : `The functions are ${known.join(", ")}.`;
}
