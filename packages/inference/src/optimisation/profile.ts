/**
 * Profile intervals: how far a reported value can go before the best fit with that value is significantly worse.
 *
 * A quadratic penalty pulls the value towards a target while everything is optimised. Wherever the value settles, the
 * other parameters are at their best for it, so that point lies exactly on the profile.
 */

import {
  compileValues,
  concat,
  gather,
  input,
  log,
  mul,
  slice,
  square,
  sub,
  sum,
  wasmDensity,
} from "@ordinalia/autodiff";
import type { Parameter } from "@ordinalia/model";
import { range } from "@ordinalia/model";
import type { Density } from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";
import type { Mode } from "./mode.ts";
import { ascendFinely } from "./newton.ts";

/** The penalty's weight, as a multiple of the log density's own curvature. */
const PENALTY_WEIGHT = 25;
const MOST_STEPS = 60;
const TOLERANCE = 1e-5;
const MOST_ASCENTS = 10;
/** An end beyond this many standard errors is reported as infinite. */
const FARTHEST = 1e6;
/** A positive parameter is pulled on the log scale, and an end this far from it there is reported as 0 or infinite. */
const FARTHEST_LOG = 20;
/** Stands in for the standard error of a share at the edge of its range. */
const EDGE_WIDTH = 0.02;

/** `pull` and `moved` are in standard errors, and `root` is that of the deviance. */
type ProfilePoint = Record<"pull" | "moved" | "value" | "root", number>;

/** The secant method on the root of the deviance, which is nearly linear in the pull, kept within a bracket. */
function findEnd(pullTo: (pull: number) => ProfilePoint, wanted: number, farthest: number): number | undefined {
  let [before, now] = [{ pull: 0, moved: 0, root: 0 }, pullTo(wanted)];
  let [short, long] = [0, Infinity];
  for (let step = 0; step < MOST_STEPS && short < long * (1 - 1e-7); step++) {
    if (Math.abs(now.root - wanted) < TOLERANCE) return now.value;
    if (now.root < wanted) short = now.pull;
    else long = now.pull;
    const isOpen = long === Infinity;
    // A value that the penalty no longer moves is at the end of its range.
    if (isOpen && Math.abs(now.moved - before.moved) < 1e-6 * (now.pull - before.pull)) return now.value;
    if (isOpen && Math.abs(now.moved) > farthest) return Infinity;
    const secant = now.pull + ((wanted - now.root) * (now.pull - before.pull)) / (now.root - before.root);
    const limit = isOpen ? Math.min(3 * short, short + farthest / 3) : long;
    const fallback = isOpen ? limit : (short + long) / 2;
    [before, now] = [now, pullTo(secant > short && secant < limit ? secant : fallback)];
  }
  return Math.abs(now.root - wanted) < 100 * TOLERANCE ? now.value : undefined;
}

/** A function that gives the end of value `k`'s interval at which the signed root of the deviance is `root`. */
export function profiler(
  target: Target,
  parameters: readonly Parameter[],
  mode: Mode,
): (k: number, estimate: number, se: number, root: number) => number {
  const { dimension, values, logDensity } = target;
  const positive = range(values.size).filter((k) => parameters[k].link === "log");
  const pullable = concat([values, log(gather(values, positive))]);
  // The penalty is the kernel's second input: a weight for each value that it may pull, then where it pulls to.
  const penalty = new Float64Array(pullable.size + 1);
  const given = input(penalty.length, 1);
  const violation = sub(sum(mul(slice(given, 0, pullable.size), pullable)), slice(given, pullable.size, 1));
  const { kernel } = wasmDensity(sub(logDensity, mul(PENALTY_WEIGHT / 2, square(violation))), dimension);
  const penalised: Density = {
    dimension,
    logDensity: (position, gradient) => kernel.valueAndGradient(position, gradient),
  };
  const reporter = compileValues([values]);
  const gradient = new Float64Array(dimension);

  const settle = (from: Float64Array): Float64Array => {
    kernel.run(from, penalty);
    let [centre, height] = [from, -Infinity];
    for (let ascent = 0; ascent < MOST_ASCENTS; ascent++) {
      centre = ascendFinely(penalised, { kind: "dense", centre, factor: mode.factor }).position ?? centre;
      const reached = penalised.logDensity(centre, gradient);
      if (!(reached > height + 1e-8)) break;
      height = reached;
    }
    return centre;
  };

  return (k, estimate, se, root) => {
    const [isLog, isEdge, sign] = [positive.includes(k), Number.isNaN(se), Math.sign(root)];
    const place = isLog ? values.size + positive.indexOf(k) : k;
    const [middle, width] = isLog
      ? [Math.log(estimate), Math.min(1, se / estimate)]
      : [estimate, isEdge ? EDGE_WIDTH : se];
    // Where the profile is far from a parabola, a light penalty lets the value jump past the end. A heavier one
    // follows.
    for (const weight of [1, 30, 1000]) {
      let from = mode.position;
      const pullTo = (pull: number): ProfilePoint => {
        penalty.fill(0);
        penalty[place] = weight / width;
        penalty[pullable.size] = weight * (middle / width + sign * pull);
        // At the edge, a share does not move with its coordinate to first order, so the penalty needs a nudge.
        const settled = settle(isEdge ? from.map((x) => x + 1e-3) : from);
        reporter.run(settled);
        const fall = Math.max(0, mode.logDensity - mode.density.logDensity(settled, gradient));
        if (2 * fall < 4 * root ** 2) from = settled;
        const value = reporter.outputs[0][k];
        return { pull, value, moved: ((isLog ? Math.log(value) : value) - middle) / width, root: Math.sqrt(2 * fall) };
      };
      const end = findEnd(pullTo, Math.abs(root), isLog ? FARTHEST_LOG / width : FARTHEST);
      if (end === Infinity) return isLog ? Math.exp(sign * end) : sign * end;
      if (end !== undefined) return end;
    }
    return Number.NaN;
  };
}
