/** The page's side of a worker. */
import type { Jobs } from "./jobs";
import { Failure, type Reply, type Subject } from "./types";

declare const WORKER_SOURCE: string, PACKED_ENGINE: string; // put in by bundle.mjs

const PATIENCE = 300; // milliseconds that a job which has been replaced may run on

interface Request {
  name: keyof Jobs;
  values: unknown[];
  resolve: (result: never) => void;
  reject: (failure: Failure) => void;
}

function cancel(request: Request): void {
  request.reject(new Failure("cancelled", ""));
}

/** Runs jobs in order. `onBusy` is given the share that is done, -1 if that is unknown, and
 * undefined when no job is left. */
export class Engine {
  private script: string | undefined;
  private worker: Worker | undefined;
  private queue: Request[] = []; // the first is running
  private timer = 0;
  private patience = PATIENCE; // grows until a job ends, or a held key would let none end
  private subject: Subject | undefined;
  private hasSubject = false; // whether the worker has

  constructor(private readonly onBusy: (share: number | undefined) => void = () => {}) {}

  /** Saves the first job the wait for a worker. */
  start(): Worker {
    return (this.worker ??= this.newWorker());
  }

  /** For the jobs that start from now on. It is large, so each worker is sent it only once. */
  hold(subject: Subject | undefined): void {
    this.subject = subject;
    this.hasSubject = false;
  }

  run<Name extends keyof Jobs>(
    name: Name,
    ...values: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ name, values, resolve, reject }) === 1) this.startNext();
    });
  }

  /** Fails the jobs of these names as "cancelled". One that is running gets a moment in which to
   * succeed after all, as a new worker must do everything again. */
  drop(...names: (keyof Jobs)[]): void {
    const dropped = this.queue.filter(({ name }) => names.includes(name));
    const running = this.queue[0];
    this.queue = this.queue.filter((each) => each === running || !dropped.includes(each));
    dropped.filter((each) => each !== running).forEach(cancel);
    if (!running || !dropped.includes(running)) return;
    this.timer ||= setTimeout(() => {
      cancel(running);
      this.patience *= 2;
      this.finish(true);
    }, this.patience);
  }

  cancel(): void {
    this.queue.splice(0).forEach(cancel);
    this.finish(true);
  }

  private startNext(): void {
    const next = this.queue[0];
    this.onBusy(next ? -1 : undefined);
    if (!next) return;
    this.send(this.start(), next).catch(() => {
      if (next === this.queue[0]) this.hear({ failure: { code: "crashed", message: "" } });
    });
  }

  /** To copy a bitmap and hand the copy over is many times quicker than to post it. */
  private async send(worker: Worker, { name, values }: Request): Promise<void> {
    const subject = this.hasSubject ? undefined : this.subject;
    this.hasSubject = true;
    if (subject instanceof ImageBitmap) {
      const copy = await createImageBitmap(subject);
      worker.postMessage(copy, [copy]);
    } else if (subject) worker.postMessage(subject);
    worker.postMessage([name, values]);
  }

  private newWorker(): Worker {
    this.script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(this.script);
    const hear = (reply: Reply): void => void (worker === this.worker && this.hear(reply));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
    worker.onerror = ({ message }) => hear({ failure: { code: "crashed", message } });
    worker.postMessage(PACKED_ENGINE);
    this.hasSubject = false;
    return worker;
  }

  private hear(reply: Reply): void {
    if ("progress" in reply) return this.onBusy(reply.progress);
    this.patience = PATIENCE;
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
