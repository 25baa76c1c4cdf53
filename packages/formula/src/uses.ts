/** How a formula uses each column, which decides how the column is read. */

import { readVariable } from "./calls.ts";
import { numberOf } from "./labels.ts";
import type { ColumnUses, Side } from "./resolved.ts";
import { childrenOf, type Span, type SyntaxNode } from "./syntax.ts";

type Role = "value" | "factor" | "steps" | "group";

interface Use {
  name: string;
  span: Span;
  role: Role;
}

const isText = (node: SyntaxNode): boolean =>
  node.kind === "literal" && typeof node.value === "string" && Number.isNaN(numberOf(node.value));

/** `role` is that of `node` if it is a lone column. One that is compared with text other than a number is a factor. */
function usesIn(node: SyntaxNode, role: Role): Use[] {
  if (node.kind === "name") return [{ name: node.name, span: node.span, role }];
  const children = childrenOf(node);
  return children.flatMap((child) =>
    usesIn(child, node.kind === "binary" && children.some(isText) ? "factor" : "value"),
  );
}

export function usesOf({ text, terms, offsets, groups, categorySpecific }: Side): Use[] {
  return [
    ...[...new Set(terms.flat()), ...offsets].flatMap((variable) => {
      const { kind, operand } = readVariable(variable, text);
      return usesIn(operand, kind === "C" ? "factor" : kind === "mo" ? "steps" : "value");
    }),
    ...(categorySpecific ? usesOf(categorySpecific) : []),
    ...groups.flatMap(({ effects, columns, span }) => [
      ...usesOf(effects),
      ...columns.map((name): Use => ({ name, span, role: "group" })),
    ]),
  ];
}

export function summariseUses(uses: readonly Use[]): ColumnUses {
  const columns = [...new Set(uses.map(({ name }) => name))];
  const only = (...roles: Role[]): string[] => {
    const others = new Set(uses.filter(({ role }) => !roles.includes(role)).map(({ name }) => name));
    return columns.filter((name) => !others.has(name));
  };
  return {
    columns,
    factors: only("factor", "steps", "group"),
    groupingOnly: only("group"),
    open: only("steps", "group"),
  };
}
