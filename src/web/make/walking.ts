/** Walking the maze that is shown, by keys or by finger. */
import { ARROWS, counted, gathering, onClick, part, polyline, say } from "../common/dom";
import type { Engine } from "../engine/engine";
import { WalkOrder, type Design, type MazeFacts, type Point, type Walk } from "../engine/types";

const HEADINGS: typeof ARROWS = {
  ...ARROWS,
  ...{
    w: [0, -1],
    s: [0, 1],
    a: [-1, 0],
    d: [1, 0],
    q: [-1, -1],
    e: [1, -1],
    z: [-1, 1],
    c: [1, 1],
  },
};

const frame = part("make-frame");
const overlay = part<SVGSVGElement>("make-trail");

let shown: { design: Design; facts: MazeFacts } | undefined;

function report({ moves, hasArrived }: Walk, shortest: number): void {
  const extra = moves - shortest;
  if (!hasArrived) {
    const keys =
      shown?.facts.grid === "square" ? "arrow keys" : "arrow keys, with Q, E, Z and C for slants,";
    say(
      "make-status",
      "plain",
      `${counted(moves, "step")} so far`,
      `Use the ${keys} or drag along the way.`,
    );
  } else if (extra > 0) {
    say(
      "make-status",
      "good",
      `You are out in ${counted(moves, "step")}`,
      `That is ${extra} more than the shortest route, which takes ${shortest}.`,
    );
  } else {
    say("make-status", "good", `You are out in ${counted(moves, "step")}`, "No route is shorter.");
  }
}

/** Ends any walk. With no maze, or one that has no route, none can begin. */
export function offerWalk(maze: typeof shown): void {
  shown = maze?.facts.steps ? maze : undefined;
  frame.classList.remove("walking");
  overlay.replaceChildren();
  if (shown) overlay.setAttribute("viewBox", `0 0 ${shown.facts.size.join(" ")}`);
  part<HTMLButtonElement>("make-walk").disabled = !shown;
}

export function startWalking(engine: Engine, complain: (error: unknown) => void): void {
  const order = gathering<[WalkOrder, Point]>(async (orders) => {
    const maze = shown;
    const walk = maze && (await engine.run("walk", maze.design, orders).catch(complain));
    if (!walk || maze !== shown) return;
    const { lineWidth, steps } = maze.facts;
    frame.classList.toggle("walking", !walk.hasArrived);
    overlay.replaceChildren(
      polyline(walk.trail, lineWidth),
      polyline(walk.trail.slice(-1), 2 * lineWidth),
    );
    report(walk, steps ?? 0);
  });
  const follow = (event: PointerEvent): void => {
    if (!event.buttons || !frame.classList.contains("walking")) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      overlay.getScreenCTM()?.inverse(),
    );
    order([WalkOrder.Towards, [x, y]]);
  };
  frame.addEventListener("pointerdown", follow);
  frame.addEventListener("pointermove", follow);
  frame.addEventListener("keydown", (event) => {
    const heading = HEADINGS[event.key];
    if (!heading || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    order([WalkOrder.Along, heading]);
  });
  onClick("make-walk", () => {
    frame.focus();
    order([WalkOrder.Begin, [0, 0]]);
  });
}
