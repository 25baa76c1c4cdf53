/**
 * Takes the skew out of each effect. The transport treats the likelihood as quadratic, which suits a group with extreme
 * responses badly, and what it misses adds up over many groups. So each coordinate gets an increasing map of its own,
 *
 *     y = centre + width·(z + skew·κ(s − 1) + tails·(z − z/s)),   s = √(1 + z²/κ²),
 *
 * which is linear far out on either side. The maps are fitted by Newton steps on the evidence lower bound, from
 * gradients at a Latin hypercube of standard normal points.
 */

import { add, div, type Expr, log, mul, sqrt, square, sub, sum } from "@ordinalia/autodiff";
import { createRandom, type Density, dot, inverseCholesky, normalQuantile, type Random } from "@ordinalia/samplers";

/** An entry for each coordinate. */
export interface Shapes {
  centre: Float64Array;
  width: Float64Array;
  skew: Float64Array;
  tails: Float64Array;
}

/** Some coordinates: from the first, up to but not including the second. */
export type Span = readonly [from: number, to: number];

const KAPPA = 2;
/** The functions that a map combines: those of the centre, the width, the skew and the tails. */
const TERMS = 4;

/** The maps of the coordinates in a span. */
export function shaped(shapes: Shapes, span: Span, z: Expr): { values: Expr; logJacobian: Expr } {
  const [centre, width, skew, tails] = [shapes.centre, shapes.width, shapes.skew, shapes.tails].map((all) =>
    all.slice(...span),
  );
  const s = sqrt(add(1, mul(1 / (KAPPA * KAPPA), square(z))));
  const inverse = div(1, s);
  const bent = add(z, mul(KAPPA, skew, sub(s, 1)), mul(tails, z, sub(1, inverse)));
  const slope = add(1, mul(1 / KAPPA, skew, z, inverse), mul(tails, sub(1, mul(inverse, inverse, inverse))));
  return { values: add(centre, mul(width, bent)), logJacobian: sum(log(slope)) };
}

/** The terms at one point, with their first and second derivatives. */
interface Node {
  values: Float64Array;
  slopes: Float64Array;
  bends: Float64Array;
}

function nodeAt(z: number): Node {
  const s = Math.sqrt(1 + (z * z) / (KAPPA * KAPPA));
  const cube = s * s * s;
  return {
    values: Float64Array.of(1, z, KAPPA * (s - 1), z - z / s),
    slopes: Float64Array.of(0, 1, z / (KAPPA * s), 1 - 1 / cube),
    bends: Float64Array.of(0, 0, 1 / (KAPPA * cube), (3 * z) / (KAPPA * KAPPA * cube * s * s)),
  };
}

/** Normal quantiles in opposite pairs, with a variance of exactly 1. */
function nodesOf(pairs: number): Node[] {
  const upper = Float64Array.from({ length: pairs }, (_, k) => normalQuantile((pairs + k + 0.5) / (2 * pairs)));
  const scale = Math.sqrt(pairs / dot(upper, upper));
  return [...upper].flatMap((z) => [nodeAt(scale * z), nodeAt(-scale * z)]);
}

/** For each coordinate, one node of each pair, in a random order. */
function hypercube(dimension: number, pairs: number, random: Random): Uint8Array {
  const order = new Uint8Array(dimension * pairs);
  for (let first = 0; first < order.length; first += pairs) {
    for (let k = 0; k < pairs; k++) {
      const drawn = Math.floor(random.uniform() * 2 * (k + 1));
      order[first + k] = order[first + (drawn >> 1)];
      order[first + (drawn >> 1)] = 2 * k + (drawn & 1);
    }
  }
  return order;
}

/**
 * The bound's gradient: for each coordinate and term, the mean of the term times the residual, which is how far the
 * gradient in z is from a standard normal's. The coordinates `held` stay at their centres. `misfit` is the mean sum of
 * the others' squared residuals, and is not finite if some point is outside the support.
 */
function scoresOf(
  density: Density,
  { centre, width, skew, tails }: Shapes,
  held: Span,
  nodes: readonly Node[],
  random: Random,
): { scores: Float64Array; misfit: number } {
  const [n, pairs] = [centre.length, nodes.length / 2];
  const order = hypercube(n, pairs, random);
  const [y, gradient, scores] = [new Float64Array(n), new Float64Array(n), new Float64Array(TERMS * n)];
  let misfit = 0;
  for (let point = 0; point < nodes.length; point++) {
    for (let i = 0; i < n; i++) {
      const { values } = nodes[order[i * pairs + (point >> 1)] ^ (point & 1)];
      y[i] = centre[i] + width[i] * (values[1] + skew[i] * values[2] + tails[i] * values[3]);
    }
    y.set(centre.subarray(...held), held[0]);
    if (!Number.isFinite(density.logDensity(y, gradient))) return { scores, misfit: Infinity };
    for (let i = 0; i < n; i++) {
      const { values, slopes, bends } = nodes[order[i * pairs + (point >> 1)] ^ (point & 1)];
      const slope = 1 + skew[i] * slopes[2] + tails[i] * slopes[3];
      const residual = gradient[i] * width[i] * slope + (skew[i] * bends[2] + tails[i] * bends[3]) / slope + values[1];
      if (i < held[0] || i >= held[1]) misfit += (residual * residual) / nodes.length;
      for (let j = 0; j < TERMS; j++) scores[TERMS * i + j] += (values[j] * residual) / (slope * nodes.length);
    }
  }
  return { scores, misfit };
}

/** No step moves a coordinate by more than this many standard deviations. */
const LONGEST_STEP = 0.5;

/** A damped Newton step in the first `size` terms. Near a normal, the bound curves as E[fg + f′g′] for terms f and g. */
function improve(shapes: Shapes, [from, to]: Span, scores: Float64Array, nodes: readonly Node[], size: number): void {
  const { centre, width, skew, tails } = shapes;
  const curvature = new Float64Array(size * size).map((_, at) => {
    const [j, k] = [Math.floor(at / size), at % size];
    return nodes.reduce((total, { values, slopes }) => total + values[j] * values[k] + slopes[j] * slopes[k], 0);
  });
  const root = (inverseCholesky(curvature, size) as Float64Array).map((entry) => entry * Math.sqrt(nodes.length));
  const [whitened, step] = [new Float64Array(size), new Float64Array(TERMS)];
  for (let i = from; i < to; i++) {
    whitened.fill(0);
    step.fill(0);
    for (let j = 0; j < size; j++)
      for (let k = j; k < size; k++) whitened[j] += root[k * size + j] * scores[TERMS * i + k];
    const damping = Math.min(1, LONGEST_STEP / Math.sqrt(dot(whitened, whitened)));
    for (let j = 0; j < size; j++) for (let k = 0; k <= j; k++) step[j] += damping * root[j * size + k] * whitened[k];
    const growth = Math.max(0.5, 1 + step[1]);
    centre[i] += width[i] * step[0];
    width[i] *= growth;
    // Within these limits the map's slope is positive everywhere.
    tails[i] = Math.min(2, Math.max(-0.5, (tails[i] + step[3]) / growth));
    const most = 0.8 * Math.min(1, 1 + tails[i]);
    skew[i] = Math.min(most, Math.max(-most, (skew[i] + step[2]) / growth));
  }
}

/** Each step's pairs of points, and how many terms it fits. */
const STEPS = [
  { pairs: 4, size: 2 },
  { pairs: 8, size: TERMS },
  { pairs: 16, size: TERMS },
];
/** A density with less misfit than this is as good as normal. */
const NEGLIGIBLE_MISFIT = 0.01;
/** With more than this for each coordinate, it is so far from normal that a Newton step could land anywhere. */
const MOST_MISFIT = 4;
/** Bends cost time in every gradient, so they are dropped if they leave more than this share of the misfit. */
const MOST_LEFT = 0.85;

/**
 * Maps for the `effects` of a nearly whitened density, starting from its mode and widths. The other coordinates only
 * have their centres moved, from the mode towards the mean.
 */
export function fitShapes(
  density: Density,
  mode: Float64Array,
  widths: Float64Array,
  hypers: Span,
  effects: Span,
): Shapes {
  const n = mode.length;
  const unshaped = (): Shapes => ({
    centre: mode.slice(),
    width: widths.slice(),
    skew: new Float64Array(n),
    tails: new Float64Array(n),
  });
  const shapes = unshaped();
  const random = createRandom(0, "shapes");
  const misfits: number[] = [];
  for (const { pairs, size } of STEPS) {
    const nodes = nodesOf(pairs);
    const { scores, misfit } = scoresOf(density, shapes, hypers, nodes, random);
    if (!(misfit < MOST_MISFIT * n)) return unshaped();
    if (misfit < NEGLIGIBLE_MISFIT) break;
    misfits.push(misfit);
    improve(shapes, effects, scores, nodes, size);
    // 1 − the width's score is the mean curvature, for a coordinate that was varied.
    for (let i = 0; i < hypers[1]; i++)
      shapes.centre[i] +=
        (widths[i] * scores[TERMS * i]) / (i < hypers[0] ? Math.max(1, 1 - scores[TERMS * i + 1]) : 1);
  }
  const [, straight, bent] = misfits;
  return bent > MOST_LEFT * straight ? { ...shapes, skew: shapes.skew.fill(0), tails: shapes.tails.fill(0) } : shapes;
}
