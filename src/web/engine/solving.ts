/** A worker's jobs for Solve: the routes in the picture that it holds. */
import { samplesOf } from "./pixels";
import type { Bytes, Choice, Ends, Finding, Line, Pixels, Point, Subject } from "./types";
import { attempt, call, type Report } from "./wasm";

const NEAR = 1 / 16; // of a maze's longer side: how far outside it an end may be put

type Box = readonly [Point, Point];

/** A finding, with its maze's place and the module's addresses of its reading and its route. */
interface Outcome extends Finding {
  box?: Box | undefined;
  reading: number;
  route?: number | undefined;
}

interface Opened {
  background: string;
  reading: number;
  found: Outcome[]; // between the ends that the picture shows
  tried: Map<string, Outcome>; // by the ends that were chosen
}

let subject: Subject | undefined;
let opened: Opened | undefined;

export function hold(next: Subject): void {
  if (subject instanceof ImageBitmap) subject.close();
  subject = next;
}

function numbersOf(ends: Ends | undefined): number[] | 0 {
  return ends ? [...ends.start, ...ends.end] : 0;
}

function read(ends?: Ends): number {
  return call<{ reading: number }>("read_mazes", numbersOf(ends)).reading;
}

function free(outcomes: Outcome[], kept: Outcome[]): void {
  const readings = new Set(outcomes.map(({ reading }) => reading));
  kept.forEach(({ reading }) => readings.delete(reading));
  readings.forEach((reading) => attempt("free_reading", reading));
  outcomes.forEach(({ route = 0 }) => attempt("free_route", route));
}

function open(): Opened {
  if (opened && !subject) return opened;
  if (opened) free([...opened.found, ...opened.tried.values()], []);
  opened = undefined;
  const { background } =
    subject instanceof ImageBitmap
      ? call<Opened>("open_pixels", samplesOf(subject), subject.width, subject.height)
      : call<Opened>("open_text", subject ?? 0, subject?.length ?? 0);
  const reading = read();
  const found = attempt<Outcome>("solve_every_maze", reading).map((each) => ({ ...each, reading }));
  if (subject instanceof ImageBitmap) subject.close();
  subject = undefined;
  return (opened = { background, reading, found, tried: new Map() });
}

function contains(box: Box | undefined, [x, y]: Point, margin = 0): boolean {
  if (!box) return false;
  const [[left, top], [right, bottom]] = box;
  const reach = margin * Math.max(right - left, bottom - top);
  return x >= left - reach && x < right + reach && y >= top - reach && y < bottom + reach;
}

function holdsMiddleOf(box: Box | undefined, other: Box | undefined): boolean {
  if (!other) return false;
  const [[left, top], [right, bottom]] = other;
  return contains(box, [(left + right) / 2, (top + bottom) / 2]);
}

/** The library moves an end to its maze's nearest floor, however far that is. */
function reaches({ box, ends }: Outcome, chosen: Ends): boolean {
  return (["start", "end"] as const).every(
    (which) =>
      contains(box, chosen[which], NEAR) || String(ends?.[which]) === String(chosen[which]),
  );
}

/** Ends that are in no one known maze may show one that was missed, if it is read with them. */
function solveBetween(chosen: Ends, known: Outcome[]): Outcome {
  const homeOf = (at: Point): Outcome | undefined =>
    known.find(({ box }) => contains(box, at)) ?? known.find(({ box }) => contains(box, at, NEAR));
  const [first, second] = [homeOf(chosen.start), homeOf(chosen.end)];
  const reading = first && second ? first.reading : read(chosen);
  const [report] = attempt<Outcome>("solve_between", reading, numbersOf(chosen));
  const outcome = { ...(report as Outcome), reading };
  if (outcome.route && reaches(outcome, chosen)) return outcome;
  const box = (first ?? second)?.box;
  if (!outcome.route && first === second) return { ...outcome, box };
  attempt("free_route", outcome.route ?? 0);
  return { maze: 0, box, reading, error: { code: "apart", message: "" }, warnings: [] };
}

/** Chosen ends take the place of what was known of their maze, and of what found no maze. */
function withChoice(outcomes: Outcome[], next: Outcome, chosen: Choice): Outcome[] {
  const isOwn = ({ maze }: Outcome): boolean => maze === chosen.maze;
  const isSame = ({ box }: Outcome): boolean =>
    holdsMiddleOf(box, next.box) || holdsMiddleOf(next.box, box);
  const replaced = next.error && chosen.maze ? outcomes.find(isOwn) : outcomes.find(isSame);
  const kept = outcomes.filter((each) => each !== replaced && each.box);
  const unused = Math.max(0, ...kept.map(({ maze }) => maze)) + 1;
  const maze = replaced?.maze ?? (kept.some(isOwn) ? unused : (chosen.maze ?? unused));
  return [...kept, { ...next, maze, chosen: { ...chosen, maze } }];
}

/** The latest choice is last. */
function outcomesOf(choices: Choice[]): Outcome[] {
  const { found, tried } = open();
  const keys = choices.map((each) => String(numbersOf(each)));
  const outcomes = choices.reduce((before, chosen) => {
    const key = String(numbersOf(chosen));
    const next =
      tried.get(key) ?? solveBetween(chosen, [...found, ...tried.values()].filter(isMaze));
    tried.set(key, next);
    return withChoice(before, next, chosen);
  }, found);
  const stale = [...tried].filter(([key]) => !keys.includes(key));
  stale.forEach(([key]) => tried.delete(key));
  free(
    stale.map(([, outcome]) => outcome),
    [...found, ...tried.values()],
  );
  return outcomes;
}

function isMaze({ error }: Outcome): boolean {
  return error?.code !== "apart";
}

/** `hint` is the share of each route that is drawn. */
export function solve(
  choices: Choice[],
  hint: number,
): { findings: Finding[]; background: string } {
  const findings = outcomesOf(choices).map((each) =>
    each.route ? { ...each, line: call<Line>("trace_line", each.route, hint) } : each,
  );
  return { findings, background: open().background };
}

export function answer(choices: Choice[], hint: number, format: string): Report["data"] {
  const routes = outcomesOf(choices).flatMap(({ route }) => route ?? []);
  return call("save_answer", routes, routes.length, hint, format).data;
}

/** As it is seen from the latest ends that lie in one maze. */
export function explain(choices: Choice[]): Pixels {
  const latest = outcomesOf(choices)
    .filter((each) => each.chosen && isMaze(each))
    .pop();
  return call<Pixels>("draw_explanation", (latest ?? open()).reading, numbersOf(latest?.chosen));
}

/** The pixels are a typed maze's blocks. A maze file has none. */
export function identify(text: Bytes): Pixels & { hasEnds: boolean } {
  return call("identify_text", text, text.length);
}
