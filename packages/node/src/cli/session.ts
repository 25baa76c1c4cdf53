/** What a command is run with: its two output streams, and what it has learned about the user's file. */

import type { Warning } from "@ordinalia/core";
import { inFlags } from "./wording.ts";

export interface Host {
  version: string;
  /** Results. */
  out(text: string): void;
  /** Everything else. */
  err(text: string): void;
  datasets(): Promise<Record<"trolley" | "attrition" | "diabetes", () => object[]>>;
}

export class Session {
  readonly host: Host;
  /** Where a row of the data that the library was given lies in the user's file. */
  locate?: (row: number) => string;

  constructor(host: Host) {
    this.host = host;
  }

  /** A message of the library's, in terms of the command line and the user's file. */
  reword(message: string): string {
    return inFlags(message).replace(
      /row (\d+) \(counting from 1\)/g,
      (place, row) => this.locate?.(Number(row) - 1) ?? place,
    );
  }

  print(text: string): void {
    this.host.out(`${text}\n`);
  }

  note(text: string): void {
    this.host.err(`${text}\n`);
  }

  warn(warnings: readonly Warning[]): void {
    for (const { message } of warnings) this.note(`Warning: ${this.reword(message)}`);
  }
}
