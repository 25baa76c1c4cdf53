/** A hint never leads to another model, and an export never seems to obey an option that it does not have. */

import { model } from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import * as plot from "ordinalia/plots";
import { expect, test } from "vitest";

const rows = diabetes().slice(0, 80);
const of = (right) => model(`grade ~ ${right}`, rows, { family: "cumulative" });

test.each([
  ["ploy(bmi, 2)", 'Did you mean "poly"?'],
  ["lgo(bmi)", 'Did you mean "log"?'],
  ["expp(bmi)", 'Did you mean "exp"?'],
  ["centre(bmi)", 'Did you mean "center"?'],
  ["NS(bmi)", 'Did you mean "ns"?'],
  ["np.log(bmi)", 'Did you mean "log"?'],
  ["as.factor(bmi)", 'Did you mean "C"?'],
  ["rcs(bmi)", "ns(x, df = k - 1)"],
  ["mi(bmi)", 'missing: "drop"'],
  ["pspline(bmi)", "s(x)"],
  ["bim", 'Did you mean "bmi"?'],
])("%s is pointed to %s", (right, hint) => {
  expect(() => of(right)).toThrow(hint);
});

test.each(["me", "gp", "te", "t2", "ar", "ma", "cc", "cos", "sin", "lag", "logit", "expm1", "cut", "sign", "S"])(
  "%s(), which is another package's, gets no guess",
  (name) => {
    expect(() => of(`${name}(bmi)`)).toThrow(`There is no function "${name}". The functions are I, center,`);
  },
);

test("every export refuses an option by name", async () => {
  const estimate = await of("bmi").mle();
  const fit = await estimate.model.fit({ sampler: "laplace", seed: 1, draws: 100 });
  const options = { digitz: 1 };
  for (const name of ["toMarkdown", "toLatex", "toCSV", "toHTML"])
    expect(() => estimate.summary()[name](options)).toThrow(`${name}() has no option "digitz"`);
  for (const result of [estimate, estimate.model, fit, await fit.posteriorPredictive()])
    expect(() => result.toHTML(options)).toThrow('toHTML() has no option "digitz"');
  const [picture, page] = [plot.forest(estimate), plot.report(estimate)];
  await expect(picture.toSVG(options)).rejects.toThrow('toSVG() has no option "digitz"');
  await expect(picture.toHTML(options)).rejects.toThrow('"digitz"');
  await expect(page.toHTML(options)).rejects.toThrow('"digitz"');
  await expect(page.save("unwritten.html", options)).rejects.toThrow('save() has no option "digitz"');
});
