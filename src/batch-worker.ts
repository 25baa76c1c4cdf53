/** The script of a thread that runs a batch's jobs. */

import { workerModule } from "../packages/analysis/src/batch/task-worker.ts";

workerModule.serve();
