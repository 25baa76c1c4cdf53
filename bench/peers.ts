/** Our effective draws a second beside those of the best tuned peer, on each workload. */

import { type Contestant, contestants, labelOf, runContestant } from "./contestants.ts";
import type { Repeats } from "./processes.ts";
import { besideTarget, figure, TARGET_HEADINGS, table } from "./report.ts";
import { largestAllowedGap, largestGap, type Score, score } from "./score.ts";
import type { Workload } from "./workload.ts";

export interface Field {
  ours: Repeats;
  peers: Repeats;
  /** The samplers to run, in place of each workload's leaders. */
  only?: string[];
  /** Whether every tuned peer runs, and whether Bambi does. */
  exhaustive?: boolean;
  bambi?: boolean;
  /** Each peer that runs adds its own. */
  versions: Record<string, string>;
}

interface Entry {
  contestant: Contestant;
  score: Score;
  /** The largest gap to the means of the workload's first entry, which has none itself. */
  gap?: number;
}

const disagrees = ({ gap = 0 }: Entry): boolean => Number.isNaN(gap) || gap > largestAllowedGap;

function runs(contestant: Contestant, workload: Workload, { only, exhaustive, bambi }: Field): boolean {
  const isIn = (names: string[]) => names.includes(contestant.name) || names.includes(labelOf(contestant));
  if (!contestant.takes(workload)) return false;
  if (bambi && contestant.name === "bambi") return true;
  if (only) return isIn(only);
  if (contestant.role === "tuned") return exhaustive || !workload.leaders || isIn(workload.leaders);
  return contestant.role === "ours";
}

function contest(name: string, workload: Workload, field: Field): Entry[] {
  const entries: Entry[] = [];
  for (const contestant of contestants.filter((each) => runs(each, workload, field))) {
    console.error(`${name}: ${labelOf(contestant)}`);
    const { seeds, patience } = contestant.role === "ours" ? field.ours : field.peers;
    const { fits, versions } = runContestant(contestant, workload, seeds, patience);
    const scored = score(fits);
    entries.push({ contestant, score: scored, gap: entries[0] && largestGap(entries[0].score, scored) });
    Object.assign(field.versions, versions);
  }
  return entries;
}

const RATIO_HEADINGS = ["our seconds", "our ESS/s", "best peer", "its seconds", "its ESS/s", ...TARGET_HEADINGS];
const DETAIL_HEADINGS = ["processes", "seconds", "smallest ESS", "ESS/s", "R-hat", "divergences", "gap (MCSEs)"];

function ratioCells(entries: Entry[], target?: number): string[] | undefined {
  const ours = entries.find(({ contestant }) => contestant.role === "ours");
  const peers = entries.filter(({ contestant }) => contestant.role === "tuned");
  if (!ours || peers.length === 0) return;
  const best = peers.reduce((a, b) => (b.score.essPerSecond > a.score.essPerSecond ? b : a));
  const rate = ({ score }: Entry) => [score.seconds, score.essPerSecond].map(figure);
  const ratio = peers.some(disagrees)
    ? ["posteriors differ", "", ""]
    : besideTarget(ours.score.essPerSecond / best.score.essPerSecond, "at least", target);
  return [...rate(ours), labelOf(best.contestant), ...rate(best), ...ratio];
}

const detailCells = ({ contestant, score, gap }: Entry): string[] => [
  labelOf(contestant),
  ...[score.processes, score.seconds, score.ess, score.essPerSecond].map(figure),
  score.rHat.toFixed(3),
  `${score.divergences}`,
  gap?.toFixed(1) ?? "",
];

/** The tables so far, after each workload. A sampler that fails or disagrees withholds the ratio and fails the run. */
export function* peerTables(chosen: [string, Workload][], field: Field): Generator<string> {
  const ratios: string[][] = [];
  const details: string[][] = [];
  for (const [name, workload] of chosen) {
    try {
      const entries = contest(name, workload, field);
      const cells = ratioCells(entries, workload.target);
      if (cells) ratios.push([name, ...cells]);
      details.push(...entries.map((entry) => [name, ...detailCells(entry)]));
      if (entries.some(disagrees)) {
        console.error(`${name}: the samplers' means differ by over ${largestAllowedGap} MCSEs.`);
        process.exitCode = 1;
      }
    } catch (error) {
      console.error((error as Error).message);
      process.exitCode = 1;
      ratios.push([name, "failed", ...RATIO_HEADINGS.slice(1).fill("")]);
    }
    yield [table(["workload", ...RATIO_HEADINGS], ratios), table(["workload", "sampler", ...DETAIL_HEADINGS], details)]
      .join("\n\n")
      .trim();
  }
}
