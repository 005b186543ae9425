/** The maze that is shown, which can be zoomed, and walked by keys or by finger. */
import {
  ARROWS,
  counted,
  gathering,
  isShortcut,
  isTouched,
  onClick,
  part,
  type Tone,
} from "../common/dom";
import { distance, type Stroke } from "../common/gestures";
import { Viewport } from "../common/viewport";
import type { Engine } from "../engine/engine";
import type { Design, MazeFacts, Move, Point, Walk } from "../engine/types";

const LETTERS: typeof ARROWS = {
  ...{ w: [0, -1], s: [0, 1], a: [-1, 0], d: [1, 0] },
  ...{ q: [-1, -1], e: [1, -1], z: [-1, 1], c: [1, 1] },
};
// How near the walker a drag must begin, in cells or else in screen pixels.
const [REACH_IN_CELLS, LEAST_REACH] = [2, 48];

interface Maze {
  design: Design;
  facts: MazeFacts;
}

function polyline(points: readonly Point[], width: number): SVGPolylineElement {
  const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
  // A line from a point to itself shows as a dot.
  line.setAttribute("points", [...points.slice(0, 1), ...points].join(" "));
  line.setAttribute("stroke-width", String(width));
  return line;
}

/** Besides a move: to go back to a walk or to the start, or only to be drawn again or followed. */
type Order = Move | { from: Walk | undefined } | "draw" | "follow";

export class Walker {
  private maze: Maze | undefined;
  private walk: Walk | undefined;
  private readonly overlay = part<SVGSVGElement>("make-trail");
  private readonly viewport = new Viewport("make", {
    tap: (at) => this.tap(at),
    drag: (from) => this.drag(from),
  });
  private readonly order = gathering<Order>((orders) => this.obey(orders).catch(this.complain));

  constructor(
    private readonly engine: Engine,
    private readonly onChange: () => void,
    private readonly complain: (error: unknown) => void,
  ) {
    this.viewport.frame.addEventListener("keydown", (event) => this.obeyKey(event));
    onClick("make-walk", () => {
      this.viewport.frame.focus();
      this.order({ from: undefined }, "follow");
    });
  }

  /** A walk and the zoom last as long as the maze is the same, however it is drawn. */
  offer(maze: Maze | undefined): void {
    const [before, now] = [this.maze?.facts, maze?.facts];
    this.maze = maze;
    part<HTMLButtonElement>("make-walk").disabled = !now?.steps;
    if (now && (now.hash !== before?.hash || String(now.size) !== String(before.size))) {
      this.viewport.show({ width: now.size[0], height: now.size[1] });
      this.overlay.setAttribute("viewBox", `0 0 ${now.size.join(" ")}`);
    }
    if (now?.hash !== before?.hash) this.show(undefined);
    else if (this.walk) this.order("draw");
  }

  /** How the walk stands, if there is one. */
  words(): [Tone, string, string] | undefined {
    if (!this.walk || !this.maze) return undefined;
    const { moves, hasArrived } = this.walk;
    const shortest = this.maze.facts.steps ?? 0;
    const slants = this.maze.facts.grid === "square" ? "" : ", with Q, E, Z and C for slants,";
    const how = isTouched()
      ? "Drag the blue dot along the way. Pinch to zoom."
      : `Use the arrow keys${slants} or drag along the way.`;
    if (!hasArrived) return ["plain", `${counted(moves, "step")} so far`, how];
    return [
      "good",
      `You are out in ${counted(moves, "step")}`,
      moves > shortest
        ? `That is ${moves - shortest} more than the shortest route, which takes ${shortest}.`
        : "No route is shorter.",
    ];
  }

  private show(walk: Walk | undefined): void {
    const width = this.maze?.facts.lineWidth ?? 0;
    this.walk = walk;
    this.overlay.replaceChildren(
      ...(walk ? [polyline(walk.trail, width), polyline(walk.trail.slice(-1), 2 * width)] : []),
    );
  }

  private async obey(orders: Order[]): Promise<void> {
    const { maze } = this;
    if (!maze?.facts.steps) return;
    let [from, moves] = [this.walk, [] as Move[]];
    for (const order of orders.filter((each) => typeof each === "object"))
      if ("from" in order) [from, moves] = [order.from, []];
      else moves.push(order);
    const walk = await this.engine.run("walk", maze.design, from, moves);
    if (maze.facts.hash !== this.maze?.facts.hash) return;
    this.show(walk);
    if (orders.includes("follow")) this.viewport.reveal(walk.trail.at(-1) ?? [0, 0]);
    this.onChange();
  }

  private isNear(at: Point): boolean {
    const here = this.walk?.hasArrived ? undefined : this.walk?.trail.at(-1);
    const pitch = this.maze?.facts.pitch ?? 0;
    const reach = Math.max(REACH_IN_CELLS * pitch, LEAST_REACH / this.viewport.scale);
    return here !== undefined && distance(at, here) < reach;
  }

  /** Away from the walker, a double tap zooms. */
  private tap(target: Point): (() => void) | undefined {
    if (!this.isNear(target)) return () => {};
    this.order({ target }, "follow");
    return undefined;
  }

  /** The view follows only once the finger is lifted, or the maze would slide under it. */
  private drag(start: Point): Stroke | undefined {
    const from = this.walk;
    if (!this.isNear(start)) return undefined;
    this.order({ target: start });
    return {
      to: (target) => this.order({ target }),
      end: () => this.order("follow"),
      cancel: () => this.order({ from }),
    };
  }

  private obeyKey(event: KeyboardEvent): void {
    const heading = ARROWS[event.key] ?? LETTERS[event.key.toLowerCase()];
    if (isShortcut(event)) return;
    if (heading) this.order({ heading }, "follow");
    if (heading || this.viewport.obeyKey(event.key)) event.preventDefault();
  }
}
