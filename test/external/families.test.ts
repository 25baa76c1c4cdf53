/** The slower half of what every family must do: its other links, sampling on tfjs, and its pictures drawn. */

import { report } from "ordinalia/plots";
import { describe, expect, test } from "vitest";
import { conformLinks, expectSamePosterior, FAMILIES, LINKED, plainModel, plotsOf } from "../families.testing.ts";

conformLinks(LINKED.filter(({ isUsual }) => !isUsual));

describe.each(FAMILIES)("$name", (subject) => {
  test("has the same posterior on tfjs as on wasm", async () => {
    const m = plainModel(subject);
    const fit = await m.fit({ seed: 1, backend: "tfjs", chains: 2, draws: 150, tune: 100 });
    await expectSamePosterior(m, (name) => fit.draws(name));
  });

  test("has every plot that it offers, and a report of text and pictures", async () => {
    const fit = await plainModel(subject).fit({ seed: 1, draws: 250 });
    for (const [name, made] of plotsOf(fit)) expect(await made.toSVG(), name).not.toMatch(/NaN|undefined|\[object/);
    const html = await report(fit).toHTML();
    expect(html.match(/<svg /g).length).toBeGreaterThanOrEqual(4);
    expect(html).not.toMatch(/NaN|undefined|\[object/);
  });
});
