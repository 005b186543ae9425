/** What passes between the page and its workers. */

export type Point = readonly [number, number];

export interface Notice {
  code: string;
  message: string;
  isDoubt?: boolean;
}

/** A failure that has a code: one of the library's, or "unknown_file", "crashed" or "cancelled". */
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

export type Bytes = Uint8Array<ArrayBuffer>;

/** RGBA. */
export interface Pixels extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** What is solved: a picture, or a typed maze's text. */
export type Subject = ImageBitmap | Bytes;

/** A file's content, with a number by which a worker can tell whether it has it open. */
export interface Source<Content> {
  id: number;
  name: string;
  content: Content;
}

export interface Ends {
  start: Point;
  end: Point;
}

/** Ends that a person chose, and the maze whose pins they are, if they are any yet. */
export interface Choice extends Ends {
  maze?: number;
}

export interface Line {
  points: Point[];
  width: number;
  casing: number;
}

/** What came of one maze in a picture. */
export interface Finding {
  maze: number;
  line?: Line;
  ends?: Ends; // the whole route's
  steps?: number;
  confidence?: number;
  candidates?: Point[];
  chosen?: Choice;
  error?: Notice;
  warnings: Notice[];
}

/** A row of the library's table. */
export interface Option {
  name: string;
  isSwitch: boolean;
  isOfRecipe: boolean; // and not of how a maze looks
  choices: string[];
}

/** An option's name and its text. A switch has none. */
export type Setting = readonly [name: string, text?: string];

/** A maze file stands in place of all the settings but those of its look. */
export interface Design {
  settings: Setting[];
  file?: Source<Bytes> | undefined;
  pictures?: Record<string, Source<ImageBitmap>>; // by the option's name
}

export interface MazeFacts extends Size {
  grid: string;
  steps: number | null;
  loops: number;
  bridges: number;
  difficulty: number | null;
  hash: string;
  size: Point;
  pitch: number;
  lineWidth: number;
}

export interface Walk {
  cells: number[];
  trail: Point[];
  moves: number;
  left: number;
  isTentative: boolean;
  hasArrived: boolean;
}

/** A key's heading, or the place that a finger points at. */
export type Move = { heading: Point } | { target: Point };

/** A function of the bridge, and its arguments. */
export type BoardOrder = readonly [string, ...number[]];

export interface BoardFrame extends Pixels {
  cursor?: Point | undefined;
  run: string;
  cursorText: string;
  note: string;
  generator: string;
  isRunning: boolean;
  isPaused: boolean;
  brush: number;
  stops: { label: string; at: Point }[];
  solvers: {
    title: string;
    key: string;
    visited: number | null;
    cost: number | null;
    visitedLeast: boolean;
  }[];
  legend: { name: string; swatches: { label: string; color: string; isDark: boolean }[] }[];
}

export type Reply = { progress: number } | { result: unknown } | { failure: Notice };
