/** A worker's jobs for Make. */
import { samplesOf } from "./pixels";
import type { Design, MazeFacts, Move, Option, Walk } from "./types";
import { call, type Report } from "./wasm";

const MOST_VECTOR_CELLS = 6000; // drawing more lines would stall the page

type Saved = Report["data"];

let made: { key: string; facts: MazeFacts } | undefined;

function applySettings({ settings, pictures = {} }: Design, isForBook: boolean): void {
  made = undefined;
  call("begin_settings", isForBook);
  for (const [name, text = ""] of settings) call("set_option", name, text);
  for (const [name, { content }] of Object.entries(pictures))
    call("set_picture", name, samplesOf(content), content.width, content.height);
  call("finish_settings");
}

function make(design: Design): MazeFacts {
  const key = JSON.stringify(design, (name, value: unknown) => (name === "content" ? 0 : value));
  if (made?.key === key) return made.facts;
  applySettings(design, false);
  const bytes = design.file?.content;
  made = {
    key,
    facts: bytes ? call<MazeFacts>("open_maze", bytes, bytes.length) : call<MazeFacts>("make_maze"),
  };
  return made.facts;
}

export function options(): Option[] {
  return call<{ options: Option[] }>("list_options").options;
}

export function save(design: Design, format: string, isSolved: boolean): Saved {
  const { steps } = make(design);
  return call("save_maze", format, isSolved && steps !== null).data;
}

export function preview(
  design: Design,
  isSolved: boolean,
): { facts: MazeFacts; format: string; data: Saved } {
  const facts = make(design);
  const format = facts.width * facts.height > MOST_VECTOR_CELLS ? "png" : "svg";
  return { facts, format, data: save(design, format, isSolved) };
}

export function saveWithAnswer(design: Design): Saved {
  make(design);
  return call("save_book", true).data;
}

export function book(design: Design): Saved {
  applySettings(design, true);
  return call("save_book", false).data;
}

/** Goes on from an earlier walk through the same maze, or else from the start. */
export function walk(design: Design, from: Walk | undefined, moves: Move[]): Walk {
  make(design);
  const { cells = [], moves: count = 0, left = 0, isTentative = false } = from ?? {};
  call("resume_walk", cells, cells.length, count, left, isTentative);
  for (const move of moves)
    call("walk_on", "heading" in move, ...("heading" in move ? move.heading : move.target));
  return call<Walk>("describe_walk");
}
