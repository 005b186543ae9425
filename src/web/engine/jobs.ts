/** What a worker can be asked. Each job is told all that it needs, so that a worker can be ended at
 * any time, and does again only what has changed. */
import { decode, encodePng, forShowing, imageOf, samplesOf } from "./pixels";
import type { BoardFrame, BoardOrder, Design, Finding, MazeFacts, Point } from "./types";
import type { Option, Puzzle, Setting, Size, Source, Walk, WalkOrder } from "./types";
import { attempt, call } from "./wasm";

const FILE_TYPES: Record<string, string> = {
  svg: "image/svg+xml",
  pdf: "application/pdf",
  hex: "text/plain",
};

let decoded: { id: number; bitmap: ImageBitmap } | undefined;
let read: { id: number; applied: Set<string>; findings: Map<number, Finding> } | undefined;
let made: { key: string; facts: MazeFacts } | undefined;

async function bitmapOf({ id, file }: Source): Promise<ImageBitmap> {
  if (decoded?.id === id) return decoded.bitmap;
  const bitmap = await decode(file);
  decoded?.bitmap.close();
  decoded = { id, bitmap };
  return bitmap;
}

async function solve(puzzle: Puzzle): Promise<Finding[]> {
  if (read?.id !== puzzle.id) {
    const bitmap = await bitmapOf(puzzle);
    read = undefined;
    call("open_picture", samplesOf(bitmap), bitmap.width, bitmap.height);
    read = { id: puzzle.id, applied: new Set(), findings: new Map() };
  }
  const { applied, findings } = read;
  if (findings.size === 0 || (puzzle.chosen.length === 0 && applied.size > 0)) {
    findings.clear();
    for (const finding of attempt<Finding>("solve_every_maze")) findings.set(finding.maze, finding);
  }
  for (const chosen of puzzle.chosen.filter((each) => !applied.has(JSON.stringify(each)))) {
    for (const finding of attempt<Finding>("solve_between", ...chosen.start, ...chosen.end))
      findings.set(finding.maze, { ...finding, chosen });
  }
  read.applied = new Set(puzzle.chosen.map((each) => JSON.stringify(each)));
  return [...findings.values()];
}

function applySettings(settings: Setting[], isForBook = false): void {
  call("begin_settings", isForBook);
  for (const [name, text = ""] of settings) call("set_option", name, text);
  call("finish_settings");
}

async function make({ settings, source }: Design): Promise<MazeFacts> {
  const key = JSON.stringify([settings, source?.id]);
  if (made?.key === key) return made.facts;
  made = undefined;
  const bytes = source && new Uint8Array(await source.file.arrayBuffer());
  applySettings(settings);
  made = {
    key,
    facts: bytes ? call<MazeFacts>("open_maze", bytes, bytes.length) : call<MazeFacts>("make_maze"),
  };
  return made.facts;
}

async function save(
  design: Design,
  format: string,
  isSolved: boolean,
  paper = "a4",
): Promise<Blob> {
  const { steps } = await make(design);
  applySettings([...design.settings, ["paper", paper]]);
  const saved = call<Size>("save_maze", format, isSolved && steps !== null);
  return format === "png"
    ? encodePng(saved)
    : new Blob([saved.data], { type: FILE_TYPES[format] ?? "" });
}

export const jobs = {
  solve,
  save,

  async show(source: Source): Promise<Size & { bitmap: ImageBitmap }> {
    const bitmap = await bitmapOf(source);
    return { width: bitmap.width, height: bitmap.height, bitmap: await forShowing(bitmap) };
  },

  async answer(puzzle: Puzzle): Promise<Blob> {
    await solve(puzzle);
    return encodePng(call<Size>("draw_answer"));
  },

  async explain(puzzle: Puzzle): Promise<ImageBitmap> {
    await solve(puzzle);
    return forShowing(imageOf(call<Size>("draw_explanation")));
  },

  options(): Option[] {
    return call<{ options: Option[] }>("list_options").options;
  },

  async preview(design: Design, isSolved: boolean): Promise<MazeFacts & { picture: Blob }> {
    const facts = await make(design);
    // Drawing many thousands of lines would stall the page.
    return {
      ...facts,
      picture: await save(design, facts.width * facts.height > 6000 ? "png" : "svg", isSolved),
    };
  },

  book(settings: Setting[]): Blob {
    applySettings(settings, true);
    return new Blob([call("save_book").data], {
      type: "application/pdf",
    });
  },

  async walk(design: Design, orders: [WalkOrder, Point][]): Promise<Walk | undefined> {
    await make(design);
    return orders.map(([order, point]) => call<Walk>("walk_maze", order, ...point)).pop();
  },

  board(orders: BoardOrder[]): BoardFrame {
    orders.forEach(([name, ...values]) => call(name, ...values));
    const { data, ...frame } = call<BoardFrame>("draw_board");
    return { ...frame, pixels: data };
  },
};

export type Jobs = typeof jobs;
