/** The way from a question to a table, which predictions, comparisons and slopes share. */

import type { Checked, Model, Predictor, Quantity, Scale, Table } from "@ordinalia/core";
import { attach, meanOver, table } from "@ordinalia/core";
import { counted, formatNumber, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Frame, Label } from "@ordinalia/formula";
import type { GroupsOption, Sampled, Warning } from "@ordinalia/model";
import { crosses, mayCross } from "@ordinalia/model";
import { groupAverages, type Merged, merge, type Supposed } from "./averages.ts";
import { thinned } from "./expected.ts";
import type { EffectsOptions, Estimand } from "./options.ts";
import {
  chooseValues,
  combinations,
  groupsOption,
  type Key,
  type Population,
  rowsToAverage,
  withValues,
} from "./population.ts";
import { closingNotes, formatShare, type Summarised, summarised, summaryHeadings, warningsOf } from "./summary.ts";

/** Rows also have the columns of the grid or the groups. One whose name is taken here goes in backticks. */
export interface EffectRow extends Summarised {
  /** The predictor that changes, and how: "warm vs cold", "+1" or "dydx". */
  term?: string;
  contrast?: string;
  /** The row's index in the data, from 0, if rows are not averaged. */
  row?: number;
  level?: Label;
  /** The probability that a comparison or slope is above its value under no effect: 0, 1 for a ratio, or 0.5. */
  probAbove?: number;
  [column: string]: Label | undefined;
}

/** The result of `predictions()`, `comparisons()` or `slopes()`. */
export type Effects = Checked<Table<EffectRow>> & {
  /** Each row's draws, worked out afresh, for up to 16 million numbers in all. */
  draws(): Float64Array[];
  /** What was asked, and of which fit: the measure and the rows in words, its value under no effect, and the columns that vary. */
  readonly about: {
    fitted: Predictor;
    prob: number;
    measure: string;
    neutral?: number;
    columns: string[];
    rows: string;
  };
};

/** Some suppositions about the rows, and the answers that follow from the averages under them. */
export interface Question {
  /** The predictor that every supposition overwrites, if there is one. */
  overwrites?: string;
  suppose(rows: Merged): Supposed[];
  answers: { key: Key; derive(averages: Float64Array[][]): Float64Array[] }[];
}

export interface EffectDefinition extends Omit<Estimand, "name"> {
  measure: string;
  /** The answer under no effect. */
  neutral?: number;
  /** The scale of each of an answer's numbers. Default: the plain one. */
  scaleOf?(k: number): Scale | undefined;
  questions: Question[];
}

const MOST_ROWS = 2_000_000;
const MOST_DRAWN = 2 ** 24;
const OWN_FIELDS = ["term", "contrast", "level", "estimate", "sd", "lower", "upper", "probAbove"];
const fieldOf = (name: string): string => (OWN_FIELDS.includes(name) ? `\`${name}\`` : name);

/** `read` makes something of each answer's values at the points. The results are in the order of the table's rows. */
function answer<Result>(
  sampled: Sampled,
  { quantity, scaleOf }: EffectDefinition,
  population: Population,
  cases: readonly Case[],
  read: (values: Float64Array, scale: Scale | undefined) => Result,
): Result[] {
  return cases.flatMap(({ question, variants }) => {
    const found = variants.map((variant) => {
      const { groups, suppositions } = variant();
      const byGroup: Result[][][] = [];
      for (const [group, averages] of groupAverages(sampled, quantity, groups, suppositions))
        byGroup[group] = question.answers.map(({ derive }) =>
          derive(averages).map((values, k) => read(values, scaleOf?.(k))),
        );
      return byGroup;
    });
    return question.answers.flatMap((_, a) =>
      found.flatMap((byGroup) => population.entries.flatMap(({ group }) => byGroup[group][a])),
    );
  });
}

/** A question, with its rows under each counterfactual. They are built when needed, since each copies columns. */
interface Case {
  question: Question;
  variants: (() => { groups: Int32Array; suppositions: Supposed[] })[];
}

function crossingWarnings(sampled: Sampled, cases: readonly Case[]): Warning[] {
  const { likelihood, assembly } = sampled;
  if (!mayCross(assembly.spec.responses[0], likelihood.family)) return [];
  const few = thinned(sampled, 1, 0);
  const crossed: Quantity = {
    width: 1,
    cost: likelihood.levels.length,
    cells: (state) => crosses(likelihood, state),
  };
  const isCrossed = ({ frame }: { frame: Frame }): boolean => meanOver(few, frame, crossed).some((share) => share > 0);
  if (!cases.some(({ variants }) => variants.some((variant) => variant().suppositions.some(isCrossed)))) return [];
  const message =
    "Thresholds cross in some of these rows, since cs() predictors lie beyond the training data. The level between is " +
    "given probability 0. Choose values within the data, or use the sratio or acat family, whose thresholds need no order.";
  return [{ code: "thresholds-cross", message }];
}

const WHOSE = {
  known: "Each row has its own group's effects.",
  new: "For new groups.",
  typical: "For a typical group.",
  population: "For the average over all groups.",
};
const MOST_STATED = 8;

function describeRows({ parameters }: Model, options: EffectsOptions, groups: GroupsOption, held: Key): string {
  const { conditional, data, count, averageBy = conditional === undefined } = options;
  const over = conditional !== undefined ? "the grid" : data === undefined ? "the model's rows" : "the given rows";
  const values = held.map(([name, value]) => `${name} = ${typeof value === "number" ? formatNumber(value) : value}`);
  const where = held.length > MOST_STATED ? "the median or commonest value of each other predictor" : values.join(", ");
  const isMultilevel = parameters.some(({ group }) => group !== undefined);
  return [
    averageBy && `Averaged over ${over}${count === undefined ? "" : `, weighted by ${count}`}.`,
    where && `At ${where}.`,
    isMultilevel && WHOSE[groups],
  ]
    .filter(Boolean)
    .join(" ");
}

export function effectsTable(
  fitted: Predictor,
  options: EffectsOptions & { prob: number },
  inquiry: EffectDefinition,
): Effects {
  const { model } = fitted;
  const { questions, levels, measure, neutral } = inquiry;
  const { prob, seed, draws = Infinity } = options;
  const groups = groupsOption(model, options);
  const { uncertainty } = fitted;
  const { points, isSample } = uncertainty;
  const sampled = { ...(isSample ? thinned(points, 1, draws) : points), groups, seed };
  const population = rowsToAverage(model, sampled, options);
  const imposed = chooseValues(model, "counterfactual", options.counterfactual, groups);
  const grouped = population.entries[0].key.map(([name]) => name);
  const twice = [...imposed.keys()].find(
    (name) => grouped.includes(name) || questions.some(({ overwrites }) => overwrites === name),
  );
  if (twice !== undefined)
    throw new OrdinaliaError(
      "invalid-option",
      `${quote(twice)} already varies here, so take it out of "counterfactual".`,
    );

  const settings = combinations(imposed);
  const answers = questions.flatMap((question) => question.answers);
  const count = answers.length * settings.length * population.entries.length * (levels?.length ?? 1);
  if (count > MOST_ROWS) {
    const message = `The result would have ${counted(count, "row")}; the limit is ${counted(MOST_ROWS, "row")}. Average them with "averageBy", or ask for less.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const cases = questions.map((question): Case => {
    const variants = settings.map((setting) => () => {
      const rows = merge(population, [...imposed.keys(), question.overwrites ?? []].flat());
      return {
        groups: rows.groups,
        suppositions: question.suppose({ ...rows, frame: withValues(model, rows.frame, setting) }),
      };
    });
    return { question, variants };
  });

  const summaries = answer(sampled, inquiry, population, cases, (own, scale) => ({
    ...summarised(uncertainty, own, prob, scale),
    ...(neutral !== undefined && {
      probAbove: own.some(Number.isNaN) ? Number.NaN : 1 - uncertainty.below(own, neutral, { orAt: true, scale }),
    }),
  }));
  const places = settings.flatMap((setting) =>
    population.entries.map(({ key }) =>
      Object.fromEntries([...setting, ...key].map(([name, value]) => [fieldOf(name), value])),
    ),
  );
  const keys = answers.flatMap(({ key }) => {
    const what = Object.fromEntries(key);
    return places.flatMap(
      (place): object[] => levels?.map((level) => ({ ...what, ...place, level })) ?? [{ ...what, ...place }],
    );
  });
  const rows = keys.map((key, i): EffectRow => ({ ...key, ...summaries[i] }));

  const isSet = (name: string): boolean =>
    imposed.has(name) || questions.every(({ overwrites }) => overwrites === name);
  const where = describeRows(
    model,
    options,
    groups,
    [...population.held].filter(([name]) => !isSet(name)),
  );
  const warnings = [...warningsOf(fitted), ...crossingWarnings({ ...fitted.central, groups, seed }, cases)];
  const columns = [...imposed.keys(), ...grouped].map(fieldOf);
  const labelling = Object.keys(keys[0]);
  const printed = table(rows, {
    headings: {
      ...Object.fromEntries(labelling.map((name) => [name, name])),
      ...summaryHeadings(fitted, prob),
      ...(neutral !== undefined && { probAbove: `P(> ${neutral})` }),
    },
    formats: { ...Object.fromEntries(labelling.map((name) => [name, formatNumber])), probAbove: formatShare },
    notes: [`${measure}. ${where}`.trim(), ...closingNotes(fitted, warnings)],
  });
  return attach(printed, {
    warnings,
    about: { fitted, prob, measure, neutral, columns, rows: where },
    draws(): Float64Array[] {
      const { drawCount } = isSample ? sampled : fitted.sampled;
      if (count * drawCount <= MOST_DRAWN) return answer(sampled, inquiry, population, cases, uncertainty.draws);
      const message = `${counted(count, "row")} of ${counted(drawCount, "draw")} are too many to hold. Ask for fewer rows${isSample ? ', or set "draws"' : ""}.`;
      throw new OrdinaliaError("limit-exceeded", message);
    },
  });
}
