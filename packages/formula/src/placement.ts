/** Which terms may stand inside `cs()` and group terms, and which may stand beside one another. */

import { quote } from "@ordinalia/errors";
import { readVariable } from "./calls.ts";
import type { GroupTerm, Side } from "./resolved.ts";
import { formulaError, identityOf, type Span, sourceOf } from "./syntax.ts";
import type { Expansion, Term, Variable } from "./terms.ts";

function refuse(text: string, { span }: { span: Span }, message: string): never {
  throw formulaError("invalid-formula", text, span, message);
}

const isCallTo =
  (callee: string) =>
  (node: Variable): boolean =>
    node.kind === "call" && node.callee === callee;

const nameOf = (term: Term, text: string): string => term.map((node) => sourceOf(node, text)).join(":");

/** Equal for variables that have the same column in the design, as x and the straight-line part of s(x) do. */
export function variableKey(node: Variable, text: string): string {
  return identityOf(isCallTo("s")(node) ? readVariable(node, text).operand : node);
}

const termKey = (term: Term, text: string): string =>
  term
    .map((node) => variableKey(node, text))
    .sort()
    .join();

/** Checks what is inside one `cs()`, or before one bar. */
export function checkNested(within: "cs" | "group", inner: Expansion, span: Span, text: string): void {
  const place = within === "cs" ? "inside cs()" : "in a group term";
  const variables = inner.terms.flat();
  const smooth = variables.find(isCallTo("s"));
  if (smooth) {
    refuse(
      text,
      smooth,
      `A smooth has one penalised curve for all rows and thresholds, so it cannot be ${place}. Use ns(x, 3) there.`,
    );
  }
  if (inner.offsets.length > 0) {
    refuse(
      text,
      inner.offsets[0],
      `An offset has no coefficient to vary, so it cannot be ${place}. Add it on its own.`,
    );
  }
  if (within === "cs") {
    const nested =
      inner.specific[0] ??
      inner.bars.map(({ left }) => left).find((left) => left.kind === "call" && isCallTo("cs")(left));
    if (nested) refuse(text, nested, "This is already inside cs(), so it varies by threshold. Remove the inner cs().");
    if (variables.length + inner.bars.length > 0) return;
    refuse(text, { span }, "This cs() holds no term, and the thresholds already differ. Write cs(x), or (cs(1) | g).");
  }
  if (inner.specific.length > 0) {
    refuse(
      text,
      inner.specific[0],
      "cs() must hold the whole left side of a group term. Write two terms, as in (1 | g) + (cs(0 + x) | g).",
    );
  }
  if (inner.bars.length > 0) {
    refuse(text, inner.bars[0], "A group term has one bar. For groups within groups, write (1 | a/b).");
  }
  const monotonic = variables.find(isCallTo("mo"));
  if (monotonic) {
    refuse(
      text,
      monotonic,
      "The steps of mo() are estimated for all rows together, so it cannot vary by group. Use the column as a number or a factor there.",
    );
  }
  if (variables.length === 0 && !inner.intercept)
    refuse(text, { span }, "Nothing varies in this group term. Write (1 | g) or (0 + x | g).");
}

/** The columns of each grouping after a bar. */
export function checkBar(
  { terms, offsets, bars, specific, intercept }: Expansion,
  span: Span,
  text: string,
): string[][] {
  const wrong = (place: { span: Span }): never =>
    refuse(
      text,
      place,
      "After the bar come only columns, as in (1 | g), (1 | a:b) or (1 | a/b). Numbers there are read as labels.",
    );
  if (terms.length === 0 || !intercept || offsets.length + bars.length + specific.length > 0) wrong({ span });
  return terms.map((term) => term.map((node) => (node.kind === "name" ? node.name : wrong(node))));
}

export function checkRepeats(groups: readonly GroupTerm[], text: string): void {
  const seen = new Set<string>();
  for (const group of groups) {
    const { intercept, terms } = group.effects;
    for (const term of intercept ? [[], ...terms] : terms) {
      const key = JSON.stringify([group.columns.toSorted(), termKey(term, text)]);
      if (seen.has(key)) {
        const [effect, fix] =
          term.length > 0
            ? [quote(nameOf(term, text)), "Remove one"]
            : ["The intercept", "Remove one, or leave it out of a term with slopes by writing (0 + x | g)"];
        refuse(
          text,
          group,
          `${effect} varies by ${quote(group.name)} twice, and the two cannot be told apart. ${fix}.`,
        );
      }
      seen.add(key);
    }
  }
}

export function checkSmooths({ terms, text }: Side): void {
  for (const term of terms) {
    const smooth = term.length > 1 && term.find(isCallTo("s"));
    if (smooth) {
      refuse(
        text,
        smooth,
        "A smooth has one penalised curve for all rows, so it cannot be in an interaction. For a curve in each group, write ns(x, 3) * g.",
      );
    }
  }
}

/** Refuses a term that is both outside and inside `cs()`, or that a smooth already holds. */
export function checkOverlap({ terms, codedWith = terms, smooths, text }: Side): void {
  if (codedWith === terms && smooths.length === 0) return;
  const seen = new Map<string, Term>();
  for (const term of codedWith) {
    const key = termKey(term, text);
    const before = seen.get(key);
    seen.set(key, term);
    if (!before) continue;
    const [smooth, other] = isCallTo("s")(before[0]) ? [before, term] : [term, before];
    const name = nameOf(other, text);
    if (isCallTo("s")(smooth[0])) {
      refuse(
        text,
        other[0],
        `${nameOf(smooth, text)} already holds a straight line, so ${quote(name)} repeats it. Remove one of them.`,
      );
    }
    const fix = `Keep one: if it comes from "*" or ".", take it out with "- ${name}"`;
    refuse(
      text,
      term[0],
      `${quote(name)} is both inside and outside cs(), and its effects at each threshold already include a common one. ${fix}.`,
    );
  }
}
