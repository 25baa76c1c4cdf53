/**
 * The penalised part of `s(x)`, in mixed-model form.
 *
 * A natural cubic spline is fixed, but for a straight line, by its curvature at the interior knots. Take curvatures that
 * are orthonormal under ∫f″², so that the penalty is the sum of the squared coefficients; integrate each twice; and
 * remove its straight line in the data. A rotation leaves that penalty as it is, so the columns can be made orthogonal
 * in the data too (Demmler and Reinsch). Every function is held as its B-spline coefficients.
 */

import { counted, quote } from "@ordinalia/errors";
import { BSplines } from "./b-splines.ts";
import { basisColumns } from "./basis.ts";
import { checkCellCount } from "./design.ts";
import { type Distribution, distributionOf, innerQuantiles } from "./distribution.ts";
import { type Expression, evaluate } from "./expression.ts";
import type { Frame } from "./frame.ts";
import { learnExpression } from "./learn-expression.ts";
import { type InnerProduct, orthonormal, principalAxes, residual } from "./orthogonal.ts";
import type { SmoothTerm } from "./resolved.ts";
import type { Basis } from "./spec.ts";
import { formulaError } from "./syntax.ts";

export interface SmoothSpec {
  name: string;
  expression: Expression;
  /** Its `size` is the number of columns: two fewer than the knots. */
  basis: Extract<Basis, { kind: "natural" }>;
}

const DEFAULT_KNOTS = 10;

/** As in mgcv, the knots are evenly spaced quantiles of the distinct values. */
export function learnSmooth(smooth: SmoothTerm, frame: Frame, weights?: Float64Array): SmoothSpec {
  const { name, operand, text, span } = smooth;
  const expression = learnExpression(operand, { text, frame, weights });
  const data = distributionOf(evaluate(expression, frame), weights);
  const { values } = data;
  const k = smooth.k ?? Math.max(3, Math.min(DEFAULT_KNOTS, values.length));
  if (values.length < k) {
    const fix = values.length < 3 ? "Use it as a plain term" : `Lower k to ${values.length}`;
    const message = `${quote(expression.text)} has ${counted(values.length, "distinct value")}, but this smooth needs ${k}. ${fix}.`;
    throw formulaError("invalid-data", text, span, message);
  }
  const inner = innerQuantiles({ values, weights: values.map(() => 1) }, k - 2);
  const knots = [values[0], ...inner, values[values.length - 1]];
  return {
    name,
    expression,
    basis: { kind: "natural", size: k - 2, knots, coefficients: penalisedBasis(knots, data) },
  };
}

/** The columns, smoothest first. In the training rows, the weighted mean of the sum of their squares is 1. */
export function buildSmooth({ name, expression, basis }: SmoothSpec, frame: Frame): Float64Array[] {
  checkCellCount(frame.rowCount, basis.size);
  return basisColumns(basis, evaluate(expression, frame), name, frame);
}

function penalisedBasis(knots: readonly number[], data: Distribution): number[][] {
  const splines = new BSplines(knots, 3);
  const inData = meanProduct(splines, data);
  const t = splines.sequence.map((knot) => (knot - knots[0]) / (knots[knots.length - 1] - knots[0]));
  // The B-spline coefficients of ∫f from those of f, which has this degree (de Boor's derivative formula, reversed).
  const integral = (f: readonly number[], degree: number): number[] => {
    const sums = [0];
    for (const [j, value] of f.entries()) sums.push(sums[j] + (value * (t[j + 4] - t[j + 3 - degree])) / (degree + 1));
    return sums;
  };
  // ∫f″g″, where both are straight between their values at the knots.
  const penalty: InnerProduct = (f, g) => {
    let sum = 0;
    for (let j = 1; j < f.length; j++) {
      sum += ((t[j + 3] - t[j + 2]) * (f[j - 1] * (2 * g[j - 1] + g[j]) + f[j] * (g[j - 1] + 2 * g[j]))) / 6;
    }
    return sum;
  };

  const ones = (length: number): number[] => new Array(length).fill(1);
  const line = orthonormal(
    2,
    (power) => (power === 0 ? ones(splines.count) : integral(ones(splines.count - 1), 2)),
    inData,
  );
  const curvatures = orthonormal(knots.length - 2, (k) => knots.map((_, j) => Number(j === k + 1)), penalty);
  const curves = curvatures.map((curvature) => residual(integral(integral(curvature, 1), 2), line, inData));
  const axes = principalAxes(curves, inData);
  const size = Math.sqrt(axes.reduce((sum, axis) => sum + inData(axis, axis), 0));
  return axes.map((axis) => {
    // A sign that rounding cannot flip: the first large coefficient is positive.
    const largest = Math.max(...axis.map(Math.abs));
    const sign = Math.sign(axis.find((value) => Math.abs(value) > largest / Math.PI) ?? 1);
    return axis.map((value) => (sign * value) / size);
  });
}

/** The weighted mean over the rows of the product of two splines. One pass gives the band of their Gram matrix. */
function meanProduct(splines: BSplines, { values, weights }: Distribution): InnerProduct {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const band = new Float64Array(4 * splines.count);
  for (let i = 0; i < values.length; i++) {
    const first = splines.at(values[i]);
    for (let r = 0; r < 4; r++) {
      const weighted = (weights[i] / total) * splines.values[r];
      for (let s = r; s < 4; s++) band[4 * (first + r) + s - r] += weighted * splines.values[s];
    }
  }
  return (a, b) => {
    let sum = 0;
    for (let j = 0; j < a.length; j++) {
      sum += band[4 * j] * a[j] * b[j];
      for (let d = 1; d < 4 && j + d < a.length; d++) sum += band[4 * j + d] * (a[j] * b[j + d] + a[j + d] * b[j]);
    }
    return sum;
  };
}
