/** A worker takes the packed engine first, and then one job at a time, or a picture to hold.
 * No Blob passes either way, as WebKit lets a worker on a page from the disk read none. */
import { jobs, type Jobs } from "./jobs";
import { hold } from "./solving";
import { Failure, type Reply, type Subject } from "./types";
import { startEngine } from "./wasm";

const PROGRESS_INTERVAL = 100; // milliseconds

let started: Promise<void>;
let lastProgress = 0;

function reply(message: Reply): void {
  postMessage(message);
}

function reportProgress(progress: number): void {
  if (performance.now() - lastProgress < PROGRESS_INTERVAL) return;
  lastProgress = performance.now();
  reply({ progress });
}

async function work(name: keyof Jobs, values: unknown[]): Promise<void> {
  try {
    await started;
    reply({ result: (jobs[name] as (...values: unknown[]) => unknown)(...values) });
  } catch (error) {
    const code = error instanceof Failure ? error.code : "crashed";
    reply({ failure: { code, message: error instanceof Error ? error.message : "" } });
  }
}

onmessage = ({ data }: MessageEvent<string | Subject | [keyof Jobs, unknown[]]>): void => {
  if (typeof data === "string") started = startEngine(data, reportProgress);
  else if (Array.isArray(data)) void work(...data);
  else hold(data);
};
