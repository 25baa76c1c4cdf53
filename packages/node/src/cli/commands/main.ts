/** The command line: its commands, and what each kind of failure prints and returns. */

import { OrdinaliaError } from "@ordinalia/errors";
import { Command, CommanderError } from "commander";
import { type Host, Session } from "../session.ts";
import { addCheck } from "./check.ts";
import { addCompare } from "./compare.ts";
import { addCrossValidate } from "./cross-validate.ts";
import { addDemo } from "./demo.ts";
import { addEffects } from "./effects.ts";
import { addFit } from "./fit.ts";
import { addHypothesis } from "./hypothesis.ts";
import { addPredict } from "./predict.ts";
import { addReport } from "./report.ts";
import { addSummary } from "./summary.ts";
import { addWorker } from "./worker.ts";

const COMMANDS = [
  addFit,
  addPredict,
  addSummary,
  addEffects,
  addHypothesis,
  addCrossValidate,
  addCheck,
  addCompare,
  addReport,
  addWorker,
  addDemo,
];

const EXAMPLES = `
Examples:
  ordinalia demo trolley
  ordinalia fit survey.csv 'rating ~ age + group' --family cumulative \\
    --out fit.nc --report report.html
  ordinalia predict fit.nc new.csv --out predicted.csv

Results go to standard output, and progress and warnings to standard error.
Exit status: 0 done, 2 a mistake in the command or the data, 1 anything else.`;

/** Whether the machine failed, rather than the command or the data. */
function isMishap({ code, cause }: OrdinaliaError): boolean {
  return code === "worker-failed" || ["ENOSPC", "EDQUOT", "EFBIG", "EIO"].includes(Object(cause).code);
}

/** Runs one command, and returns its exit status. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  const session = new Session(host);
  const program = new Command("ordinalia")
    .description("Bayesian regression from a formula, built around ordinal responses")
    .version(host.version)
    .addHelpText("after", EXAMPLES)
    .configureOutput({ writeOut: host.out, writeErr: host.err, outputError: (text) => host.err(`E${text.slice(1)}`) })
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride();
  for (const add of COMMANDS) add(program, session);
  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof OrdinaliaError) {
      session.note(`Error: ${session.reword(error.message)}`);
      return isMishap(error) ? 1 : 2;
    }
    session.note(
      `Ordinalia failed through no fault of the command. Please report this:\n${Object(error).stack ?? error}`,
    );
    return 1;
  }
}

const SIGNALS = { SIGINT: 130, SIGTERM: 143 };

/** Runs this process's command. Files are written without yielding, so a signal never interrupts one. */
export async function main(host: Omit<Host, "out" | "err">): Promise<void> {
  const { stdout, stderr } = process;
  for (const [signal, status] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      stderr.write(`${stderr.isTTY ? "\r\x1b[2K" : ""}Interrupted.\n`);
      process.exit(status);
    });
  }
  // A reader such as `head` may stop listening. Files that were asked for are still written.
  stderr.on("error", () => {});
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    stderr.write(`Error: Cannot write the results: ${error.message}\n`);
    process.exit(1);
  });
  const streams = { out: (text: string) => void stdout.write(text), err: (text: string) => void stderr.write(text) };
  process.exitCode = await run(process.argv.slice(2), { ...host, ...streams });
}
