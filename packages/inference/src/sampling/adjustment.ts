/**
 * What a fit does when a run falls short and the user has left the settings to it: it runs again with smaller steps, or
 * with more transitions between draws. The last run is kept whole, so no draw is ever picked for its value.
 */

import { counted } from "@ordinalia/errors";
import type { Joint } from "@ordinalia/model";
import { type CheckedRun, mixesSlowly } from "./convergence.ts";
import type { FitOptions, FitSettings } from "./options.ts";

export interface Adjustment {
  change: Partial<Pick<FitSettings, "targetAccept" | "thin">>;
  /** What was done, and why. */
  note: string;
}

const CAREFUL_TARGETS = [0.95, 0.99];
const MOST_THINNING = 16;
/** Aiming well above the least acceptable size makes a third run unlikely. */
const WANTED_ESS_A_CHAIN = 200;
/** No run is started that would visit more rows than this, over all its gradients: about a minute's work. */
const MOST_ROW_VISITS = 3e9;
/** A gradient's fixed cost, and each coordinate's, counted in rows. */
const OVERHEAD = { fixed: 200, coordinate: 4 };

export function nextAdjustment(run: CheckedRun, joint: Joint, given: FitOptions): Adjustment | undefined {
  const {
    divergences,
    targetAccept,
    thin = 1,
    draws,
    chains,
    gradients,
    modesDisagree,
    sampler,
    backend,
  } = run.diagnostics;
  if (given.tune !== undefined || modesDisagree || sampler === "laplace" || backend === "tfjs") return undefined;
  const work = gradients * (joint.events + OVERHEAD.fixed + OVERHEAD.coordinate * joint.dimension);

  const careful = CAREFUL_TARGETS.find((target) => target > targetAccept);
  if (divergences > 0 && careful && given.targetAccept === undefined && 2 * work < MOST_ROW_VISITS) {
    return {
      change: { targetAccept: careful },
      note: `After ${counted(divergences, "divergence")}, it ran again with targetAccept ${careful}.`,
    };
  }

  if (!mixesSlowly(run.warnings) || given.thin !== undefined || draws < 1000) return undefined;
  const wanted = Math.max(2, Math.ceil((WANTED_ESS_A_CHAIN * chains) / run.leastEss));
  const factor = Math.min(wanted, Math.floor(MOST_THINNING / thin), Math.floor(MOST_ROW_VISITS / work));
  if (factor < 2) return undefined;
  return {
    change: { thin: thin * factor },
    note: `The chains mixed slowly, so it ran again and kept one transition in ${thin * factor}.`,
  };
}
