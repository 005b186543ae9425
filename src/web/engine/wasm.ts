/** The WebAssembly module, and calls to its bridge (src/web/bridge). */
import { Failure, type Notice } from "./types";

/** Bytes that are too many to copy twice, and so are written straight into the module's memory. */
export interface Filler {
  size: number;
  fill: (room: Uint8Array) => void;
}

/** An array is of 32-bit whole numbers. */
type Argument = number | boolean | string | number[] | Uint8Array | Filler;

export interface Report {
  error?: Notice;
  warnings: Notice[];
  data: Uint8ClampedArray<ArrayBuffer>;
}

const NOT_IMPLEMENTED = 52; // WASI's ENOSYS

let memory: WebAssembly.Memory;
let functions: Record<string, ((...values: number[]) => void) | undefined>;
let room = 0;
let reports: Report[] = [];
let warnings: Notice[] = [];

function bytesAt(address: number, size?: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(memory.buffer, address >>> 0, size);
}

function textAt(address: number, size = bytesAt(address).indexOf(0)): string {
  return new TextDecoder().decode(bytesAt(address, size));
}

function fillRandomly(address: number, size: number): number {
  crypto.getRandomValues(bytesAt(address, size));
  return 0;
}

export async function startEngine(
  packed: string,
  onProgress: (share: number) => void,
): Promise<void> {
  const gzip = new Response(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
  const code = await new Response(
    gzip.body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  // Of the system, the library needs only randomness. No folder is open to it (EBADF).
  const system: Record<string, unknown> = { random_get: fillRandomly, fd_prestat_get: () => 8 };
  const { instance } = await WebAssembly.instantiate(code, {
    wasi_snapshot_preview1: new Proxy(
      {},
      { get: (_, name: string) => system[name] ?? (() => NOT_IMPLEMENTED) },
    ),
    worker: {
      take_room: (address: number) => (room = address),
      take_progress: onProgress,
      take_warning: (name: number, message: number, isDoubt: number) =>
        warnings.push({ code: textAt(name), message: textAt(message), isDoubt: isDoubt !== 0 }),
      take_report: (text: number, length: number, data: number, size: number) => {
        const facts = JSON.parse(textAt(text, length)) as object;
        reports.push({ ...facts, warnings, data: new Uint8ClampedArray(bytesAt(data, size)) });
        warnings = [];
      },
    },
  });
  memory = instance.exports["memory"] as WebAssembly.Memory;
  functions = instance.exports as typeof functions;
  functions["_initialize"]?.();
}

function fillerOf(value: Exclude<Argument, number | boolean>): Filler {
  if (typeof value === "string") return fillerOf(new TextEncoder().encode(`${value}\0`));
  if (Array.isArray(value)) return fillerOf(new Uint8Array(Int32Array.from(value).buffer));
  return "size" in value ? value : { size: value.length, fill: (room) => room.set(value) };
}

function lend(value: Argument, rooms: number[]): number {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  const { size, fill } = fillerOf(value);
  functions["reserve"]?.(size + 1);
  if (!room) throw new Failure("no_memory", "out of memory");
  rooms.push(room);
  fill(bytesAt(room, size));
  return room;
}

/** Gives each of its reports, which may hold errors. */
export function attempt<Facts>(name: string, ...values: Argument[]): (Facts & Report)[] {
  reports = [];
  const rooms: number[] = [];
  warnings = [];
  try {
    (functions[name] as (...values: number[]) => void)(
      ...values.map((value) => lend(value, rooms)),
    );
  } finally {
    rooms.forEach((each) => functions["release"]?.(each));
  }
  return reports as (Facts & Report)[];
}

export function call<Facts>(name: string, ...values: Argument[]): Facts & Report {
  const result = attempt<Facts>(name, ...values)[0] as Facts & Report;
  if (result.error) throw new Failure(result.error.code, result.error.message);
  return result;
}
