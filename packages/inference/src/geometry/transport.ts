/**
 * A change of variables under which a multilevel posterior is close to a standard normal, whatever the spreads are.
 *
 * Near a reference point the log likelihood is quadratic in the population parameters θ and the effects b. Given the
 * hyperparameters, (θ, b) is then Gaussian, and the map draws it from standard normals z: first b, with θ integrated
 * out, and then θ given b. Groups with much data come out centred and groups with little come out non-centred, and a
 * location's width follows the spread, so there is no funnel at either end. The map is a bijection whose Jacobian is
 * exact, so the approximation decides only how fast the sampler mixes, never what it converges to.
 */

import {
  add,
  broadcast,
  concat,
  constant,
  div,
  type Expr,
  exp,
  gather,
  matvec,
  matvecTransposed,
  mul,
  offsetOf,
  sub,
  sum,
} from "@ordinalia/autodiff";
import type { GroupBlock, Matrix } from "@ordinalia/model";
import { apply, deserializer, matrixOf, pick, solveLower } from "@ordinalia/model";
import { addScaled, dot } from "@ordinalia/samplers";
import { couplingsOf } from "./couplings.ts";
import { logUnits } from "./dispersion.ts";
import { eliminate, informationOf } from "./elimination.ts";
import type { Expansion } from "./expansion.ts";
import { byComponent, type Hierarchy } from "./hierarchy.ts";
import { type Layout, placesOf } from "./layout.ts";
import { fixedStretch, movingStretch } from "./stretch.ts";
import { type Linear, transposeAt, whitening } from "./whitening.ts";

/**
 * z holds the population parameters' coordinates, then the hyperparameters' distances from the reference, then the
 * effects' coordinates, then the rest.
 */
export type Transport = (z: Expr) => { free: Expr; logJacobian: Expr };

/** The population parameters given the effects, in whitened coordinates. */
interface Population {
  globals: Int32Array;
  root: Linear;
  /** To their mode, with the effects at the reference. */
  newtonStep: Float64Array;
}

function populationOf({ globals, chains }: Layout, { position, gradient, precisionTimes }: Expansion): Population {
  const root = whitening((x) => pick(precisionTimes(globals, x), globals), globals.length, chains, position);
  return { globals, root, newtonStep: transposeAt(root, pick(gradient, globals)) };
}

/** A weaker coupling changes a width by under 10%, which is not worth following. */
const LEAST_SHARE = 0.15;
/** With this many groups at every level, a location's width varies by about a tenth, and need not follow the spreads. */
const MANY_GROUPS = 50;
/** With fewer, couplings are judged at spreads this many times the reference's, since the sampler will go there too. */
const WIDENING = 2;
/** Among several components a direction turns as the spreads change, and a stretch longer than threefold must follow. */
const LARGEST_FIXED_SHARE = 0.9;

/**
 * From z, the inverse of each term's factor relative to the reference's, and each term's unit: a hierarchy's
 * standardised effects, and how far they push the whitened population parameters.
 */
type EffectsMap = (
  z: Expr,
  inverseOf: (feature: GroupBlock) => Matrix,
  unitOf: (feature: GroupBlock) => Expr,
) => { standardised: Expr; push: Expr; logJacobian: Expr };

function effectsMap(hierarchy: Hierarchy, population: Population, expansion: Expansion): EffectsMap {
  const { components, places, sizes } = hierarchy;
  const information = informationOf(hierarchy, expansion);
  const isSteady = sizes.length === 1 && components.every(({ feature }) => feature.count >= MANY_GROUPS);
  const couplings = couplingsOf(population, expansion, hierarchy, information, isSteady ? 1 : WIDENING);
  const { moving = [], fixed = [] } = Object.groupBy(couplings, ({ share }) => {
    if (share < LEAST_SHARE) return "ignored";
    return isSteady && (components.length === 1 || share < LARGEST_FIXED_SHARE) ? "fixed" : "moving";
  });
  const steady = fixedStretch(fixed);
  const [ofGlobals, ofEffects] = [couplings.map(({ global }) => global), couplings.map(({ effects }) => effects)];

  // The linear term of the effects' log density, with θ integrated out along the moving couplings.
  const reference = pick(expansion.position, places);
  const linear = pick(expansion.gradient, places);
  addScaled(linear, 1, pick(expansion.precisionTimes(places, reference), places));
  for (const { effects, global } of moving)
    addScaled(linear, -dot(effects, reference) - dot(global, population.newtonStep), effects);

  return (z, inverseOf, unitOf) => {
    const units = components.map(({ feature }) => unitOf(feature));
    const inverse = matrixOf(components.length, (a, b) => {
      const [{ feature, level, row }, other] = [components[a], components[b]];
      const isSameTerm = feature === other.feature && level === other.level;
      return isSameTerm ? mul(units[a], inverseOf(feature)[row][other.row]) : 0;
    });
    const { whiten, colour, logJacobian } = eliminate(hierarchy, information, inverse);
    const stretch = movingStretch(
      moving.map(({ effects }) => whiten(constant(effects))),
      sizes,
    );
    const slope = concat(byComponent(hierarchy, constant(linear)).map((own, a) => div(own, units[a])));
    const inUnits = byComponent(hierarchy, colour(stretch.apply(add(stretch.transposed(whiten(slope)), steady(z)))));
    const change = sub(concat(inUnits.map((own, a) => mul(units[a], own))), reference);
    return {
      standardised: concat(apply(inverse, inUnits)),
      push: couplings.length > 0 ? matvec(ofGlobals, matvecTransposed(ofEffects, change)) : constant(0),
      logJacobian: add(logJacobian, stretch.logJacobian),
    };
  };
}

export function transportAbout(layout: Layout, expansion: Expansion): Transport {
  const { dimension, globals, hypers, standard, groups, dispersions, hierarchies } = layout;
  const { position } = expansion;
  const population = populationOf(layout, expansion);
  const maps = hierarchies.map((hierarchy) => effectsMap(hierarchy, population, expansion));
  const logUnitAt = logUnits(layout, expansion);

  const order = new Int32Array(dimension);
  let next = 0;
  for (const places of [globals, hypers, ...hierarchies.map(({ places }) => places), standard])
    for (const place of places) order[place] = next++;

  return (z) => {
    const read = deserializer(z);
    const [ofGlobals, ofHypers] = [read(globals.length), read(hypers.length)];
    const readHyper = deserializer(ofHypers);
    const moved = groups.map(({ hyper }) => add(pick(position, placesOf(hyper)), readHyper(hyper.size)));
    const changes = dispersions.map(() => readHyper(1));
    const inverses = groups.map(({ factor, hyper }, k) =>
      solveLower(factor(moved[k]), factor(constant(pick(position, placesOf(hyper))))),
    );
    const units = groups.map(({ effects }) => exp(logUnitAt(changes, [offsetOf(effects)])));
    const effects = maps.map((map, k) =>
      map(
        read(hierarchies[k].places.length),
        (feature) => inverses[groups.indexOf(feature)],
        (feature) => units[groups.indexOf(feature)],
      ),
    );

    const logUnit = broadcast(logUnitAt(changes, globals), globals.length);
    const whitened = sub(
      add(population.newtonStep, mul(exp(logUnit), ofGlobals)),
      add(0, ...effects.map(({ push }) => push)),
    );
    const free = concat([
      add(pick(position, globals), population.root(whitened)),
      ...moved,
      ...dispersions.map(({ hyper }, k) => add(position[offsetOf(hyper)], changes[k])),
      ...effects.map(({ standardised }) => standardised),
      add(pick(position, standard), read(standard.length)),
    ]);
    return { free: gather(free, order), logJacobian: add(sum(logUnit), ...effects.map((own) => own.logJacobian)) };
  };
}
