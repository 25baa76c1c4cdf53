/** Finds the prior that the user gave each parameter, and checks that it is of a kind that the parameter takes. */

import { quote } from "@ordinalia/errors";
import type { Component } from "../parameters/component.ts";
import type { ThresholdSet } from "../parameters/threshold-set.ts";
import { dirichlet } from "../priors/builders.ts";
import { GivenPriors } from "../priors/given.ts";
import type { Prior } from "../priors/prior.ts";
import { describePrior, joinPriors, refusePrior } from "../priors/prior.ts";
import type { Slot } from "../terms/parameter.ts";

function checkThresholds(set: ThresholdSet, ordered: boolean): void {
  if (ordered && set.free.length === set.slots.length) return;
  refusePrior(
    "The induced Dirichlet is for a cumulative model's flexible thresholds. Give these a prior such as studentT(3, 0, 2.5).",
  );
}

/** Shares sum to 1, and scores rise to 1. */
function checkSimplex(slots: readonly Slot[], priors: readonly Prior[], areScores: boolean): void {
  const areAll = (distribution: string): boolean => priors.every((prior) => prior.distribution === distribution);
  const shares = priors.map(({ args }, k) => Number(args[0]) - (areScores ? Number(priors[k - 1]?.args[0] ?? 0) : 0));
  const isFixed =
    areAll("constant") && shares.every((share) => share >= 0) && Math.abs(shares.reduce((a, b) => a + b) - 1) < 1e-9;
  if (areAll("dirichlet") || isFixed) return;
  refusePrior(
    `${quote(slots[0].term)} takes a prior such as dirichlet(1), or constants that ${areScores ? "rise" : "sum"} to 1, not ${describePrior(joinPriors(priors) ?? priors[0])}.`,
  );
}

/** By the names of the parameters. A prior that names none is refused. */
export function findGiven(
  components: readonly Component[],
  priors: Readonly<Record<string, Prior>>,
): Map<string, Prior> {
  const [given, found] = [new GivenPriors(priors), new Map<string, Prior>()];
  for (const { slots: all, sets, declared } of components) {
    const lists = Map.groupBy(
      all.filter(({ keys }) => keys),
      (slot) => slot.list ?? slot,
    );
    for (const slots of lists.values()) {
      const [{ term, role, wider }] = slots;
      const whole = role === "threshold" ? given.named(term) : undefined;
      const isJoint = whole?.distribution === "inducedDirichlet";
      if (isJoint) checkThresholds((sets as ThresholdSet[])[0], "ordered" in declared && declared.ordered);
      const each = isJoint
        ? slots.map(() => whole)
        : given.forTerm(
            term,
            slots.map(({ keys = [] }) => keys),
            wider,
          );
      if (role === "share")
        checkSimplex(
          slots,
          each.map((prior) => prior ?? dirichlet(1)),
          declared.shape === "level",
        );
      for (const [k, prior] of each.entries()) if (prior) found.set(slots[k].name, prior);
    }
  }
  given.checkAllUsed();
  return found;
}
