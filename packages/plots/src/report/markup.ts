/** The pieces of HTML that sections are written with. Each takes plain text, and escapes it. */

import { escapeHtml } from "@ordinalia/core";
import type { Plot } from "../drawing/plot.ts";

/** A part of a report: a heading, over HTML and pictures in order. */
export interface Section {
  heading: string;
  /** Text here is HTML, and goes into the page as it is. */
  content: readonly (string | Plot)[];
}

export function paragraph(text: string, kind?: "good" | "bad" | "note"): string {
  return `<p${kind ? ` class="${kind}"` : ""}>${escapeHtml(text)}</p>`;
}

export function list(items: readonly string[]): string {
  return items.length > 0 ? `<ul>${items.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul>` : "";
}

export function facts(entries: readonly (readonly [string, string])[]): string {
  return `<dl>${entries.map(([name, value]) => `<dt>${escapeHtml(name)}</dt><dd>${escapeHtml(value)}</dd>`).join("")}</dl>`;
}

/** Each row begins with its name, and goes on with figures. On a narrow screen it scrolls by itself. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const head = headings.map((heading) => `<th scope="col">${escapeHtml(heading)}</th>`).join("");
  const body = rows.map(
    ([name, ...cells]) =>
      `<tr><th scope="row">${escapeHtml(name)}</th>${cells.map((cell) => `<td>${escapeHtml(cell)}</td>`).join("")}</tr>`,
  );
  return `<div class="scroll" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table></div>`;
}

export function folded(summary: string, html: string): string {
  return `<details><summary>${escapeHtml(summary)}</summary>${html}</details>`;
}

/** A section as an HTML fragment, with its plots as inline SVG. */
export async function sectionToHTML({ heading, content }: Section): Promise<string> {
  const parts = content.map(async (part) =>
    typeof part === "string" ? part : `<figure>${await part.toSVG()}</figure>`,
  );
  return `<section>\n<h2>${escapeHtml(heading)}</h2>\n${(await Promise.all(parts)).join("\n")}\n</section>`;
}
