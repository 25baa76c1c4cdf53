/** Writes the benchmark's results as Markdown. */

import { availableParallelism, cpus, totalmem, type } from "node:os";

export const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

export function table(header: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const TARGET_HEADINGS = ["ratio", "target", "met"];

/** The cells under `TARGET_HEADINGS`. */
export function besideTarget(ratio: number, bound: "at least" | "at most", target?: number): string[] {
  const shown = `**${figure(ratio)}x**`;
  if (target === undefined) return [shown, "", ""];
  return [shown, `${bound} ${target}x`, verdict(bound === "at least" ? ratio >= target : ratio <= target)];
}

export const verdict = (isMet: boolean): string => (isMet ? "yes" : "**no**");

export function setupLines(versions: Record<string, string>): string {
  const software = Object.entries({ Node: process.versions.node, ...versions }).map((pair) => pair.join(" "));
  const hardware = [cpus()[0].model, `${availableParallelism()} cores`, `${figure(totalmem() / 1e9)} GB`];
  return `- Versions: ${software.join(", ")}\n- Hardware: ${hardware.join(", ")}, ${type()} ${process.arch}`;
}
