/** One set of thresholds. */

import type { Expr } from "@ordinalia/autodiff";
import { add, broadcast, div, gather, ifLess, mul, sub, sum, toExpr } from "@ordinalia/autodiff";
import { quote } from "@ordinalia/errors";
import type { Likelihood, StepParameter } from "../families/family.ts";
import { cdfOf, scaleOf } from "../families/likelihood.ts";
import { pick } from "../indexing/indices.ts";
import type { Link } from "../links/link.ts";
import { flat } from "../priors/builders.ts";
import { priorsOfEach, refusePrior } from "../priors/prior.ts";
import { fitMarginal } from "../spec/counts.ts";
import type { ThresholdsSpec } from "../spec/spec.ts";
import type { Slot } from "../terms/parameter.ts";
import { identify, stepLabels } from "../terms/parameter.ts";
import type { BlockContext } from "../terms/term.ts";
import { memberOf } from "../terms/term.ts";
import type { Block, Constrained } from "../transforms/block.ts";
import { mapBlock } from "../transforms/block.ts";
import type { Member } from "../transforms/independent.ts";
import { independentBlock, logPriorOf } from "../transforms/independent.ts";
import { logInducedDirichlet } from "../transforms/induced-dirichlet.ts";
import type { Guess, Ordered, Placement } from "../transforms/ordered.ts";
import { differences, orderedBlock } from "../transforms/ordered.ts";
import { spacingOf } from "../transforms/spacing.ts";
import type { ResponseContext } from "./response-context.ts";

/** The main predictor's working frame, as `Working` describes it. */
interface WorkingFrame {
  /** One for each threshold, or one for all. */
  shift: Expr;
  unit: Expr;
  /** What each working gap must exceed to stay positive in every row, when effects differ by threshold. */
  leastGaps?: Expr | undefined;
}

interface WorkingThresholds extends Constrained {
  working: Expr;
  gaps: Expr;
}

export interface ThresholdSet {
  slots: readonly Slot[];
  /** Which of them are free. The others follow from those. */
  free: Int32Array;
  /** `counts` are the observations of each of its levels. */
  block(context: BlockContext, counts: Float64Array): Block<WorkingFrame, WorkingThresholds>;
}

function fixedInOrder(members: readonly Member[]): void {
  const values = members.map(({ prior }) => prior.args[0] as number);
  const k = values.findIndex((value, at) => at > 0 && value <= values[at - 1]);
  if (k < 0) return;
  refusePrior(
    `Cumulative thresholds must increase, but ${quote(members[k].name)} is fixed at ${values[k]}, after ${values[k - 1]}.`,
  );
}

function freeBlock(
  members: readonly Member[],
  { ordered, link, seeksMode }: { ordered: boolean; link: Link; seeksMode: boolean },
  guess: Omit<Guess, "concentrations">,
): Block<Placement, Ordered> {
  const priors = members.map(({ prior }) => prior);
  if (priors[0].distribution === "inducedDirichlet") {
    const alphas = priorsOfEach(priors[0], members.length + 1, "threshold").map(({ args }) => args[0] as number);
    const concentrations = Float64Array.from(alphas.slice(1, -1));
    // A concentration under 1 makes the density infinite where a gap closes, which would drag a mode's whole scale
    // down, slopes and all. So the mode is taken in the logarithms of such gaps.
    const poles = concentrations.map((alpha) => Number(seeksMode && alpha < 1));
    const unbounded = members.map((member) => ({ ...member, prior: flat() }));
    return orderedBlock(unbounded, { ...guess, concentrations }, (values, gaps, logGaps) =>
      add(logInducedDirichlet(alphas, link, values, gaps, logGaps), sum(mul(poles, logGaps))),
    );
  }
  if (ordered && priors.some(({ distribution }) => distribution !== "constant"))
    return orderedBlock(members, { ...guess, concentrations: guess.counts.map(() => 1) }, (values) =>
      logPriorOf(priors, values),
    );

  if (ordered) fixedInOrder(members);
  const independent = independentBlock(members);
  return {
    dimension: independent.dimension,
    constrain(coordinates, { shift }) {
      const result = independent.constrain(coordinates, add(guess.values, shift));
      const band = { kind: "tridiagonal" as const, coordinates, pull: () => (change: Expr) => change };
      return { ...result, gaps: differences(result.values), sparsity: [band] };
    },
  };
}

export function thresholdSet(
  { ordered, marginal }: StepParameter,
  { response, likelihood, prefix }: ResponseContext,
  set: number,
): ThresholdSet {
  const { spacing, sets } = response.thresholds as ThresholdsSpec;
  const [{ group, levels }, scale] = [sets[set], (scaleOf(likelihood) as Likelihood).levels];
  const steps = stepLabels(levels.map((level) => scale[level]));
  const { free, expand } = spacingOf(spacing, steps.length);
  const [isFlexible, isFree, list] = [free.length === steps.length, new Set(free), {}];
  const slots = steps.map((step, k): Slot => {
    const label = group === undefined ? step : `${group}, ${step}`;
    const slot = identify({ prefix, models: "mu" }, "threshold", "threshold", `threshold[${label}]`, label);
    return { ...slot, list, keys: isFree.has(k) ? [slot.name, `${prefix}threshold[${step}]`] : undefined };
  });

  function block(context: BlockContext, counts: Float64Array): Block<WorkingFrame, WorkingThresholds> {
    const own = Array.from(free, (k) => slots[k]);
    const atZero = own.some((slot) => context.priorOf(slot).on === "reported");
    const inner = freeBlock(
      own.map((slot) => memberOf(slot, context)),
      { ordered, link: cdfOf(likelihood), seeksMode: context.seeksMode },
      {
        values: pick(fitMarginal(marginal, counts, likelihood), free),
        counts: pick(counts, free.subarray(1)),
        areGammas: isFlexible && !context.seeksMode && context.information > 0,
      },
    );
    return mapBlock(inner, (constrain, frame) => {
      const { unit, leastGaps } = frame;
      const shift = broadcast(frame.shift, steps.length);
      // The prior is on the working thresholds, or on the reported ones: unit·(working + shift).
      const least = isFlexible && leastGaps && atZero ? mul(unit, add(leastGaps, differences(shift))) : leastGaps;
      const placement = {
        shift: atZero ? mul(unit, gather(shift, free)) : toExpr(0),
        leastGaps: isFlexible ? least : undefined,
      };
      const stated = constrain(placement);
      const values = expand(atZero ? stated.values : mul(unit, add(stated.values, gather(shift, free))));
      const exact = isFlexible && !atZero;
      const working = exact ? stated.values : sub(div(values, unit), shift);
      const gaps = exact
        ? stated.gaps
        : sub(div(isFlexible ? stated.gaps : differences(values), unit), differences(shift));
      // Where order is not already certain by construction, points that break it are rejected.
      const barrier = leastGaps ? sum(ifLess(gaps, leastGaps, -Infinity, 0)) : 0;
      const isTridiagonal = isFlexible && likelihood.family.levels?.dependsOn !== "all";
      const sparsity = isTridiagonal ? stated.sparsity : [];
      return {
        values,
        working,
        gaps,
        logPrior: add(stated.logPrior, barrier),
        logJacobian: stated.logJacobian,
        sparsity,
      };
    });
  }
  return { slots, free, block };
}
