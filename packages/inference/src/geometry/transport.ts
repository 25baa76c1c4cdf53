/**
 * A change of variables under which a multilevel posterior is close to a standard normal, whatever the spreads are.
 *
 * Near a reference point the log likelihood is quadratic in the population parameters θ and the effects b. Given the
 * spreads, (θ, b) is then Gaussian, and the map draws it from standard normals z: first b, with θ integrated out, and
 * then θ given b. Groups with much data come out centred and groups with little come out non-centred, and a location's
 * width follows the spread, so there is no funnel at either end. The map is a bijection whose Jacobian is exact, so the
 * approximation decides only how fast the sampler mixes, never what it converges to.
 */

import {
  add,
  concat,
  constant,
  div,
  type Expr,
  gather,
  log,
  matvec,
  matvecTransposed,
  max,
  mul,
  offsetOf,
  softplus,
  sqrt,
  sub,
  sum,
  valuesOf,
} from "@ordinalia/autodiff";
import type { GroupBlock, Matrix, Sparsity } from "@ordinalia/model";
import { apply, deserializer, matrixOf, pick, range, solveLower } from "@ordinalia/model";
import { addScaled, createRandom, dot, symmetricEigen } from "@ordinalia/samplers";
import { eliminate } from "./elimination.ts";
import { type Hierarchy, hierarchiesOf } from "./hierarchy.ts";
import { at, type Band, bandOf, type Linear, transposeAt, whitening } from "./whitening.ts";

/** Which free coordinates are what. */
export interface Layout {
  dimension: number;
  /** The population parameters, those of the chains first. */
  globals: Int32Array;
  chains: Band;
  hypers: Int32Array;
  /** Those that need no change. */
  standard: Int32Array;
  groups: GroupBlock[];
  hierarchies: Hierarchy[];
}

/** The log density about a reference point, to second order. */
export interface Expansion {
  position: Float64Array;
  gradient: Float64Array;
  /** Minus the Hessian, times a vector that is zero outside `places`. */
  precisionTimes(places: Int32Array, values: Float64Array): Float64Array;
}

/** z holds the population parameters' coordinates, then the spreads' and correlations', then the effects', then the rest. */
export type Transport = (z: Expr) => { free: Expr; logJacobian: Expr };

const placesOf = (piece: Expr): number[] => Array.from(range(piece.size), (k) => offsetOf(piece) + k);

export function layoutOf(dimension: number, features: readonly Sparsity[]): Layout {
  const groups = features.filter((feature) => feature.kind === "group");
  const chains = bandOf(features);
  const chained = chains.flatMap(({ coordinates }) => placesOf(coordinates));
  const hypers = groups.flatMap(({ hyper }) => placesOf(hyper));
  const standard = Int32Array.from(
    features.flatMap((own) => (own.kind === "standard" ? placesOf(own.coordinates) : [])),
  );
  const taken = new Set([...chained, ...hypers, ...standard, ...groups.flatMap(({ effects }) => placesOf(effects))]);
  const globals = Int32Array.from([...chained, ...range(dimension).filter((k) => !taken.has(k))]);
  return {
    dimension,
    globals,
    chains,
    hypers: Int32Array.from(hypers),
    standard,
    groups,
    hierarchies: hierarchiesOf(groups),
  };
}

function globalRoot({ globals, chains }: Layout, { position, precisionTimes }: Expansion): Linear {
  return whitening((x) => pick(precisionTimes(globals, x), globals), globals.length, chains, position);
}

/** The data's information about a hierarchy's effects: the precision, less the identity that their prior adds. */
function informationOf({ components }: Hierarchy, { precisionTimes }: Expansion): Matrix {
  // No row is in two groups of a level, so one product reads an entry for all of them. A smooth's are read one by one.
  const products = components.map(({ places, feature }) => {
    if (feature.codes) return precisionTimes(places, new Float64Array(places.length).fill(1));
    const diagonal = new Float64Array(places[places.length - 1] + 1);
    for (const place of places) diagonal[place] = precisionTimes(Int32Array.of(place), Float64Array.of(1))[place];
    return diagonal;
  });
  return matrixOf(components.length, (a, b) =>
    sub(pick(products[Math.max(a, b)], components[Math.min(a, b)].places), Number(a === b)),
  );
}

/** Λ: the factors of a hierarchy's priors at the coordinates `hyperOf` gives, relative to those at the reference. */
function relativeFactor(
  { components }: Hierarchy,
  position: Float64Array,
  hyperOf: (feature: GroupBlock) => Expr,
): Matrix {
  const blocks = new Map(components.map(({ feature }) => [feature, [] as Matrix]));
  for (const feature of blocks.keys()) {
    blocks.set(
      feature,
      solveLower(feature.factor(constant(pick(position, placesOf(feature.hyper)))), feature.factor(hyperOf(feature))),
    );
  }
  return matrixOf(components.length, (a, b) => {
    const { feature, row } = components[a];
    return feature === components[b].feature ? (blocks.get(feature) as Matrix)[row][components[b].row] : 0;
  });
}

const placesIn = ({ components }: Hierarchy): Int32Array =>
  Int32Array.from(components.flatMap(({ places }) => [...places]));

function byComponent({ components }: Hierarchy, vector: Expr): Expr[] {
  const read = deserializer(vector);
  return components.map(({ places }) => read(places.length));
}

/** A direction of the whitened population parameters, and the direction of the effects that it trades off against. */
interface Coupling {
  global: Float64Array;
  effects: Float64Array;
  /** The share of the direction's information that the effects take: near 1 for a location. */
  share: number;
}

const MOST_COUPLINGS = 32;
/** Couplings are judged at spreads this many times the reference's, since the sampler will go there too. */
const WIDENING = 2;

function orthonormalise(vectors: Float64Array[]): Float64Array[] {
  for (const [k, vector] of vectors.entries()) {
    for (const earlier of vectors.slice(0, k)) addScaled(vector, -dot(earlier, vector), earlier);
    const length = Math.sqrt(dot(vector, vector));
    for (let i = 0; i < vector.length; i++) vector[i] = length > 1e-12 ? vector[i] / length : 0;
  }
  return vectors;
}

/** The strongest couplings, as eigenvectors: of the whole space if it is small, and else by subspace iteration. */
function couplingsOf(
  { globals }: Layout,
  expansion: Expansion,
  root: Linear,
  hierarchy: Hierarchy,
  information: Matrix,
): Coupling[] {
  const places = placesIn(hierarchy);
  const { whiten, colour } = eliminate(
    hierarchy,
    information,
    matrixOf(information.length, (a, b) => WIDENING * Number(a === b)),
  );
  const whitened: Linear = (r) => concat(whiten(byComponent(hierarchy, r)));
  const across = (global: Float64Array): Float64Array =>
    pick(expansion.precisionTimes(globals, at(root, global)), places);
  const back = (r: Float64Array): Float64Array =>
    transposeAt(
      root,
      pick(
        expansion.precisionTimes(
          places,
          at((x) => concat(colour(whiten(byComponent(hierarchy, x)))), r),
        ),
        globals,
      ),
    );

  const random = createRandom(0, "couplings");
  const count = Math.min(globals.length, MOST_COUPLINGS);
  let basis = orthonormalise(
    Array.from({ length: count }, () => new Float64Array(globals.length).map(() => random.normal())),
  );
  for (let pass = 0; count < globals.length && pass < 2; pass++)
    basis = orthonormalise(basis.map((global) => back(across(global))));

  const images = basis.map(across);
  const ws = images.map((image) => at(whitened, image));
  const { values, vectors } = symmetricEigen(
    new Float64Array(count * count).map((_, k) => dot(ws[Math.floor(k / count)], ws[k % count])),
    count,
  );
  const mix = (columns: Float64Array[], weights: Float64Array): Float64Array => valuesOf(matvec(columns, weights));
  return vectors
    .map((weights, k) => ({ global: mix(basis, weights), effects: mix(images, weights), share: values[k] }))
    .sort((a, b) => b.share - a.share);
}

/** A weaker coupling changes a width by under 10%, which is not worth following. */
const LEAST_SHARE = 0.15;
/** The strongest few directions are kept exactly orthogonal as the spreads change. The rest stay nearly so. */
const EXACT_COUPLINGS = 4;

/**
 * With θ integrated out, whitened effects have the precision I − Σ wₖwₖᵀ. Each term is undone by a stretch
 * S = I + c·wwᵀ, of 1/√(1 − |w|²) along w.
 */
function stretches(ws: Expr[]): { maps: Linear[]; logJacobian: Expr } {
  const maps: Linear[] = [];
  let logJacobian: Expr = constant(0);
  for (const [k, w] of ws.entries()) {
    const taken = sum(mul(w, w));
    const width = sqrt(max(sub(1, taken), 1e-10));
    const c = div(1, mul(width, add(1, width)));
    maps.push((y) => add(y, mul(mul(c, sum(mul(w, y))), w)));
    logJacobian = add(logJacobian, log(add(1, mul(c, taken))));
    for (let later = k + 1; later < Math.min(ws.length, EXACT_COUPLINGS); later++) ws[later] = maps[k](ws[later]);
  }
  return { maps, logJacobian };
}

/** A spread's coordinate moves as its logarithm below the reference and as the spread itself above, so that neither tail is a wall. */
function spreadWarp(z: Expr): { change: Expr; logJacobian: Expr } {
  const [grown, scale] = [softplus(z), Math.LN2];
  return { change: log(div(grown, scale)), logJacobian: sum(sub(sub(z, grown), log(grown))) };
}

export function transportAbout(layout: Layout, expansion: Expansion): Transport {
  const { dimension, globals, hypers, standard, groups, hierarchies } = layout;
  const { position, gradient } = expansion;
  const root = globalRoot(layout, expansion);
  const newtonStep = transposeAt(root, pick(gradient, globals));

  const parts = hierarchies.map((hierarchy) => {
    const places = placesIn(hierarchy);
    const information = informationOf(hierarchy, expansion);
    const couplings = globals.length > 0 ? couplingsOf(layout, expansion, root, hierarchy, information) : [];
    const strong = couplings.filter(({ share }) => share > LEAST_SHARE);
    // The linear term of the effects' log density, with θ integrated out along the strong couplings.
    const reference = pick(position, places);
    const linear = pick(gradient, places);
    addScaled(linear, 1, pick(expansion.precisionTimes(places, reference), places));
    for (const { effects, global } of strong)
      addScaled(linear, -dot(effects, reference) - dot(global, newtonStep), effects);
    return { hierarchy, places, information, couplings, strong, reference, linear };
  });

  const order = new Int32Array(dimension);
  for (const [k, place] of [globals, hypers, ...parts.map(({ places }) => places), standard]
    .flatMap((places) => [...places])
    .entries())
    order[place] = k;

  return (z) => {
    const read = deserializer(z);
    let whitened = read(globals.length);
    let logJacobian: Expr = constant(0);
    const moved = new Map<GroupBlock, Expr>();
    for (const feature of groups) {
      const warp = spreadWarp(read(feature.spreadCount));
      logJacobian = add(logJacobian, warp.logJacobian);
      moved.set(
        feature,
        add(
          pick(position, placesOf(feature.hyper)),
          concat([warp.change, read(feature.hyper.size - feature.spreadCount)]),
        ),
      );
    }

    const effects = parts.map(({ hierarchy, places, information, couplings, strong, reference, linear }) => {
      const relative = relativeFactor(hierarchy, position, (feature) => moved.get(feature) as Expr);
      const elimination = eliminate(hierarchy, information, relative);
      const whiten = (r: Float64Array): Expr => concat(elimination.whiten(byComponent(hierarchy, constant(r))));
      const stretch = stretches(strong.map(({ effects }) => whiten(effects)));
      const mean = stretch.maps.reduce((y, map) => map(y), whiten(linear));
      const y = stretch.maps.reduceRight((inner, map) => map(inner), add(mean, read(places.length)));
      const u = elimination.colour(byComponent(hierarchy, y));
      if (couplings.length > 0) {
        const pushes = matvecTransposed(
          couplings.map(({ effects }) => effects),
          sub(concat(apply(relative, u)), reference),
        );
        whitened = sub(
          whitened,
          matvec(
            couplings.map(({ global }) => global),
            pushes,
          ),
        );
      }
      logJacobian = add(logJacobian, elimination.logJacobian, stretch.logJacobian);
      return concat(u);
    });
    const population = add(pick(position, globals), root(whitened));
    const rest = add(pick(position, standard), read(standard.length));
    return { free: gather(concat([population, ...moved.values(), ...effects, rest]), order), logJacobian };
  };
}
