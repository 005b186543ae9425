/** What passes between the page and its workers. */

export type Point = readonly [number, number];

export interface Notice {
  code: string;
  message: string;
  isDoubt?: boolean;
}

/** A failure that has a code: one of the library's, or "undecodable", "crashed" or "cancelled". */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Size {
  width: number;
  height: number;
}

/** A file, with a number by which a worker can tell whether it has it open. */
export interface Source {
  id: number;
  file: Blob;
}

export interface Ends {
  start: Point;
  end: Point;
}

/** A picture, and the ends that were chosen in it, the latest last. */
export interface Puzzle extends Source {
  chosen: Ends[];
}

/** What came of one maze in a picture. */
export interface Finding {
  maze: number;
  route?: Point[];
  steps?: number;
  lineWidth?: number;
  casing?: number;
  confidence?: number;
  candidates?: Point[];
  chosen?: Ends;
  error?: Notice;
  warnings: Notice[];
}

/** A row of the library's table. */
export interface Option {
  name: string;
  isSwitch: boolean;
  choices: string[];
}

/** An option's name and its text. A switch has none. */
export type Setting = readonly [name: string, text?: string];

/** A maze file stands in place of all the settings but those of its look. */
export interface Design {
  settings: Setting[];
  source?: Source;
}

export interface MazeFacts extends Size {
  grid: string;
  steps: number | null;
  loops: number;
  size: Point;
  lineWidth: number;
}

export interface Walk {
  trail: Point[];
  moves: number;
  hasArrived: boolean;
}

export enum WalkOrder {
  Begin,
  Along,
  Towards,
}

/** A function of the bridge, and its arguments. */
export type BoardOrder = readonly [string, ...number[]];

export interface BoardFrame extends Size {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  square: number;
  cursor?: Point;
  run: string;
  cursorText: string;
  note: string;
  generator: string;
  isRunning: boolean;
  isPaused: boolean;
  brush: number;
  stops: { label: string; at: Point }[];
  solvers: { title: string; key: string; visited: number | null; cost: number | null }[];
  legend: { name: string; color: string }[];
}

export type Reply = { progress: number } | { result: unknown } | { failure: Notice };
