/** A worker's side of a batch: it runs one task at a time. */

import type { WorkerModule } from "@ordinalia/inference";
import { serveParent } from "@ordinalia/inference";
import { type FoldTask, type Outcome, runTask, type SharedColumn, type Task } from "./task.ts";

/** A column that the thread's last task had is given as its id. */
export type TaskRequest = (Omit<Task, "columns"> | Omit<FoldTask, "columns">) & { columns: (SharedColumn | string)[] };

/** A thread says `"started"` as it takes up a task. */
export type TaskReply = "started" | Outcome;

function taskServer(reply: (message: TaskReply) => void): (request: TaskRequest) => Promise<void> {
  let held = new Map<string, SharedColumn>();
  return async (request) => {
    reply("started");
    const columns = request.columns.map((each) => (typeof each === "string" ? (held.get(each) as SharedColumn) : each));
    held = new Map(columns.map((column) => [column.id, column]));
    reply(await runTask({ ...request, columns }));
  };
}

export const workerModule: WorkerModule = {
  address: import.meta.url,
  serve() {
    const reply = serveParent(taskServer((message): void => reply(message)));
  },
};
