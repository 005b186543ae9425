/** Draws a frame of the viewer's board. */
import type { BoardFrame } from "../engine/types";

const SAVED_SQUARE = 20; // pixels
const TYPE_SIZE = 20; // browsers round small type, so labels are drawn large and scaled down

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The pen's unit is a square. */
export function paintBoard(pen: Pen, frame: BoardFrame): void {
  const squares = new OffscreenCanvas(frame.width, frame.height);
  squares.getContext("2d")?.putImageData(new ImageData(frame.data, frame.width), 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(squares, 0, 0);
  Object.assign(pen, { strokeStyle: "#f0409a", lineWidth: 1 / 7 });
  if (frame.cursor) pen.strokeRect(...frame.cursor, 1, 1);
  pen.scale(1 / TYPE_SIZE, 1 / TYPE_SIZE);
  Object.assign(pen, {
    font: `bold ${0.8 * TYPE_SIZE}px sans-serif`,
    textAlign: "center",
    fillStyle: "white",
  });
  for (const { label, at } of frame.stops)
    pen.fillText(label, (at[0] + 0.5) * TYPE_SIZE, (at[1] + 0.8) * TYPE_SIZE);
}

/** All of it, whatever is in view. */
export function pictureOfBoard(frame: BoardFrame): Promise<Blob> {
  const canvas = new OffscreenCanvas(frame.width * SAVED_SQUARE, frame.height * SAVED_SQUARE);
  const pen = canvas.getContext("2d");
  pen?.scale(SAVED_SQUARE, SAVED_SQUARE);
  if (pen) paintBoard(pen, { ...frame, cursor: undefined });
  return canvas.convertToBlob();
}
