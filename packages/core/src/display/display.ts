/** Makes a result show itself: as text in a terminal, and as HTML in a notebook. */

import type { Warning } from "@ordinalia/model";

/** A result that shows itself: as text in a terminal, and as HTML in a notebook. */
export interface Displayable {
  /** Plain text, as `console.log` prints it. */
  toString(): string;
  /** An HTML fragment, in which users' labels stay text. */
  toHTML(): string;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Adds, unenumerably, the hooks through which Node, Deno and Jupyter ask an object how it looks. */
export function addDisplayHooks(target: object): void {
  function text(this: Displayable): string {
    return this.toString();
  }
  function bundle(this: Displayable): Record<string, string> {
    return { "text/plain": this.toString(), "text/html": this.toHTML() };
  }
  Object.defineProperties(target, {
    [Symbol.for("nodejs.util.inspect.custom")]: { value: text },
    [Symbol.for("Deno.customInspect")]: { value: text },
    [Symbol.for("Jupyter.display")]: { value: bundle },
  });
}

export function paragraphs(lines: readonly string[]): string {
  return lines.map((line) => `<p>${escapeHtml(line)}</p>`).join("");
}

export function warningLines(warnings: readonly Warning[]): string[] {
  return warnings.map(({ message }) => `Warning: ${message}`);
}
