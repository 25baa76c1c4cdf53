/** The distributions that a single parameter can be given: each one's arguments, support and log density. */

import {
  abs,
  add,
  div,
  type Expr,
  LOG_SQRT_2PI,
  lgamma,
  log,
  log1p,
  mul,
  neg,
  type Operand,
  square,
  sub,
  toExpr,
} from "@ordinalia/autodiff";

/** An argument's name, and whether it must be above zero. */
export type Argument = readonly [name: string, range: "real" | "positive"];

export interface Distribution {
  arguments: readonly Argument[];
  support(args: readonly number[]): readonly [lower: number, upper: number];
  logDensity(x: Expr, ...args: Operand[]): Expr;
}

const MU: Argument = ["mu", "real"];
const SIGMA: Argument = ["sigma", "positive"];
const NU: Argument = ["nu", "positive"];
const RATE: Argument = ["rate", "positive"];

const everywhere = (): [number, number] => [-Infinity, Infinity];
const aboveZero = (): [number, number] => [0, Infinity];

/** The log density of a standard variable z, given any shape arguments. */
type Standard = (z: Expr, ...shape: Operand[]) => Expr;

/** mu + sigma·z. */
function located(standard: Standard, ...shape: Argument[]): Distribution {
  return {
    arguments: [...shape, MU, SIGMA],
    support: everywhere,
    logDensity(x, ...args) {
      const [mu, sigma] = args.slice(shape.length);
      return sub(standard(div(sub(x, mu), sigma), ...args), log(sigma));
    },
  };
}

/** sigma·|z|. */
function half(standard: Standard, ...shape: Argument[]): Distribution {
  const whole = located(standard, ...shape);
  return {
    arguments: [...shape, SIGMA],
    support: aboveZero,
    logDensity: (x, ...args) => add(Math.LN2, whole.logDensity(x, ...args.toSpliced(-1, 0, 0))),
  };
}

const normal: Standard = (z) => sub(mul(-0.5, square(z)), LOG_SQRT_2PI);
const laplace: Standard = (z) => sub(-Math.LN2, abs(z));
const cauchy: Standard = (z) => studentT(z, 1);
const studentT: Standard = (z, nu) => {
  const power = mul(0.5, add(nu, 1));
  const normaliser = sub(lgamma(power), add(lgamma(mul(0.5, nu)), mul(0.5, log(mul(Math.PI, nu)))));
  return sub(normaliser, mul(power, log1p(mul(div(1, nu), square(z)))));
};

export const DISTRIBUTIONS = {
  normal: located(normal),
  studentT: located(studentT, NU),
  cauchy: located(cauchy),
  laplace: located(laplace),
  halfNormal: half(normal),
  halfStudentT: half(studentT, NU),
  halfCauchy: half(cauchy),
  halfLaplace: half(laplace),
  exponential: { arguments: [RATE], support: aboveZero, logDensity: (x, rate) => sub(log(rate), mul(rate, x)) },
  gamma: {
    arguments: [["shape", "positive"], RATE],
    support: aboveZero,
    logDensity: (x, shape, rate) =>
      add(mul(shape, log(rate)), neg(lgamma(shape)), mul(sub(shape, 1), log(x)), neg(mul(rate, x))),
  },
  lognormal: {
    arguments: [MU, SIGMA],
    support: aboveZero,
    logDensity: (x, mu, sigma) => sub(located(normal).logDensity(log(x), mu, sigma), log(x)),
  },
  uniform: {
    arguments: [
      ["lower", "real"],
      ["upper", "real"],
    ],
    support: ([lower, upper]) => [lower, upper],
    logDensity: (_, lower, upper) => neg(log(sub(upper, lower))),
  },
  flat: { arguments: [], support: everywhere, logDensity: () => toExpr(0) },
} satisfies Record<string, Distribution>;

export type DistributionName = keyof typeof DISTRIBUTIONS;
