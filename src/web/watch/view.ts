/** Watch: the terminal viewer's board, with its keys, and buttons that press them. */
import { ARROWS, gathering, isShortcut, isTouched, part, say } from "../common/dom";
import { download } from "../common/files";
import { distance, type Stroke } from "../common/gestures";
import { Viewport } from "../common/viewport";
import { Engine } from "../engine/engine";
import type { BoardFrame, BoardOrder, Point } from "../engine/types";
import { paintBoard, pictureOfBoard } from "./board";
import { describeBoard } from "./panel";

const BRUSHES = ["wall", "light", "heavy"];
/** The viewer's key that uses each tool at the cursor. */
const TOOL_KEYS: Record<string, string | undefined> = {
  ...{ wall: "\n", light: "\n", heavy: "\n" },
  ...{ erase: "\b", checkpoint: "0" },
};
const LONGEST_TICK = 250; // milliseconds
const [LEAST_SQUARE, LARGEST_SQUARE, STOP_REACH] = [14, 64, 22]; // screen pixels
const RIGHT_BUTTON = 2;

const tools = part<HTMLFormElement>("watch-tools").elements.namedItem("tool") as RadioNodeList;
const engine = new Engine();
const viewport = new Viewport(
  "watch",
  { tap, drag, paint: (pen) => frame && paintBoard(pen, frame) },
  8,
  LARGEST_SQUARE,
);

let frame: BoardFrame | undefined;
let isOpen = false;
let lastTick = 0;
let tickRequest = 0;

const order = gathering<BoardOrder>(async (orders) => {
  try {
    show(await engine.run("board", orders));
    if (frame?.cursor && orders.some(([name]) => name === "press_arrow"))
      viewport.reveal(frame.cursor);
  } catch {
    isOpen = false;
    say("watch-status", "bad", "The board has stopped", "Reload the page to start it again.");
  }
});

async function save(): Promise<void> {
  if (frame) download(await pictureOfBoard(frame), "board", "png");
}

function pressKey(key: string | undefined): void {
  if (key === "s") void save();
  else if (key === "?") part("watch-keys").toggleAttribute("open");
  else if (key === "[" || key === "]") viewport.obeyKey(key);
  else if (key) order(["press_key", key.charCodeAt(0)]);
}

/** The time that passed between runs, or while the tab was hidden, does not count. */
function awaitTick(wasRunning: boolean): void {
  if (!wasRunning) lastTick = performance.now();
  cancelAnimationFrame(tickRequest);
  tickRequest = requestAnimationFrame(() => {
    const passed = Math.round(performance.now() - lastTick);
    lastTick += passed;
    order(["let_time_pass", Math.min(passed, LONGEST_TICK)]);
  });
}

function show(next: BoardFrame): void {
  if (frame && next.brush !== frame.brush) tools.value = BRUSHES[next.brush] ?? "wall";
  if (next.isRunning) awaitTick(frame?.isRunning ?? false);
  if (!frame) viewport.show(next);
  frame = next;
  viewport.redraw();
  describeBoard(next);
}

/** With the Move tool, a double tap zooms. */
function tap(at: Point, { button }: PointerEvent): (() => void) | undefined {
  order(["lift_pointer", ...viewport.pixelAt(at)]);
  if (button === RIGHT_BUTTON) pressKey("\b");
  else if (!button) pressKey(TOOL_KEYS[tools.value]);
  return tools.value === "move" ? () => {} : undefined;
}

/** A finger is wider than a square. */
function stopNear(at: Point): Point | undefined {
  const gap = ([x, y]: Point): number => distance(at, [x + 0.5, y + 0.5]);
  const [nearest] = (frame?.stops ?? []).map((stop) => stop.at).sort((a, b) => gap(a) - gap(b));
  return nearest && gap(nearest) < Math.max(STOP_REACH / viewport.scale, 0.7) ? nearest : undefined;
}

/** The tools that do not paint carry a stop, or else pan. */
function drag(from: Point, { button }: PointerEvent): Stroke | undefined {
  const erases = button === RIGHT_BUTTON || tools.value === "erase";
  let square = erases || BRUSHES.includes(tools.value) ? viewport.pixelAt(from) : stopNear(from);
  if (!square) return undefined;
  order(["press_pointer", ...square, Number(erases)]);
  return {
    to: (at) => order(["drag_pointer", ...(square = viewport.pixelAt(at))]),
    end: () => order(["lift_pointer", ...(square as Point)]),
    cancel: () => order(["cancel_pointer"]),
  };
}

function keyFor(name: string): string | undefined {
  if (name === "Enter") return TOOL_KEYS[tools.value];
  if (name === "Backspace" || name === "Delete") return "\b";
  return name.length === 1 ? name.toLowerCase() : undefined;
}

/** Letters work anywhere in the view. Other keys belong to whatever control has the focus. */
function obeyKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
  if (part("watch").hidden || (isShortcut(event) && !isUndo)) return;
  const isFree = event.target === viewport.frame || event.target === document.body;
  const [arrow, key] = [ARROWS[event.key], isUndo ? "v" : keyFor(event.key)];
  if (arrow && isFree && event.shiftKey) viewport.obeyKey(event.key);
  else if (arrow && isFree) order(["press_arrow", ...arrow]);
  else if (key && (isFree || /^\S$/.test(event.key))) pressKey(key);
  else return;
  event.preventDefault();
}

function listen(): void {
  viewport.frame.addEventListener("pointermove", (event) => {
    if (!event.buttons) order(["lift_pointer", ...viewport.pixelAt(viewport.placeOf(event))]);
  });
  viewport.frame.addEventListener("contextmenu", (event) => event.preventDefault());
  document.addEventListener("keydown", obeyKey);
  part("watch-tools").addEventListener("change", () => {
    if (BRUSHES.includes(tools.value)) order(["choose_brush", BRUSHES.indexOf(tools.value)]);
  });
  part("watch").addEventListener("click", ({ target }) =>
    pressKey((target as Element).closest<HTMLElement>("[data-key]")?.dataset["key"]),
  );
}

/** The board is made to fill its place. A finger paints nothing until a tool is chosen, since it
 * may only mean to scroll. */
export function showWatching(): void {
  if (isOpen) return;
  if (!frame) listen();
  isOpen = true;
  tools.value = isTouched() ? "move" : "wall";
  const { clientWidth, clientHeight } = viewport.frame;
  const square = Math.max(LEAST_SQUARE, clientWidth / 56);
  const cells = (length: number): number =>
    Math.max(Math.floor(((length - 16) / square - 1) / 2), 5);
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  order(["open_board", cells(clientWidth), cells(clientHeight), Number(isDark)]);
}
