/** A family's parameter that has one value for each level but the first. */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, cumsum, mul, sub } from "@ordinalia/autodiff";
import type { LevelParameter, State } from "../families/family.ts";
import { deserializer } from "../indexing/deserializer.ts";
import { constant } from "../priors/builders.ts";
import type { Slot } from "../terms/parameter.ts";
import { identify } from "../terms/parameter.ts";
import type { BlockContext } from "../terms/term.ts";
import { memberOf } from "../terms/term.ts";
import type { Block } from "../transforms/block.ts";
import { mapBlock } from "../transforms/block.ts";
import { independentBlock } from "../transforms/independent.ts";
import { simplexBlock } from "../transforms/simplex.ts";
import type { Component, LatentFrame } from "./component.ts";
import type { ResponseContext } from "./response-context.ts";

/** Scores are the running sums of shares, which have the Dirichlet prior. Constants fix the scores themselves. */
function scoresBlock(slots: readonly Slot[], context: BlockContext): Block<LatentFrame> {
  const priors = slots.map((slot) => context.priorOf(slot).prior);
  const steps = priors.map((prior, k) =>
    prior.distribution === "constant" ? constant(Number(prior.args[0]) - Number(priors[k - 1]?.args[0] ?? 0)) : prior,
  );
  return mapBlock(simplexBlock(steps, context.seeksMode), (constrain) => {
    const shares = constrain();
    return { ...shares, values: concat([deserializer(cumsum(shares.values))(slots.length - 1), 1]) };
  });
}

export function levelParameter(
  name: string,
  declared: LevelParameter,
  { response, prefix }: ResponseContext,
): Component {
  const [role, list] = [declared.link === "scores" ? ("share" as const) : ("intercept" as const), {}];
  const slots = response.levels.slice(1).map(
    (level, k, { length }): Slot => ({
      ...identify({ prefix, models: name }, role, name, `${name}[${level}]`, String(level)),
      list,
      ...(role === "share" && k === length - 1 && { fixed: true }),
    }),
  );
  const stateOf = (values: Expr): Partial<State> => ({ byLevel: { [name]: values } });
  return {
    name,
    declared,
    slots,
    block(context) {
      if (declared.link === "scores")
        return mapBlock(scoresBlock(slots, context), (constrain, frame) => {
          const own = constrain(frame);
          return { ...own, state: stateOf(own.values), frame: { byLevel: { ...frame.byLevel, [name]: own.values } } };
        });
      // Intercepts take up the main predictor's shift, each times its level's loading.
      const priors = slots.map(context.priorOf);
      const isReported = Float64Array.from(priors, ({ on }) => Number(on === "reported"));
      return mapBlock(
        independentBlock(slots.map((slot) => memberOf(slot, context))),
        (constrain, { shift, byLevel }) => {
          const own = constrain(Float64Array.from(priors, ({ start = 0 }) => start));
          const moved = mul(byLevel[declared.loadings], shift);
          const values = sub(own.values, mul(sub(1, isReported), moved));
          return { ...own, values, state: stateOf(add(own.values, mul(isReported, moved))) };
        },
      );
    },
    replay: stateOf,
  };
}
