/**
 * With the population parameters integrated out, whitened effects have the precision I − Σ wₖwₖᵀ, with a term for each
 * coupling. Each is undone by a stretch I + c·wwᵀ, of 1/√(1 − |w|²) along w. S is the product of them all.
 */

import {
  add,
  concat,
  constant,
  div,
  type Expr,
  log,
  matvec,
  matvecTransposed,
  max,
  mul,
  sqrt,
  sub,
  sum,
} from "@ordinalia/autodiff";
import { deserializer } from "@ordinalia/model";
import type { Coupling } from "./couplings.ts";
import type { Linear } from "./whitening.ts";

export interface Stretch {
  /** S·y. */
  apply: Linear;
  /** Sᵀ·r. */
  transposed: Linear;
  logJacobian: Expr;
}

const dot = (a: Expr, b: Expr): Expr => sum(mul(a, b));

/** What is left of a direction's information. Rounding may not take it to zero. */
const leftOf = (share: Expr): Expr => max(sub(1, share), 1e-14);

function coefficient(share: Expr): Expr {
  const width = sqrt(leftOf(share));
  return div(1, mul(width, add(1, width)));
}

function along(w: Expr): Stretch {
  const share = dot(w, w);
  const c = coefficient(share);
  const apply: Linear = (y) => add(y, mul(mul(c, dot(w, y)), w));
  return { apply, transposed: apply, logJacobian: log(add(1, mul(c, share))) };
}

/**
 * In a balanced design the branches meet only through the population parameters, so once the trunk and those are
 * integrated out, they are independent. Each is stretched by itself, and the trunk follows them all.
 */
function acrossFork(w: Expr, sizes: readonly number[]): Stretch {
  const split = (vector: Expr): Expr[] => {
    const read = deserializer(vector);
    return sizes.map((size) => read(size));
  };
  const [ofTrunk, ...ofBranches] = split(w);
  const left = leftOf(dot(ofTrunk, ofTrunk));
  const [trunk, ...branches] = [ofTrunk, ...ofBranches.map((own) => mul(own, div(1, sqrt(left))))].map(along);
  return {
    apply(y) {
      const [first, ...rest] = split(y);
      const stretched = branches.map(({ apply }, k) => apply(rest[k]));
      const push = div(add(0, ...stretched.map((own, k) => dot(ofBranches[k], own))), left);
      return concat([add(trunk.apply(first), mul(push, ofTrunk)), ...stretched]);
    },
    transposed(r) {
      const [first, ...rest] = split(r);
      const pull = div(dot(ofTrunk, first), left);
      return concat([
        trunk.apply(first),
        ...branches.map(({ apply }, k) => apply(add(rest[k], mul(pull, ofBranches[k])))),
      ]);
    },
    logJacobian: add(trunk.logJacobian, ...branches.map(({ logJacobian }) => logJacobian)),
  };
}

/** The strongest few directions are kept exactly orthogonal as the spreads change. The rest stay nearly so. */
const EXACT_COUPLINGS = 4;

/** For directions that change with the spreads. `sizes` are those of the hierarchy's trunk and branches. */
export function movingStretch(ws: readonly Expr[], sizes: readonly number[]): Stretch {
  const each: Stretch[] = [];
  const transposed: Linear = (r) => each.reduce((y, stretch) => stretch.transposed(y), r);
  for (const [k, w] of ws.entries()) {
    // A fork's directions are not orthogonal even at the reference.
    if (sizes.length > 1) each.push(acrossFork(transposed(w), sizes));
    else each.push(along(k < EXACT_COUPLINGS ? transposed(w) : w));
  }
  return {
    apply: (y) => each.reduceRight((inner, stretch) => stretch.apply(inner), y),
    transposed,
    logJacobian: add(0, ...each.map(({ logJacobian }) => logJacobian)),
  };
}

/** For spreads that hardly vary: the stretch at the reference, where the directions are orthogonal. */
export function fixedStretch(couplings: readonly Coupling[]): Linear {
  const ws = couplings.map(({ whitened }) => whitened);
  const c = coefficient(constant(couplings.map(({ share }) => share)));
  return (y) => (ws.length > 0 ? add(y, matvec(ws, mul(c, matvecTransposed(ws, y)))) : y);
}
