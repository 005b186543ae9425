/** Draws a frame of the viewer's board. */
import type { BoardFrame } from "../engine/types";

const PIXELS_A_DOT = 10;

export function paintBoard(canvas: HTMLCanvasElement, frame: BoardFrame): void {
  const dots = new OffscreenCanvas(frame.width, frame.height);
  dots.getContext("2d")?.putImageData(new ImageData(frame.pixels, frame.width), 0, 0);
  Object.assign(canvas, { width: frame.width * PIXELS_A_DOT, height: frame.height * PIXELS_A_DOT });
  const context = canvas.getContext("2d");
  if (!context) return;
  const side = frame.square;
  context.scale(PIXELS_A_DOT, PIXELS_A_DOT);
  context.imageSmoothingEnabled = false;
  context.drawImage(dots, 0, 0);
  Object.assign(context, {
    font: `bold ${0.8 * side}px sans-serif`,
    textAlign: "center",
    fillStyle: "white",
  });
  for (const { label, at } of frame.stops)
    context.fillText(label, at[0] + side / 2, at[1] + 0.8 * side);
  if (!frame.cursor) return;
  Object.assign(context, { strokeStyle: "#f0409a", lineWidth: side / 7 });
  context.strokeRect(...frame.cursor, side, side);
}
