/**
 * Whitens the population parameters: finds R with RRᵀ the inverse of their precision, from products with that precision.
 *
 * A band comes first: thresholds, which are tridiagonal among themselves, or a wide factor's slopes, which are diagonal.
 * The rest are few, and dense. So the precision is an arrow, which takes three products and one more for each of the
 * rest, and R costs O(the band × the rest) to apply.
 */

import {
  add,
  concat,
  constant,
  cumsum,
  type Expr,
  gradient,
  input,
  matvec,
  matvecTransposed,
  mul,
  offsetOf,
  sub,
  sum,
  valuesOf,
} from "@ordinalia/autodiff";
import type { DiagonalBlock, Sparsity, TridiagonalBlock } from "@ordinalia/model";
import { deserializer, range, tally } from "@ordinalia/model";
import { addScaled, createRandom, dot, inverseCholesky } from "@ordinalia/samplers";

export type Linear = (x: Expr) => Expr;

/** A linear map at numbers. */
export function at(map: Linear, x: Float64Array): Float64Array {
  return x.length === 0 ? x : valuesOf(map(constant(x)));
}

/** A square linear map's transpose at numbers, which is the gradient of yᵀ·map(x). */
export function transposeAt(map: Linear, y: Float64Array): Float64Array {
  return y.length === 0 ? y : valuesOf(gradient(sum(mul(y, map(input(y.length)))), y.length));
}

/**
 * G⁻ᵀ, where GGᵀ is the tridiagonal matrix. Its recurrence xₖ = zₖ/dₖ + aₖxₖ₊₁ is a running sum once scaled by the
 * products Pₖ = a₀…aₖ₋₁, and starts again wherever those would vanish.
 */
function tridiagonalRoot(diagonal: Float64Array, beside: Float64Array): Linear {
  const [pivots, products] = [diagonal.slice(), diagonal.map(() => 1)];
  const lengths = [0];
  for (let k = 0, below = 0; k < diagonal.length; k++) {
    // Away from the mode the matrix need not be definite, and any positive pivot still gives a valid map.
    const rest = diagonal[k] - below ** 2;
    pivots[k] = Math.sqrt(rest > 0 ? rest : Math.abs(diagonal[k]) || 1);
    below = beside[k] / pivots[k];
    const next = (-products[k] * below) / pivots[k];
    lengths[lengths.length - 1]++;
    if (Math.abs(Math.log(Math.abs(next))) < 400) products[k + 1] = next;
    else lengths.push(0);
  }
  const segments = { lengths: Int32Array.from(lengths), reverse: true };
  return (z) =>
    mul(
      products.map((p) => 1 / p),
      cumsum(
        mul(
          products.map((p, k) => p / pivots[k]),
          z,
        ),
        segments,
      ),
    );
}

/** A vector for each of three colours. No row of a tridiagonal matrix meets two places of one colour. */
const probes = (size: number): Float64Array[] =>
  [0, 1, 2].map((colour) => new Float64Array(size).map((_, k) => Number(k % 3 === colour)));

type Product = (x: Float64Array) => Float64Array;

/** The precision is tridiagonal in the thresholds, and each block's `pull` leads from those to its coordinates. */
function thresholdsRoot(precisionTimes: Product, blocks: readonly TridiagonalBlock[], position: Float64Array): Linear {
  const pulls = blocks.map(({ coordinates, pull }) =>
    pull(position.slice(offsetOf(coordinates), offsetOf(coordinates) + coordinates.size)),
  );
  const pull: Linear = (change) => {
    const read = deserializer(change);
    return concat(pulls.map((own, k) => own(read(blocks[k].coordinates.size))));
  };
  const size = sizeOf(blocks);
  const products = probes(size).map((probe) => transposeAt(pull, precisionTimes(at(pull, probe))));
  const band = (offset: number): Float64Array =>
    new Float64Array(size).map((_, k) => (k + offset < size ? products[(k + offset) % 3][k] : 0));
  const root = tridiagonalRoot(band(0), band(1));
  return (z) => pull(root(z));
}

/** In place. A vector that lies in the span of the earlier ones becomes zero. */
export function orthonormalise(vectors: Float64Array[]): Float64Array[] {
  for (const [k, vector] of vectors.entries()) {
    for (const earlier of vectors.slice(0, k)) addScaled(vector, -dot(earlier, vector), earlier);
    const length = Math.sqrt(dot(vector, vector));
    for (let i = 0; i < vector.length; i++) vector[i] = length > 1e-12 ? vector[i] / length : 0;
  }
  return vectors;
}

function randomVector(size: number): Float64Array {
  const random = createRandom(0, "whitening");
  return new Float64Array(size).map(() => random.normal());
}

/** The centring of a factor's effects, and that of their prior, each add a term of rank two to their precision. */
const KRYLOV_SIZE = 7;

/**
 * The precision is close to D − aaᵀ. Off its own colour a probe's product is a multiple of a alone, which tells how much
 * of it is in the rest. The few directions that D leaves wrong lie in a small Krylov space, which is whitened as a whole.
 */
function factorRoot(precisionTimes: Product, size: number): Linear {
  const products = probes(size).map(precisionTimes);
  const colours = range(size).map((k) => k % 3);
  const totals = products.map((product) => tally(colours, 3, product));
  const roots = new Float64Array(size).map((_, k) => {
    const [own, b, c] = [k % 3, (k + 1) % 3, (k + 2) % 3];
    const ofRankOne = (products[b][k] * totals[own][c] + products[c][k] * totals[own][b]) / (2 * totals[b][c]);
    return Math.sqrt(Math.abs(products[own][k] - (Number.isFinite(ofRankOne) ? ofRankOne : 0)) || 1);
  });
  const scales = roots.map((root) => 1 / root);
  const scaled = (x: Float64Array): Float64Array => x.map((value, k) => value * scales[k]);
  const [basis, images] = [[] as Float64Array[], [] as Float64Array[]];
  while (basis.length < KRYLOV_SIZE) {
    basis.push(images.at(-1)?.slice() ?? randomVector(size));
    orthonormalise(orthonormalise(basis));
    images.push(scaled(precisionTimes(scaled(basis[images.length]))));
  }
  const within = denseRoot(
    new Float64Array(KRYLOV_SIZE * KRYLOV_SIZE).map((_, k) =>
      dot(basis[Math.floor(k / KRYLOV_SIZE)], images[k % KRYLOV_SIZE]),
    ),
    KRYLOV_SIZE,
  );
  return (z) => {
    const along = matvecTransposed(basis, z);
    return mul(scales, add(z, matvec(basis, sub(matvec(within, along), along))));
  };
}

/** The root of a matrix's inverse, by columns. One that is not definite has its diagonal raised until it is. */
export function denseRoot(matrix: Float64Array, n: number): Float64Array[] {
  for (let ridge = 0; ridge < 1e30; ridge = 10 * ridge || 1e-6) {
    const raised = matrix.map((entry, place) =>
      place % (n + 1) === 0 ? entry + ridge * (1 + Math.abs(entry)) : entry,
    );
    const root = inverseCholesky(raised, n);
    if (root) return Array.from({ length: n }, (_, j) => Float64Array.from({ length: n }, (_, i) => root[i * n + j]));
  }
  return Array.from({ length: n }, (_, j) => new Float64Array(n).fill(1, j, j + 1));
}

export type Band = TridiagonalBlock[] | [DiagonalBlock];

const sizeOf = (band: readonly { coordinates: Expr }[]): number =>
  band.reduce((size, { coordinates }) => size + coordinates.size, 0);

/** A shorter band is as cheap to treat as dense. A factor's takes more products to read. */
const SHORTEST_BAND = { tridiagonal: 24, diagonal: 64 };

/** All the thresholds, or one factor's slopes, whichever are the most. */
export function bandOf(features: readonly Sparsity[]): Band {
  const bands: Band[] = [
    features.filter((feature) => feature.kind === "tridiagonal"),
    ...features.filter((feature) => feature.kind === "diagonal").map((factor): Band => [factor]),
  ];
  const long = bands.filter((band) => band.length > 0 && sizeOf(band) >= SHORTEST_BAND[band[0].kind]);
  return long.sort((a, b) => sizeOf(b) - sizeOf(a))[0] ?? [];
}

/** How far from 1 the whitened precision is in its worst direction, by a few steps of the power method. */
function largestError(precisionTimes: Product, root: Linear, size: number): number {
  let error = randomVector(size);
  for (let step = 0; step < 4; step++) {
    const [z] = orthonormalise([error]);
    error = transposeAt(root, precisionTimes(at(root, z)));
    addScaled(error, -1, z);
  }
  return Math.sqrt(dot(error, error));
}

/** Group effects may take nearly all of a direction's precision, and must not seem to take more than there is. */
const TOLERATED_ERROR = 0.03;
/** More population parameters than this, outside a band, are left to the samplers' own low-rank adaptation. */
export const MOST_DENSE = 1500;

/** The band's coordinates are the first of `size`. `position` has all the free coordinates, in their own order. */
export function whitening(precisionTimes: Product, size: number, band: Band, position: Float64Array): Linear {
  const [length, rest] = [sizeOf(band), size - sizeOf(band)];
  const withinBand: Product = (head) => {
    const x = new Float64Array(size);
    x.set(head);
    return length > 0 ? precisionTimes(x).subarray(0, length) : head;
  };
  const bandRoot =
    band[0]?.kind === "diagonal"
      ? factorRoot(withinBand, length)
      : thresholdsRoot(withinBand, band as TridiagonalBlock[], position);

  const columns = Array.from({ length: rest }, (_, j) =>
    precisionTimes(new Float64Array(size).fill(1, length + j, length + j + 1)),
  );
  const border = columns.map((column) => transposeAt(bandRoot, column.subarray(0, length)));
  const schur = new Float64Array(rest * rest).map((_, place) => {
    const [i, j] = [Math.floor(place / rest), place % rest];
    return columns[j][length + i] - dot(border[i], border[j]);
  });
  const restRoot = denseRoot(schur, rest);

  const root: Linear = (z) => {
    const read = deserializer(z);
    const [head, tail] = [read(length), read(rest)];
    const others = rest > 0 ? matvec(restRoot, tail) : tail;
    return length > 0 ? concat([bandRoot(sub(head, matvec(border, others))), others]) : others;
  };
  // A factor's diagonal is only estimated, which is not enough where other columns nearly follow from it.
  const isChecked = band[0]?.kind === "diagonal" && size <= MOST_DENSE;
  return isChecked && largestError(precisionTimes, root, size) > TOLERATED_ERROR
    ? whitening(precisionTimes, size, [], position)
    : root;
}
