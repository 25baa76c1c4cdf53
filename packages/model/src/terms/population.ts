/**
 * A predictor's intercept, the slopes of its design's columns, and its offset.
 *
 * The likelihood works with γ = A·β, the slopes of the design built from centred variables, and default priors are on
 * those, so that neither depends on where a variable's zero is. Users' priors are on β, the slopes as written. Each
 * column's coordinate is whichever of the two has the prior; A is triangular, so any such mixture determines both.
 */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, div, mul, slice, sub, sum, toExpr } from "@ordinalia/autodiff";
import type { SparseRow } from "@ordinalia/formula";
import { mean } from "@ordinalia/formula";
import { deserializer } from "../indexing/deserializer.ts";
import { exclusiveColumns } from "../indexing/exclusive.ts";
import { sparseProduct } from "../indexing/sparse.ts";
import { centredDesign, writtenDesign } from "../spec/designs.ts";
import type { ColumnsSpec, PopulationSpec } from "../spec/spec.ts";
import type { Block } from "../transforms/block.ts";
import { joinConstrained, sumTerms, totalDimension } from "../transforms/block.ts";
import { UNBOUNDED } from "../transforms/bounds.ts";
import { independentBlock, supportOf } from "../transforms/independent.ts";
import { simplexBlock } from "../transforms/simplex.ts";
import type { Sparsity } from "../transforms/sparsity.ts";
import { monotonicProduct, shareSlots } from "./monotonic.ts";
import type { Naming, Slot } from "./parameter.ts";
import { identify, predictorName } from "./parameter.ts";
import type { BlockContext, Term, Working } from "./term.ts";
import { memberOf } from "./term.ts";

/** γ in terms of the coordinates. Where the coordinate is βⱼ, γⱼ = βⱼ − Σₖ A⁻¹ⱼₖ·γₖ over terms k of higher degree. */
function centredFromMixed(inverse: readonly SparseRow[], isWritten: readonly boolean[]): SparseRow[] {
  const solved: Map<number, number>[] = [];
  const solve = (j: number): Map<number, number> => {
    if (solved[j]) return solved[j];
    const row = new Map([[j, 1]]);
    for (const [place, k] of isWritten[j] ? inverse[j].columns.entries() : []) {
      if (k === j) continue;
      for (const [source, weight] of solve(k))
        row.set(source, (row.get(source) ?? 0) - inverse[j].values[place] * weight);
    }
    solved[j] = row;
    return row;
  };
  return inverse.map((_, j) => ({ columns: [...solve(j).keys()], values: [...solve(j).values()] }));
}

function slopeSlots({ written }: ColumnsSpec, naming: Naming): Slot[] {
  return written.terms.flatMap((term) => {
    // The plain key "threshold" is the thresholds' own.
    const key = term.name === "threshold" && !naming.wrapper ? "`threshold`" : term.name;
    const shared = { wider: [naming.wrapper ?? "slopes"], list: {} };
    return term.columns.map((column, k) => {
      const slot = identify(naming, "slope", key, column, term.labels[k]);
      return { ...slot, ...shared, keys: slot.keys.filter((name) => name !== "threshold") };
    });
  });
}

export function populationTerm({ intercept, columns, fromCentre }: PopulationSpec, naming: Naming): Term {
  const intercepts = intercept ? [identify(naming, "intercept", "Intercept")] : [];
  const [slopes, shares] = [slopeSlots(columns, naming), shareSlots(columns.written, naming)];
  const shift = Float64Array.from(columns.shift);

  function block(context: BlockContext): Block<Expr, Working> {
    const { patterns, patternWeights, priorOf } = context;
    const { origin, offset } = context.priors.predictors[predictorName(naming)];
    const design = centredDesign(columns, patterns);
    const members = [intercepts, slopes].map((slots) => slots.map((slot) => memberOf(slot, context)));
    const [first, rest] = members.map(independentBlock);
    const areOwnCoordinates =
      rest.dimension === slopes.length && members[1].every((own) => `${supportOf(own)}` === `${UNBOUNDED}`);
    const factors = areOwnCoordinates ? exclusiveColumns(design.columns) : [];
    const simplexes = shares.map((slots) =>
      simplexBlock(
        slots.map((slot) => priorOf(slot).prior),
        context.seeksMode,
      ),
    );
    const isWritten = slopes.map((slot) => priorOf(slot).on === "reported");
    const [toCentred, written] = [centredFromMixed(columns.inverse, isWritten), Float64Array.from(isWritten, Number)];
    const originRow = Float64Array.from(
      origin === "means" ? design.columns.map((column) => mean(column, patternWeights)) : origin,
    );
    const [location] = intercepts.map(priorOf);
    const known = design.offset?.map((value) => value - offset) ?? 0;

    return {
      dimension: totalDimension([first, rest, ...simplexes]),
      constrain(free, unit) {
        const read = deserializer(free);
        const own = first.constrain(read(first.dimension), location?.start ?? 0);
        const coordinates = read(rest.dimension);
        const sparsity = factors.map(
          ({ first, count }): Sparsity => ({ kind: "diagonal", coordinates: slice(coordinates, first, count) }),
        );
        const mixed = { ...rest.constrain(coordinates, 0), sparsity };
        const steps = joinConstrained(simplexes.map((simplex) => simplex.constrain(read(simplex.dimension))));
        const centred = sparseProduct(toCentred, mul(mixed.values, add(div(written, unit), sub(1, written))));
        const uncentred = sparseProduct(columns.inverse, centred);
        // A coordinate that is a reported slope is reported as it is, so that a constant stays exact.
        const reported = concat([add(mul(written, mixed.values), mul(sub(1, written), unit, uncentred)), steps.values]);
        const product = monotonicProduct(design, centred, steps.values);
        const atOrigin =
          design.monotonic && origin === "means"
            ? div(sum(mul(patternWeights, product)), sum(patternWeights))
            : sum(mul(originRow, centred));
        const effect = add(sub(product, atOrigin), div(known, unit));
        const moved = add(fromCentre ? 0 : sum(mul(shift, uncentred)), atOrigin, div(offset, unit));
        const terms = sumTerms([own, mixed, steps]);
        if (!location) return { ...terms, values: reported, effect, shift: moved, coefficients: centred };

        // An intercept takes up the shift.
        const [working, stated] =
          location.on === "reported"
            ? [add(div(own.values, unit), moved), own.values]
            : [own.values, mul(unit, sub(own.values, moved))];
        return {
          ...terms,
          values: concat([stated, reported]),
          effect: add(working, effect),
          shift: toExpr(0),
          coefficients: concat([working, centred]),
        };
      },
    };
  }

  return {
    slots: [...intercepts, ...slopes, ...shares.flat()],
    block,
    replay(values, rows) {
      const read = deserializer(values);
      const [own, written, steps] = [intercepts, slopes, shares.flat()].map(({ length }) => read(length));
      const design = writtenDesign(columns, rows);
      const product = add(sum(own), monotonicProduct(design, written, steps), design.offset ?? 0);
      return fromCentre ? sub(product, sum(mul(shift, written))) : product;
    },
  };
}
