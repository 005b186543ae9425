import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inFolder, onEachDevice, shell, withBrowser } from "./browser.mjs";

withBrowser();
shell(`mazeimg generate m.png --size 12x9 --seed 4
  mazeimg generate other.png --size 9x9 --seed 5
  montage m.png other.png -geometry +40+40 two.png
  mazeimg generate big.png --size 20x15 --seed 2 && convert big.png -crop 600x450+0+0 +repage cut.png
  convert -size 400x300 -seed 1 plasma: -blur 0x9 cloud.jpg
  convert m.png -rotate -90 -quality 95 lying.jpg
  mazeimg generate huge.png --blocks --size 3600 --generator binary-tree
  mazeimg generate slow.png --size 450 --cell 12 --seed 1`);

const solvedByCommand = (line) => JSON.parse(shell(`mazeimg solve ${line} --json`));
const showsSteps = (page, steps) => page.locator(`#solve[data-steps="${steps}"]`).waitFor();
const M_SIZE = [429, 333];

onEachDevice("the samples take the command's steps", "", async (visit, page) => {
  await visit.inspect("solve-empty");
  for (const [name, recipe] of [
    ["squares", "--size 20x15 --seed 1"],
    ["a heart", "--grid hexagon --shape heart --size 22x22 --seed 2"],
    ["rings", "--grid circle --size 9 --seed 3 --theme blueprint"],
  ]) {
    shell(`mazeimg generate sample.png --marks arrows ${recipe}`);
    await page.reload();
    await visit.use(name);
    await showsSteps(page, solvedByCommand("sample.png").steps);
    await visit.hear("Solved: we are");
  }
  await visit.inspect("solve-sample");
});

onEachDevice("the answer is the command's, for every maze", "", async (visit, page) => {
  await visit.choose(visit.isPhone ? "Take a photo" : "Choose a picture", "two.png");
  await visit.hear("Solved 2 mazes");
  await visit.download("Download the answer", "ours.png");
  shell("mazeimg solve two.png theirs.png && compare -metric AE ours.png theirs.png null: 2>&1");
  await visit.inspect("solve-two");
  const pixels = () => page.locator("#solve-picture").evaluate((canvas) => canvas.toDataURL());
  const plain = await pixels();
  await visit.use("Show what was seen", "switch");
  await page.waitForFunction(
    (was) => document.querySelector("#solve-picture").toDataURL() !== was,
    plain,
  );
  await visit.inspect("solve-seen");
  await visit.use("Show what was seen", "switch");
  assert.equal(await pixels(), plain);
});

onEachDevice("ends are tapped, dragged, moved by keys and forgotten", "", async (visit, page) => {
  const at = (point) => visit.placeOn("#solve-sheet", point, M_SIZE);
  // A pointer is not exact to a pixel of the picture.
  const takesAbout = (start, end) => {
    const { steps } = solvedByCommand(`m.png --start ${start} --end ${end}`);
    return page.waitForFunction(
      (wanted) => Math.abs(document.querySelector("#solve").dataset.steps - wanted) < 12,
      steps,
    );
  };
  await visit.choose("Choose a picture", "m.png");
  await visit.hear("Solved");
  await visit.point(await at([134, 134]));
  await visit.hear("Now tap the end");
  await visit.inspect("solve-tapping");
  await visit.point(await at([390, 38]));
  await takesAbout([134, 134], [390, 38]);
  await visit.drag([await at([390, 38])], [await at([300, 200])], [await at([38, 294])]);
  await takesAbout([134, 134], [38, 294]);
  const before = await page.locator("#solve").getAttribute("data-steps");
  await page.getByRole("button", { name: /^Start/ }).press("Shift+ArrowRight");
  await page.locator(`#solve:not([data-steps="${before}"])`).waitFor();
  await visit.use("Forget my ends");
  await showsSteps(page, solvedByCommand("m.png").steps);
});

onEachDevice("the picture zooms and pans", "", async (visit, page) => {
  const box = () => page.locator("#solve-sheet").boundingBox();
  await visit.choose("Choose a picture", "m.png");
  await visit.hear("Solved");
  const fitted = await box();
  if (visit.isPhone)
    await visit.drag(
      [
        [150, 250],
        [200, 250],
      ],
      [
        [150, 250],
        [250, 250],
      ],
      [
        [150, 250],
        [300, 250],
      ],
    );
  else for (const key of "+++") await page.keyboard.press(key);
  const zoomed = await box();
  assert.ok(zoomed.width > 2 * fitted.width);
  await visit.drag([[200, 300]], [[180, 300]], [[140, 300]]);
  assert.ok(Math.abs((await box()).x - (zoomed.x - 60)) < 2);
  await visit.inspect("solve-zoomed");
  await visit.use("Fit");
  assert.equal((await box()).width, fitted.width);
});

onEachDevice("a refusal says why and offers ends", "", async (visit) => {
  await visit.choose("Choose a picture", "cut.png");
  await visit.hear("Where does it start and end?");
  await visit.inspect("solve-candidates");
  await visit.use("Possible end 1");
  await visit.use("Possible end 2");
  await visit.hear(/Solved|Walls block/);
  await visit.choose("Another picture", "cloud.jpg");
  await visit.hear("No maze was found");
  await visit.inspect("solve-no-maze");
  await visit.use("Give me two ends to move");
  await visit.use("Forget my ends");
  await visit.hear("No maze was found");
});

onEachDevice("a dropped or pasted photo is upright", "#make", async (visit, page) => {
  const jpeg = readFileSync(inFolder("lying.jpg"));
  const turned = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  const bytes = [...jpeg.subarray(0, 2), ...turned, ...jpeg.subarray(2)];
  for (const kind of ["drop", "paste"]) {
    await page.evaluate(
      ([kind, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], `${kind}.jpg`));
        dispatchEvent(
          kind === "drop"
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [kind, bytes],
    );
    await page.getByText(`${kind}.jpg`).waitFor();
    await visit.hear("Solved");
    assert.deepEqual(
      await page.locator("#solve-picture").evaluate(({ width, height }) => [width, height]),
      M_SIZE,
    );
  }
});

onEachDevice("a bad file is named, as text, and the page goes on", "", async (visit) => {
  const name = "<img src=x onerror=alert(1)>.png";
  await visit.choose("Choose a picture", {
    name,
    mimeType: "image/png",
    buffer: Buffer.from("no picture"),
  });
  await visit.hear(`${name} is not a picture`);
  await visit.inspect("solve-bad-file");
  await visit.choose("Choose a picture", "huge.png");
  await visit.hear("more than 50 million pixels");
  await visit.choose("Choose a picture", "m.png");
  await visit.hear("Solved");
});

onEachDevice("long work is cancelled, or replaced by newer", "", async (visit, page) => {
  await visit.choose("Choose a picture", "slow.png");
  await visit.hear("Reading the picture");
  await visit.use("Cancel");
  await visit.choose("Choose a picture", "slow.png");
  await visit.hear("Reading the picture");
  await visit.choose("Another picture", "m.png");
  await showsSteps(page, solvedByCommand("m.png").steps);
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  assert.equal(await page.locator("#solve-name").innerText(), "m.png");
});
