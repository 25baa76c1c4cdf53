/** The left side of the formula, as it is written. */

import type { Formula, SyntaxNode } from "@ordinalia/formula";
import { checkExpression, columnsOf, formulaError, sourceOf } from "@ordinalia/formula";
import { hasScale, hasTrials } from "../families/capabilities.ts";
import type { Family } from "../families/family.ts";

/** The calls that may wrap a response, with what their arguments are and which families take them. */
export const FORMS = {
  plain: { usage: "y", fits: (family: Family) => !hasTrials(family) },
  p: { usage: "p(successes, trials)", fits: hasTrials },
  atLeast: { usage: "atLeast(y, condition)", fits: hasScale },
  atMost: { usage: "atMost(y, condition)", fits: hasScale },
  between: { usage: "between(lowest, highest)", fits: hasScale },
};

/** What stands for each of brms's additions to a response, as in `y | weights(n)`. */
const BRMS = new Map([
  ["weights", 'the option "weights"'],
  ["thres", 'the option "thresholdsBy" for groups, or "levels" for the number of thresholds'],
  ["trials", FORMS.p.usage],
  ["cens", `${FORMS.atLeast.usage} or ${FORMS.atMost.usage}, in an ordinal family`],
]);

export interface ResponseSyntax {
  text: string;
  form: keyof typeof FORMS;
  name: string;
  main: SyntaxNode;
  /** The trials, the condition or the highest level. */
  second?: SyntaxNode;
  columns: string[];
  /** Columns that hold the response's own labels. */
  labelled: string[];
}

export function parseResponse({ text, left }: Formula, family: Family, columnNames: readonly string[]): ResponseSyntax {
  const call = left.kind === "call" && left.callee !== "plain" && Object.hasOwn(FORMS, left.callee) ? left : undefined;
  const form = (call?.callee ?? "plain") as keyof typeof FORMS;
  const refuse = (message: string): never => {
    throw formulaError("invalid-formula", text, left.span, message);
  };
  const addition =
    left.kind === "binary" && left.operator === "|" && left.right.kind === "call" && BRMS.get(left.right.callee);
  if (addition) refuse(`That is brms's way to write it. Here, use ${addition}.`);
  if (!FORMS[form].fits(family)) {
    const usages = Object.values(FORMS)
      .filter(({ fits }) => fits(family))
      .map(({ usage }) => usage);
    refuse(`The ${family.name} family needs its response written as ${usages.join(" or ")}.`);
  }
  if (call && (call.args.length !== 2 || call.args.some(({ keyword }) => keyword)))
    refuse(`Write ${FORMS[form].usage}.`);
  const [main, second] = call ? call.args.map(({ value }) => value) : [left];
  const nodes = second ? [main, second] : [main];
  for (const node of nodes) checkExpression(node, text, columnNames);
  if (columnsOf(main).length === 0) refuse("The response must name a column of the data.");
  if (form === "between" && nodes.some((node) => node.kind !== "name"))
    refuse(`Write ${FORMS.between.usage} with two columns.`);

  const labelNodes = !family.levels ? [] : form === "between" ? nodes : [main];
  const labelled = labelNodes.flatMap((node) => (node.kind === "name" ? [node.name] : []));
  return { text, form, name: sourceOf(main, text), main, second, columns: nodes.flatMap(columnsOf), labelled };
}
