/** What a page for other readers may say of a model: nothing that one person alone holds, and no group's label. */

import type { Model, PriorStatement } from "@ordinalia/core";
import { factsOf, priorStatements } from "@ordinalia/core";
import { quote } from "@ordinalia/errors";
import { buildDesign, type Label, levelCodes } from "@ordinalia/formula";
import type { Parameter } from "@ordinalia/model";
import { designsOf, populationOf, recordedLevels } from "@ordinalia/model";
import { type Aliases, aliased, aliasesOf, levelOrStep, renamer } from "./aliases.ts";
import { type SampleUniques, sampleUniquesOf } from "./sample-uniques.ts";

export interface Disclosure {
  /** Whether any label is under an alias. */
  hasAliases: boolean;
  /** The response's levels, as they may be written. */
  levels: readonly Label[];
  /** One of those levels, or a step between two. */
  level(label: Label): Label;
  /** Whether one person alone has this value of a predictor. */
  withholds(predictor: string, value: Label): boolean;
  /** A predictor's value: a withheld label's alias, or a withheld number to three digits. */
  value(predictor: string, value: Label): Label;
  /** The name of a parameter or a term. */
  name(name: string): string;
  /** A formula, or a sentence that quotes names. */
  text(text: string): string;
  /** The printed model's headings and values, with the levels as they may be written. */
  facts(): [string, string][];
  priors(): PriorStatement[];
  /** Whether a parameter's value tells of one person's responses, whatever it is called. */
  isPersonal(parameter: Parameter): boolean;
}

/** A numeric response's coefficients that are the mean of a cell with one person in it, and so that person's response. */
function personalMeans(
  { responseSpec, training: { frame } }: Model,
  isOnePerson: SampleUniques["isOnePerson"],
): string[] {
  const { intercept, columns } = populationOf(responseSpec.predictors.mu);
  const { terms, variables } = columns.written;
  if (!intercept) {
    const design = buildDesign(columns.written, frame);
    return terms.flatMap((term) => term.columns).filter((_, j) => isOnePerson((row) => design.columns[j][row] !== 0));
  }
  const hasLoneReference = terms.some((term) => {
    const factors = term.variables.map((index) => variables[index]).filter((each) => each.kind === "factor");
    const codes = factors.map((factor) => levelCodes(factor, frame));
    return factors.length > 0 && isOnePerson((row) => factors.every(({ reference }, j) => codes[j][row] === reference));
  });
  return hasLoneReference ? ["Intercept"] : [];
}

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
/** As a formula writes text. */
const LITERAL = /"(?:[^"\\]|\\.)*"|(?<!\p{L})'(?:[^'\\]|\\.)*'/gu;
const unquoted = (text: string): string => text.slice(1, -1).replace(/\\(.)/g, "$1");

function discloseAfresh(model: Model): Disclosure {
  const { parameters, levels, predictors, responseSpec } = model;
  const { frame, responses } = model.training;
  const { alone, isOnePerson } = sampleUniquesOf(model);
  const aliasesFor = (labels: readonly Label[], codes: Int32Array): Aliases =>
    aliasesOf(labels, aliased(labels, alone(labels.length, codes)));

  const shownLevels =
    levels.length > 0 ? aliased(levels, alone(levels.length, ...recordedLevels(responseSpec.syntax, responses))) : [];
  const ofResponse = aliasesOf(levels, shownLevels);
  const loneLabels = new Map<string, Set<Label>>();
  const ofColumns = new Map<string, Aliases>();
  for (const name of predictors.filter((each) => !model.spec.groupingOnly.includes(each))) {
    const column = frame.columns.get(name);
    if (column?.kind !== "factor") continue;
    const lone = alone(column.levels.length, column.codes);
    loneLabels.set(name, new Set(column.levels.filter((_, k) => lone[k])));
    ofColumns.set(name, aliasesOf(column.levels, aliased(column.levels, lone)));
  }
  const ofVariables = new Map<string, Aliases>();
  for (const variable of designsOf(responseSpec).flatMap(({ variables }) => variables))
    if ("levels" in variable) ofVariables.set(variable.name, aliasesFor(variable.levels, levelCodes(variable, frame)));
  const ofSets = ofColumns.get(responseSpec.thresholds?.by ?? "") ?? new Map<string, string>();

  const withheld = new Map(
    [ofResponse, ...ofColumns.values(), ...ofVariables.values()].flatMap((aliases) =>
      [...aliases].filter(([label, alias]) => label !== alias),
    ),
  );
  const rename = renamer(ofVariables, ofResponse, ofSets);
  const ofLevel = levelOrStep(ofResponse);
  // A formula may spell a label out, as in I(job == "clerk"), and names repeat the formula's spelling.
  const withoutLiterals = (text: string): string =>
    text.replace(LITERAL, (literal) => {
      const alias = withheld.get(unquoted(literal).trim().normalize());
      return alias ? `${literal[0]}${alias}${literal[0]}` : literal;
    });
  const name = (text: string): string => (withheld.size > 0 ? withoutLiterals(rename(text)) : text);
  const isOfGroup = ({ role, group }: Parameter): boolean => role === "effect" && group !== undefined;

  /** A long name is quoted in part, which may end in the middle of a label. */
  function inSentence(quoted: string): string {
    const parameter = parameters.find((each) => quote(each.name) === quoted);
    if (parameter) return isOfGroup(parameter) ? `one effect of ${parameter.group}` : quote(name(parameter.name));
    if (withheld.size === 0) return quoted;
    if (quoted.endsWith('…"')) return '"…"';
    const shown = name(unquoted(quoted));
    return shown === unquoted(quoted) ? quoted : quote(shown);
  }

  function withholds(predictor: string, value: Label): boolean {
    const column = frame.columns.get(predictor);
    if (column?.kind === "numeric") return isOnePerson((row) => column.values[row] === value);
    return loneLabels.get(predictor)?.has(value) ?? false;
  }

  /** Spaced thresholds have a note that names the steps at their ends. */
  const withoutSteps = (note: string): string =>
    note.replace(/^for (.*)(?=, (?:symmetric|equidistant))/, (_, ends: string) => {
      for (const { 0: word, index } of ends.matchAll(/ (?:to|and) /g)) {
        const steps = [ends.slice(0, index), ends.slice(index + word.length)].map(ofLevel);
        if (!steps.includes(undefined)) return `for ${steps.join(word)}`;
      }
      return "for the outermost";
    });

  const means = new Set(levels.length === 0 ? personalMeans(model, isOnePerson) : []);
  const loneSets = [...ofSets].filter(([label, alias]) => label !== alias).map(([label]) => `${label}, `);
  return {
    hasAliases: withheld.size > 0,
    levels: shownLevels,
    level: (label) => ofLevel(String(label)) ?? label,
    withholds,
    value(predictor, value) {
      if (typeof value !== "number" || ofColumns.has(predictor))
        return ofColumns.get(predictor)?.get(String(value)) ?? value;
      const rounded = Number(value.toPrecision(3));
      return rounded !== value && withholds(predictor, value) ? `about ${rounded}` : value;
    },
    name,
    text: (text) => withoutLiterals(text.replace(QUOTED, inSentence)),
    facts: () => factsOf(model, shownLevels),
    priors: () =>
      priorStatements(parameters).map((statement) => ({
        name: name(statement.name),
        prior: statement.prior,
        note: statement.note && withoutLiterals(withoutSteps(statement.note)),
      })),
    isPersonal: (parameter) =>
      isOfGroup(parameter) ||
      means.has(parameter.name) ||
      (parameter.role === "threshold" && loneSets.some((start) => parameter.label?.startsWith(start))),
  };
}

const disclosures = new WeakMap<Model, Disclosure>();

export const disclosureOf = (model: Model): Disclosure => disclosures.getOrInsertComputed(model, discloseAfresh);
