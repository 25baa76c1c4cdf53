/** The playground, built and then used in real Chromium. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { model } from "ordinalia";
import { attrition } from "ordinalia/datasets";
import { loadFit, writeCsv } from "ordinalia/io";
import { build } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { FAMILIES, rows } from "../families.testing.ts";
import { printedBy, root, run, scratchFolder } from "../process.testing.ts";
import { host, launch, visit } from "./browser.testing.ts";

const outDir = scratchFolder("playground-site");
await build({ root: join(root, "packages/playground"), logLevel: "error", build: { outDir } });

// A worker obeys the policy in its own script's headers, and not the page's meta tag.
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'";
const strict = await host(outDir, { headers: { "Content-Security-Policy": POLICY } });
const plain = await host(outDir, { base: "/some/folder/" });
const browser = await launch();
afterAll(() => Promise.all([browser.close(), strict.close(), plain.close()]));

/** Every test ends by checking that nothing was blocked, failed, or asked of another origin. */
async function open(site = strict, viewport = undefined) {
  const visited = await visit(browser, site.url, viewport);
  onTestFinished(async () => {
    await visited.page.context().close();
    expect(visited.troubles).toEqual([]);
  });
  await fitted(visited.page, "response ~ action + intention + contact");
  return visited;
}

const fitted = (page, formula) =>
  page.locator('.results[aria-busy="false"] .model:not(.stale)', { hasText: formula }).waitFor();
const says = (page, text) => page.locator("#status", { hasText: text }).waitFor();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const levels = (page) => page.locator(".levels .label").allTextContents();
const upload = (page, name, content) =>
  page.setInputFiles("[type=file]", { name, mimeType: "", buffer: Buffer.from(content) });

async function download(page, what) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Download the ${what}`).click()]);
  return readFileSync(await file.path());
}

const drawsOf = (fit) => fit.names.flatMap((name) => fit.draws(name).flatMap((chain) => [...chain]));
const countDiffering = (a, b) => Math.abs(a.length - b.length) + a.filter((value, i) => value !== b[i]).length;
const ORDER = ["Low", "Medium", "High", "Very_High"];

test("a dropped CSV: order a text response, fit, meet an error, and download", async () => {
  const { page, response } = await open();
  expect(response.headers()["content-security-policy"]).toBe(POLICY);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "attrition.csv"));
    return transfer;
  }, Buffer.from(await writeCsv(attrition())).toString());
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("1,470 rows, 31 columns.").waitFor();
  expect((await page.locator(".columns li").allTextContents()).slice(0, 2)).toEqual([
    "Age number",
    "Attrition 2 levels",
  ]);

  await choose(page, "Response", "JobSatisfaction");
  await says(page, "Put the levels of JobSatisfaction in order");
  expect(await levels(page)).toEqual(["High", "Low", "Medium", "Very_High"]);
  await page.locator(".levels .label").nth(0).dragTo(page.locator(".levels .label").nth(2));
  await expect.poll(() => levels(page)).toEqual(ORDER);
  expect(await page.locator(".card").count()).toBe(0);
  await button(page, "Use this order").click();
  await fitted(page, "Low < Medium < High < Very_High");

  await page.fill("#formula", " JobSatisfaction ~ Age + Overtme + Gender");
  await says(page, 'Did you mean "OverTime"');
  expect(await page.textContent("mark")).toBe("Overtme");
  expect(await button(page, "Download the report").isDisabled()).toBe(true);

  const formula = "JobSatisfaction ~ Age + OverTime";
  await page.fill("#formula", formula);
  await choose(page, "Link", "probit");
  await fitted(page, "probit");
  expect(await page.textContent(".convergence")).toContain("Converged");
  expect(await page.locator(".results figure > svg").count()).toBe(4);
  expect(await page.textContent(".check")).toMatch(/1,000\s*simulated/);
  const report = String(await download(page, "report"));
  expect(report).toContain(formula);
  expect(report).toContain("Effect of OverTime");

  const options = { family: "cumulative", link: "probit", levels: { JobSatisfaction: ORDER } };
  const inNode = await model(formula, attrition(), options).fit({ seed: 1234 });
  expect(countDiffering(drawsOf(await loadFit(await download(page, "fit"))), drawsOf(inNode))).toBe(0);
});

test("every family is fitted and drawn, and either kind of weights is taken", async () => {
  const { page } = await open();
  await upload(page, "rows.csv", await writeCsv(rows));
  await page.getByText("80 rows").waitFor();
  for (const { family, formula } of FAMILIES.filter((each) => typeof each.family === "string")) {
    await choose(page, "Family", family);
    await page.fill("#formula", formula);
    await fitted(page, new RegExp(`${RegExp.escape(formula)}\\s*Family\\s*${family}\\s*Link`));
    expect(await page.locator(".results figure > svg").count(), family).toBeGreaterThanOrEqual(4);
  }
  await page.getByText("Weights and seed").click();
  await choose(page, "Frequency weights", "time");
  await says(page, "likelihoodWeights");
  await choose(page, "Likelihood weights", "time");
  await fitted(page, /Observations\s*1\d\d/);
});

test("awkward labels stay text, and the script makes the same draws in Node", async () => {
  const { page } = await open();
  const labels = ["<img src=x onerror=alert(1)>", 'say "no", \\n', "`$" + "{it}` */ é😀", "Don't know"];
  const [name, predictor] = ['it\'s <b>`a` "file".csv', "a`ge; ~ </script>"];
  const cell = (text) => `"${text.replaceAll('"', '""')}"`;
  const lines = Array.from({ length: 120 }, (_, i) => `${cell(labels[((i * 7) % 11) % 4])},${i % 13}`);
  const csv = [`__proto__,${cell(predictor)}`, ...lines].join("\n");
  await upload(page, name, csv);
  await page.getByText("120 rows").waitFor();
  await choose(page, "Response", "__proto__");
  await button(page, "Treat Don't know as missing").click();
  await button(page, `Move ${labels[1]} up`).click();
  await button(page, "Use this order").click();
  await page.fill("#formula", "__proto__ ~ `a");
  await page.keyboard.press("Enter");
  await fitted(page, "</script>");
  await says(page, `Dropped ${lines.filter((line) => line.includes("know")).length} rows`);
  expect(await page.locator("#app :is(img, script, b:has-text('file\"'))").count()).toBe(0);
  expect(await page.locator("svg text").allTextContents()).toContain(labels[1]);

  const folder = scratchFolder("playground-script");
  writeFileSync(join(folder, name), csv);
  writeFileSync(join(folder, "analysis.mts"), await download(page, "script"));
  const saved = await loadFit(await download(page, "fit"));
  expect(saved.model.levels).toEqual(labels.slice(0, 3));
  const check = `const { fit } = await import("./analysis.mts");
    console.log(JSON.stringify(fit.names.flatMap((name) => fit.draws(name).flatMap((chain) => [...chain]))));`;
  const { stdout } = await run(process.execPath, ["--input-type=module", "-e", check], {
    cwd: folder,
  });
  expect(countDiffering(JSON.parse(stdout.trim().split("\n").at(-1)), drawsOf(saved))).toBe(0);
  expect(readFileSync(join(folder, "report.html"), "utf8")).toContain("Converged");
});

test("the keyboard alone opens a workbook, orders levels and completes names", async () => {
  const { page } = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    for (let count = 0; count < 80; count++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await press("Tab");
    }
    expect.fail(`Tab never reaches ${target}`);
  };
  await tabTo(page.locator("[type=file]"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Space")]);
  await chooser.setFiles(join(root, "test/fixtures/tables/wine.xlsx"));
  await says(page, "Choose a response");
  await tabTo(page.getByLabel("Response", { exact: true }));
  await page.keyboard.type("te");
  await tabTo(button(page, "Move cold up"));
  await press("ArrowDown", "ArrowUp", "End");
  await expect.poll(() => levels(page)).toEqual(["warm", "cold"]);
  await tabTo(button(page, "Use this order"));
  await press("Enter");
  await fitted(page, "warm < cold");

  await tabTo(page.locator("#formula"));
  await press("End", "Backspace");
  await page.keyboard.type("OA");
  await page.getByRole("option", { name: "oaked 2 levels", selected: true }).waitFor();
  await press("Tab");
  await fitted(page, "temp ~ oaked");
  await tabTo(button(page, "Download the script"));
  const [file] = await Promise.all([page.waitForEvent("download"), press("Enter")]);
  expect(readFileSync(await file.path(), "utf8")).toContain('temp: ["warm", "cold"]');
});

test("a workbook of several sheets is refused until one is named", async () => {
  const { page } = await open();
  await page.setInputFiles("[type=file]", join(root, "test/fixtures/tables/sheets.xlsx"));
  expect(await page.getByRole("alert").textContent()).toContain("sheet");
  await page.getByLabel("sheet").fill("Tasting");
  await page.keyboard.press("Enter");
  await says(page, "Choose a response");
});

test("on a phone, from a host with no headers, pinned models are ranked as in Node", async () => {
  const { page } = await open(plain, { width: 360, height: 740 });
  const formulas = ["response ~ action + intention + contact", "response ~ action + intention * contact"];
  for (const formula of formulas) {
    await page.fill("#formula", formula);
    await fitted(page, formula);
    await button(page, "Pin to compare").click();
  }
  await page.getByText('"M2" is expected to predict best').waitFor();
  const scores = await printedBy(`
    import { loo, model } from "ordinalia";
    import { trolley } from "ordinalia/datasets";
    const fits = ${JSON.stringify(formulas)}.map((text) => model(text, trolley(), { family: "cumulative" }).fit({ seed: 1234 }));
    console.log(JSON.stringify((await Promise.all(fits)).reverse().map((fit) => (-loo(fit).elpd).toFixed(1))));`);
  const shown = await page.locator(".pins tbody td:nth-child(2)").allTextContents();
  expect(shown).toEqual(scores.map((score) => expect.stringContaining(`−${score} ±`)));
  await button(page, "Show M1").click();
  await fitted(page, formulas[0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  const addScript = () => document.head.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
  const other = await visit(browser, plain.url);
  await other.page.evaluate(addScript);
  expect(await other.page.evaluate(() => globalThis.ran)).toBeUndefined();
  await other.page.context().close();
});

test("an edit cancels a long fit, which shows its progress", async () => {
  const { page } = await open();
  await choose(page, "Data", "attrition");
  await fitted(page, "Education ~");
  await page.fill("#formula", "YearsAtCompany ~ . + (Age + HourlyRate | JobRole)");
  await page.getByRole("progressbar").waitFor();
  await page.fill("#formula", "Education ~ Gender");
  await fitted(page, "Education ~ Gender");
});
