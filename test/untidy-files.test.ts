/** Files as people and programs really write them give the clean table's answer, or are refused by their cause. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as flechette from "@uwdata/flechette";
import * as arrow from "apache-arrow";
import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describeColumns, model } from "ordinalia";
import { loadFit, readTable, saveFit } from "ordinalia/io";
import { afterAll, describe, expect, test } from "vitest";
import { ordinalia } from "./commands.testing.ts";

const path = (name) => join(import.meta.dirname, "fixtures/tables/untidy", name);
const bytes = (name) => readFileSync(path(name));
const open = (name, options?) => readTable(bytes(name), options);
const read = (text, options?) => readTable(Buffer.from(text), options);

const folder = mkdtempSync(join(tmpdir(), "untidy-"));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const CLEAN = bytes("clean.csv").toString().trim();
const [HEADER, ...LINES] = CLEAN.split(/\r?\n/);
const clean = await read(CLEAN);
const CUMULATIVE = { family: "cumulative" };
const MLE = ["--family", "cumulative", "--method", "mle"];

// In R: coef(ordinal::clm(ordered(rating) ~ dose, data = read.csv("clean.csv"))), and the same with + site.
const [SLOPE, SLOPE_WITH_SITE] = ["0.544", "0.768"];

async function slope(data, options = {}, formula = "rating ~ dose") {
  const estimate = await model(formula, data, { ...CUMULATIVE, ...options }).mle();
  return [...estimate.summary()].find(({ name }) => name === "dose").estimate.toFixed(3);
}

async function printedSlope(name, formula = "rating ~ dose", ...flags) {
  const { out, err } = await ordinalia("fit", path(name), formula, MLE, flags);
  return /^dose +(\S+)/m.exec(out)?.[1] ?? err;
}

const levelsOf = (data, name) =>
  describeColumns(data)
    .find((column) => column.name === name)
    .levels.map(({ label }) => label);

const ARROW = {
  "apache-arrow": (name) => arrow.tableFromIPC(bytes(name)),
  Flechette: (name) => flechette.tableFromIPC(bytes(name)),
  "Flechette with integers": (name) => flechette.tableFromIPC(bytes(name), { useDecimalInt: true, useBigInt: true }),
};

test.each(["ordered.parquet", "ordered-words.parquet", "qualtrics.csv", "utf-16.txt", "chart-first.xlsx", "no-r.xlsx"])(
  "%s gives the clean slope",
  async (name) => {
    expect(await slope(await open(name))).toBe(SLOPE);
    expect(await printedSlope(name)).toBe(SLOPE);
  },
);

describe("a stored order", () => {
  const WORDS = ["jamais", "très peu", "parfois; souvent", "souvent", "toujours"];

  test.each(Object.keys(ARROW))("comes from an Arrow table of %s", async (library) => {
    expect(await slope(ARROW[library]("ordered.arrow"))).toBe(SLOPE);
  });

  test("outlasts filter, slice, sort and concat, and keeps only the levels that are left", async () => {
    const rows = await open("types-ordered.parquet");
    const levels = (some, name = "words") => model(`${name} ~ dose`, some, CUMULATIVE).levels;
    expect(levels(rows.slice(5).concat(rows.slice(0, 5)).toReversed())).toEqual(WORDS);
    expect(levels(rows.filter(({ words }) => words !== "très peu"))).toEqual(WORDS.toSpliced(1, 1));
    expect(levels(rows, "spare")).toEqual(WORDS);
    expect(levels(rows, "countdown")).toEqual([5, 4, 3, 2, 1]);
    expect(levels(rows, "integers")).toEqual([1, 2, 3, 4, 5]);
    expect(levelsOf(rows, "region")).toEqual(["NA", "LATAM", "EMEA", "APAC"]);
    expect(levels(await open("types-enum.parquet"))).toEqual(WORDS);
    expect(await printedSlope("types-ordered.parquet", "words ~ dose", "--where", "region!=EMEA")).toBe(
      await slope(clean.filter((_, row) => row % 4 !== 2)),
    );
  });

  test("orders a predictor, and is saved with a fit", async () => {
    const rows = await open("types-ordered.parquet");
    const estimate = await model("dose ~ mo(words)", rows, { family: "gaussian" }).map();
    const loaded = await loadFit(await saveFit(estimate));
    const means = [...loaded.predict({ words: WORDS })].map(({ mean }) => mean);
    expect(means).toEqual(means.toSorted((a, b) => a - b));
  });

  test("yields to declared levels, and an unordered dictionary has none", async () => {
    const rows = await open("types-ordered.parquet");
    expect(await slope(rows, { levels: { words: WORDS.toReversed() } }, "words ~ dose")).toBe(`-${SLOPE}`);
    expect(() => model("unordered ~ dose", rows, CUMULATIVE)).toThrow(/order of the response "unordered"/);
    const table = arrow.tableFromArrays({ y: rows.map(({ words }) => words), dose: rows.map(({ dose }) => dose) });
    expect(() => model("y ~ dose", table, CUMULATIVE)).toThrow(/order of the response "y"/);
  });

  test("lapses when a column is recoded, and a label outside it is refused", async () => {
    const rows = await open("types-ordered.parquet");
    rows[2].words = "sans avis";
    expect(() => model("words ~ dose", rows, CUMULATIVE)).toThrow(/"sans avis" in row 3.*order stored.*"levels"/);
    for (const [i, row] of rows.entries()) row.words = clean[i].rating;
    expect(await slope(rows, {}, "words ~ dose")).toBe(SLOPE);
  });
});

describe("short floats and decimals", () => {
  const CODED = { missingValues: { dose: [99.9] }, missing: "drop" };

  test("a missing-value code matches its float", async () => {
    expect(await slope(await open("float32.parquet"), CODED)).toBe(SLOPE);
    expect(await printedSlope("float32.parquet", "rating ~ dose", "--na", "dose=99.9", "--missing", "drop")).toBe(
      SLOPE,
    );
    for (const table of Object.values(ARROW)) expect(await slope(table("float32.arrow"), CODED)).toBe(SLOPE);
    expect(await slope(ARROW.Flechette("float32.arrow").toArray(), CODED)).toBe(SLOPE);
  });

  test("a code too long for a float matches only in a column of floats", async () => {
    const options = { family: "gaussian", missingValues: [999999999] };
    const rows = (await open("types-numbers.parquet")).slice(0, 2);
    expect(() => model("single ~ 1", rows, options)).toThrow(/1 missing value, the first in row 2/);
    expect(() => model("y ~ 1", { y: [0.1, 1e9] }, options)).not.toThrow();
  });

  test("any decimal of six digits comes back from a Float32Array", async () => {
    const decimals = fc.tuple(fc.integer({ min: -999999, max: 999999 }), fc.integer({ min: 0, max: 30 }));
    const property = fc.property(decimals, ([digits, places]) => {
      const value = Number(`${digits}e-${places}`);
      expect(levelsOf({ x: Float32Array.of(value) }, "x")).toEqual([value]);
    });
    await fc.assert(property, { seed: 1 });
  });

  test.each(Object.keys(ARROW))("Arrow's are exact through %s", async (library) => {
    expect(await slope(ARROW[library]("decimal.arrow"))).toBe(SLOPE);
    const table = ARROW[library]("types-numbers.arrow");
    expect(levelsOf(table, "small")).toEqual([-1.21, 0.07]);
    expect(levelsOf(table, "wide")).toEqual([-0.1, 2363, 1234567.891]);
    expect(levelsOf(table, "half")).toEqual([0.1, 99.9]);
    const { parameters } = model("wide ~ C(id)", table, { family: "gaussian", missing: "drop" });
    expect(JSON.stringify(parameters)).toContain("10000000000000000002");
  });

  test("a slice of an Arrow table keeps its decimals", () => {
    expect(levelsOf(ARROW["apache-arrow"]("types-numbers.arrow").slice(1), "wide")).toEqual([-0.1, 1234567.891]);
  });

  test("Parquet's are exact", async () => {
    expect(await open("types-numbers.parquet")).toEqual([
      { small: -1.21, wide: 2363, id: "10000000000000000001", single: 0.1, half: 0.1 },
      { small: null, wide: -0.1, id: "10000000000000000002", single: 1e9, half: 99.9 },
      { small: 0.07, wide: 1234567.891, id: null, single: null, half: null },
    ]);
    const rows = await open("decimal-38-18.parquet");
    expect(rows[0].site).toBe(2363);
    expect(await printedSlope("decimal-38-18.parquet", "rating ~ dose", "--where", "site!=2363")).toBe(
      await slope(clean.filter(({ site }) => site !== "AB")),
    );
  });
});

describe("codes that look like numbers", () => {
  const IDS = bytes("ids.csv").toString();
  const names = (formula, rows) => JSON.stringify(model(formula, rows, CUMULATIVE).parameters);

  test.each([
    ["points", IDS],
    ["decimal commas", IDS.replaceAll(",", ";").replaceAll(".", ",")],
  ])("with %s, 1.1 and 1.10 are two labels and one number", async (_, text) => {
    const rows = await read(text);
    for (const label of ["1.1", "1.2", "1.9", "1.10"])
      expect(names("rating ~ dose + (1 | site)", rows.slice(1))).toContain(`[${label}]`);
    expect(await slope(rows, {}, "rating ~ dose + C(site)")).toBe(SLOPE_WITH_SITE);
    const copies = rows.map((row) => ({ ...row }));
    expect(await slope(rows, {}, "rating ~ dose + site")).toBe(await slope(copies, {}, "rating ~ dose + site"));
  });

  test("they are two in prediction and in --where", async () => {
    const saved = join(folder, "ids.nc");
    const flags = ["--family", "cumulative", "--seed", "1", "--draws", "100", "--chains", "1", "--workers", "0"];
    await ordinalia("fit", path("ids.csv"), "rating ~ dose + (1 | site)", flags, "--out", saved);
    const expected = (await loadFit(readFileSync(saved))).probabilities({ dose: [3, 3], site: ["1.1", "1.10"] });
    expect(expected[1][4]).toBeGreaterThan(2 * expected[0][4]);
    for (const [k, site] of ["1.1", "1.10"].entries()) {
      const { out } = await ordinalia("predict", saved, file("new.csv", `dose,site\n3,${site}`), "--keep", "site");
      expect(out.split("\n")[1]).toContain(`${site},${expected[k][0]},`);
    }
    expect(await printedSlope("ids.csv", "rating ~ dose", "--where", "site!=1.10")).toBe(
      await slope(clean.filter(({ site }) => site !== "QC")),
    );
  });

  test("zeros that only pad a number change nothing", async () => {
    const rows = await read("y,x,id\n1.5,0.50,1.0\n1.50,1.00,1\n2,0.50,2.0\n2.0,1.00,2.0");
    expect(model("y ~ C(x) + (1 | id)", rows, CUMULATIVE).levels).toEqual([1.5, 2]);
    const copies = rows.map((row) => ({ ...row }));
    expect(names("y ~ C(x) + (1 | id)", rows)).toBe(names("y ~ C(x) + (1 | id)", copies));
  });
});

describe("a level named NA", () => {
  const REGIONS = ["APAC", "EMEA", "LATAM", "NA"];

  test("is a level once declared, in prediction too", async () => {
    const rows = await open("level-na.csv");
    expect(await slope(rows, { levels: { site: REGIONS } }, "rating ~ dose + site")).toBe(SLOPE_WITH_SITE);
    const saved = join(folder, "na.nc");
    const flags = ["--levels", `site=${REGIONS}`, "--out", saved];
    expect(await printedSlope("level-na.csv", "rating ~ dose + site", ...flags)).toBe(SLOPE_WITH_SITE);
    const truth = (await model("rating ~ dose + site", clean, CUMULATIVE).mle()).probabilities([
      { dose: 3, site: "QC" },
    ]);
    const { out } = await ordinalia("predict", saved, file("na.csv", "dose,site\n3,NA"), "--keep", "site");
    const [site, first] = out.split("\n")[1].split(",");
    expect([site, Number(first)]).toEqual(["NA", expect.closeTo(truth[0][0], 3)]);
  });

  test("is otherwise missing, as other marks are beside it", async () => {
    expect(await printedSlope("level-na.csv", "rating ~ dose + site")).toMatch(/10 missing values/);
    const rows = await read("y,g\n1,NA\n2,nan\n1,EU\n2,#N/A\n2,");
    expect(() => model("y ~ g", rows, { ...CUMULATIVE, levels: { g: ["EU", "NA"] } })).toThrow(/3 missing values/);
  });
});

describe("row labels", () => {
  test.each(["index-pandas.csv", "index-pandas.parquet", "index-r.csv"])("of %s are not in the dot", async (name) => {
    expect(await slope(await open(name), {}, "rating ~ .")).toBe(SLOPE_WITH_SITE);
    expect(await printedSlope(name, "rating ~ .")).toBe(SLOPE_WITH_SITE);
  });

  test("nor are those of pandas' JSON, or of a file saved twice", async () => {
    const data = clean.map((row, index) => ({ index, ...row }));
    const table = await read(JSON.stringify({ schema: { fields: [], primaryKey: ["index"] }, data }));
    const twice = await read(`Unnamed: 0${bytes("index-pandas.csv")}`);
    for (const rows of [table, twice]) expect(await slope(rows, {}, "rating ~ .")).toBe(SLOPE_WITH_SITE);
  });

  test("can be named, and a named counter is an ordinary column", async () => {
    const rows = await open("index-r.csv");
    const counted = await slope(
      clean.map((row, i) => ({ visit: i + 1, ...row })),
      {},
      "rating ~ .",
    );
    expect(counted).not.toBe(SLOPE_WITH_SITE);
    expect(await slope(rows, {}, "rating ~ . + _row")).toBe(counted);
    expect(await slope(rows, {}, "rating ~ . - _row")).toBe(SLOPE_WITH_SITE);
    const estimate = await model("rating ~ . + log(_row)", rows, CUMULATIVE).mle();
    expect(String((await loadFit(await saveFit(estimate))).summary())).toBe(String(estimate.summary()));
  });
});

describe("footers", () => {
  const WITH_IDS = [`id,${HEADER}`, ...LINES.map((line, i) => `P${i + 1},${line}`)].join("\n");
  const NUMBERS = [HEADER, ...LINES].map((line) => line.replace(/,[^,]*$/, "")).join("\n");

  test.each([
    ["footer-average.csv", /line 42, the row labelled "Average" seems to be the mean/],
    ["footer-total.csv", /line 42, the row labelled "Total" seems to be the sum/],
    ["footer-both.csv", /line 42, the row labelled "Total" seems to be the sum.*any other line/],
  ])("%s is refused", async (name, message) => {
    await expect(open(name)).rejects.toThrow(message);
    for (const formula of ["rating ~ dose", "dose ~ 1"]) expect(await printedSlope(name, formula)).toMatch(message);
  });

  test.each([
    [WITH_IDS, "Gesamt,109,123.91,", "sum"],
    [WITH_IDS, "Wastani,2.725,3.098,", "mean"],
    [WITH_IDS, "Moyenne,3,3.1,", "mean"],
    [WITH_IDS, ",,123.91,", "sum"],
    [WITH_IDS, "Jumla,2.7,123.9,Kanada", "mean"],
    [WITH_IDS, "Mean,2.72,3.1,\nSD,1.3,1.9,\nSource: a survey,,,", "mean"],
    [WITH_IDS, "Median,3,3.205,\nMax,5,5.9,", "(mean|summary)"],
    [NUMBERS, "109,123.91", "sum"],
    [NUMBERS, "2.725,3.09775", "mean"],
    [NUMBERS, "109,123.91\n2.725,3.09775", "sum"],
  ])("footer %# is refused", async (table, footer, statistic) => {
    await expect(read(`${table}\n${footer}`)).rejects.toThrow(new RegExp(`line 42, .*the ${statistic} of the rows`));
  });

  test("a note under a column of numbers is refused", async () => {
    await expect(read(`${CLEAN}\n,,\nSource: a survey,,`)).rejects.toThrow(/line 43, "Source: a survey".*note/);
  });

  test.each([
    "P41,3,3.1,QC",
    "P41,3,3.098,QC",
    "P41,3,3.1,YT",
    "P41,3,3.1,",
    "Max,5,2.2,AB",
    "P41,3,2.2,Media",
    "P41,2,123.91,AB",
  ])("%s is a row", async (line) => {
    expect(await read(`${WITH_IDS}\n${line}`)).toHaveLength(41);
    expect(await read(`${WITH_IDS}\n${line}`, { columns: ["rating", "site"] })).toHaveLength(41);
  });

  test("so are a design's centre point and a level called Average", async () => {
    expect(await read(`a,b\n${"2,10\n3,10\n2,15\n3,15\n".repeat(3)}2.5,12.5`)).toHaveLength(13);
    expect(await read(`y,x\n${"Poor,1\nGood,3\n".repeat(5)}Average,2\nAverage,2`)).toHaveLength(12);
  });

  test("no table of random rows is refused", async () => {
    const row = fc.tuple(
      fc.integer({ min: 1, max: 5 }),
      fc.nat(600).map((n) => n / 100),
      fc.constantFrom("AB", "BC", "QC", "YT", ""),
    );
    const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 30, size: "max" }), async (rows) => {
      expect(await read([HEADER, ...rows].join("\n"))).toHaveLength(rows.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe("lines under the header", () => {
  const under = (line, options?) => read([HEADER, line, ...LINES].join("\n"), options);

  test("units are refused, whichever columns are used", async () => {
    for (const formula of ["rating ~ site", "rating ~ dose"])
      expect(await printedSlope("units-row.csv", formula)).toMatch(/line 2 seems to hold units.*Remove that line/);
  });

  test.each([
    ",mg,",
    "-,-,",
    "------,----,----",
    "-,[µg/kg],-",
    "1,mmol/L,",
    "Punkte,Milligramm,Provinz",
    "How good?,How much?,Where?\n0-10,mg,",
  ])("%j is refused", (line) => expect(under(line)).rejects.toThrow(/line 2 seems to hold units/));

  test.each(["3,12o,AB", "3,12o,YT", ",12o,", "refused,refused,AB", "refused,refused,", "3,unknown,YT", "<1,<0.5,YT"])(
    "%j is a row",
    async (line) => expect(await under(line)).toHaveLength(41),
  );

  test("one bad cell in the first row is named as that", async () => {
    await expect(async () => slope(await under("3,12o,AB"))).rejects.toThrow(/"12o" in row 1/);
  });

  test("Qualtrics' lines are passed over, and later lines keep their numbers", async () => {
    expect(await open("qualtrics.csv")).toEqual(clean);
    const spoilt = file("qualtrics.csv", `${bytes("qualtrics.csv")}3,12o,AB\n`);
    expect((await ordinalia("fit", spoilt, "rating ~ dose", MLE)).err).toMatch(/line 44/);
  });
});

test("a byte-order mark gives the encoding, and other bytes are not guessed at", async () => {
  const marked = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const text of [CLEAN, JSON.stringify(clean)])
    for (const saved of [marked(text), marked(text).swap16()]) expect(await readTable(saved)).toEqual(clean);
  await expect(readTable(Buffer.from("x\nros\xe9", "latin1"))).rejects.toThrow(/not UTF-8/);
  expect(await read("x\nros\ufffd")).toEqual([{ x: "ros\ufffd" }]);
});

describe("workbooks", () => {
  test("dates and times are those that Excel shows", async () => {
    expect((await open("date1904.xlsx")).map(({ seen }) => seen)).toEqual(["2024-03-01", "2024-03-02"]);
    expect((await open("times.xlsx")).map(({ seen }) => seen.slice(11))).toEqual(["08:00:00", "10:00:00", "09:10:00"]);
    expect(await open("types-formats.xlsx")).toEqual([
      { when: "2024-03-01T10:00:00.123", amount: 1.5, text: "a < b & c" },
      { when: "2024-03-01T23:59:59", amount: -2, text: "very good" },
    ]);
  });

  test("a chart sheet keeps its position", async () => {
    expect(await open("chart-first.xlsx", { sheet: 2 })).toEqual(clean);
    await expect(open("chart-first.xlsx", { sheet: "Chart1" })).rejects.toThrow(/holds no table/);
  });

  test("cells that give no place follow one another, within the limits", async () => {
    const edited = (edit) => {
      const parts = unzipSync(bytes("no-r.xlsx"));
      parts["xl/worksheets/sheet1.xml"] = strToU8(edit(strFromU8(parts["xl/worksheets/sheet1.xml"])));
      return readTable(zipSync(parts));
    };
    const gaps = await edited((xml) => xml.replace('<c t="n"><v>1</v></c>', "<c/>").replace(/<(\/?)(?=\w)/g, "<$1x:"));
    expect(gaps).toEqual(clean.with(0, { ...clean[0], rating: null }));
    const far = `${"<row/>".repeat(5000)}<row>${"<c/>".repeat(15000)}<c><v>1</v></c></row>$&`;
    await expect(edited((xml) => xml.replace("</sheetData>", far))).rejects.toThrow(/5,042 rows by 15,001 columns/);
  });
});

test("an Arrow file is refused as one, and not as text in some encoding", async () => {
  const stream = arrow.tableToIPC(arrow.tableFromIPC(bytes("ordered.arrow")), "stream");
  for (const contents of [bytes("ordered.arrow"), stream])
    await expect(readTable(contents)).rejects.toThrow("seems to be an Arrow or Feather file");
});
