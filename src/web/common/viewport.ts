/** A view's picture in its frame, zoomed and panned by wheel, drag, pinch, double tap and keys. */
import type { Point, Size } from "../engine/types";
import { ARROWS, onClick, part } from "./dom";
import { GestureReader, placeIn, type Gestures, type Stroke } from "./gestures";

const KEY_STEP = 60; // screen pixels
const ZOOM_STEP = 1.5;
const DOUBLE_TAP_ZOOM = 2.5;

/** What a view makes of the gestures that are its own. Places are in the picture's pixels. */
export interface Handlers {
  tap: Gestures["tap"];
  /** A drag that gets no stroke pans. */
  drag: (from: Point, press: PointerEvent) => Stroke | undefined;
  /** Called before a frame of the screen in which the picture has moved, or was redrawn. */
  paint?: (pen: CanvasRenderingContext2D) => void;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Viewport {
  scale = 1;
  size: Size = { width: 1, height: 1 };
  readonly frame: HTMLElement;
  readonly sheet: HTMLElement;
  private offset: Point = [0, 0];
  private isFitted = true;
  private paintRequest = 0;

  /** The margin round the picture, and the closest zoom, are in screen pixels. */
  constructor(
    view: string,
    private readonly handlers: Handlers,
    private readonly margin = 8,
    private readonly closest = 16,
  ) {
    this.frame = part(`${view}-frame`);
    this.sheet = part(`${view}-sheet`);
    new GestureReader(this.frame, {
      tap: (at, press) => handlers.tap(this.toPicture(at), press),
      doubleTap: (at) =>
        this.scale < 0.99 * this.largestScale() ? this.zoom(DOUBLE_TAP_ZOOM, at) : this.fit(),
      drag: (from, press) => this.drag(from, press),
      pinch: (factor, about, shift) => {
        this.zoom(factor, about);
        this.pan(shift);
      },
    });
    this.frame.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    onClick(`${view}-zoom-in`, () => this.zoom(ZOOM_STEP));
    onClick(`${view}-zoom-out`, () => this.zoom(1 / ZOOM_STEP));
    onClick(`${view}-fit`, () => this.fit());
    new ResizeObserver(() => {
      if (this.frame.clientWidth) this.zoom(this.isFitted ? 0 : 1);
    }).observe(this.frame);
  }

  show({ width, height }: Size): void {
    this.size = { width, height };
    this.fit();
  }

  fit(): void {
    this.zoom(0);
  }

  zoom(
    factor: number,
    about: Point = [this.frame.clientWidth / 2, this.frame.clientHeight / 2],
  ): void {
    const scale = clamp(this.scale * factor, this.fittingScale(), this.largestScale());
    const ratio = scale / this.scale;
    this.scale = scale;
    this.isFitted = scale === this.fittingScale();
    this.pan([
      (about[0] - this.offset[0]) * (1 - ratio),
      (about[1] - this.offset[1]) * (1 - ratio),
    ]);
  }

  /** Pans as little as keeps a place away from the frame's edges. */
  reveal([x, y]: Point): void {
    const shift = (at: number, length: number): number => clamp(at, length / 4, 0.75 * length) - at;
    this.pan([
      shift(this.offset[0] + x * this.scale, this.frame.clientWidth),
      shift(this.offset[1] + y * this.scale, this.frame.clientHeight),
    ]);
  }

  /** Returns whether the key is one that zooms or pans. */
  obeyKey(key: string): boolean {
    const arrow = ARROWS[key];
    if (arrow) this.pan([-KEY_STEP * arrow[0], -KEY_STEP * arrow[1]]);
    else if (["+", "=", "]"].includes(key)) this.zoom(ZOOM_STEP);
    else if (["-", "["].includes(key)) this.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  placeOf(event: MouseEvent): Point {
    return this.toPicture(placeIn(this.frame, event));
  }

  /** The pixel at a place, or the nearest. */
  pixelAt([x, y]: Point): Point {
    return [
      clamp(Math.floor(x), 0, this.size.width - 1),
      clamp(Math.floor(y), 0, this.size.height - 1),
    ];
  }

  /** The corners of what the frame shows, in the picture's pixels. */
  corners(): [Point, Point] {
    const { clientWidth, clientHeight } = this.frame;
    return [this.toPicture([0, 0]), this.toPicture([clientWidth, clientHeight])];
  }

  /** Puts a child of the sheet on the middle of a pixel, at any zoom. */
  pin(child: HTMLElement, [x, y]: Point): void {
    child.style.left = `${(100 * (x + 0.5)) / this.size.width}%`;
    child.style.top = `${(100 * (y + 0.5)) / this.size.height}%`;
  }

  redraw(): void {
    this.paintRequest ||= requestAnimationFrame(() => {
      this.paintRequest = 0;
      this.paint();
    });
  }

  /** The canvas is only as large as the frame, so that a picture of any size is sharp in it. */
  private paint(): void {
    const pen = this.frame.querySelector("canvas")?.getContext("2d");
    if (!pen || !this.frame.clientWidth) return;
    pen.canvas.width = Math.round(this.frame.clientWidth * devicePixelRatio);
    pen.canvas.height = Math.round(this.frame.clientHeight * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(this.scale, 0, 0, this.scale, ...this.offset);
    this.handlers.paint?.(pen);
  }

  private toPicture([x, y]: Point): Point {
    return [(x - this.offset[0]) / this.scale, (y - this.offset[1]) / this.scale];
  }

  private fittingScale(): number {
    const room = (length: number): number => Math.max(length - 2 * this.margin, 1);
    return Math.min(
      room(this.frame.clientWidth) / this.size.width,
      room(this.frame.clientHeight) / this.size.height,
    );
  }

  private largestScale(): number {
    return Math.max(this.closest, 4 * this.fittingScale());
  }

  private pan([x, y]: Point): void {
    const kept = (wanted: number, spare: number): number =>
      spare >= 2 * this.margin - 1 ? spare / 2 : clamp(wanted, spare - this.margin, this.margin);
    const [width, height] = [this.size.width * this.scale, this.size.height * this.scale];
    this.offset = [
      kept(this.offset[0] + x, this.frame.clientWidth - width),
      kept(this.offset[1] + y, this.frame.clientHeight - height),
    ];
    const [left, top] = this.offset.map((each) => `${each}px`);
    Object.assign(this.sheet.style, { left, top, width: `${width}px`, height: `${height}px` });
    this.sheet.classList.toggle("magnified", this.scale > 1);
    this.redraw();
  }

  private roll(event: WheelEvent): void {
    event.preventDefault();
    this.zoom(2 ** (-event.deltaY / (event.deltaMode ? 10 : 300)), placeIn(this.frame, event));
  }

  private drag(from: Point, press: PointerEvent): Stroke {
    const isMiddleButton = press.button === 1;
    const own = isMiddleButton ? undefined : this.handlers.drag(this.toPicture(from), press);
    if (own) return { ...own, to: (at) => own.to(this.toPicture(at)) };
    return {
      to: (at) => {
        this.pan([at[0] - from[0], at[1] - from[1]]);
        from = at;
      },
    };
  }
}
