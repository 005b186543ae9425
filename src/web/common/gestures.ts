/** Tells taps, drags and pinches apart, for fingers, pens and the mouse alike. */
import type { Point } from "../engine/types";

// In screen pixels: how far a tap may slip, and how far from it a second may be.
const [FINGER_SLACK, MOUSE_SLACK, DOUBLE_TAP_REACH] = [8, 3, 30];
const DOUBLE_TAP_TIME = 350; // milliseconds from lifting to pressing again

/** A drag by one finger. A second finger cancels it. */
export interface Stroke {
  to: (at: Point) => void;
  end?: () => void;
  cancel?: () => void;
}

/** Places count from the corner of the element, in screen pixels. */
export interface Gestures {
  /** Returns how to take the tap back, or nothing if a quick second one is only another tap. */
  tap: (at: Point, press: PointerEvent) => (() => void) | undefined;
  doubleTap: (at: Point) => void;
  drag: (from: Point, press: PointerEvent) => Stroke;
  pinch: (factor: number, about: Point, shift: Point) => void;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function placeIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export class GestureReader {
  private readonly fingers = new Map<number, Point>();
  private press: { event: PointerEvent; at: Point } | undefined; // while it may yet be a tap
  private stroke: Stroke | undefined;
  private lastTap: { at: Point; time: number; takeBack: () => void } | undefined;

  constructor(
    private readonly area: HTMLElement,
    private readonly gestures: Gestures,
  ) {
    area.addEventListener("pointerdown", (event) => this.down(event));
    area.addEventListener("pointermove", (event) => this.move(event));
    area.addEventListener("pointerup", (event) => this.up(event));
    area.addEventListener("pointercancel", (event) => {
      if (this.fingers.delete(event.pointerId)) this.cancel();
    });
  }

  private cancel(): void {
    this.stroke?.cancel?.();
    this.press = this.stroke = undefined;
  }

  private down(event: PointerEvent): void {
    const at = placeIn(this.area, event);
    this.cancel();
    if (event.isPrimary) this.fingers.clear();
    this.area.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, at);
    if (this.fingers.size === 1) this.press = { event, at };
  }

  private move(event: PointerEvent): void {
    const before = this.fingers.get(event.pointerId);
    if (!before) return;
    const now = placeIn(this.area, event);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    const slack = event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK;
    this.fingers.set(event.pointerId, now);
    if (other)
      return this.gestures.pinch(
        distance(now, other) / Math.max(distance(before, other), 1),
        [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2],
        [(now[0] - before[0]) / 2, (now[1] - before[1]) / 2],
      );
    if (this.press && distance(now, this.press.at) > slack) {
      this.stroke = this.gestures.drag(this.press.at, this.press.event);
      this.press = this.lastTap = undefined;
    }
    this.stroke?.to(now);
  }

  private up(event: PointerEvent): void {
    if (!this.fingers.delete(event.pointerId)) return;
    this.stroke?.end?.();
    if (this.press) this.tap(this.press.at, this.press.event, event.timeStamp);
    this.press = this.stroke = undefined;
  }

  private tap(at: Point, press: PointerEvent, time: number): void {
    const last = this.lastTap;
    this.lastTap = undefined;
    if (
      last &&
      press.timeStamp - last.time < DOUBLE_TAP_TIME &&
      distance(at, last.at) < DOUBLE_TAP_REACH
    ) {
      last.takeBack();
      return this.gestures.doubleTap(at);
    }
    const takeBack = this.gestures.tap(at, press);
    this.lastTap = takeBack && { at, time, takeBack };
  }
}
