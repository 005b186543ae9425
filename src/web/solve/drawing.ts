/** Draws the part of a picture that is in view, and the routes on it. */
import type { Viewport } from "../common/viewport";
import type { Line, Point } from "../engine/types";

// In screen pixels, however far the picture is reduced.
const THINNEST_LINE = 2.5;
const THINNEST_CASING = 1;

type Pen = CanvasRenderingContext2D;

/** The bitmap may be an enlarged drawing of the picture. */
export function drawPicture(
  pen: Pen,
  view: Viewport,
  bitmap: ImageBitmap,
  background: string,
): void {
  const [first, last] = view.corners();
  const [[left, top], [right, bottom]] = [view.pixelAt(first), view.pixelAt(last)];
  const [width, height] = [right + 1 - left, bottom + 1 - top];
  const zoom = bitmap.width / view.size.width;
  const inset = Math.min(1 / view.scale, 0.5); // or the background would show as a rim
  pen.fillStyle = background;
  pen.fillRect(inset, inset, view.size.width - 2 * inset, view.size.height - 2 * inset);
  pen.imageSmoothingEnabled = view.scale * devicePixelRatio < 2 * zoom;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(
    bitmap,
    left * zoom,
    top * zoom,
    width * zoom,
    height * zoom,
    left,
    top,
    width,
    height,
  );
}

/** A route may have a million points, so those that would not show are left out. */
function pathInView(view: Viewport, points: Point[], reach: number): Path2D {
  const [[left, top], [right, bottom]] = view.corners();
  const sidesOf = ([x, y]: Point): number =>
    +(x < left - reach) |
    (+(x > right + reach) << 1) |
    (+(y < top - reach) << 2) |
    (+(y > bottom + reach) << 3);
  const path = new Path2D();
  let [from = [0, 0] as Point] = points;
  let isDrawing = false;
  points.forEach((to, i) => {
    const isTiny = (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1])) * view.scale < 1;
    if (isTiny && i + 1 < points.length) return;
    const isOutside = (sidesOf(from) & sidesOf(to)) !== 0;
    if (!isOutside && !isDrawing) path.moveTo(from[0] + 0.5, from[1] + 0.5);
    if (!isOutside) path.lineTo(to[0] + 0.5, to[1] + 0.5);
    [from, isDrawing] = [to, !isOutside];
  });
  return path;
}

export function drawLine(pen: Pen, view: Viewport, line: Line): void {
  const width = Math.max(line.width, THINNEST_LINE / view.scale);
  const casing = line.casing && Math.max(line.casing, THINNEST_CASING / view.scale);
  const path = pathInView(view, line.points, width + casing + 1);
  const stroke = (strokeStyle: string, lineWidth: number): void =>
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" }).stroke(
      path,
    );
  if (casing) stroke("black", width + 2 * casing);
  stroke("red", width);
}
