/** What the methods of a cross-validation must agree on: the rows, the response, and how it is scored. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Data } from "@ordinalia/formula";
import type { ModelOptions, Plan } from "@ordinalia/model";
import { familyOf, hasMean, hasOneProbability, plan, readPlanned } from "@ordinalia/model";
import type { PlannedMethod } from "./methods.ts";
import { readOutcome } from "./response.ts";
import { type MetricName, SCORES, type Score } from "./scores.ts";

const DATA_OPTIONS = ["levels", "weights", "likelihoodWeights", "missing", "missingValues"] as const;

/** As in `model()`. They hold for every method, whether they are given here or in one of the methods. */
export type DataOptions = Pick<ModelOptions, (typeof DATA_OPTIONS)[number]>;

export function shareDataOptions(own: DataOptions, methods: readonly DataOptions[]): DataOptions {
  const shared = DATA_OPTIONS.map((key) => {
    const given = [own, ...methods].map((options) => options[key]).filter((value) => value !== undefined);
    if (new Set(given.map((value) => JSON.stringify(value))).size <= 1) return [key, given[0]];
    const message = `The option ${quote(key)} differs between methods, which must see the same data. Give it once, to crossValidate().`;
    throw new OrdinaliaError("invalid-option", message);
  });
  return Object.fromEntries(shared);
}

/**
 * A plan for the response alone. It is a number if every model takes it for one, and nothing else asks for levels.
 * Labels that have no order of their own may do without, if every model can.
 */
export function planResponse(
  models: ReadonlyMap<string, PlannedMethod>,
  names: string[],
  { response, metrics = [], ...options }: DataOptions & { response?: string; metrics?: readonly MetricName[] },
  data: Data,
): { planned: Plan; ordered: boolean } {
  const methods = [...models.values()];
  const sides = methods.map(
    ({
      planned: {
        response: { main, text },
      },
    }) => text.slice(main.span.start, main.span.end),
  );
  if (response !== undefined) sides.push(`\`${response}\``);
  if (sides.length === 0)
    throw new OrdinaliaError(
      "invalid-option",
      'crossValidate() needs the option "response" when every method is a function.',
    );
  const other = sides.find((side) => side.replace(/[\s`]/g, "") !== sides[0].replace(/[\s`]/g, ""));
  if (other !== undefined) {
    const message = `Scores can be compared for one response only, and there are ${quote(sides[0])} and ${quote(other)}. Choose one.`;
    throw new OrdinaliaError("invalid-formula", message);
  }

  const shared = Object.fromEntries(DATA_OPTIONS.map((key) => [key, options[key]]));
  const planAs = (family: string): Plan => plan(`${sides[0]} ~ 1`, names, { ...shared, family });
  const planned = planAs("cumulative");
  const [column] = planned.response.labelled;
  // A numeric family has no levels, and so asks no order of them.
  const families = methods.map((method) => (method.frankHall ? planned : method.planned).family);
  const hasLevels = families.some(({ levels }) => levels);
  const frame = readPlanned({ ...planned, factors: hasLevels ? planned.factors : [] }, data);
  const needsLevels = metrics.some((name) => (SCORES[name] as Score).needs.includes("levels"));
  const isNumber = families.length > 0 && !hasLevels && frame.columns.get(column)?.kind !== "factor";
  if (isNumber && !needsLevels) return { planned: planAs("gaussian"), ordered: true };
  // A level outside the scale has no place in an order, unless another method gives it one.
  const split = methods.filter((method) => method.planned.family.levels?.onScale);
  if (split.length > 0 && split.length === families.filter(hasMean).length) {
    const { family, settings } = split[0].planned;
    const own = { ...planned, family, settings: { ...planned.settings, outside: settings.outside } };
    return { planned: own, ordered: false };
  }
  if (families.some(hasOneProbability))
    return { planned: { ...planned, family: familyOf("bernoulli") }, ordered: true };
  try {
    readOutcome(planned, frame);
    return { planned, ordered: true };
  } catch (error) {
    if (families.some(hasMean)) throw error;
    return { planned: planAs("categorical"), ordered: false };
  }
}

const USUAL: Record<"number" | "order" | "labels", MetricName[]> = {
  number: ["meanAbsoluteError", "rootMeanSquaredError"],
  order: ["meanAbsoluteError", "quadraticKappa", "accuracy", "rankedProbabilityScore", "logScore"],
  labels: ["accuracy", "unweightedKappa", "logScore"],
};

export function chooseMetrics(
  asked: readonly MetricName[] | undefined,
  { family, response }: Plan,
  ordered: boolean,
): MetricName[] {
  if (!asked) return USUAL[family.support ? "number" : ordered ? "order" : "labels"];
  const unfit = asked.find((name) => !ordered && (SCORES[name] as Score).needs.includes("order"));
  if (unfit === undefined) return [...new Set(asked)];
  const fix = family.levels?.onScale
    ? 'One of its levels is outside the scale: use "logScore", "accuracy" or "unweightedKappa".'
    : 'List its labels from lowest to highest in "levels".';
  const message = `The metric ${quote(unfit)} needs the order of ${quote(response.name)}. ${fix}`;
  throw new OrdinaliaError("invalid-levels", message);
}
