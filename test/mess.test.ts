/** One table, saved as people and spreadsheets save it; and the traps of ordinal data, through the command line. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { loo, model } from "ordinalia";
import { readTable } from "ordinalia/io";
import { afterAll, describe, expect, test } from "vitest";
import { run } from "../packages/node/src/cli/commands/main.ts";

const TIMES = Number(process.env.ORDINALIA_FUZZ ?? 1);
const pick = fc.constantFrom;

describe("a table saved with any mixture of habits", () => {
  const ROWS = [
    { y: 1, dose: 0.5, café: "rosé", oaked: true },
    { y: 2, dose: -12.25, café: "red, dry; young", oaked: false },
    { y: 3, dose: null, café: 'the "house"', oaked: true },
    { y: 2, dose: 1234.5, café: "rosé", oaked: false },
  ];
  const NAMES = Object.keys(ROWS[0]);
  const HABITS = fc.record({
    title: pick([], [], [["Tasting notes"]], [["Tasting, spring"], []], [[], ["Tasting", "", "", ""]]),
    emptyRow: fc.option(fc.nat(4)),
    emptyColumn: fc.boolean(),
    mark: pick(".", ","),
    missing: pick("", "NA", "NaN"),
    truth: pick(["true", "false"], ["TRUE", "FALSE"], ["True", "False"]),
    space: pick("", " "),
    quoted: fc.boolean(),
    end: pick("\n", "\r\n", "\r"),
    encoding: pick("utf8", "utf8", "marked", "utf16le", "latin1"),
    form: pick("NFC", "NFD"),
    name: pick(
      undefined,
      (text) => text,
      (text) => text.toUpperCase(),
    ),
  });

  function textOf(cell, { mark, missing, truth }) {
    if (typeof cell === "boolean") return truth[Number(!cell)];
    return typeof cell === "number" ? String(cell).replace(".", mark) : (cell ?? missing);
  }

  function gridOf({ title, emptyRow, emptyColumn }) {
    const grid = [NAMES, ...ROWS.map(Object.values)];
    if (emptyRow !== null) grid.splice(emptyRow + 1, 0, ["", "", "", ""]);
    return [...title, ...grid.map((cells) => (emptyColumn ? [...cells, ""] : cells))];
  }

  function encoded(text, { encoding, form }) {
    if (encoding === "latin1") return Buffer.from(text, "latin1");
    return Buffer.from(
      (encoding === "utf8" ? "" : "\ufeff") + text.normalize(form),
      encoding.replace("marked", "utf8"),
    );
  }

  const delimited = (delimiter) => (habits) => {
    const cell = (value) => {
      const text = textOf(value, habits);
      const quoted = habits.quoted || text.includes(delimiter) || text.includes('"');
      return quoted ? `"${text.replaceAll('"', '""')}"` : text + habits.space;
    };
    return encoded(
      gridOf(habits)
        .map((cells) => cells.map(cell).join(delimiter) + habits.end)
        .join(""),
      habits,
    );
  };

  function json(habits) {
    const cell = (_, value) => (habits.quoted && Object(value) !== value ? textOf(value, habits) : value);
    const columns = Object.fromEntries(NAMES.map((name) => [name + habits.space, ROWS.map((row) => row[name])]));
    return encoded(JSON.stringify(habits.emptyColumn ? columns : ROWS, cell, 1).replaceAll("\n", habits.end), habits);
  }

  function xlsx(habits) {
    const cell = (value, place) => {
      if (value === "") return `<c r="${place}"/>`;
      if (!habits.quoted && ["number", "boolean"].includes(typeof value))
        return `<c r="${place}" t="${typeof value === "number" ? "n" : "b"}"><v>${Number(value)}</v></c>`;
      const text = (textOf(value, habits) + habits.space).normalize(habits.form);
      return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
    };
    const rows = gridOf(habits).map(
      (cells, i) => `<row r="${i + 1}">${cells.map((value, j) => cell(value, "ABCDE"[j] + (i + 1))).join("")}</row>`,
    );
    const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const parts = {
      "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
      "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
    };
    return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
  }

  test.each([
    ["commas.csv", delimited(",")],
    ["semicolons.csv", delimited(";")],
    ["tabs.tsv", delimited("\t")],
    ["table.json", json],
    ["book.xlsx", xlsx],
  ])("is read rightly as %s, once an encoding that no byte-order mark shows is named", (file, save) => {
    const property = fc.property(HABITS, async (habits) => {
      const [bytes, name] = [save(habits), habits.name?.(file)];
      const encoding = save !== xlsx && habits.encoding === "latin1" ? "windows-1252" : undefined;
      if (encoding) await expect(readTable(bytes, { name })).rejects.toThrow(/not UTF-8.*"encoding"/);
      expect(await readTable(bytes, { name, encoding })).toEqual(ROWS);
    });
    return fc.assert(property, { seed: 1, numRuns: 60 * TIMES });
  });
});

describe("on the command line", () => {
  const folder = mkdtempSync(join(tmpdir(), "ordinalia-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Fits 24 rows, whose columns are functions of the row's number, by maximum likelihood unless the flags say not. */
  async function fitted(formula, changed, ...flags) {
    const columns = Object.entries({ y: (i) => i % 3, x: (i) => (i * 7) % 5, ...changed });
    const lines = Array.from({ length: 24 }, (_, i) => columns.map(([, of]) => of(i)));
    const path = join(folder, "data.csv");
    writeFileSync(path, [columns.map(([name]) => name), ...lines].join("\n"));
    let text = "";
    const host = { version: "0", out: (more) => (text += more), err: (more) => (text += more) };
    const status = await run(["fit", path, formula, "--family=cumulative", "--method=mle", ...flags], host);
    return { status, text };
  }
  const cycle =
    (...labels) =>
    (i) =>
      labels[i % labels.length];
  const slip = (cell) => ({ x: (i) => (i === 6 ? cell : i % 5) });
  const SAMPLED = ["--method=nuts", "--seed=1", "--draws=100", "--workers=0"];
  const separated = { x: cycle(0, 1), y: cycle(1, 3) };

  test.each([
    ["signed numbers keep their order", "y ~ x", { y: cycle(10, -1, 2, -2) }, [], /\[-2\|-1].*\[-1\|2].*\[2\|10]/s],
    [
      "labels go by their numbers",
      "y ~ x",
      { y: cycle("10 - Superb", "1 - Poor", "2 - Fair") },
      [],
      /\[2 - Fair\|10 - Superb]/,
    ],
    ["an open last level is last", "y ~ x", { y: cycle("3+", 0, 1) }, [], /\[0\|1].*\[1\|3\+]/s],
    [
      "an empty level keeps its place",
      "y ~ x",
      { y: cycle(1, 3) },
      ["--levels=y=1,2,3", ...SAMPLED],
      /\[1\|2].*\[2\|3]/s,
    ],
    [
      "odd names work",
      "y ~ `a b` + __proto__ + chain",
      { "a b": cycle(0, 1), ["__proto__"]: (i) => i % 7, chain: (i) => i },
      [],
      /\n__proto__ /,
    ],
    ["a dropped row is counted", "y ~ x", slip("NA"), ["--missing=drop"], /23\b.*\b1 /],
    ["a slip may be declared a level", "y ~ C(x)", slip("12o"), ["--method=map"], /\[12o]/],
    ["spaces are trimmed", "y ~ x", { x: cycle("Male", "Male ", "Female", " Female") }, [], /\nx\[Male] [^\n]*\n(?!x)/],
    ["booleans are factors", "y ~ x", { x: cycle("TRUE", "FALSE") }, [], /x\[true]/],
    ["copies warn", "y ~ x + z", { z: (i) => (i * 7) % 5 }, SAMPLED, /Warning: "z" follows exactly from "x"/],
    ["separation has a posterior", "y ~ x", separated, SAMPLED, /\nx +\d\d?\.\d/],
  ])("%s", async (_, formula, columns, flags, expected) => {
    expect(await fitted(formula, columns, ...flags)).toEqual({ status: 0, text: expect.stringMatching(expected) });
  });

  test.each([
    ["one level", "y ~ x", { y: () => 1 }, [], /"y" is 1 in every row/],
    ["a slip in a number", "y ~ x", slip("12o"), [], /"12o".*line 8/],
    ["Infinity", "y ~ x", slip("Inf"), [], /line 8/],
    [
      "labels that differ in case",
      "y ~ x",
      { x: cycle("Male", "male", "Female", "Female") },
      [],
      /"Male".*"male"|"male".*"Male"/,
    ],
    ["a constant", "y ~ x", { x: () => 3 }, [], /"x"/],
    ["a copy, by maximum likelihood", "y ~ x + z", { z: (i) => (i * 7) % 5 }, [], /"z".*"x"/],
    ["separation, by maximum likelihood", "y ~ x", separated, [], /separat/i],
    ["a negative weight", "y ~ 1", slip(-1), ["--weights=x"], /"x" is -1.*line 8/],
    ["a date", "y ~ x", { x: (i) => `2024-03-${10 + (i % 12)}` }, [], /"x".*date/is],
    ["a misspelt function", "y ~ scael(x)", {}, [], /"scale"/],
    ["a misspelt prior", "y ~ x", {}, ["--prior=x=nromal(0, 1)"], /"normal"/],
    ["a syntax error", "y ~ x + * x", {}, [], /y ~ x \+ \* x\n {10}\^/],
    ["fixed thresholds out of order", "y ~ x", {}, ["--prior=threshold=constant([0, -1])"], /must increase/],
  ])("%s is refused", async (_, formula, columns, flags, expected) => {
    expect(await fitted(formula, columns, ...flags)).toEqual({ status: 2, text: expect.stringMatching(expected) });
  });
});

test("loo keeps the exact log probability of a row that lies 800 logits from its level", async () => {
  const data = { y: [1, 2, 3], x: [1, 0, 0], z: [0, 1, -1] };
  const priors = { x: "constant(800)", threshold: "constant([-1, 1])" };
  const fit = await model("y ~ x + z", data, { family: "cumulative", priors }).fit({ seed: 1, draws: 100 });
  expect(loo(fit).pointwise()[0].elpd).toBeCloseTo(-801, 8);
});
