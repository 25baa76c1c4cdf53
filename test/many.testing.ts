/** A batch of every kind of job, and what each gives alone, as the source of a module that uses the built package. */

export const script = (body) => `
  import { createHash } from "node:crypto";
  import { fitMany, model, normal } from "ordinalia";
  import { diabetes } from "ordinalia/datasets";

  const data = diabetes().map((row, i) => ({ ...row, clinic: "clinic " + (i % 9), bp: i === 3 ? null : row.bp }));
  const cumulative = { family: "cumulative" };
  const sampling = { draws: 200, chains: 2 };
  const mixed = [
    { formula: "grade ~ bmi + s5", data, options: { ...cumulative, priors: { bmi: normal(0, 1) } }, sampling },
    { formula: "grade ~ bmi + I(2 * bmi)", data, options: cumulative, estimate: "mle" },
    { formula: "grade ~ bp + (1|clinic)", data, options: { ...cumulative, missing: "drop" }, sampling },
    { formula: "grade ~ bmi + clinic", data, options: { family: "sratio" }, estimate: "mle" },
    { formula: "grade ~ nonsense", data, options: cumulative },
    { formula: ["s5 ~ bmi", "sigma ~ age"], data, options: { family: "gaussian" }, estimate: "map" },
    { formula: "grade ~ bmi", data, options: cumulative, sampling: { ...sampling, sampler: "laplace", seed: 5 } },
  ];

  const contents = (fit) => [
    fit.names.map((name) => fit.draws(name)), fit.stats, fit.warnings, fit.logLik, fit.model.rows,
    fit.summary(fit.method === "mle" ? { names: "bmi", interval: "profile" } : {}), fit.predict(data.slice(0, 3)),
  ];
  const digest = (fit) =>
    fit instanceof Error
      ? fit.code + ": " + fit.message
      : createHash("sha256").update(JSON.stringify(contents(fit))).digest("hex");
  const alone = async ({ formula, data, options, estimate = "fit", sampling }, result) =>
    model(formula, data, options)[estimate](estimate === "fit" ? { ...sampling, seed: result.diagnostics?.seed } : undefined);
  const failure = (promise) => promise.then(() => "none", (error) => error.code ?? error.message);
  const endless = { ...mixed[0], sampling: { tune: 1_000_000, chains: 100, draws: 1 } };
  console.log(JSON.stringify(await (async () => { ${body} })()));
`;
