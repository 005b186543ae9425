/** Solve: a picture, its routes, and the ends that a person chooses. */
import {
  download,
  engineOf,
  gathering,
  isCancelled,
  onClick,
  onFile,
  part,
  polyline,
  say,
} from "../common/dom";
import type { Ends, Finding, Point, Puzzle, Size } from "../engine/types";
import { Pins } from "./pins";
import { Viewport } from "./viewport";
import { describeFailure, describeFindings } from "./words";

const SAMPLES: Record<string, Record<string, string>> = {
  square: { size: "20x15", seed: "1" },
  hexagon: { grid: "hexagon", shape: "heart", size: "22x22", seed: "2" },
  circle: { grid: "circle", size: "9", seed: "3", theme: "blueprint" },
};

const canvas = part<HTMLCanvasElement>("solve-picture");
const seenSwitch = part<HTMLInputElement>("solve-seen");
const engine = engineOf("solve", () => (findings.length ? show(findings) : close()));
const viewport = new Viewport(part("solve-frame"), part("solve-sheet"), tap);
const pins = new Pins(part("solve-sheet"), viewport, choose, tap);

let opened = 0;
let puzzle: (Puzzle & Size & { name: string; bitmap: ImageBitmap }) | undefined;
let findings: Finding[] = [];
let firstTap: Point | undefined;

function request({ id, file, chosen }: Puzzle): Puzzle {
  return { id, file, chosen };
}

function complain(error: unknown, name = puzzle?.name ?? "It"): void {
  if (!isCancelled(error)) say("solve-status", ...describeFailure(error, name));
}

function paint(bitmap: ImageBitmap): void {
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
}

function linesOf({ route, lineWidth = 1, casing }: Finding): SVGPolylineElement[] {
  if (!route) return [];
  if (!casing) return [polyline(route, lineWidth)];
  const under = polyline(route, lineWidth + 2 * casing);
  under.setAttribute("stroke", "black");
  return [under, polyline(route, lineWidth)];
}

function draw(found: Finding[]): void {
  findings = found;
  firstTap = undefined;
  part("solve-routes").replaceChildren(...found.flatMap(linesOf));
  part("solve").dataset["steps"] = found.flatMap(({ steps }) => steps ?? []).join(" ");
  part<HTMLButtonElement>("solve-download").disabled = !found.some(({ route }) => route);
  part("solve-reset").hidden = !puzzle?.chosen.length;
  part("solve-place").hidden =
    found.length === 0 || found.some(({ route, chosen }) => route ?? chosen);
  pins.show(found);
}

function show(found: Finding[]): void {
  draw(found);
  say("solve-status", ...describeFindings(found));
}

function close(): void {
  puzzle?.bitmap.close();
  puzzle = undefined;
  seenSwitch.checked = false;
  part("solve").dataset["state"] = "empty";
  draw([]);
  say("solve-status", "plain", "");
}

// While an end is dragged, only its latest place is solved for.
const solveAgain = gathering<null>(async () => {
  if (puzzle) await engine.run("solve", request(puzzle)).then(show, complain);
});

export async function openPicture(file: Blob, name: string): Promise<void> {
  const source = { id: ++opened, file };
  engine.drop("show", "solve", "explain", "answer", "save");
  try {
    const shown = await engine.run("show", source);
    close();
    puzzle = { ...source, ...shown, name, chosen: [] };
    part("solve").dataset["state"] = "open";
    part("solve-name").textContent = name;
    part("solve-routes").setAttribute("viewBox", `-0.5 -0.5 ${shown.width} ${shown.height}`);
    paint(shown.bitmap);
    viewport.show(shown);
    part("solve-frame").focus({ preventScroll: true });
    say("solve-status", "plain", "Reading the picture…");
    solveAgain(null);
  } catch (error) {
    complain(error, name);
  }
}

/** `from` is what the same pins showed before. Ends that later ones have replaced are forgotten. */
function choose(ends: Ends, from?: Ends): void {
  if (!puzzle) return;
  const kept = findings.flatMap(({ chosen }) => chosen ?? []).map((each) => JSON.stringify(each));
  puzzle.chosen = [
    ...puzzle.chosen.filter((each) => each !== from && kept.includes(JSON.stringify(each))),
    ends,
  ];
  solveAgain(null);
}

function tap(point: Point): void {
  if (findings.length === 0) return;
  if (firstTap) {
    part("solve-frame").focus({ preventScroll: true });
    return choose({ start: firstTap, end: point });
  }
  firstTap = point;
  pins.showStart(point);
  say(
    "solve-status",
    "plain",
    "Now tap the end",
    "The route will start at the place that you chose.",
  );
}

function placeEnds(): void {
  if (!puzzle) return;
  const { width, height } = puzzle;
  part("solve-frame").focus({ preventScroll: true });
  choose({
    start: viewport.within([width / 4, height / 4]),
    end: viewport.within([0.75 * width, 0.75 * height]),
  });
}

function forgetEnds(): void {
  if (puzzle) puzzle.chosen = [];
  part("solve-frame").focus({ preventScroll: true });
  solveAgain(null);
}

async function showSeen(): Promise<void> {
  if (!puzzle) return;
  engine.drop("explain");
  paint(seenSwitch.checked ? await engine.run("explain", request(puzzle)) : puzzle.bitmap);
}

async function saveAnswer(): Promise<void> {
  if (!puzzle) return;
  const name = `${puzzle.name.replace(/\.[^.]*$/, "")}-solved.png`;
  download(await engine.run("answer", request(puzzle)), name);
}

async function trySample(name: string): Promise<void> {
  const settings = Object.entries({ ...SAMPLES[name], marks: "arrows" });
  await openPicture(await engine.run("save", { settings }, "png", false), `${name}.png`);
}

export function startSolving(): void {
  const open = (file: File): Promise<void> => openPicture(file, file.name);
  onFile(["solve-choose", "solve-another"], "solve-file", open);
  onFile(["solve-photograph", "solve-retake"], "solve-camera", open);
  for (const name of Object.keys(SAMPLES))
    onClick(`sample-${name}`, () => trySample(name).catch(complain));
  onClick("solve-download", () => saveAnswer().catch(complain));
  onClick("solve-reset", forgetEnds);
  onClick("solve-place", placeEnds);
  onClick("solve-zoom-in", () => viewport.zoom(1.5));
  onClick("solve-zoom-out", () => viewport.zoom(1 / 1.5));
  onClick("solve-fit", () => viewport.fit());
  seenSwitch.addEventListener("change", () => void showSeen().catch(complain));
}
