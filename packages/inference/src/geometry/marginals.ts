/** Finishes a multilevel model's transport, by making each hyperparameter and each effect standard normal by itself. */

import { add, concat, constant, valuesOf } from "@ordinalia/autodiff";
import { deserializer } from "@ordinalia/model";
import { addScaled, createRandom, type Density } from "@ordinalia/samplers";
import { fitCopula } from "./copula.ts";
import type { Layout } from "./layout.ts";
import { fitShapes, type Shapes, type Span, shaped } from "./skew.ts";
import type { Transport } from "./transport.ts";

/**
 * The density of the hyperparameters alone. The transport makes the other coordinates nearly independent of them, so
 * the mean log density at two opposite, typical values of those stands in for integrating them out.
 */
function hyperDensity(density: Density, shapes: Shapes, hypers: Span, effects: Span): Density {
  const random = createRandom(0, "typical");
  const signs = new Float64Array(effects[1] - effects[0]).map(() => (random.uniform() < 0.5 ? 1 : -1));
  const points = [signs, signs.map((sign) => -sign)].map((z) => {
    const point = shapes.centre.slice();
    point.set(valuesOf(shaped(shapes, effects, constant(z)).values), effects[0]);
    return point;
  });
  const whole = new Float64Array(density.dimension);
  return {
    dimension: hypers[1] - hypers[0],
    logDensity(position, gradient) {
      gradient.fill(0);
      return points.reduce((mean, point) => {
        point.set(position, hypers[0]);
        const value = density.logDensity(point, whole);
        addScaled(gradient, 1 / points.length, whole.subarray(...hypers));
        return mean + value / points.length;
      }, 0);
    },
  };
}

/** `density` is the transported one, whose `mode` and `widths` are known. Under the result it is centred on zero. */
export function withMarginals(
  transport: Transport,
  { dimension, globals, hypers: { length }, standard }: Layout,
  density: Density,
  mode: Float64Array,
  widths: Float64Array,
): Transport {
  const hypers: Span = [globals.length, globals.length + length];
  const effects: Span = [hypers[1], dimension - standard.length];
  const shapes = fitShapes(density, mode, widths, hypers, effects);
  const { centre } = shapes;
  const copula = fitCopula(
    hyperDensity(density, shapes, hypers, effects),
    centre.slice(...hypers),
    widths.slice(...hypers),
  );
  return (z) => {
    const read = deserializer(z);
    const ofGlobals = add(centre.slice(0, globals.length), read(globals.length));
    const [ofHypers, ofEffects] = [copula(read(length)), shaped(shapes, effects, read(effects[1] - effects[0]))];
    const rest = add(centre.slice(effects[1]), read(standard.length));
    const { free, logJacobian } = transport(concat([ofGlobals, ofHypers.values, ofEffects.values, rest]));
    return { free, logJacobian: add(logJacobian, ofHypers.logJacobian, ofEffects.logJacobian) };
  };
}
