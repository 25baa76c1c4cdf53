/**
 * The group effects of a predictor.
 *
 * Correlated effects are the same model in any basis, so their default priors are stated in one that does not depend on
 * where a variable has its zero, and what is reported is mapped back. Independent effects are not, and stay as written.
 */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, div, gather, mul, slice, sqrt, square, sum, toExpr } from "@ordinalia/autodiff";
import type { Design, Frame } from "@ordinalia/formula";
import { groupCodes } from "@ordinalia/formula";
import { deserializer } from "../indexing/deserializer.ts";
import { centredDesign, writtenDesign } from "../spec/designs.ts";
import type { GroupSpec, GroupsSpec, PriorsSpec } from "../spec/spec.ts";
import type { Block } from "../transforms/block.ts";
import { POSITIVE } from "../transforms/bounds.ts";
import type { Covariance } from "../transforms/covariance.ts";
import { covarianceBlock, pairsOf } from "../transforms/covariance.ts";
import type { Matrix } from "../transforms/matrices.ts";
import { apply, cholesky, inner, matrixOf, product, transposed } from "../transforms/matrices.ts";
import type { Naming, Slot } from "./parameter.ts";
import { identify } from "./parameter.ts";
import type { BlockContext, Term, Working } from "./term.ts";
import { memberOf, sumOf } from "./term.ts";

type Basis = PriorsSpec["bases"][string];

/** The matrix that turns effects in a basis of the centred columns into effects on the written ones. */
export function uncentring({ intercept, columns: { inverse, shift } }: GroupSpec, basis: Basis): number[][] {
  const first = Number(intercept);
  const slopes = inverse.map(({ columns, values }) =>
    basis.map((_, j) => values.reduce((total, value, k) => total + value * basis[first + columns[k]][j], 0)),
  );
  const lost = (j: number): number => slopes.reduce((total, row, i) => total + shift[i] * row[j], 0);
  return intercept ? [basis[0].map((entry, j) => entry - lost(j)), ...slopes] : slopes;
}

function groupSlots(spec: GroupSpec, naming: Naming): Record<"spreads" | "correlations" | "effects", Slot[]> {
  const { name: group, labels } = spec.grouping;
  const slopes = spec.columns.written.terms.flatMap(({ name, columns, labels: own }) =>
    columns.map((column, k) => ({ term: name, column, label: own[k] as string | undefined })),
  );
  const components = spec.intercept ? [{ term: "1", column: "1", label: undefined }, ...slopes] : slopes;
  return {
    spreads: components.map(({ term, column, label }) => {
      const slot = identify(naming, "spread", `sd(${term}|${group})`, `sd(${column}|${group})`, label);
      const bare = identify(naming, "spread", `${term}|${group}`, `${column}|${group}`);
      return { ...slot, group, keys: [...slot.keys, ...bare.keys], wider: [bare.term, "sd"] };
    }),
    correlations: (spec.correlated ? pairsOf(components.length) : []).map(([i, j]) => ({
      ...identify(naming, "correlation", `cor(${components[j].column},${components[i].column}|${group})`),
      group,
      wider: [identify(naming, "correlation", `cor(${group})`).term, "cor"],
    })),
    effects: components.flatMap(({ term, column, label }) =>
      labels.map((member) => {
        const coordinate = label === undefined ? member : `${label}, ${member}`;
        const slot = identify(naming, "effect", `${term}|${group}`, `${column}|${group}[${member}]`, coordinate);
        return { ...slot, group, keys: undefined };
      }),
    ),
  };
}

interface GroupEffects extends Term {
  /** The variance of what it adds to each row's predictor, over the population of groups. */
  variance(values: Expr, rows: Frame): Expr;
}

function groupTerm(spec: GroupSpec, naming: Naming): GroupEffects {
  const { grouping, intercept, columns } = spec;
  const { labels } = grouping;
  const { spreads, correlations, effects } = groupSlots(spec, naming);
  const pairs = spec.correlated ? pairsOf(spreads.length) : [];
  const identity = matrixOf(spreads.length, (i, j) => Number(i === j));

  const withIntercept = (design: Design): Expr[] => [...(intercept ? [1] : []), ...design.columns].map(toExpr);
  const byComponent = (vector: Expr, start = 0): Expr[] => {
    const read = deserializer(vector, start);
    return spreads.map(() => read(labels.length));
  };
  /** The Cholesky factor of the covariance, from reported values. */
  const reportedFactor = (values: Expr): Matrix => {
    const matrix = identity.map((row) => [...row]);
    for (const [k, [i, j]] of pairs.entries()) matrix[i][j] = slice(values, spreads.length + k, 1);
    return cholesky(matrix).map((row, c) => row.map((entry) => mul(slice(values, c, 1), entry)));
  };

  function block(context: BlockContext): Block<Expr, Working> {
    const { patterns, priorOf } = context;
    const { codes } = groupCodes(grouping, patterns);
    const members = spreads.map((slot) => ({ ...memberOf(slot, context), bounds: POSITIVE }));
    const covariance = covarianceBlock(members, correlations.map(priorOf)[0]?.prior.args[0] as number | undefined);
    const isReported = spreads.map((slot) => priorOf(slot).on === "reported");
    const basis = context.priors.bases[spreads[0].name];
    const toWritten = basis ? uncentring(spec, basis).map((row) => row.map(toExpr)) : identity;
    const design = basis
      ? apply(
          matrixOf(basis.length, (i, j) => basis[j][i]),
          withIntercept(centredDesign(columns, patterns)),
        )
      : withIntercept(writtenDesign(columns, patterns));
    const factorOf = ({ values, correlation }: Covariance, unit: Expr): Matrix =>
      correlation.map((row, c) =>
        row.map((entry) => mul(entry, isReported[c] ? div(slice(values, c, 1), unit) : slice(values, c, 1))),
      );

    return {
      dimension: covariance.dimension + effects.length,
      constrain(free, unit) {
        const read = deserializer(free);
        const [hyper, standard] = [read(covariance.dimension), read(effects.length)];
        const own = covariance.constrain(hyper);
        const factor = factorOf(own, unit);
        const written = product(toWritten, factor).map((row) => row.map((entry) => mul(unit, entry)));
        const sds = written.map((row, c) => (isReported[c] ? slice(own.values, c, 1) : sqrt(inner(row, row))));
        const cors = pairs.map(([i, j]) => div(inner(written[i], written[j]), mul(sds[i], sds[j])));
        return {
          values: concat([...sds, ...cors, ...apply(written, byComponent(standard))]),
          effect: inner(
            design,
            apply(factor, byComponent(standard)).map((each) => gather(each, codes)),
          ),
          shift: toExpr(0),
          logPrior: own.logPrior,
          logJacobian: own.logJacobian,
          logLatent: mul(-0.5, sum(square(standard))),
          sparsity: [
            {
              kind: "group",
              name: grouping.name,
              count: labels.length,
              codes,
              effects: standard,
              hyper,
              factor: (at) => factorOf(covariance.constrain(at), toExpr(1)),
            },
          ],
        };
      },
    };
  }

  return {
    slots: [...spreads, ...correlations, ...effects],
    block,
    replay(values, rows, { groups, noise }) {
      const { codes: own, unseen } = groupCodes(grouping, rows);
      const known = groups === "new" ? 0 : labels.length;
      // Only the groups that these rows have are drawn afresh.
      const fresh = [...new Set(own.filter((code) => code >= known))];
      const places = new Map(fresh.map((code, k) => [code, labels.length + k]));
      const freshLabels = fresh.map((code) => labels[code] ?? unseen[code - labels.length]);
      const drawn = apply(
        reportedFactor(values),
        spreads.map(({ name }) => noise(name, freshLabels)),
      );
      const all = byComponent(values, spreads.length + pairs.length).map((fitted, c) => concat([fitted, drawn[c]]));
      const index = own.map((code) => places.get(code) ?? code);
      return inner(
        withIntercept(writtenDesign(columns, rows)),
        all.map((each) => gather(each, index)),
      );
    },
    variance(values, rows) {
      const loadings = apply(transposed(reportedFactor(values)), withIntercept(writtenDesign(columns, rows)));
      return inner(loadings, loadings);
    },
  };
}

/** All the group terms of a predictor, and what stands in for them when a prediction is for no group in particular. */
export function groupsTerm({ terms: specs }: GroupsSpec, naming: Naming): Term {
  const terms = specs.map((spec) => groupTerm(spec, naming));
  const all = sumOf(terms);
  return {
    ...all,
    replay(values, rows, scenario) {
      if (scenario.groups === "typical") return toExpr(0);
      if (scenario.groups !== "population") return all.replay(values, rows, scenario);
      // A row's effects add up to one normal variable, so averaging over them is an integral in one dimension.
      const read = deserializer(values);
      const variance = add(0, ...terms.map((term) => term.variance(read(term.slots.length), rows)));
      return mul(sqrt(variance), scenario.noise(all.slots[0].name, [""]));
    },
  };
}
