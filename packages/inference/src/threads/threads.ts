/** Both ends of a worker thread, alike in Node, Deno and browsers. */

const nodeThreads = (): typeof import("node:worker_threads") | undefined =>
  globalThis.process?.getBuiltinModule?.("node:worker_threads");

/** Browsers share memory only under cross-origin isolation, and never let a page's own thread wait on it. */
export function canShareMemory(): boolean {
  return nodeThreads() !== undefined;
}

export function coreCount(): number {
  return (
    globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency ??
    1
  );
}

export interface Thread {
  post(request: unknown, transfer?: ArrayBuffer[]): void;
  /** Lets the program end without this thread, and calls `expire` after a time. The result undoes both. */
  standBy(milliseconds: number, expire: () => void): () => void;
  terminate(): void;
}

/**
 * What a worker runs, exported as `workerModule` by a module that knows its own address wherever a bundler has put it.
 * It is one export, since a bundler drops any that it does not see used, and only a worker's script calls `serve`.
 */
export interface WorkerModule {
  address: string;
  serve(): void;
}

/** A worker's script, which the build puts beside this code. Bundlers need the whole `new Worker(…)` spelled out. */
export interface WorkerScript {
  inBrowser(): Worker;
  url(): URL;
  module(): Promise<WorkerModule>;
}

type Listener = (data: unknown) => void;

/** `onError` hears of a crash, or of a failure to start. */
export function startThread(script: WorkerScript, onMessage: Listener, onError: Listener): Thread {
  const node = nodeThreads();
  if (!node) return startWebWorker(script, onMessage, onError);
  // The parent's flags, such as --input-type or a TypeScript loader, are not for the worker.
  const worker = new node.Worker(script.url(), { execArgv: [] });
  worker
    .on("message", onMessage)
    .on("error", onError)
    .on("exit", (code) => onError(`it exited with code ${code}`));
  return {
    post: (request, transfer = []) => worker.postMessage(request, transfer),
    standBy(milliseconds, expire) {
      const timers = process.getBuiltinModule("node:timers");
      const timer = timers.setTimeout(expire, milliseconds).unref();
      worker.unref();
      return () => {
        timers.clearTimeout(timer);
        worker.ref();
      };
    },
    terminate: () => void worker.removeAllListeners("exit").terminate(),
  };
}

/**
 * Starts a browser's worker. Its own script cannot always be had: Vite's development server moves this code away from
 * it, and a page may not start a worker from another origin, such as a CDN's. A one-line script then imports the same
 * code from wherever the library itself came.
 */
function startWebWorker({ inBrowser, module }: WorkerScript, onMessage: Listener, onError: Listener): Thread {
  let worker: Worker | undefined;
  let script: string | undefined;
  let isTerminated = false;
  /** Until the worker is first heard from, requests are copied and kept, since they may have to be sent again. */
  let unheard: unknown[] | undefined = [];

  const adopt = (started: Worker): void => {
    worker = started;
    worker.onmessage = ({ data }) => {
      unheard = undefined;
      onMessage(data);
    };
    worker.onerror = ({ message }) =>
      message === undefined && script === undefined ? startByImport() : onError(message ?? "its script did not load");
    for (const request of unheard ?? []) worker.postMessage(request);
  };
  const startByImport = (): void =>
    void module()
      .then(({ address }) => {
        if (isTerminated) return;
        const source = `import { workerModule } from ${JSON.stringify(address)}; workerModule.serve();`;
        script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
        adopt(new Worker(script, { type: "module" }));
      })
      .catch(onError);

  try {
    adopt(inBrowser());
  } catch {
    startByImport();
  }
  return {
    post(request, transfer = []) {
      unheard?.push(request);
      worker?.postMessage(request, unheard ? [] : transfer);
    },
    standBy(milliseconds, expire) {
      const timer = setTimeout(expire, milliseconds);
      return () => clearTimeout(timer);
    },
    terminate() {
      isTerminated = true;
      worker?.terminate();
      if (script) URL.revokeObjectURL(script);
    },
  };
}

/** Inside a worker: hears requests, and returns the function that replies. */
export function serveParent<Request, Reply>(
  hear: (request: Request) => void,
): (reply: Reply, transfer?: ArrayBuffer[]) => void {
  const port = nodeThreads()?.parentPort;
  if (port) port.on("message", hear);
  else globalThis.onmessage = ({ data }) => hear(data);
  return (reply, transfer = []) =>
    port ? port.postMessage(reply, transfer) : globalThis.postMessage(reply, { transfer });
}
