/** `mle()` gives an estimate exactly when there is a maximum, also when a parameter other than the mean has a formula. */

import { model } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { discProfile } from "./maxima.testing.ts";

const attempt = (formulas, data, options) =>
  model(formulas, data, options)
    .mle()
    .catch((error) => error);

function withDisc(table, family, link) {
  const rows = Object.entries(table).flatMap(([g, ns]) => ns.flatMap((n, k) => Array(n).fill({ g, y: k + 1 })));
  return attempt(["y ~ g", "disc ~ g"], rows, { family, link });
}

describe("with a discrimination", () => {
  test.each(["acat", "cumulative"])("%s finds separation along a narrow ridge", async (family) => {
    const { code, message } = await withDisc({ a: [3, 5, 2, 1], b: [0, 0, 5, 5] }, family, "logit");
    expect([code, message]).toEqual(["separation", expect.stringContaining("disc(g[b])")]);
  });

  test("one that runs to 0 is named", async () => {
    const { code, message } = await withDisc({ a: [5, 2, 1], b: [5, 5, 2] }, "acat", "logit");
    expect([code, message]).toEqual(["not-converged", expect.stringMatching(/without end as "disc\(g\[b\]\)"/)]);
  });

  test.each([
    ["acat", "cauchit", { a: [1, 1, 6, 2], b: [1, 6, 2, 3] }],
    ["sratio", "cauchit", { a: [5, 2, 5, 6], b: [2, 0, 0, 3] }],
    ["cratio", "cloglog", { a: [4, 1, 5, 2], b: [5, 0, 2, 6] }],
    ["cratio", "logit", { a: [3, 5, 3, 3], b: [1, 0, 2, 2] }],
  ])("a local maximum below an asymptote is no estimate: %s, %s", async (family, link, table) => {
    const profile = discProfile(table, family, link);
    expect(Math.max(profile[0], profile.at(-1))).toBeCloseTo(Math.max(...profile), 5);
    expect((await withDisc(table, family, link)).code).toMatch(/separation|not-converged/);
  });

  test("one that follows a measurement keeps its maximum, though spikes on the extreme rows may be higher", async () => {
    const random = createRandom(1);
    for (let k = 0; k < 20; k++) {
      const x = Array.from({ length: 60 }, () => 4 * random.uniform() - 2);
      const y = x.map((each) => [-1, 0, 1].filter((cut) => each + 1.7 * random.normal() > cut).length);
      const result = await attempt(["y ~ x", "disc ~ x"], { x, y }, { family: "acat", link: "cloglog" });
      expect(result.code, `sample ${k}`).toBeUndefined();
    }
  });

  // The profile's own search cannot follow the doubly exponential ridges of acat with cloglog.
  test.each([
    ["acat", "logit"],
    ["acat", "cauchit"],
    ["cumulative", "logit"],
    ["sratio", "cloglog"],
    ["cratio", "cauchit"],
  ])("random tables agree with the profile likelihood: %s, %s", async (family, link) => {
    const random = createRandom(1, family + link);
    const cells = (empty) => [0, 1, 2, 3].map(() => (random.uniform() < empty ? 0 : Math.ceil(6 * random.uniform())));
    for (let k = 0; k < 8; k++) {
      const table = { a: cells(0), b: cells(0.3) };
      if (table.b.filter(Boolean).length < 2) continue;
      const profile = discProfile(table, family, link);
      const [top, end] = [Math.max(...profile), Math.max(profile[0], profile.at(-1))];
      const result = await withDisc(table, family, link);
      if (top > end + 1e-4) expect(result.logLik, JSON.stringify(table)).toBeGreaterThan(top - 1e-6);
      else expect(result.code, JSON.stringify(table)).toMatch(/separation|not-converged/);
    }
  });
});

const varies = (y) => new Set(y).size > 1;
const isOverdispersed = (y) => {
  const mean = y.reduce((a, b) => a + b) / y.length;
  return y.reduce((sum, count) => sum + (count - mean) ** 2 - count, 0) > 1e-9;
};

test.each([
  ["gaussian", "sigma", 3, [0.3, 0.4], varies],
  ["negativebinomial", "alpha", 6, [1, 2, 4, 7], isOverdispersed],
])("%s has an estimate exactly when each group has one of %s", async (family, parameter, size, values, hasMaximum) => {
  const random = createRandom(1, family);
  const group = () => Array.from({ length: size }, () => values[Math.floor(values.length * random.uniform())]);
  for (let k = 0; k < 12; k++) {
    const [a, b] = [group(), group()];
    const data = { y: [...a, ...b], g: [...a.map(() => "a"), ...b.map(() => "b")] };
    const { code } = await attempt(["y ~ g", `${parameter} ~ g`], data, { family });
    expect(code, `${a} and ${b}`).toBe(hasMaximum(a) && hasMaximum(b) ? undefined : "not-converged");
  }
});
