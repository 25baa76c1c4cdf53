/** Parameters that each have a prior of their own. */

import { add, broadcast, concat, type Expr, gather, mul, type Operand, sum, toExpr } from "@ordinalia/autodiff";
import { quote } from "@ordinalia/errors";
import { deserializer } from "../indexing/deserializer.ts";
import type { Distribution } from "../priors/distributions.ts";
import { DISTRIBUTIONS } from "../priors/distributions.ts";
import type { Prior } from "../priors/prior.ts";
import { describePrior, isDistribution, joinPriors, refusePrior } from "../priors/prior.ts";
import type { Block } from "./block.ts";
import { sumTerms } from "./block.ts";
import type { Bounds } from "./bounds.ts";
import { onto, UNBOUNDED } from "./bounds.ts";
import { horseshoeBlock } from "./horseshoe.ts";

/** One parameter, with one number for each argument of its prior. */
export interface Member {
  name: string;
  prior: Prior;
  /** The size of a typical change in its value. */
  scale: number;
  /** Roughly, the precision that the data give a change of that size. Default 0. */
  information?: number;
  /** Where the model itself allows it to lie. Default: anywhere. */
  bounds?: Bounds;
}

/** Where both the prior and the model allow a parameter to lie. */
export function supportOf({ name, prior, bounds = UNBOUNDED }: Member): Bounds {
  const { distribution } = prior;
  const args = prior.args as number[];
  if (distribution === "horseshoe" && bounds === UNBOUNDED) return UNBOUNDED;
  if (distribution === "constant" && args[0] > bounds[0] && args[0] < bounds[1]) return [args[0], args[0]];
  const [lower, upper] = isDistribution(distribution) ? DISTRIBUTIONS[distribution].support(args) : [0, 0];
  const support: Bounds = [Math.max(lower, bounds[0]), Math.min(upper, bounds[1])];
  if (support[0] < support[1]) return support;
  const bounded =
    bounds[1] < Infinity
      ? `uniform(${bounds.join(", ")}), since it must lie between those`
      : "halfNormal(1), since it must be above 0";
  const example = bounds === UNBOUNDED ? "normal(0, 1) or uniform(-1, 1)" : bounded;
  return refusePrior(`${quote(name)} cannot take the prior ${describePrior(prior)}. Give it one such as ${example}.`);
}

/** The members of each kind, as places in the list. */
function placesByKind<Item>(items: readonly Item[], kindOf: (item: Item) => string): number[][] {
  return [...Map.groupBy(items.keys(), (k) => kindOf(items[k])).values()];
}

/** Σ weight·log prior(value), for priors that are plain distributions. */
export function logPriorOf(priors: readonly Prior[], values: Expr, weights: Operand = 1): Expr {
  const totals = placesByKind(priors, (prior) => prior.distribution).map((places) => {
    const { distribution, args } = joinPriors(places.map((k) => priors[k])) as Prior;
    const { logDensity }: Distribution = DISTRIBUTIONS[distribution as keyof typeof DISTRIBUTIONS];
    const operands = args.map((arg) => (typeof arg === "number" ? arg : Float64Array.from(arg)));
    const own = (all: Operand): Expr => gather(all, Int32Array.from(places));
    return sum(mul(own(weights), broadcast(logDensity(own(values), ...operands), places.length)));
  });
  return add(0, ...totals);
}

/** Members that are alike in everything but their scales and their priors' arguments. */
function alikeBlock(members: readonly Member[]): Block<Expr> {
  const [first] = members;
  const scales = Float64Array.from(members, ({ scale }) => scale);
  const priors = members.map(({ prior }) => prior);
  if (first.prior.distribution === "horseshoe")
    return horseshoeBlock(
      scales,
      first.prior.args as number[],
      Float64Array.from(members, ({ information }) => information ?? 0),
    );
  if (first.prior.distribution === "constant") {
    const values = toExpr(Float64Array.from(priors, ({ args }) => args[0] as number));
    return { dimension: 0, constrain: () => ({ values, ...sumTerms([]) }) };
  }
  const support = supportOf(first);
  return {
    dimension: members.length,
    constrain(free, middle) {
      const mapped = onto(support, free, scales);
      const values = support[0] === -Infinity ? add(mapped.values, middle) : mapped.values;
      return { values, logPrior: logPriorOf(priors, values), logJacobian: sum(mapped.logJacobian) };
    },
  };
}

/**
 * Parameters with no order among them. Unbounded ones are measured from `middle`, which may depend on other blocks:
 * that is a shear, so it adds nothing to the Jacobian.
 */
export function independentBlock(members: readonly Member[]): Block<Operand> {
  const kinds = placesByKind(members, (member) => {
    const { distribution, args } = member.prior;
    const support = supportOf(member);
    if (distribution === "horseshoe") return `${distribution} ${args}`;
    return distribution === "constant" ? distribution : `${support}`;
  });
  const blocks = kinds.map((places) => alikeBlock(places.map((k) => members[k])));
  const order = new Int32Array(members.length);
  for (const [position, k] of kinds.flat().entries()) order[k] = position;
  return {
    dimension: blocks.reduce((total, block) => total + block.dimension, 0),
    constrain(free, middle) {
      const read = deserializer(free);
      const parts = blocks.map((block, b) =>
        block.constrain(read(block.dimension), gather(middle, Int32Array.from(kinds[b]))),
      );
      return { values: gather(concat(parts.map(({ values }) => values)), order), ...sumTerms(parts) };
    },
  };
}
