/** `ordinalia hypothesis`: the probability of statements about a saved fit's parameters. */

import { hypothesis } from "@ordinalia/analysis";
import type { Command } from "commander";
import { loadFit } from "../../saving.ts";
import { addFormatFlags, type FormatFlags, PROB_FLAG, printTable } from "../output.ts";
import type { Session } from "../session.ts";
import { number } from "../values.ts";

interface Flags extends FormatFlags {
  prob?: number;
  rope?: number | [number, number];
}

const EXAMPLES = `
Examples:
  ordinalia hypothesis fit.nc 'action + action:intention < 0' 'exp(contact)'
  ordinalia hypothesis fit.nc 'temp[warm] = contact[yes]' --rope 0.2`;

export function addHypothesis(program: Command, session: Session): void {
  const command = program
    .command("hypothesis")
    .description("estimate a function of a saved fit's parameters, and the probability of a comparison")
    .argument("<fit.nc>", "a fit saved by fit --out")
    .argument("<hypothesis...>", "each in quotes, with names as the summary prints them")
    .option("--rope <distance|low,high>", "a region of practical equivalence", (text) =>
      text.includes(",") ? text.split(",").map((end) => number(end.trim())) : number(text),
    )
    .option(...PROB_FLAG)
    .addHelpText("after", EXAMPLES);
  addFormatFlags(command).action(async (path: string, texts: string[], flags: Flags) => {
    const result = hypothesis(await loadFit(path), texts, { prob: flags.prob, rope: flags.rope });
    printTable(session, result, result.warnings, flags);
  });
}
