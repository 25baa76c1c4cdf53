/** A family's thresholds: a set of them for each group, and any effects that differ from one to the next. */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, largestOfEach, sub } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Likelihood, State, StepParameter } from "../families/family.ts";
import { scaleOf } from "../families/likelihood.ts";
import { deserializer } from "../indexing/deserializer.ts";
import { setsOf, thresholdCounts } from "../spec/counts.ts";
import type { ThresholdsSpec } from "../spec/spec.ts";
import { stepLabels } from "../terms/parameter.ts";
import { replicated } from "../terms/predictor.ts";
import { joinConstrained, totalDimension } from "../transforms/block.ts";
import { differences } from "../transforms/ordered.ts";
import type { Component } from "./component.ts";
import type { ResponseContext } from "./response-context.ts";
import { thresholdSet } from "./threshold-set.ts";

export function thresholdsParameter(name: string, declared: StepParameter, owner: ResponseContext): Component {
  const { response, likelihood, prefix } = owner;
  const { by, sets: specs } = response.thresholds as ThresholdsSpec;
  const sets = specs.map((_, set) => thresholdSet(declared, owner, set));
  const steps = stepLabels((scaleOf(likelihood) as Likelihood).levels);
  const specific = replicated(
    response.predictors[name],
    { prefix, models: "mu", wrapper: "cs" },
    response.predictors[name] ? steps : [],
  );
  const stateOf = (rows: Frame, categories: Expr[], values: Expr[], gaps: Expr[]): Partial<State> => ({
    categories,
    thresholds: {
      values: concat(values),
      gaps: concat(gaps),
      levels: specs.map(({ levels }) => levels),
      sets: setsOf(rows, by),
    },
  });

  return {
    name,
    declared,
    sets,
    predictor: specific.copies.length > 0 ? specific : undefined,
    slots: [...specific.slots, ...sets.flatMap((set) => set.slots)],
    block(context) {
      const counts = thresholdCounts(response, context);
      const [bySteps, blocks] = [specific.block(context), sets.map((set, k) => set.block(context, counts[k]))];
      return {
        dimension: totalDimension([bySteps, ...blocks]),
        constrain(free, frame) {
          const read = deserializer(free);
          const { parts, ...effects } = bySteps.constrain(read(bySteps.dimension), frame.unit);
          const shift = parts.length > 0 ? add(frame.shift, concat(parts.map((part) => part.shift))) : frame.shift;
          const leastGaps =
            declared.ordered && parts.length > 1
              ? largestOfEach(parts.slice(1).map((part, k) => sub(part.effect, parts[k].effect)))
              : undefined;
          const cuts = blocks.map((block) => block.constrain(read(block.dimension), { ...frame, shift, leastGaps }));
          const [categories, working, gaps] = [
            parts.map(({ effect }) => effect),
            cuts.map((own) => own.working),
            cuts.map((own) => own.gaps),
          ];
          return {
            ...joinConstrained([effects, ...cuts]),
            state: stateOf(context.patterns, categories, working, gaps),
          };
        },
      };
    },
    replay(values, rows, scenario) {
      const read = deserializer(values);
      const categories = specific.replay(read(specific.slots.length), rows, scenario);
      const cuts = sets.map(({ slots }) => read(slots.length));
      return stateOf(rows, categories, cuts, cuts.map(differences));
    },
  };
}
