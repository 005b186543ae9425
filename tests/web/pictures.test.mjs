// Solve: the files that it is given, and how it draws them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onDesktop, onPhone, prefaceWorkers, stall, withBrowser } from "./browser.mjs";
import { inFolder, reportOf, shell } from "./files.mjs";
import { inspect } from "./inspect.mjs";

withBrowser();
shell(`mazeimg generate m.png m.hex --size 12x9 --seed 4
  mazeimg generate typed.txt --size 7x5 --seed 1 --format blocks
  convert m.png -rotate -90 -quality 95 lying.jpg
  mazeimg generate clear.png --size 12x9 --seed 4 --wall-color white --floor-color none
  mazeimg generate red.png --size 12x9 --seed 4 --wall-color red
  mazeimg generate huge.png --blocks --size 3600 --generator binary-tree
  mazeimg generate long.png --blocks --size 50000x20 --generator sidewinder --seed 1
  mazeimg generate photo.jpg --size 12x9 --seed 4 --fit 5712x4284`);

const M_SIZE = [429, 333];
const M_STEPS = reportOf("solve m.png").steps;
const [WHITE, BLACK, RED] = ["255,255,255", "0,0,0", "255,0,0"];
const read = (name) => readFileSync(inFolder(name));
const showsSteps = (page, steps) => page.locator(`#solve[data-steps="${steps}"]`).waitFor();

/** As on iOS 17, a canvas that is too large gives no context. */
function limitCanvases() {
  for (const { prototype } of [OffscreenCanvas, self.HTMLCanvasElement].filter(Boolean)) {
    const { getContext } = prototype;
    prototype.getContext = function (...values) {
      return this.width * this.height > 4096 * 4096 ? null : getContext.apply(this, values);
    };
  }
}

/** The colours of a row of the screen, from `x` on. */
function rowFrom(visit, [x, y], length) {
  return visit.colorsAt(Array.from({ length }, (_, i) => [x + i, y]));
}

onPhone(
  "a photo that no iPhone's canvas holds is solved and saved",
  "#watch",
  async (visit, page) => {
    await page.evaluate(limitCanvases);
    await prefaceWorkers(page, limitCanvases);
    await visit.use("Solve", "link");
    await visit.choose("Take a photo", "photo.jpg");
    await visit.hear("Solved");
    await visit.download("Download the answer", "ours.jpg");
    assert.equal(shell("identify -ping -format '%m %w %h' ours.jpg"), "JPEG 5712 4284");
  },
);

onPhone("a very long maze has a route that shows, and zooms sharply", "", async (visit, page) => {
  await visit.choose("Choose a picture", "long.png");
  await showsSteps(page, reportOf("solve long.png").steps);
  await visit.settle();
  const middle = (await visit.placer([2, 2]))([1, 1]);
  const across = await visit.colorsAt([-2, -1, 0, 1].map((y) => [middle[0], middle[1] + y]));
  assert.ok(across.includes(RED), String(across));
  for (let i = 0; i < 10; i++) await visit.pointTwice(middle);
  const row = await rowFrom(visit, [20, middle[1] + 3], 320);
  const sharp = row.filter((color) => [WHITE, BLACK, RED].includes(color));
  assert.ok(sharp.length > 0.9 * row.length && row.includes(BLACK) && row.includes(WHITE));
  await inspect(visit, "solve-long");
});

onPhone(
  "white walls on nothing show, and a line among red walls is cased",
  "",
  async (visit, page) => {
    await visit.choose("Choose a picture", "clear.png");
    await visit.hear("Solved");
    const at = await visit.placer(M_SIZE);
    assert.deepEqual(await visit.colorsAt([at([8, 160]), at([22.5, 160])]), [BLACK, WHITE]);
    await inspect(visit, "solve-transparent");
    await visit.choose("Another picture", "red.png");
    await page.getByText("red.png").waitFor();
    await visit.hear("Solved");
    const [, second, third] = reportOf("solve red.png").waypoints;
    const between = [0, 1].map((i) => (second[i] + third[i]) / 2);
    const aside = second[0] === third[0] ? [1, 0] : [0, 1];
    const offsets = Array.from({ length: 21 }, (_, i) => i - 10);
    const across = await visit.colorsAt(
      offsets.map((by) => at(between.map((each, i) => each + by * aside[i]))),
    );
    assert.match(across.join(" "), /\b1?\d?\d,\d+,\d+ .*255,0,0 .*\b1?\d?\d,\d+,\d+/);
  },
);

onDesktop("an answer keeps transparency, and any number of colours", "", async (visit, page) => {
  shell(
    "convert -size 429x333 -seed 1 plasma: +level 85%,100% m.png -compose multiply -composite PNG24:tinted.png",
  );
  for (const name of ["clear.png", "tinted.png"]) {
    await visit.give("drop", read(name), name);
    await page.getByText(name).waitFor();
    await visit.download("Download the answer", "ours.png");
    shell(
      `mazeimg solve ${name} theirs.png; compare -channel RGBA -metric AE ours.png theirs.png null: 2>&1`,
    );
  }
});

onDesktop("a dropped or pasted photo is upright", "#make", async (visit, page) => {
  const jpeg = read("lying.jpg");
  const turned = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  for (const way of ["drop", "paste"]) {
    await visit.give(
      way,
      Buffer.concat([jpeg.subarray(0, 2), turned, jpeg.subarray(2)]),
      `${way}.jpg`,
    );
    await page.getByText(`${way}.jpg`).waitFor();
    await visit.hear("Solved");
    const { width, height } = await visit.sheet.boundingBox();
    assert.ok(Math.abs(width / height - M_SIZE[0] / M_SIZE[1]) < 0.01);
  }
});

onPhone("a file goes where its content says, whatever its name", "", async (visit, page) => {
  const typed = read("typed.txt");
  const inUtf16 = Buffer.from(`\ufeff${String(typed).replaceAll("\n", "\r\n")}`, "utf16le");
  await visit.give("drop", "2024 taxes\nBuy milk\n", "notes.txt");
  await visit.hear("notes.txt is not a picture or a maze");
  assert.ok(await page.locator("#make").isHidden());
  await inspect(visit, "solve-bad-file");
  for (const [way, content, name] of [
    ["drop", inUtf16, "typed.png"],
    ["paste", typed],
  ]) {
    await visit.give(way, content, name);
    await page.getByText(name ?? "Pasted text").waitFor();
    await showsSteps(page, reportOf("solve typed.txt").steps);
  }
  await inspect(visit, "solve-typed");
  await visit.download("Download the answer", "ours.png");
  shell("mazeimg solve typed.txt theirs.png; compare -metric AE ours.png theirs.png null: 2>&1");
  await visit.give("drop", read("m.hex"), "saved.dat");
  await visit.hear(/saved.dat.*takes 37 steps/);
  await visit.give("paste", "12345");
  await visit.hear("Pasted text is not a picture or a maze");
  await visit.give("drop", read("m.png"), "picture.txt");
  await showsSteps(page, M_STEPS);
});

onPhone(
  "a refused file is named, and the picture at work is still solved",
  "",
  async (visit, page) => {
    const name = "<img src=x onerror=alert(1)>.png";
    const release = await stall(page, "solve");
    await visit.choose("Choose a picture", "m.png");
    await visit.hear("Reading the picture");
    await visit.choose("Another picture", {
      name,
      mimeType: "image/png",
      buffer: Buffer.from("no"),
    });
    await visit.hear(`${name} is not a picture`);
    await visit.choose("Another picture", "huge.png");
    await visit.hear("more than 50 million pixels");
    await release();
    await showsSteps(page, M_STEPS);
  },
);

onPhone("long work is cancelled, or replaced by newer", "", async (visit, page) => {
  let release = await stall(page, "solve");
  await visit.choose("Choose a picture", "red.png");
  await page.getByRole("progressbar").waitFor();
  await inspect(visit, "solve-busy");
  await visit.use("Cancel");
  await release();
  await visit.use("squares");
  await visit.hear("Solved");
  release = await stall(page, "solve");
  await visit.choose("Another picture", "typed.txt");
  await visit.hear("Reading the picture");
  await visit.choose("Another picture", "m.png");
  await page.getByText("m.png", { exact: true }).waitFor();
  await release();
  await showsSteps(page, M_STEPS);
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
});
