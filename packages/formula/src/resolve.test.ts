import { OrdinaliaError } from "@ordinalia/errors";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { designOf, refusal } from "./design.testing.ts";
import { checkExpression, columnsOf, parseFormula, resolveFormula } from "./index.ts";
import { sourceOf } from "./syntax.ts";

const COLUMNS = ["y", "a", "b", "c", "weight", "Sepal.Length", "größe", "my col"];
const resolve = (text, columns = COLUMNS, options = {}) => resolveFormula(parseFormula(text), columns, options);

function expansion(text, columns = COLUMNS, options = {}) {
  const { intercept, terms } = resolve(text, columns, options);
  return [Number(intercept), ...terms.map((term) => term.map((node) => sourceOf(node, text)).join(":"))].join(" ");
}

describe("terms", () => {
  test.each([
    ["1", "1"],
    ["0 + a + 1", "1 a"],
    ["a - 1", "0 a"],
    ["-1 + a", "0 a"],
    ["a + -1", "0 a"],
    ["a - 0", "1 a"],
    ["b:a + a:b + a", "1 a b:a"],
    ["a * b * c", "1 a b c a:b a:c b:c a:b:c"],
    ["a + b:c * a", "1 a b:c b:c:a"],
    ["(a + b + c)**2 - b:a", "1 a b c a:c b:c"],
    ["(a + b)^1000000000", "1 a b a:b"],
    ["(a + b) / c", "1 a b a:b:c"],
    ["a * b * c - (a:b + a:b:c)", "1 a b c a:c b:c"],
    ["a - a + a", "1 a"],
    ["I(a^2) + I( a ** 2 )", "1 I(a^2)"],
    ["Sepal.Length + größe + `my col`", "1 Sepal.Length größe my col"],
    ["gro\u0308ße", "1 größe"],
  ])("%s", (right, expected) => expect(expansion(`y ~ ${right}`)).toBe(expected));

  test("a dot leaves out the response and excluded columns, and a removed column is not used", () => {
    const columns = ["a", "y", "b", "id", "w"];
    expect(expansion("log(y) ~ (. - id)^2 - w", columns, { exclude: ["w"] })).toBe("1 a b a:b");
    expect(resolve("y ~ . - id", columns).columns).toEqual(["a", "b", "w"]);
  });

  test("a column is read as a factor only if no term needs its numbers", () => {
    const { columns, factors } = resolve('y ~ C(a) + C(b) + I(b^2) + I(c == "3+") + offset(log(weight))');
    expect(columns).toEqual(["a", "b", "c", "weight"]);
    expect(factors).toEqual(["a", "c"]);
  });

  test("the left side is any expression, and is checked on request", () => {
    const { response, text } = resolve("p(y, weight) ~ log(weight)");
    expect(columnsOf(response)).toEqual(["y", "weight"]);
    expect(refusal(() => checkExpression(response, text, COLUMNS))).toMatch(/^unknown-function/);
    expect(resolve("disc ~ a").response).toMatchObject({ kind: "name", name: "disc" });
  });
});

describe("refusals", () => {
  test.each([
    ["y ~ a + * b", "formula-syntax", "*", /Expected a column/],
    ["y ~ (a + b", "formula-syntax", "(", /never closed/],
    ["y ~ a + `b", "formula-syntax", "`", /never closed/],
    ["y ~ my col", "formula-syntax", "col", /backticks/],
    ["y ~ a $ b", "formula-syntax", "$", /no meaning/],
    ["y = a", "formula-syntax", "=", /"~"/],
    ["~ a", "formula-syntax", "~", /starts with its response/],
    ["y ~ a ~ b", "formula-syntax", "~", /operator/],
    ["y ~ I(1 < a < 2)", "formula-syntax", "<", /do not chain/],
    ["y ~ a + wieght", "unknown-column", "wieght", /Did you mean "weight"/],
    ["y ~ . - wieght", "unknown-column", "wieght", /Did you mean "weight"/],
    ["y ~ sqr(a)", "unknown-function", "sqr(a)", /Did you mean "sqrt"/],
    ["y ~ factor(a)", "unknown-function", "factor(a)", /Did you mean "C"/],
    ["y ~ constructor(a)", "unknown-function", "constructor(a)", /no function/],
    ["y ~ a + log(y)", "invalid-formula", "y", /is the response/],
    ["y ~ a + a^2", "invalid-formula", "a^2", /Write I\(a\^2\)/],
    ["y ~ a - b", "invalid-formula", "b", /removes nothing/],
    ["y ~ a / 2", "invalid-formula", "2", /inside I\(\)/],
    ["y ~ a > 2", "invalid-formula", "a > 2", /I\(a > 2\)/],
    ["y ~ a:offset(b)", "invalid-formula", "offset(b)", /on its own/],
    ["y ~ log(a, 2)", "invalid-formula", "log(a, 2)", /one argument/],
    ["y ~ I(a = 2)", "invalid-formula", "I(a = 2)", /==/],
    ["y ~ log(C(a))", "invalid-formula", "C(a)", /makes a factor/],
    ["y ~ C(a, Helmert)", "invalid-formula", "Helmert", /reference/],
    ['y ~ C(a, base = "b")', "invalid-formula", 'C(a, base = "b")', /reference/],
  ])("%s", (text, code, marked, message) => {
    const lines = refusal(() => resolve(text)).split("\n");
    expect(lines[0]).toMatch(new RegExp(`^${code}: `));
    expect(lines[0]).toMatch(message);
    expect(lines[2].slice(lines[3].indexOf("^"), lines[3].length)).toBe(marked);
  });

  test("an odd name written bare is offered its backticks", () => {
    expect(refusal(() => resolve("y ~ pre-test", ["y", "pre-test"]))).toContain("`pre-test`");
  });

  test("limits", () => {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    for (const right of [
      `(${letters.join("+")})^26`,
      letters.join("*"),
      `${"(".repeat(5000)}a${")".repeat(5000)}`,
      `I(${"a*".repeat(20_000)}a)`,
      `${"-".repeat(20_000)}a`,
      `${"a+".repeat(60_000)}a`,
    ]) {
      const message = refusal(() => resolve(`Y ~ ${right}`, letters));
      expect(message).toMatch(/^limit-exceeded/);
      expect(message.length).toBeLessThan(500);
    }
    const wide = Array.from({ length: 4000 }, (_, j) => `x${j}`);
    expect(resolve(`y ~ ${wide.join(" + ")}`, wide).terms).toHaveLength(4000);
  });

  test("any string of tokens gives a design or a refusal, never a crash", async () => {
    const data = { x: [1, 2, 4, 8], g: ["a", "b", "a", "c"], f: [true, false, false, true] };
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("x", "x", "g", "f", ".", "0", "1", "2", '"a"', "true", "", "("),
        fc
          .tuple(tie("expression"), fc.constantFrom(..."+-*/:^|&<,=", "==", "+", ":"), tie("expression"))
          .map((parts) => parts.join(" ")),
        fc
          .tuple(
            fc.constantFrom("", "-", "!", "I", "I", "C", "log", "scale", "offset", "cs", "mo", "s", "poly", "ns", "bs"),
            tie("expression"),
          )
          .map(([callee, inner]) => `${callee}(${inner})`),
      ),
    }));
    const property = fc.property(expression, (right) => {
      try {
        const { names, columns } = designOf(right, data);
        return names.length === columns.length && columns.flat().every(Number.isFinite);
      } catch (error) {
        return error instanceof OrdinaliaError;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});
