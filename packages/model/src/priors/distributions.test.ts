import { broadcast, constant, valuesOf } from "@ordinalia/autodiff";
import { expect, test } from "vitest";
import reference from "../../reference/priors.json";
import { DISTRIBUTIONS } from "./distributions.ts";

test.each(reference.priors)("the $name log density is SciPy's", ({ name, args, quantiles, logDensities }) => {
  const values = valuesOf(
    broadcast(DISTRIBUTIONS[name].logDensity(constant(Float64Array.from(quantiles)), ...args), 3),
  );
  expect([...values]).toEqual(logDensities.map((value) => expect.closeTo(value, 11)));
});

test("every proper distribution has a reference", () => {
  expect([...reference.priors.map(({ name }) => name), "flat"]).toEqual(Object.keys(DISTRIBUTIONS));
});
