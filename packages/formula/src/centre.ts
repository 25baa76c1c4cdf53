/**
 * Rebuilds a design from variables measured from their centres, wherever that leaves the span of [1, X] unchanged.
 *
 * The design spans a set of pieces, each a monomial in the numeric atoms times the contrasts of some factors (see
 * coding.ts and polynomial.ts). Shifting an atom v turns a piece into itself plus pieces with lower powers of v. So v
 * may be shifted exactly when every piece that holds it is still in the set with one power of v removed. That is a
 * question about the formula alone, and no tolerance enters. Each centred column is the leading monomial of the written
 * one, in the shifted atoms; the remaining monomials give A, which is triangular by degree with ones on its diagonal.
 *
 * A monotonic variable, and each column of a curve other than raw powers, is an atom that is never shifted. So the
 * identity holds whatever values the steps of `mo()` are given.
 */

import { Atoms, type Run, runsOf } from "./atoms.ts";
import { changeOfBasis, ONES, type Owners, type SparseRow } from "./change-of-basis.ts";
import { pieceKey, subsetsOf } from "./coding.ts";
import { evaluate } from "./expression.ts";
import type { Frame } from "./frame.ts";
import { firstDistinct, mean } from "./moments.ts";
import { constant, multiply } from "./polynomial.ts";
import type { Block, DesignSpec } from "./spec.ts";

/** X_written = 1·aᵀ + X_centred·A. So slopes are related by β_centred = A·β_written, and η differs by aᵀβ_written. */
export interface CentredDesign {
  /** The same terms and names, built from the shifted variables. */
  spec: DesignSpec;
  /** Where each shifted variable is zero. Variables whose origin stays at 0 are left out. */
  origins: { variable: string; at: number }[];
  /** a. All zero without an intercept. */
  shift: Float64Array;
  /** A, by rows. Its determinant is 1. */
  map: SparseRow[];
  /** A⁻¹, by rows. */
  inverse: SparseRow[];
}

/** A variable goes to its `centre`, or to its lower value if it has only two, so that 0/1 is left alone. */
export function centreDesign(spec: DesignSpec, frame: Frame, weights?: Float64Array, centre = mean): CentredDesign {
  const runs = runsOf(spec);
  const atoms = new Atoms(spec);
  const { owners, movable } = findMovable(spec, runs, atoms);
  const origins = new Map<number, number>();
  for (const atom of movable) {
    const values = evaluate(atoms.expressions[atom], frame);
    const distinct = firstDistinct(values, 3, weights);
    origins.set(atom, distinct.length < 3 ? Math.min(...distinct) : centre(values, weights));
  }

  const polynomials = atoms.polynomials(origins);
  const variables = spec.variables.map((variable, index) => {
    const [leading, ...lower] = polynomials[index];
    if (lower.length === 0) return variable;
    return { ...variable, expression: atoms.expressionOf(leading, origins, variable.name) };
  });
  return {
    spec: { ...spec, variables },
    origins: [...origins]
      .filter(([, at]) => at !== 0)
      .map(([atom, at]) => ({ variable: atoms.expressions[atom].text, at })),
    ...changeOfBasis(spec, runs, (run) => atoms.partsOf(run, polynomials), owners),
  };
}

/** The sets of factors whose contrasts a block spans: a factor coded in full may be in or out. */
function piecesOf(block: Block): number[][] {
  const factors = (full: boolean): number[] =>
    block.filter((factor) => factor.full === full).map(({ variable }) => variable);
  return subsetsOf(factors(true)).map((subset) => [...factors(false), ...subset]);
}

function findMovable(spec: DesignSpec, runs: readonly Run[], atoms: Atoms): { owners: Owners; movable: Set<number> } {
  const polynomials = atoms.polynomials();
  const owners: Owners = new Map();
  if (spec.intercept) {
    const run = { numeric: [], curves: new Map(), block: [], cells: [new Map()], places: [ONES] };
    owners.set(pieceKey([], []), { run, leading: constant(1)[0] });
  }
  const pieces = runs.flatMap((run) => {
    const [leading] = atoms
      .partsOf(run, polynomials)
      .map((part) => part.slice(0, 1))
      .reduce(multiply, constant(1));
    return piecesOf(run.block).map((factors) => {
      const key = pieceKey(leading.atoms, factors);
      if (!owners.has(key)) owners.set(key, { run, leading });
      return { monomial: leading.atoms, factors };
    });
  });

  const movable = new Set(owners.has(pieceKey([], [])) ? pieces.flatMap(({ monomial }) => monomial) : []);
  for (const atom of atoms.fixed) movable.delete(atom);
  for (const { monomial, factors } of pieces) {
    for (const [place, atom] of monomial.entries()) {
      if (movable.has(atom) && !owners.has(pieceKey(monomial.toSpliced(place, 1), factors))) movable.delete(atom);
    }
  }
  // A variable such as (x − 5)² can stand for its leading monomial only if the lower ones are in the span.
  const stuck = [...polynomials.keys()].filter(
    (index) => polynomials[index].length > 1 && !polynomials[index][0].atoms.every((atom) => movable.has(atom)),
  );
  for (const index of stuck) atoms.opaque.add(index);
  return stuck.length > 0 ? findMovable(spec, runs, atoms) : { owners, movable };
}
