/** Solve: a picture, its routes, and the ends that a person chooses. */
import { engineOf, gathering, isCancelled, isShortcut, onClick, part, say } from "../common/dom";
import { blobOf, download, stemOf, type Puzzle } from "../common/files";
import { distance, type Stroke } from "../common/gestures";
import { Viewport } from "../common/viewport";
import type { Choice, Finding, Point } from "../engine/types";
import { drawLine, drawPicture } from "./drawing";
import { Pins } from "./pins";
import { describeFailure, describeFindings } from "./words";

const SAMPLES: Record<string, Record<string, string>> = {
  square: { size: "20x15", seed: "1" },
  hexagon: { grid: "hexagon", shape: "heart", size: "22x22", seed: "2" },
  circle: { grid: "circle", size: "9", seed: "3", theme: "blueprint" },
};
const PIN_RADIUS = 14; // screen pixels
const UNKNOWN_BACKGROUND = "grey"; // on which both dark and light walls show
const HINT_STEP = 0.25; // of a route

const seenSwitch = part<HTMLInputElement>("solve-seen");
const hintSwitch = part<HTMLInputElement>("solve-hint");
const engine = engineOf("solve", cancel);
const viewport = new Viewport("solve", { tap, drag, paint }, PIN_RADIUS + 8);
const pins = new Pins(viewport, choose, pick);

let puzzle: Puzzle | undefined;
let seen: ImageBitmap | undefined;
let findings: Finding[] = [];
let background = UNKNOWN_BACKGROUND;
let choices: Choice[] = [];
let firstTap: Point | undefined;
let hint = 1;

function paint(pen: CanvasRenderingContext2D): void {
  if (!puzzle) return;
  drawPicture(pen, viewport, seen ?? puzzle.bitmap, background);
  pen.globalAlpha = firstTap ? 0.25 : 1;
  for (const { line } of findings) if (line) drawLine(pen, viewport, line);
}

function complain(error: unknown): void {
  if (!isCancelled(error)) say("solve-status", ...describeFailure(error, puzzle?.name ?? "It"));
}

function describe(): void {
  if (firstTap)
    say("solve-status", "plain", "Now tap the end", "Or tap the start again to cancel.");
  else if (findings.length) say("solve-status", ...describeFindings(findings, hint));
  else say("solve-status", "plain", puzzle ? "Reading the picture…" : "");
}

function show(): void {
  part("solve").dataset["state"] = puzzle ? "open" : "empty";
  part("solve").dataset["steps"] = findings.flatMap(({ steps }) => steps ?? []).join(" ");
  part<HTMLButtonElement>("solve-download").disabled = !findings.some(({ line }) => line);
  part("solve-untap").hidden = !firstTap;
  part("solve-more").hidden = hint === 1 || !findings.some(({ line }) => line);
  part("solve-reset").hidden = choices.length === 0;
  part("solve-place").hidden =
    findings.length === 0 || findings.some(({ line, chosen }) => line ?? chosen);
  pins.show(findings);
  pins.showStart(firstTap);
  viewport.redraw();
  describe();
}

function showSeen(bitmap: ImageBitmap | undefined): void {
  seen?.close();
  seen = bitmap;
  viewport.redraw();
}

async function solve(): Promise<void> {
  const asked = puzzle;
  if (!asked) return;
  const solved = await engine.run("solve", choices, hint);
  if (asked !== puzzle) return;
  ({ findings, background } = solved);
  show();
  if (!seenSwitch.checked) return;
  const { data, width } = await engine.run("explain", choices);
  const bitmap = await createImageBitmap(new ImageData(data, width));
  if (asked === puzzle && seenSwitch.checked) showSeen(bitmap);
}

// While an end is dragged, only its latest place is solved for.
const solveAgain = gathering<null>(() => solve().catch(complain));

function close(): void {
  engine.hold(undefined);
  puzzle?.bitmap.close();
  [puzzle, findings, choices, firstTap] = [undefined, [], [], undefined];
  background = UNKNOWN_BACKGROUND;
  seenSwitch.checked = false;
  showSeen(undefined);
}

function cancel(): void {
  if (findings.length === 0) close();
  choices = findings.flatMap(({ chosen }) => chosen ?? []);
  seenSwitch.checked = seen !== undefined;
  show();
}

export function openPuzzle(next: Puzzle): void {
  engine.drop("solve", "explain", "answer");
  close();
  engine.hold(next.text ?? next.bitmap);
  puzzle = next;
  setHint(hintSwitch.checked ? HINT_STEP : 1);
  part("solve-name").textContent = next.name;
  show();
  viewport.show(next.bitmap);
  viewport.frame.focus({ preventScroll: true });
}

/** Ends that later ones have replaced are forgotten. */
function choose(choice: Choice): void {
  const others = findings.filter(({ maze }) => maze !== choice.maze);
  setChoices([...others.flatMap(({ chosen }) => chosen ?? []), choice]);
}

function setChoices(next: Choice[]): void {
  choices = next;
  solveAgain(null);
}

function setFirstTap(at: Point | undefined): void {
  firstTap = at;
  show();
  if (at) part("solve-untap").scrollIntoView({ block: "nearest" });
}

function pick(at: Point): void {
  const start = firstTap;
  setFirstTap(start ? undefined : at);
  if (!start) return;
  viewport.frame.focus({ preventScroll: true });
  if (distance(start, at) * viewport.scale > PIN_RADIUS) choose({ start, end: at });
}

function tap(at: Point, { target, button }: PointerEvent): () => void {
  const before = { firstTap, choices };
  const candidate = pins.candidateAt(target);
  if (target instanceof HTMLButtonElement && !candidate) target.focus({ preventScroll: true });
  else if (findings.length && !button) pick(candidate ?? viewport.pixelAt(at));
  return () => {
    setFirstTap(before.firstTap);
    if (choices !== before.choices) setChoices(before.choices);
  };
}

function drag(from: Point, { target }: PointerEvent): Stroke | undefined {
  const stroke = pins.drag(target, from);
  const before = choices;
  if (!stroke) return undefined;
  const letGo = (next: Choice[]): void => {
    stroke.end();
    viewport.frame.focus({ preventScroll: true });
    setChoices(next);
  };
  return { to: stroke.to, end: () => letGo(choices), cancel: () => letGo(before) };
}

function placeEnds(): void {
  const { width, height } = viewport.size;
  viewport.frame.focus({ preventScroll: true });
  setFirstTap(undefined);
  choose({
    start: viewport.pixelAt([width / 4, height / 4]),
    end: viewport.pixelAt([0.75 * width, 0.75 * height]),
  });
}

function forgetEnds(): void {
  viewport.frame.focus({ preventScroll: true });
  setFirstTap(undefined);
  setChoices([]);
}

function setHint(share: number): void {
  hint = share;
  hintSwitch.checked = share < 1;
  solveAgain(null);
}

/** A photo stays a JPEG, which as a PNG would be ten times as large. */
async function saveAnswer(): Promise<void> {
  if (!puzzle) return;
  const stem = `${stemOf(puzzle.name)}-${hint < 1 ? "hint" : "solved"}`;
  const format = puzzle.isJpeg ? "jpg" : "png";
  download(await engine.run("answer", choices, hint, format), stem, format);
  describe();
}

async function trySample(name: string): Promise<void> {
  const settings = Object.entries({ ...SAMPLES[name], marks: "arrows" });
  const file = blobOf(await engine.run("save", { settings }, "png", false), "png");
  openPuzzle({ name: `${name}.png`, bitmap: await createImageBitmap(file) });
}

function obeyKey(event: KeyboardEvent): void {
  if (event.key === "Escape") setFirstTap(undefined);
  if (event.target === viewport.frame && !isShortcut(event) && viewport.obeyKey(event.key))
    event.preventDefault();
}

export function startSolving(): void {
  for (const name of Object.keys(SAMPLES))
    onClick(`sample-${name}`, () => trySample(name).catch(complain));
  onClick("solve-download", () => saveAnswer().catch(complain));
  onClick("solve-untap", () => setFirstTap(undefined));
  onClick("solve-reset", forgetEnds);
  onClick("solve-place", placeEnds);
  onClick("solve-more", () => setHint(hint + HINT_STEP));
  hintSwitch.addEventListener("change", () => setHint(hintSwitch.checked ? HINT_STEP : 1));
  seenSwitch.addEventListener("change", () =>
    seenSwitch.checked ? solveAgain(null) : showSeen(undefined),
  );
  part("solve").addEventListener("keydown", obeyKey);
}

export function showSolving(): void {
  engine.start();
}
