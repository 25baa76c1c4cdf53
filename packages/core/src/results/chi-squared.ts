/** The chi-squared distribution's upper tail, for tests. */

import { constant, lgamma, valuesOf } from "@ordinalia/autodiff";
import { LINKS } from "@ordinalia/model";

/** For whole degrees of freedom the tail is a finite sum: Q(a + 1, t) = Q(a, t) + tᵃe⁻ᵗ/Γ(a + 1), with t = x/2. */
export function chiSquaredTail(x: number, df: number): number {
  if (Number.isNaN(x) || x <= 0) return x <= 0 ? 1 : x;
  const t = x / 2;
  let tail = df % 2 === 1 ? 2 * Math.exp(valuesOf(LINKS.probit.logSurvival(constant(Math.sqrt(x))))[0]) : 0;
  for (let a = (df % 2) / 2; a < df / 2; a++) tail += Math.exp(a * Math.log(t) - t - valuesOf(lgamma(a + 1))[0]);
  return Math.min(1, tail);
}

export function formatP(p: number): string {
  if (Number.isNaN(p)) return "–";
  return p < 1e-4 ? "<0.0001" : p.toFixed(4);
}
