/** The benchmark's command line: takes the chosen measures one at a time, and keeps a Markdown file of them. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { calibrationTable } from "./calibration.ts";
import { cliffTables } from "./cliffs.ts";
import { coldLine } from "./cold.ts";
import { contestants, labelOf } from "./contestants.ts";
import { coverageTable } from "./coverage.ts";
import { comparisonLine, mleTable } from "./estimates.ts";
import { familyWorkloads, hardestFamilies } from "./families.ts";
import { featureTables } from "./features.ts";
import { gridBesideBambi, gridTables } from "./grid.ts";
import { kernelTable } from "./kernel.ts";
import { largeTable } from "./large.ts";
import { type Field, peerTables } from "./peers.ts";
import { playgroundTable } from "./playground.ts";
import { realData, realDataTable } from "./real-data.ts";
import { figure, setupLines } from "./report.ts";
import { scaleTables } from "./scale.ts";
import { serverTables } from "./server.ts";
import { afterFitTable, termTable } from "./survey.ts";
import { toolbox } from "./toolbox.ts";
import { multilevelTrolley, workloads } from "./workloads.ts";

interface Options extends Pick<Field, "only" | "exhaustive" | "bambi"> {
  trolley?: string;
  processes: number;
  limit?: number;
  out: string;
  seed: number;
  count: number;
  mostRows: number;
  model?: number;
}

interface Section {
  title: string;
  names: string[];
  /** Its text, or a series of drafts of which each replaces the last. */
  write(chosen: string[]): string | Promise<string> | Iterable<string> | AsyncIterable<string>;
}

const tuned = [...Object.keys(workloads).filter((name) => !(name in toolbox)), "multilevel"];

async function* besidePeers(chosen: string[]): AsyncGenerator<string> {
  const available = { ...workloads, ...familyWorkloads };
  if (chosen.includes("multilevel")) {
    if (options.trolley) available.multilevel = await multilevelTrolley(options.trolley);
    else console.error("multilevel: skipped, since neither --trolley nor ORDINALIA_TROLLEY_CSV gives its data");
  }
  yield* peerTables(
    Object.entries(available).filter(([name]) => chosen.includes(name)),
    field,
  );
}

/** In the order of running. The families go late among those with targets, since the peer is slow on them. */
const sections: Section[] = [
  { title: "Beside hand-tuned Stan and NumPyro", names: tuned, write: besidePeers },
  { title: "After the fit", names: ["after"], write: () => afterFitTable(field.ours) },
  { title: "Terms", names: ["terms"], write: () => termTable(field.ours) },
  { title: "Many groups", names: ["groups"], write: () => largeTable("groups", field.ours) },
  { title: "In a server", names: ["server"], write: () => serverTables(options.limit) },
  { title: "Families and links", names: Object.keys(familyWorkloads), write: besidePeers },
  { title: "Real data", names: Object.keys(realData), write: (chosen) => realDataTable(chosen, field) },
  { title: "Beside brms", names: Object.keys(toolbox), write: besidePeers },
  { title: "Many levels", names: ["levels"], write: () => largeTable("levels", field.ours) },
  {
    title: "Multilevel designs",
    names: ["grid"],
    write: async () => `${await gridTables()}${options.bambi ? `\n\n${await gridBesideBambi()}` : ""}`,
  },
  {
    title: "Maximum likelihood",
    names: ["mle"],
    write: () => mleTable(!options.only?.every((name) => name === "ours"), field.versions),
  },
  { title: "Cross-validation", names: ["comparison"], write: comparisonLine },
  { title: "A whole process", names: ["cold"], write: coldLine },
  { title: "In the browser", names: ["playground"], write: () => playgroundTable() },
  { title: "The kernel", names: ["kernel"], write: () => kernelTable() },
  { title: "Features", names: ["features"], write: () => featureTables() },
  { title: "Scale", names: ["scale"], write: () => scaleTables() },
  {
    title: "Generated models",
    names: ["cliffs"],
    write: () => cliffTables({ ...options, limit: options.limit ?? 30 }),
  },
  { title: "Coverage under default priors", names: ["coverage"], write: () => coverageTable() },
  { title: "Calibration", names: ["calibration"], write: () => calibrationTable() },
];

const names = sections.flatMap((section) => section.names);
const sets: Record<string, string[]> = {
  targets: [...tuned, "after", "terms", "groups", "server", ...hardestFamilies, ...Object.keys(realData)],
  real: Object.keys(realData),
  families: hardestFamilies,
  "all-families": Object.keys(familyWorkloads),
  brms: Object.keys(toolbox),
  all: names.filter((name) => !["cliffs", "coverage", "calibration"].includes(name)),
};

const wholeFrom = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least)
    throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
  return Number(text);
};
const samplers = new Set(contestants.flatMap((contestant) => [contestant.name, labelOf(contestant)]));
const command = new Command("npm run bench --")
  .addArgument(
    new Argument("[workloads...]", "what to measure").choices([...Object.keys(sets), ...names]).default(["targets"]),
  )
  .addOption(new Option("--only <samplers...>", "run just these").choices([...samplers]))
  .option("--exhaustive", "run every tuned peer, and every process however slow")
  .option("--bambi", "run Bambi too, which takes hours")
  .addOption(new Option("--trolley <path>", "the row-level trolley file, for multilevel").env("ORDINALIA_TROLLEY_CSV"))
  .option("--processes <count>", "the most processes for each median", wholeFrom(1), 5)
  .option("--limit <seconds>", "the CPU time allowed to a process with no sampler beside it", wholeFrom(1))
  .option("--out <path>", "the Markdown file that is kept up to date", "out/bench.md")
  .option("--seed <number>", "cliffs: the sequence of models", wholeFrom(0), 1)
  .option("--count <number>", "cliffs: how many models", wholeFrom(1), 200)
  .option("--most-rows <number>", "cliffs: the largest size", wholeFrom(30), 100_000)
  .option("--model <number>", "cliffs: fit just this one, and write it to a file", wholeFrom(1))
  .parse();

const options = command.opts<Options>();
const chosen = new Set<string>(command.processedArgs[0].flatMap((name: string) => sets[name] ?? name));
const seeds = Array.from({ length: options.processes }, (_, index) => index + 1);
const field: Field = {
  ...options,
  ours: { seeds, patience: options.exhaustive ? Infinity : 6, limit: options.limit },
  peers: { seeds, patience: options.exhaustive ? Infinity : 3 },
  versions: {},
};

const written = new Map<string, string>();
function report(): string {
  const parts = [...written].map(([title, text]) => `## ${title}\n\n${text}\n\n`);
  return `${parts.join("")}${setupLines(field.versions)}\n- The run took ${figure(performance.now() / 60_000)} minutes.\n`;
}

function save(title: string, text: string): void {
  written.set(title, text);
  writeFileSync(options.out, report());
}

mkdirSync(dirname(options.out), { recursive: true });
for (const { title, names, write } of sections) {
  const own = names.filter((name) => chosen.has(name));
  if (own.length === 0) continue;
  console.error(`${title}, at ${figure(performance.now() / 1000)} s`);
  try {
    const drafts = await write(own);
    for await (const text of typeof drafts === "string" ? [drafts] : drafts) save(title, text);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    save(title, `${written.get(title) ?? ""}\n\nThis section failed.`.trim());
  }
}
console.log(report());
