/** What a file is, by its content, and files for the user to keep. */
import { Engine } from "../engine/engine";
import { Failure, type Bytes, type Source } from "../engine/types";
import { element } from "./dom";

const MOST_PIXELS = 50e6; // as the bridge has it
const LARGEST_FILE = 100e6;
const LARGEST_TEXT = 4e6;

const FILE_TYPES: Record<string, string | undefined> = {
  png: "image/png",
  jpg: "image/jpeg",
  svg: "image/svg+xml",
  pdf: "application/pdf",
};

/** By their byte order marks. */
const WIDE_ENCODINGS: Record<string, string | undefined> = {
  "255,254": "utf-16le",
  "254,255": "utf-16be",
};

/** A picture or a typed maze. */
export interface Puzzle {
  name: string;
  bitmap: ImageBitmap;
  text?: Bytes;
  isJpeg?: boolean;
}

const reader = new Engine(); // of its own, so that it waits for no other work
let sourceCount = 0;

export function sourceOf<Content>(name: string, content: Content): Source<Content> {
  return { id: ++sourceCount, name, content };
}

export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

async function bytesOf(file: Blob): Promise<Bytes> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Failure("unknown_file", ""); // such as a folder
  });
  return new Uint8Array(buffer);
}

/** The library would convert UTF-16 itself, but WASI's iconv traps. */
function inUtf8(text: Bytes): Bytes {
  const encoding = WIDE_ENCODINGS[String(text.subarray(0, 2))];
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(text)) : text;
}

/** Upright, and with the file's own values, as the command reads them. Nothing if it is no picture
 * to this browser. */
export async function decode(file: Blob): Promise<ImageBitmap | undefined> {
  if (file.size > LARGEST_FILE) throw new Failure("too_large", "it has more than 100 MB");
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {});
  if (!bitmap) return undefined;
  if (bitmap.width * bitmap.height <= MOST_PIXELS) return bitmap;
  bitmap.close();
  throw new Failure("too_large", "it has more than 50 million pixels");
}

/** Gives a maze file as a source, and fails for what is none of the three. Any line of digits reads
 * as a maze file, so one with faults or no ends counts as such only where one was asked for. */
export async function identify(
  file: File,
  wantsMazeFile: boolean,
): Promise<Puzzle | Source<Bytes>> {
  const { name } = file;
  const bitmap = await decode(file);
  if (bitmap) return { name, bitmap, isJpeg: (await bytesOf(file.slice(0, 1)))[0] === 0xff };
  if (file.size > LARGEST_TEXT) throw new Failure("unknown_file", "");
  const text = inUtf8(await bytesOf(file));
  const { data, width, hasEnds } = await reader.run("identify", text).catch((error: Failure) => {
    throw wantsMazeFile || error.code === "too_large" ? error : new Failure("unknown_file", "");
  });
  if (width) return { name, text, bitmap: await createImageBitmap(new ImageData(data, width)) };
  if (hasEnds || wantsMazeFile) return sourceOf(name, text);
  throw new Failure("unknown_file", "");
}

/** The headline and the detail for a file that is not taken. */
export function describeRefusal(error: unknown, name: string): [string, string] {
  const { code, message } = error instanceof Failure ? error : new Failure("crashed", "");
  const [, line, fault] = /^the file:(\d+): (.*)/s.exec(message) ?? [];
  if (code === "too_large")
    return [
      `${name} is too large`,
      `This page cannot take it, as ${message.replace(/^the file\S* /, "")}. Try a smaller copy or a screenshot.`,
    ];
  if (line) return [`${name} cannot be read as a maze file`, `On line ${line}, ${fault}.`];
  return [
    `${name} is not a picture or a maze`,
    "Choose a PNG, JPEG, GIF, WebP or BMP, or a maze as text of up to 4 MB. Of a PDF, SVG or HEIC, take a screenshot.",
  ];
}

export function blobOf(data: BlobPart, format: string): Blob {
  return new Blob([data], { type: FILE_TYPES[format] ?? "application/octet-stream" });
}

export function download(data: BlobPart, stem: string, format: string): void {
  const href = URL.createObjectURL(blobOf(data, format));
  Object.assign(element("a", ""), { href, download: `${stem}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
