/** The ends on a picture, which move by dragging or by arrow keys, and the candidates for them. */
import { ARROWS, element } from "../common/dom";
import type { Ends, Finding, Point } from "../engine/types";
import type { Viewport } from "./viewport";

const KEY_STEP = 6; // screen pixels

interface Pair {
  ends: Ends;
  pins: Record<keyof Ends, HTMLButtonElement>;
}

function endsOf({ route, chosen }: Finding): Ends | undefined {
  const [start, end] = [route?.[0], route?.at(-1)];
  return chosen ?? (start && end && { start, end });
}

export class Pins {
  private readonly pairs = new Map<number, Pair>();
  private loose: HTMLElement[] = [];

  constructor(
    private readonly sheet: HTMLElement,
    private readonly viewport: Viewport,
    private readonly onMove: (ends: Ends, from: Ends) => void,
    private readonly onPick: (point: Point) => void,
  ) {}

  /** A pin that has the focus is in somebody's hand, and stays where they have it. */
  show(findings: Finding[]): void {
    for (const [maze, { pins }] of this.pairs) {
      if (findings.some((each) => each.maze === maze && endsOf(each))) continue;
      Object.values(pins).forEach((pin) => pin.remove());
      this.pairs.delete(maze);
    }
    for (const finding of findings) {
      const ends = endsOf(finding);
      if (!ends) continue;
      const pair = this.pairs.get(finding.maze) ?? this.addPair(finding.maze, ends);
      if (!Object.values(pair.pins).some((pin) => pin === document.activeElement))
        this.place(pair, ends);
    }
    this.loose.forEach((each) => each.remove());
    this.loose = findings
      .flatMap(({ candidates }) => candidates ?? [])
      .map((at, i) => this.addCandidate(at, i + 1));
  }

  /** The first of two taps. */
  showStart(at: Point): void {
    this.loose.push(this.add(element("span", "pin start waiting", "S"), at));
  }

  private add<Pin extends HTMLElement>(pin: Pin, at: Point): Pin {
    this.viewport.pin(pin, at);
    return this.sheet.appendChild(pin);
  }

  private addCandidate(at: Point, number: number): HTMLElement {
    const pin = this.add(element("button", "pin candidate", String(number)), at);
    pin.style.zIndex = String(100 - number); // where they crowd, the likelier is on top
    pin.ariaLabel = `Possible end ${number}`;
    pin.addEventListener("click", () => this.onPick(at));
    return pin;
  }

  private addPair(maze: number, ends: Ends): Pair {
    const pins = {
      start: element("button", "pin start", "S"),
      end: element("button", "pin end", "E"),
    };
    const pair = { ends, pins };
    for (const which of ["start", "end"] as const) {
      this.add(pins[which], ends[which]).ariaLabel =
        `${which === "start" ? "Start" : "End"}${maze > 1 ? ` of maze ${maze}` : ""}: drag it, or use the arrow keys`;
      this.listen(pair, which);
    }
    this.pairs.set(maze, pair);
    return pair;
  }

  private place(pair: Pair, ends: Ends): void {
    pair.ends = ends;
    this.viewport.pin(pair.pins.start, ends.start);
    this.viewport.pin(pair.pins.end, ends.end);
  }

  private listen(pair: Pair, which: keyof Ends): void {
    const pin = pair.pins[which];
    const move = (to: Point): void => {
      const from = pair.ends;
      this.place(pair, { ...from, [which]: to });
      this.onMove(pair.ends, from);
    };
    pin.addEventListener("pointerdown", (event) => {
      pin.setPointerCapture(event.pointerId);
      pin.focus({ preventScroll: true });
    });
    pin.addEventListener("pointermove", (event) => {
      if (pin.hasPointerCapture(event.pointerId)) move(this.viewport.pixelAt(event));
    });
    pin.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = Math.ceil(((event.shiftKey ? 6 : 1) * KEY_STEP) / this.viewport.scale);
      move(
        this.viewport.within([
          pair.ends[which][0] + step * arrow[0],
          pair.ends[which][1] + step * arrow[1],
        ]),
      );
    });
  }
}
