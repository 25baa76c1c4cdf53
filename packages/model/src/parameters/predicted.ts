/** A family's parameter that a formula may model. */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, exp, log, log1p, mul, neg, slice, square, sub, toExpr } from "@ordinalia/autodiff";
import type { PredictedParameter, State } from "../families/family.ts";
import { deserializer } from "../indexing/deserializer.ts";
import type { LinkName } from "../links/mean.ts";
import { populationOf } from "../spec/terms.ts";
import { identify } from "../terms/parameter.ts";
import { replicated } from "../terms/predictor.ts";
import type { Working } from "../terms/term.ts";
import { memberOf } from "../terms/term.ts";
import type { Constrained } from "../transforms/block.ts";
import { mapBlock } from "../transforms/block.ts";
import type { Bounds } from "../transforms/bounds.ts";
import { POSITIVE, UNBOUNDED } from "../transforms/bounds.ts";
import { independentBlock } from "../transforms/independent.ts";
import type { Component } from "./component.ts";
import type { ResponseContext } from "./response-context.ts";

/** Where each link lets a parameter lie, and its predictor there. */
const CONSTANTS: Partial<Record<LinkName, { bounds: Bounds; link(value: Expr): Expr }>> = {
  identity: { bounds: UNBOUNDED, link: (value) => value },
  log: { bounds: POSITIVE, link: log },
  logit: { bounds: [0, 1], link: (value) => sub(log(value), log1p(neg(value))) },
};

/** With no formula it is the same in every row, and reported on its own scale. With no prior either, its predictor is 0. */
function constantParameter(name: string, declared: PredictedParameter, { prefix }: ResponseContext): Component {
  const { bounds, link } = CONSTANTS[declared.link as LinkName] as NonNullable<(typeof CONSTANTS)["log"]>;
  const slots = declared.prior ? [identify({ prefix, models: name }, "auxiliary", name)] : [];
  const replay = (values: Expr): Partial<State> => ({
    predictors: { [name]: declared.prior ? link(values) : toExpr(0) },
  });
  return {
    name,
    declared,
    slots: slots.map((slot) => ({ ...slot, link: declared.link })),
    block: (context) =>
      mapBlock(independentBlock(slots.map((slot) => ({ ...memberOf(slot, context), bounds }))), (constrain) => {
        const own = constrain(slots.map(context.priorOf)[0]?.start ?? 0);
        return { ...own, state: replay(own.values) };
      }),
    replay,
  };
}

/**
 * With an intercept for every class, the data say nothing about their sum. It is held near zero, so that flat priors
 * work, and left out of the reported values.
 */
function withoutCommonIntercept(own: Constrained, parts: readonly Working[]): Constrained {
  const total = (field: "values" | "coefficients"): Expr =>
    add(0, ...parts.map((part) => slice(part[field] as Expr, 0, 1)));
  const mean = mul(1 / parts.length, total("values"));
  const values = parts.flatMap((part) => [
    sub(slice(part.values, 0, 1), mean),
    deserializer(part.values, 1)(part.values.size - 1),
  ]);
  return { ...own, values: concat(values), logPrior: sub(own.logPrior, square(total("coefficients"))) };
}

export function predictedParameter(name: string, declared: PredictedParameter, owner: ResponseContext): Component {
  const { predictors, levels, reference } = owner.response;
  if (!Object.hasOwn(predictors, name)) return constantParameter(name, declared, owner);
  const [isMain, byClass] = [name === "mu", declared.shape === "class"];
  const naming = { prefix: owner.prefix, models: name, wrapper: isMain ? undefined : name };
  const predictor = replicated(
    predictors[name],
    naming,
    byClass ? levels.slice(Number(reference)).map(String) : [undefined],
  );
  const isRedundant = byClass && !reference && populationOf(predictor.spec).intercept;
  const stateOf = (effects: Expr[]): Partial<State> => ({
    predictors: { [name]: effects[0] },
    ...(byClass && { categories: reference ? [toExpr(0), ...effects] : effects }),
  });
  return {
    name,
    declared,
    predictor,
    slots: predictor.slots,
    block: (context) =>
      mapBlock(predictor.block(context), (constrain, { unit }) => {
        const { parts, ...own } = constrain(isMain ? unit : toExpr(1));
        const [{ shift }] = parts;
        // Moving the discrimination's origin multiplies it by a constant, which all on the latent scale makes up for.
        const frame = declared.scalesLatent ? { unit: exp(neg(shift)) } : isMain ? { shift } : {};
        const state = stateOf(parts.map(({ effect }) => effect));
        return { ...(isRedundant ? withoutCommonIntercept(own, parts) : own), state, frame };
      }),
    replay: (values, rows, scenario) => stateOf(predictor.replay(values, rows, scenario)),
  };
}
