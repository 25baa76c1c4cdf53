/** The script of a worker that runs chains. */

import { workerModule } from "../packages/inference/src/sampling/chain-worker.ts";

workerModule.serve();
