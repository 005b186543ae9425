/** The page's side of a worker. */
import type { Jobs } from "./jobs";
import { Failure, type Reply } from "./types";

declare const WORKER_SOURCE: string, PACKED_ENGINE: string; // put in by bundle.mjs

const PATIENCE = 300; // milliseconds that a job which has been replaced may run on

interface Request {
  name: keyof Jobs;
  values: unknown[];
  resolve: (result: never) => void;
  reject: (failure: Failure) => void;
}

let script: string | undefined;

/** Runs jobs in order. `onBusy` is given the share that is done, -1 if that is unknown, and
 * undefined when no job is left. */
export class Engine {
  private worker: Worker | undefined;
  private queue: Request[] = []; // the first is running
  private timer = 0;

  constructor(private readonly onBusy: (share: number | undefined) => void = () => {}) {}

  run<Name extends keyof Jobs>(
    name: Name,
    ...values: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ name, values, resolve, reject }) === 1) this.startNext();
    });
  }

  /** Fails the jobs of these names as "cancelled". One that is running gets a moment to end first, as
   * a new worker must do everything again. */
  drop(...names: (keyof Jobs)[]): void {
    const dropped = this.queue.filter(({ name }) => names.includes(name));
    const running = this.queue[0];
    this.queue = this.queue.filter((each) => each === running || !dropped.includes(each));
    dropped.forEach((each) => each.reject(new Failure("cancelled", "")));
    if (running && dropped.includes(running))
      this.timer ||= setTimeout(() => this.finish(true), PATIENCE);
  }

  cancel(): void {
    this.queue.splice(0).forEach((each) => each.reject(new Failure("cancelled", "")));
    this.finish(true);
  }

  private startNext(): void {
    const next = this.queue[0];
    this.onBusy(next ? -1 : undefined);
    if (!next) return;
    this.worker ??= this.newWorker();
    this.worker.postMessage([next.name, next.values]);
  }

  private newWorker(): Worker {
    script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(script);
    const hear = (reply: Reply): void => void (worker === this.worker && this.hear(reply));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
    worker.onerror = ({ message }) => hear({ failure: { code: "crashed", message } });
    worker.postMessage(PACKED_ENGINE);
    return worker;
  }

  private hear(reply: Reply): void {
    if ("progress" in reply) return this.onBusy(reply.progress);
    if ("result" in reply) this.queue[0]?.resolve(reply.result as never);
    else this.queue[0]?.reject(new Failure(reply.failure.code, reply.failure.message));
    this.finish("failure" in reply && ["crashed", "no_memory"].includes(reply.failure.code));
  }

  private finish(endsWorker: boolean): void {
    clearTimeout(this.timer);
    this.timer = 0;
    if (endsWorker) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.queue.shift();
    this.startNext();
  }
}
