/** Turns a run's diagnostics into warnings, each with its remedy. */

import { counted, quote } from "@ordinalia/errors";
import type { Diagnostics } from "./diagnose.ts";
import type { Convergence } from "./diagnostics/summary.ts";

export interface SamplerWarning {
  code: "multiple-modes" | "divergences" | "tree-depth" | "low-ebfmi" | "high-r-hat" | "low-ess";
  message: string;
}

type Row = { name: string } & Convergence;

const LARGEST_R_HAT = 1.01;
const LEAST_ESS_A_CHAIN = 100;
const LEAST_EBFMI = 0.3;
/** A rare long trajectory costs nothing. */
const TOLERATED_DEPTH_SHARE = 0.01;

/** Rows for quantities that are constant by design should be left out, since draws that never move get a warning. */
export function samplerWarnings(diagnostics: Diagnostics, rows: readonly Row[]): SamplerWarning[] {
  return Object.entries(checks).flatMap(([code, check]) => {
    const message = check(diagnostics, rows);
    return message ? [{ code: code as SamplerWarning["code"], message }] : [];
  });
}

const checks: Record<SamplerWarning["code"], (run: Diagnostics, rows: readonly Row[]) => string | false> = {
  "multiple-modes": ({ modesDisagree }) =>
    modesDisagree &&
    "The optimiser found more than one mode. Chains seldom cross between modes, so the draws may weight them " +
      "wrongly. Look at each chain's draws, and tell the modes apart with priors or constraints.",

  divergences: ({ divergences, draws, chains, targetAccept }) =>
    divergences > 0 &&
    `${divergences} of ${counted(draws * chains, "draw")} diverged, so part of the posterior may have been missed. ` +
      (targetAccept < 0.99
        ? `Set targetAccept to ${targetAccept < 0.95 ? 0.95 : 0.99}; if they remain, tighten`
        : "Tighten") +
      " the priors or reparameterise the model.",

  "tree-depth": ({ treeDepthHits, draws, chains, maxTreeDepth }) =>
    treeDepthHits > TOLERATED_DEPTH_SHARE * draws * chains &&
    `${treeDepthHits} of ${counted(draws * chains, "draw")} reached the tree depth limit of ${maxTreeDepth}, which ` +
      "slows mixing. Raise maxTreeDepth, or look for parameters that the data and priors leave undetermined.",

  "low-ebfmi": ({ ebfmi }) => {
    const low = ebfmi.filter((value) => value < LEAST_EBFMI);
    return (
      low.length > 0 &&
      `E-BFMI is under ${LEAST_EBFMI} in ${counted(low.length, "chain")} (lowest ${Math.min(...low).toFixed(2)}), ` +
        "so the tails may be poorly explored. Use priors with lighter tails, or reparameterise scale parameters."
    );
  },

  "high-r-hat": (_, rows) => {
    const high = rows.filter(({ rHat }) => rHat > LARGEST_R_HAT);
    if (high.length === 0) return false;
    const worst = high.reduce((a, b) => (b.rHat > a.rHat ? b : a));
    return (
      `R-hat is above ${LARGEST_R_HAT} for ${counted(high.length, "parameter")} (highest ${worst.rHat.toFixed(3)}, ` +
      `for ${quote(worst.name)}), so the chains do not agree. Raise tune and draws; if it stays high, look for ` +
      "several modes or an unidentified parameter."
    );
  },

  "low-ess": ({ chains }, rows) => {
    const least = LEAST_ESS_A_CHAIN * chains;
    const size = ({ essBulk, essTail }: Row): number => Math.min(essBulk, essTail) || 0;
    const low = rows.filter((row) => size(row) < least);
    if (low.length === 0) return false;
    const worst = low.reduce((a, b) => (size(b) < size(a) ? b : a));
    const lowest = size(worst) > 0 ? `lowest ${Math.floor(size(worst))},` : "too few distinct draws to measure it";
    return (
      `The bulk or tail effective sample size is under ${least} for ${counted(low.length, "parameter")} (${lowest} ` +
      `for ${quote(worst.name)}), so means and intervals are imprecise. Raise draws.`
    );
  },
};
