/** Everything that the page asks of the library. All of it runs in the worker, so typing never waits. */

import { compare, describeColumns, describeFamilies, type Fit } from "ordinalia";
import { saveFit } from "ordinalia/io";
import * as plot from "ordinalia/plots";
import type { Input, JobContext, JobName, Output, PartName } from "../protocol.ts";
import { listen, type Workbench } from "./workbench.ts";

/** In the order that they are sent: the verdict and the estimates first. */
const PARTS: Record<PartName, (fit: Fit) => plot.Section> = {
  convergence: plot.convergenceSection,
  estimates: plot.estimatesSection,
  effects: plot.effectsSection,
  check: plot.checkSection,
  model: plot.modelSection,
  priors: plot.priorsSection,
};

export const JOBS: {
  [Name in JobName]: (input: Input<Name>, workbench: Workbench, line: JobContext) => Promise<Output<Name>>;
} = {
  async about() {
    return { style: plot.REPORT_STYLE, families: describeFamilies() };
  },

  async describe(source, workbench) {
    const rows = await workbench.rows(source);
    return { rowCount: rows.length, columns: describeColumns(rows) };
  },

  async analyse(analysis, workbench, line) {
    const began = performance.now();
    const fit = await workbench.fit(analysis, line);
    const seconds = (performance.now() - began) / 1000;
    for (const part of Object.keys(PARTS) as PartName[]) {
      await listen(line);
      line.tell({ part, html: await plot.sectionToHTML(PARTS[part](fit)) });
    }
    return { seconds, dropped: fit.model.dropped };
  },

  async compare(pins, workbench, line) {
    const analyses = pins.map(({ analysis }) => analysis);
    const scores = await workbench.scores(analyses, line);
    if (pins.length === 1) {
      const [{ elpd, se, warnings }] = scores;
      const reading = "Change the model and pin that too, to see which predicts better.";
      return { rows: [{ name: pins[0].name, elpd, se }], reading, warnings: warnings.map(({ message }) => message) };
    }
    const ranking = compare(Object.fromEntries(pins.map(({ name }, k) => [name, scores[k]])));
    return { rows: [...ranking], reading: ranking.reading, warnings: ranking.warnings.map(({ message }) => message) };
  },

  async report(analysis, workbench, line) {
    return new Blob([await plot.report(await workbench.fit(analysis, line)).toHTML()]);
  },

  async save(analysis, workbench, line) {
    return new Blob([await saveFit(await workbench.fit(analysis, line))]);
  },
};
