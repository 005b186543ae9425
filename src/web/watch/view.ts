/** Watch: the terminal viewer's board, with its keys, and buttons that press them. */
import { ARROWS, download, element, gathering, part, say } from "../common/dom";
import { Engine } from "../engine/engine";
import type { BoardFrame, BoardOrder } from "../engine/types";
import { paintBoard } from "./board";

// An xterm's mouse codes, which the viewer reads.
const [LEFT, MIDDLE, RIGHT, NO_BUTTON, MOVED, WHEEL] = [0, 1, 2, 3, 32, 64];
const BRUSHES = ["wall", "light", "heavy"];
const NAMED_KEYS: Record<string, string | undefined> = {
  Enter: "\n",
  Backspace: "\b",
  Delete: "\b",
};
const LONGEST_TICK = 250; // milliseconds

const canvas = part<HTMLCanvasElement>("watch-board");
const tools = part<HTMLFormElement>("watch-tools").elements.namedItem("tool") as RadioNodeList;
const engine = new Engine();

let frame: BoardFrame | undefined;
let isOpen = false;
let lastTick = 0;
let tickRequest = 0;
let held = NO_BUTTON;

const order = gathering<BoardOrder>(async (orders) => {
  await engine.run("board", orders).then(show, () => {
    isOpen = false;
    say("watch-status", "bad", "The board has stopped", "Reload the page to start it again.");
  });
});

function pressKey(key: string): void {
  if (key === "s") canvas.toBlob((file) => file && download(file, "board.png"));
  else if (key === "?") part("watch-keys").toggleAttribute("open");
  else order(["press_key", key.charCodeAt(0)]);
}

function listSolvers({ solvers }: BoardFrame): void {
  const list = part("watch-solvers");
  const inOrder = [...solvers].sort(
    (a, b) => "qwertyui".indexOf(a.key) - "qwertyui".indexOf(b.key),
  );
  inOrder.forEach(({ title, key, visited, cost }, i) => {
    if (!list.children[i]) {
      const button = element(
        "button",
        "",
        element("span", "", title),
        element("kbd", "", key),
        element("small", ""),
      );
      list.appendChild(button).dataset["key"] = key;
    }
    const result =
      visited === null ? "" : `${visited} visited, ${cost === null ? "no route" : `cost ${cost}`}`;
    list.children[i]?.lastElementChild?.replaceChildren(result);
  });
}

function listLegend({ legend }: BoardFrame): void {
  const entries = legend.map(({ name, color }) => {
    const swatch = element("i", "");
    swatch.style.background = color;
    return element("li", "", swatch, name);
  });
  part("watch-legend").replaceChildren(...entries);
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
  const [state = "", ...figures] = next.run.split("  ");
  if (next.brush !== frame?.brush) tools.value = BRUSHES[next.brush] ?? "wall";
  if (next.isRunning) awaitTick(frame?.isRunning ?? false);
  frame = next;
  paintBoard(canvas, next);
  listSolvers(next);
  listLegend(next);
  // A screen reader is told only when a run rests.
  part("watch-status").ariaBusy = String(next.isRunning);
  say("watch-status", "plain", state, next.note || figures.join(" · "));
  part("watch-cursor").textContent = next.cursorText;
  part("watch-pause").textContent = next.isPaused ? "Resume" : "Pause";
  part("watch-generator").textContent = next.generator;
}

function point(code: number, { clientX, clientY }: MouseEvent): BoardOrder {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = (frame?.width ?? 0) / width;
  return [
    "move_pointer",
    code,
    Math.floor((clientX - left) * scale),
    Math.floor((clientY - top) * scale),
  ];
}

function press(event: PointerEvent): void {
  canvas.setPointerCapture(event.pointerId);
  const tool = tools.value;
  if (tool === "checkpoint" && !event.button)
    return order(point(NO_BUTTON, event), ["place_checkpoint"]);
  held = event.button
    ? Math.min(event.button, RIGHT)
    : tool === "erase"
      ? RIGHT
      : tool === "pan"
        ? MIDDLE
        : LEFT;
  order(point(held, event));
}

function release(event: PointerEvent): void {
  held = NO_BUTTON;
  order(point(held, event));
}

/** Letters work anywhere in the view. Other keys belong to whatever control has the focus. */
function obeyKey(event: KeyboardEvent): void {
  if (part("watch").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  const isFree = event.target === canvas || event.target === document.body;
  const [arrow, key] = [ARROWS[event.key], NAMED_KEYS[event.key] ?? event.key];
  if (arrow && isFree) order(["press_arrow", ...arrow, Number(event.shiftKey)]);
  else if (key.length === 1 && (isFree || key > " ")) pressKey(key.toLowerCase());
  else return;
  event.preventDefault();
}

function listen(): void {
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", (event) => order(point(held + MOVED, event)));
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (Math.abs(event.deltaY) >= 3) order(point(WHEEL + Number(event.deltaY > 0), event));
    },
    { passive: false },
  );
  document.addEventListener("keydown", obeyKey);
  part("watch-tools").addEventListener("change", () => {
    if (BRUSHES.includes(tools.value)) order(["choose_brush", BRUSHES.indexOf(tools.value)]);
  });
  part("watch").addEventListener("click", ({ target }) => {
    const key = (target as Element).closest<HTMLElement>("[data-key]")?.dataset["key"];
    if (key) pressKey(key);
  });
}

/** The board is made to fill its place, in squares that a finger can hit. */
export function showWatching(): void {
  if (isOpen) return;
  if (!frame) listen();
  isOpen = true;
  const { clientWidth, clientHeight } = part("watch-frame");
  const square = Math.max(15, clientWidth / 56);
  const cells = (length: number): number =>
    Math.max(Math.floor(((length - 24) / square - 1) / 2), 5);
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  order(["open_board", cells(clientWidth), cells(clientHeight), Number(isDark)]);
}
