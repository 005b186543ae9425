/** The ends on a picture, which move by dragging or by arrow keys, and the candidates for them. */
import { ARROWS, element } from "../common/dom";
import type { Stroke } from "../common/gestures";
import type { Viewport } from "../common/viewport";
import type { Choice, Ends, Finding, Point } from "../engine/types";

const KEY_STEP = 6; // screen pixels
const BOTH = ["start", "end"] as const;

interface Pair {
  maze: number;
  ends: Ends;
  pins: Record<keyof Ends, HTMLButtonElement>;
}

export class Pins {
  private readonly pairs = new Map<number, Pair>();
  private readonly candidates = new Map<EventTarget | null, Point>();
  private readonly waiting = element("span", "pin start waiting", "S");
  private dragged: Pair | undefined;

  constructor(
    private readonly viewport: Viewport,
    private readonly onMove: (choice: Choice) => void,
    private readonly onPick: (point: Point) => void,
  ) {}

  /** Pins stand where their route really ends, unless they are in somebody's hand. */
  show(findings: Finding[]): void {
    for (const [maze, { pins }] of this.pairs) {
      if (findings.some((each) => each.maze === maze && (each.ends ?? each.chosen))) continue;
      Object.values(pins).forEach((pin) => pin.remove());
      this.pairs.delete(maze);
    }
    for (const { maze, chosen, ends = chosen } of findings) {
      if (!ends) continue;
      const pair = this.pairs.get(maze) ?? this.addPair(maze, ends);
      const hasFocus = BOTH.some((which) => pair.pins[which] === document.activeElement);
      if (pair !== this.dragged && !hasFocus) this.place(pair, ends);
    }
    this.candidates.forEach((_, pin) => (pin as Element).remove());
    this.candidates.clear();
    findings
      .flatMap(({ candidates }) => candidates ?? [])
      .forEach((at, i) => this.addCandidate(at, i + 1));
  }

  /** The first of two taps, or none. */
  showStart(at: Point | undefined): void {
    if (at) this.add(this.waiting, at);
    else this.waiting.remove();
  }

  candidateAt(target: EventTarget | null): Point | undefined {
    return this.candidates.get(target);
  }

  /** The drag of a pin, if the target is one. It keeps its place under the finger. */
  drag(target: EventTarget | null, from: Point): Required<Omit<Stroke, "cancel">> | undefined {
    const pair = [...this.pairs.values()].find(
      ({ pins }) => pins.start === target || pins.end === target,
    );
    if (!pair) return undefined;
    const which = pair.pins.start === target ? "start" : "end";
    const [x, y] = pair.ends[which];
    this.dragged = pair;
    return {
      to: (at) => this.move(pair, which, [x + 0.5 + at[0] - from[0], y + 0.5 + at[1] - from[1]]),
      end: () => (this.dragged = undefined),
    };
  }

  private add<Pin extends HTMLElement>(pin: Pin, at: Point): Pin {
    this.viewport.pin(pin, at);
    return this.viewport.sheet.appendChild(pin);
  }

  private addCandidate(at: Point, number: number): void {
    const pin = this.add(element("button", "pin candidate", String(number)), at);
    pin.style.zIndex = String(100 - number); // where they crowd, the likelier is on top
    pin.ariaLabel = `Possible end ${number}`;
    // A click by a pointer comes as a tap on the picture.
    pin.addEventListener("click", ({ detail }) => detail === 0 && this.onPick(at));
    this.candidates.set(pin, at);
  }

  private addPair(maze: number, ends: Ends): Pair {
    const pins = {
      start: element("button", "pin start", "S"),
      end: element("button", "pin end", "E"),
    };
    const pair = { maze, ends, pins };
    for (const which of BOTH) {
      this.add(pins[which], ends[which]).ariaLabel =
        `${which === "start" ? "Start" : "End"}${maze > 1 ? ` of maze ${maze}` : ""}, which can be moved`;
      pins[which].addEventListener("keydown", (event) => this.obeyKey(event, pair, which));
    }
    this.pairs.set(maze, pair);
    return pair;
  }

  private place(pair: Pair, ends: Ends): void {
    pair.ends = ends;
    BOTH.forEach((which) => this.viewport.pin(pair.pins[which], ends[which]));
  }

  private move(pair: Pair, which: keyof Ends, to: Point): void {
    this.place(pair, { ...pair.ends, [which]: this.viewport.pixelAt(to) });
    this.onMove({ ...pair.ends, maze: pair.maze });
  }

  private obeyKey(event: KeyboardEvent, pair: Pair, which: keyof Ends): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = Math.ceil(((event.shiftKey ? 6 : 1) * KEY_STEP) / this.viewport.scale);
    const [x, y] = pair.ends[which];
    this.move(pair, which, [x + step * arrow[0], y + step * arrow[1]]);
    this.viewport.reveal(pair.ends[which]);
  }
}
