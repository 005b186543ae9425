/** A picture that can be zoomed and panned by wheel, drag, pinch and keys, and tapped. */
import { ARROWS } from "../common/dom";
import type { Point, Size } from "../engine/types";

const TAP_SLACK = 8; // screen pixels
const MARGIN = 28; // room for a pin on the picture's edge
const KEY_STEP = 60;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Viewport {
  scale = 1;
  private offset: Point = [0, 0];
  private size: Size = { width: 1, height: 1 };
  private readonly fingers = new Map<number, Point>();
  private travelled = 0;

  constructor(
    private readonly frame: HTMLElement,
    private readonly sheet: HTMLElement,
    private readonly onTap: (point: Point) => void,
  ) {
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.drag(event));
    frame.addEventListener("pointerup", (event) => this.release(event));
    frame.addEventListener("pointercancel", (event) => this.fingers.delete(event.pointerId));
    frame.addEventListener("keydown", (event) => this.obeyKey(event));
    frame.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoom(2 ** (-event.deltaY / (event.deltaMode ? 10 : 300)), this.placeOf(event));
      },
      { passive: false },
    );
    new ResizeObserver(() => this.fit()).observe(frame);
  }

  show({ width, height }: Size): void {
    this.size = { width, height };
    this.fit();
  }

  fit(): void {
    this.scale = this.fittingScale();
    this.pan([0, 0]);
  }

  zoom(
    factor: number,
    about: Point = [this.frame.clientWidth / 2, this.frame.clientHeight / 2],
  ): void {
    const least = this.fittingScale();
    const ratio = clamp(this.scale * factor, least, Math.max(16, 4 * least)) / this.scale;
    this.scale *= ratio;
    this.pan([
      (about[0] - this.offset[0]) * (1 - ratio),
      (about[1] - this.offset[1]) * (1 - ratio),
    ]);
  }

  /** The picture's pixel under a pointer, or the nearest. */
  pixelAt(event: MouseEvent): Point {
    const [x, y] = this.placeOf(event);
    return this.within([(x - this.offset[0]) / this.scale, (y - this.offset[1]) / this.scale]);
  }

  within([x, y]: Point): Point {
    return [
      clamp(Math.floor(x), 0, this.size.width - 1),
      clamp(Math.floor(y), 0, this.size.height - 1),
    ];
  }

  /** Puts a child of the sheet on the middle of a pixel, at any zoom. */
  pin(child: HTMLElement, [x, y]: Point): void {
    child.style.left = `${(100 * (x + 0.5)) / this.size.width}%`;
    child.style.top = `${(100 * (y + 0.5)) / this.size.height}%`;
  }

  private fittingScale(): number {
    const across = (this.frame.clientWidth - 2 * MARGIN) / this.size.width;
    return Math.max(
      Math.min(across, (this.frame.clientHeight - 2 * MARGIN) / this.size.height),
      1e-3,
    );
  }

  private pan([x, y]: Point): void {
    const kept = (wanted: number, spare: number): number =>
      spare >= 2 * MARGIN - 1 ? spare / 2 : clamp(wanted, spare - MARGIN, MARGIN);
    const [width, height] = [this.size.width * this.scale, this.size.height * this.scale];
    this.offset = [
      kept(this.offset[0] + x, this.frame.clientWidth - width),
      kept(this.offset[1] + y, this.frame.clientHeight - height),
    ];
    const [left, top] = this.offset.map((each) => `${each}px`);
    Object.assign(this.sheet.style, { left, top, width: `${width}px`, height: `${height}px` });
    this.sheet.classList.toggle("magnified", this.scale > 2);
  }

  private placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private press(event: PointerEvent): void {
    if (event.target instanceof HTMLButtonElement || event.button) return;
    this.frame.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.placeOf(event));
    this.travelled = this.fingers.size > 1 ? Infinity : 0;
  }

  private drag(event: PointerEvent): void {
    const before = this.fingers.get(event.pointerId);
    if (!before) return;
    const now = this.placeOf(event);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.fingers.set(event.pointerId, now);
    this.travelled += apart(now, before);
    if (other) this.zoom(apart(now, other) / Math.max(apart(before, other), 1), other);
    else this.pan([now[0] - before[0], now[1] - before[1]]);
  }

  private release(event: PointerEvent): void {
    if (this.fingers.delete(event.pointerId) && this.travelled < TAP_SLACK)
      this.onTap(this.pixelAt(event));
  }

  private obeyKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.target !== this.frame || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.pan([-KEY_STEP * arrow[0], -KEY_STEP * arrow[1]]);
    else if (["+", "=", "-"].includes(event.key)) this.zoom(event.key === "-" ? 1 / 1.5 : 1.5);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}
