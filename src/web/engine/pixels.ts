/** A decoded picture's pixels, for the library. */
import { Failure } from "./types";
import type { Filler } from "./wasm";

// A whole photo is more than iOS lets a canvas hold, and a long maze more than any browser does.
// A small tile also stays in the processor's cache.
const TILE = { width: 4096, height: 32 };

export function samplesOf(bitmap: ImageBitmap): Filler {
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(Math.min(width, TILE.width), Math.min(height, TILE.height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Failure("no_memory", "out of memory");
  context.globalCompositeOperation = "copy";
  const copyTile = (room: Uint8Array, left: number, top: number): void => {
    const [across, down] = [
      Math.min(TILE.width, width - left),
      Math.min(TILE.height, height - top),
    ];
    context.drawImage(bitmap, left, top, across, down, 0, 0, across, down);
    const { data } = context.getImageData(0, 0, across, down);
    for (let y = 0; y < down; y++)
      room.set(data.subarray(4 * across * y, 4 * across * (y + 1)), 4 * ((top + y) * width + left));
  };
  return {
    size: 4 * width * height,
    fill(room) {
      for (let top = 0; top < height; top += TILE.height)
        for (let left = 0; left < width; left += TILE.width) copyTile(room, left, top);
    },
  };
}
