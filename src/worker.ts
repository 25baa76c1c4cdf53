/** The script of a worker that runs chains. */

import { workerModule } from "../packages/core/src/sampling/chain-worker.ts";

workerModule.serve();
