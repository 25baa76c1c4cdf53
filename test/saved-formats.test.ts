/** Files that earlier commits saved give the figures that those commits gave. fixtures/saved/make-models.ts made both. */

import { readFileSync } from "node:fs";
import * as ordinalia from "ordinalia";
import * as io from "ordinalia/io";
import { loadFit, readTable } from "ordinalia/node";
import { describe, expect, test } from "vitest";
import { figuresOf, MODELS } from "./fixtures/saved/models.ts";

const fixture = (path) => new URL(`fixtures/saved/${path}`, import.meta.url);
const recorded = (version) => JSON.parse(readFileSync(fixture(`version-${version}/figures.json`), "utf8"));
const open = (version, name) => loadFit(fixture(`version-${version}/${name}.nc`));
const rows = await readTable(fixture("rows.csv"));

/**
 * Figures may differ by rounding. But a mode is searched for again, and a search takes its Hessian up to 1e-4 standard
 * errors from the maximum, which leaves the fourth digit of a standard error unsure.
 */
const DIGITS = { mode: 6, errors: 3 };
const toRounding = (figures) =>
  JSON.parse(JSON.stringify(figures), (key, value) =>
    Array.isArray(value) && key !== "levels"
      ? value.map((x) => (typeof x === "number" ? expect.closeTo(x, DIGITS[key] ?? 10) : x))
      : value,
  );

describe.for(Object.keys(MODELS))("format version %s", (version) => {
  const known = recorded(version);

  test.for(Object.keys(MODELS[version]))(
    "%s has its own priors, levels and results, also when saved again",
    async (name) => {
      const { kFold, ...wanted } = known[name];
      const loaded = await open(version, name);
      const figures = await figuresOf(ordinalia, loaded, rows);
      expect(figures).toEqual(toRounding(wanted));

      const again = await io.loadFit(await io.saveFit(loaded));
      expect(await figuresOf(ordinalia, again, rows)).toEqual(figures);
      expect([String(again), String(again.model)]).toEqual([String(loaded), String(loaded.model)]);
    },
  );
});

describe("a fit of version 1", () => {
  const sampling = { draws: 30, tune: 30, chains: 1, workers: 0 };

  test("is refitted under its own priors", async () => {
    const [formula, options] = MODELS[1]["far-value"];
    const elpdOf = async (fit) => (await ordinalia.kFold(fit, { folds: 3, sampling: { draws: 500, workers: 0 } })).elpd;
    const [then, today] = [recorded(1)["far-value"].kFold, ordinalia.model(formula, rows, options)];
    expect(Math.abs((await elpdOf(await open(1, "far-value"))) - then)).toBeLessThan(0.3);
    // Its prior on the slope was so narrow that it lost the effect.
    expect(await elpdOf(await today.fit({ seed: 1, ...sampling }))).toBeGreaterThan(then + 3);
  });

  test.for(["weight-0", "response-99", "mixed-units", "disc-without-intercept", "group-lacks-level", "row-labels"])(
    "with %s can be refitted, though such a model is now refused or read otherwise",
    async (name) => {
      const fit = await open(1, name);
      const above = Math.max(...(await ordinalia.loo(fit)).pointwise().map(({ paretoK }) => paretoK)) - 1e-9;
      expect((await ordinalia.refitLoo(fit, { above, sampling })).elpd).toBeLessThan(0);
      expect((await ordinalia.kFold(fit, { folds: 2, sampling })).elpd).toBeLessThan(0);
    },
  );

  test("whose maximum was only a local one says so", async () => {
    const estimate = await open(1, "local-maximum");
    const message = expect.stringMatching(/saved estimates, but mle\(\) now ends elsewhere.*disc/);
    expect(estimate.warnings).toEqual([{ code: "estimate-moved", message }]);
  });
});
