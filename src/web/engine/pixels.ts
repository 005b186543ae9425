/** The browser's codecs stand in for the library's. */
import { Failure, type Size } from "./types";
import type { Report } from "./wasm";

const MOST_PIXELS = 50e6; // as the bridge has it
const LARGEST_FILE = 100e6;
const LARGEST_SHOWN = 4096; // pixels a side, which any phone can draw

/** Upright, and with the file's own values, as the command reads them. */
export async function decode(file: Blob): Promise<ImageBitmap> {
  if (file.size > LARGEST_FILE) throw new Failure("too_large", "it has more than 100 MB");
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Failure("undecodable", "");
  });
  if (bitmap.width * bitmap.height <= MOST_PIXELS) return bitmap;
  bitmap.close();
  throw new Failure("too_large", "it has more than 50 million pixels");
}

function canvasOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Failure("too_large", "this browser cannot hold it");
  return context;
}

export function samplesOf(bitmap: ImageBitmap): Uint8ClampedArray {
  const context = canvasOf(bitmap);
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height).data;
}

export function imageOf(drawn: Size & Report): ImageData {
  return new ImageData(drawn.data, drawn.width, drawn.height);
}

export function encodePng(drawn: Size & Report): Promise<Blob> {
  const context = canvasOf(drawn);
  context.putImageData(imageOf(drawn), 0, 0);
  return context.canvas.convertToBlob();
}

export function forShowing(image: ImageBitmap | ImageData): Promise<ImageBitmap> {
  const scale = Math.min(1, LARGEST_SHOWN / Math.max(image.width, image.height));
  const size = {
    resizeWidth: Math.ceil(image.width * scale),
    resizeHeight: Math.ceil(image.height * scale),
  };
  return createImageBitmap(image, scale < 1 ? { ...size, resizeQuality: "medium" } : {});
}
