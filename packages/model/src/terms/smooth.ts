/** The wiggles of a penalised smooth: coefficients of a basis, which share one spread as groups' effects do. */

import type { Expr } from "@ordinalia/autodiff";
import { concat, div, matvec, mul, square, sum, toExpr } from "@ordinalia/autodiff";
import type { SmoothSpec } from "@ordinalia/formula";
import { buildSmooth } from "@ordinalia/formula";
import { deserializer } from "../indexing/deserializer.ts";
import { range } from "../indexing/indices.ts";
import { POSITIVE } from "../transforms/bounds.ts";
import { independentBlock } from "../transforms/independent.ts";
import type { Naming } from "./parameter.ts";
import { identify } from "./parameter.ts";
import type { Term } from "./term.ts";
import { memberOf } from "./term.ts";

export function smoothTerm(spec: SmoothSpec, naming: Naming): Term {
  const { size } = spec.basis;
  const sd = { ...identify(naming, "spread", `sd(${spec.name})`), wider: ["sd"] };
  const coefficients = Array.from(range(size), (k) => ({
    ...identify(naming, "effect", `basis(${spec.name})`, `basis(${spec.name})[${k + 1}]`, String(k + 1)),
    keys: undefined,
  }));
  return {
    slots: [sd, ...coefficients],
    block(context) {
      const basis = buildSmooth(spec, context.patterns);
      const block = independentBlock([{ ...memberOf(sd, context), bounds: POSITIVE }]);
      const isReported = context.priorOf(sd).on === "reported";
      return {
        dimension: block.dimension + size,
        constrain(free, unit) {
          const read = deserializer(free);
          const [hyper, effects] = [read(block.dimension), read(size)];
          const { values, logPrior, logJacobian } = block.constrain(hyper, 0);
          const reported = isReported ? values : mul(unit, values);
          const factor = (at: Expr): Expr[][] => [[block.constrain(at, 0).values]];
          return {
            values: concat([reported, mul(reported, effects)]),
            effect: matvec(basis, mul(isReported ? div(values, unit) : values, effects)),
            shift: toExpr(0),
            logPrior,
            logJacobian,
            logLatent: mul(-0.5, sum(square(effects))),
            sparsity: [{ kind: "group", name: sd.name, count: size, effects, hyper, factor }],
          };
        },
      };
    },
    replay: (values, rows) => matvec(buildSmooth(spec, rows), deserializer(values, 1)(size)),
  };
}
