/** Simulation-based calibration: that it passes for the library, and that it fails when something is broken. */

import { Model } from "@ordinalia/core";
import { model, sbc } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { calibrate } from "../bench/calibration.ts";
import { replicator } from "../packages/analysis/src/sbc/replicate.ts";
import { uniformity } from "../packages/analysis/src/sbc/uniformity.ts";
import { toExpr } from "../packages/autodiff/src/index.ts";
import { Nuts } from "../packages/samplers/src/nuts.ts";
import { refusal } from "./data.testing.ts";

afterEach(() => vi.restoreAllMocks());

describe("the test of uniformity", () => {
  test("scores every rank once as exactly even", () => {
    const { shift, spread, p } = uniformity([...Array(100).keys()], 100);
    expect([Math.abs(shift), Math.abs(spread), 1 - p].every((gap) => gap < 1e-12)).toBe(true);
  });

  test("rejects uniform ranks as often as it says", () => {
    const random = createRandom(1);
    const ranks = () => Array.from({ length: 100 }, () => Math.floor(100 * random.uniform()));
    const ps = Array.from({ length: 3000 }, () => uniformity(ranks(), 100).p);
    for (const level of [0.01, 0.1, 0.5]) {
      const share = ps.filter((p) => p < level).length / ps.length;
      expect(Math.abs(share - level)).toBeLessThan(4 * Math.sqrt((level * (1 - level)) / ps.length));
    }
  });
});

describe("a spread from three observations", () => {
  const priors = { Intercept: "constant(0)", sigma: "halfNormal(1)" };
  const small = model("y ~ 1", { y: [1, -1, 2] }, { family: "gaussian", priors });
  const lognormal = model(
    "y ~ 1",
    { y: [1, -1] },
    { family: "gaussian", priors: { ...priors, sigma: "lognormal(0, 1)" } },
  );
  const options = { simulations: 100, seed: 1, sampling: { chains: 1 } };
  const prior = (random) => ({ sigma: Math.abs(random.normal()) });

  test("passes, and says so", async () => {
    const result = await sbc(small, { ...options, prior });
    expect(result.map(({ name, ranks }) => [name, ranks.length])).toEqual([
      ["sigma", 100],
      ["log likelihood", 100],
    ]);
    expect(String(result)).toMatch(/\nPassed: .*100 fits, seed 1/);
  });

  test("fails when the Jacobian is dropped", async () => {
    const { fit } = Model.prototype;
    vi.spyOn(Model.prototype, "fit").mockImplementation(function (given) {
      const { at } = this.joint;
      this.joint.at = (free) => ({ ...at(free), logJacobian: toExpr(0) });
      return fit.call(this, given);
    });
    const own = (random) => ({ sigma: Math.exp(random.normal()) });
    const result = await sbc(lognormal, { ...options, simulations: 200, prior: own });
    expect(result.verdict).toBe("failed");
    expect(result[0].bias).toBeLessThan(-4);
  });

  test("fails when the tree always offers its last leaf", async () => {
    const { growSubtree } = Nuts.prototype;
    // A spy would record millions of calls.
    Nuts.prototype.growSubtree = function (edge, ...rest) {
      const weight = growSubtree.call(this, edge, ...rest);
      this.candidate.copy(edge);
      return weight;
    };
    try {
      // Too short a warm-up to try fixed paths, so that every draw comes from a tree.
      const result = await sbc(small, { ...options, sampling: { chains: 1, tune: 50 }, simulations: 300, prior });
      expect(result.verdict).toBe("failed");
    } finally {
      Nuts.prototype.growSubtree = growSubtree;
    }
  });

  test("counts the simulations that cannot be fitted", async () => {
    const counts = model("y ~ 1", { y: [1, 2] }, { family: "poisson", priors: { Intercept: "normal(0, 1)" } });
    let calls = 0;
    const result = await sbc(counts, {
      ...options,
      simulations: 50,
      prior: () => ({ Intercept: calls++ < 48 ? 1e3 : 0 }),
    });
    expect([result.verdict, result.failures.length, result[0].ranks.length]).toEqual(["inconclusive", 48, 2]);
    expect(String(result)).toMatch(/48 of 50 simulations could not be fitted.*Infinity/);
  });

  test.each([
    [() => sbc(small, { simulations: 5 }), /"simulations"/],
    [() => sbc(small, { sampling: { seed: 1 } }), /no option "seed"/],
    [() => sbc(small, { sampling: { draws: 20 } }), /Raise "draws"/],
    [() => sbc(small, { prior: () => ({ sgima: 1 }) }), /Did you mean "sigma"/],
    [() => sbc(small, { prior: () => ({}) }), /undefined for "sigma"/],
    [() => sbc(small, { prior, signal: AbortSignal.timeout(1), simulations: 100_000 }), /cancel|abort/i],
    [() => sbc("y ~ 1"), /takes a model/],
  ])("a mistake is refused: %$", async (call, message) => expect((await refusal(call)).message).toMatch(message));
});

test("a cumulative model is calibrated", async () => {
  const result = await calibrate("cumulative", 50);
  expect(result.verdict, String(result)).toBe("passed");
});

describe("a simulated data set", () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({ y: i % 25, x: Math.sin(i), w: i % 4, open: i % 3 === 0 }));
  async function replicated(built) {
    const { sampled } = await built.priorPredictive({ seed: 1, chains: 1, draws: 1 });
    return replicator(built, sampled, 1)(0);
  }

  test.each([
    ["gaussian", "y ~ x", {}],
    ["cumulative", "y ~ x", { levels: { y: [...Array(28).keys()] } }],
  ])("keeps the default priors and levels of a weighted %s model", async (family, formula, options) => {
    const built = model(formula, rows, { family, weights: "w", ...options });
    const again = await replicated(built);
    expect([again.priors, again.levels, again.training.frame.rowCount]).toEqual([built.priors, built.levels, 90]);
    expect(again.training.responses.values).not.toEqual(built.training.responses.values);
  });

  test("keeps a censored row's interval, or makes it exact outside that", async () => {
    const built = model("atLeast(y, open) ~ x", rows, { family: "cumulative" });
    const { values, highest } = (await replicated(built)).training.responses;
    const kinds = rows.map(({ y, open }, i) => {
      if (open && values[i] === y && highest[i] === 24) return "kept";
      return values[i] === highest[i] && (!open || values[i] < y) ? "exact" : "wrong";
    });
    expect(new Set(kinds)).toEqual(new Set(["kept", "exact"]));
  });
});
