/** Writes an analysis as a TypeScript program for Node. Users' text appears in it only inside string literals. */

import type { Analysis } from "./analysis.ts";

export const SCRIPT_NAME = "analysis.mts";

/** In an object literal, `__proto__` is an ordinary key only when it is computed. */
function propertyName(name: string): string {
  if (name === "__proto__") return '["__proto__"]';
  return /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name);
}

function literal(value: unknown, indent = ""): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item)).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([name, own]) => `${inner}${propertyName(name)}: ${literal(own, inner)},\n`);
  return `{\n${lines.join("")}${indent}}`;
}

function reading({ source }: Analysis): { imported: string; call: string } {
  if ("dataset" in source)
    return { imported: `import { ${source.dataset} } from "ordinalia/datasets";`, call: `${source.dataset}()` };
  const options = Object.keys(source.options).length > 0 ? `, ${literal(source.options)}` : "";
  return {
    imported: 'import { readTable } from "ordinalia/node";',
    call: `await readTable(${literal(source.file.name)}${options})`,
  };
}

export function scriptOf(analysis: Analysis): string {
  const { source, formulas, options, seed } = analysis;
  const { imported, call } = reading(analysis);
  return `// To run this${"file" in source ? " in the data file's folder" : ""}: npm install ordinalia && node ${SCRIPT_NAME}

import { model } from "ordinalia";
${imported}
import { report } from "ordinalia/plots";

const data = ${call};
const m = model(${literal(formulas.length === 1 ? formulas[0] : formulas)}, data, ${literal(options)});
export const fit = await m.fit({ seed: ${seed} });

console.log(fit);
await report(fit).save("report.html");
`;
}
