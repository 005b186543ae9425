// Solve: routes, ends and gestures.
import assert from "node:assert/strict";
import { onEachDevice, onPhone, withBrowser } from "./browser.mjs";
import { reportOf, shell } from "./files.mjs";
import { inspect } from "./inspect.mjs";

withBrowser();
shell(`mazeimg generate m.png --size 12x9 --seed 4
  mazeimg generate other.png --size 9x9 --seed 5
  montage m.png other.png -geometry +40+40 two.png
  mazeimg generate small.png --size 5x4 --seed 2
  convert small.png -fill black -draw 'rectangle 21,21 182,23 rectangle 21,149 182,151' shut.png
  convert m.png shut.png -background white +append missed.png
  mazeimg generate big.png --size 20x15 --seed 2 && convert big.png -crop 600x450+0+0 +repage cut.png
  printf '#.###\\n#...#\\n#####\\n' > one-end.txt
  convert m.png -fill black -draw 'rectangle 20,180 410,184' blocked.png
  convert -size 400x300 -seed 1 plasma: -blur 0x9 cloud.jpg`);

const M_STEPS = reportOf("solve m.png").steps;
const stepsOf = (page) => page.locator("#solve").getAttribute("data-steps");
const showsSteps = (page, steps) => page.locator(`#solve[data-steps="${steps}"]`).waitFor();
const widthOf = async (visit) => (await visit.sheet.boundingBox()).width;

/** Returns a way to find its pixels on the screen. */
async function open(visit, name, words = "Solved") {
  await visit.choose(/^(Choose a|Another) picture$/, name);
  await visit.page.locator("#solve-name", { hasText: name }).waitFor();
  await visit.hear(words);
  await visit.settle();
  return visit.placer(shell(`identify -format '%w %h' ${name}`).split(" "));
}

/** The last route does. A pointer is not exact to a pixel of the picture. */
function takesAbout(page, name, start, end) {
  return page.waitForFunction(
    (wanted) =>
      Math.abs(document.querySelector("#solve").dataset.steps.split(" ").pop() - wanted) < 16,
    reportOf(`solve ${name} --start ${start} --end ${end}`).steps,
  );
}

onEachDevice("the samples take the command's steps", "", async (visit, page) => {
  await inspect(visit, "solve-empty");
  const samples = [
    ["squares", "--size 20x15 --seed 1"],
    ["a heart", "--grid hexagon --shape heart --size 22x22 --seed 2"],
    ["rings", "--grid circle --size 9 --seed 3 --theme blueprint"],
  ];
  for (const [name, recipe] of visit.isPhone ? samples.slice(0, 2) : samples.slice(2)) {
    shell(`mazeimg generate sample.png --marks arrows ${recipe}`);
    await page.reload();
    await visit.use(name);
    await showsSteps(page, reportOf("solve sample.png").steps);
    await visit.hear("Solved: we are");
  }
  await inspect(visit, "solve-sample");
});

onPhone("the answer and the hint are the command's, for every maze", "", async (visit, page) => {
  const same = "compare -metric AE ours.png theirs.png null: 2>&1";
  await visit.use("Hint: only the start", "switch");
  await visit.choose("Take a photo", "two.png");
  await visit.hear("first 25% of the way");
  const at = await visit.placer([922, 413]);
  const route = reportOf("solve two.png --maze 1").waypoints.slice(1, -1);
  const redShare = async () =>
    (await visit.colorsAt(route.map(at))).filter((color) => /^2\d\d,\d\d?,/.test(color)).length /
    route.length;
  const hinted = await redShare();
  assert.ok(hinted > 0 && hinted < 0.4, `${hinted}`);
  await inspect(visit, "solve-hint");
  await visit.use("Show more");
  await visit.hear("first 50% of the way");
  assert.equal((await visit.download("Download the answer", "ours.png")).given, "two-hint.png");
  shell(`mazeimg solve two.png theirs.png --hint 50%; ${same}`);
  await visit.use("Hint: only the start", "switch");
  await visit.hear("Solved 2 mazesTo change");
  assert.ok((await redShare()) > 0.8);
  assert.equal((await visit.download("Download the answer", "ours.png")).given, "two-solved.png");
  shell(`mazeimg solve two.png theirs.png; ${same}`);
  assert.equal((await stepsOf(page)).split(" ").length, 2);
});

onEachDevice("ends are tapped, dragged, moved by keys and forgotten", "", async (visit, page) => {
  const at = await open(visit, "m.png");
  await visit.point(at([134, 134]));
  await visit.hear("Now tap the end");
  await inspect(visit, "solve-tapping");
  await visit.point(at([390, 38]));
  await takesAbout(page, "m.png", [134, 134], [390, 38]);
  await visit.drag(at([390, 38]), at([300, 200]), at([38, 294]));
  await takesAbout(page, "m.png", [134, 134], [38, 294]);
  const before = await stepsOf(page);
  await page.getByRole("button", { name: /^Start/ }).press("Shift+ArrowRight");
  await page.locator(`#solve:not([data-steps="${before}"])`).waitFor();
  await visit.use("Forget my ends");
  await showsSteps(page, M_STEPS);
});

onEachDevice("a double tap zooms, and a stray tap is cancelled", "", async (visit, page) => {
  const at = await open(visit, "m.png");
  const fitted = await widthOf(visit);
  const cancels = [
    () => visit.point(at([137, 134])),
    () => visit.use("Cancel the tap"),
    () => page.locator("#solve-frame").press("Escape"),
  ];
  for (const cancel of cancels) {
    await visit.point(at([134, 134]));
    await visit.hear("Now tap the end");
    await cancel();
    await visit.hear("Solved");
  }
  await visit.pointTwice(at([200, 200]));
  assert.ok((await widthOf(visit)) > 2 * fitted);
  await visit.hear("Solved");
  await visit.use("Fit");
  await visit.point(at([134, 134]));
  await visit.pointTwice(at([390, 38]));
  await visit.hear("Now tap the end");
  assert.ok((await widthOf(visit)) > 2 * fitted);
  await visit.use("Cancel the tap");
  await showsSteps(page, M_STEPS);
  assert.ok(await page.locator("#solve-reset").isHidden());
});

onEachDevice("the picture zooms and pans, also from a pin", "", async (visit, page) => {
  const at = await open(visit, "m.png");
  const fitted = await widthOf(visit);
  const [x, y] = at([390, 311]);
  if (visit.isPhone) await visit.pinch([x + 20, y + 30]);
  else for (const key of "+++") await page.keyboard.press(key);
  const zoomed = await visit.sheet.boundingBox();
  assert.ok(zoomed.width > 2 * fitted);
  await visit.drag([140, 150], [160, 150], [200, 150]);
  assert.ok(Math.abs((await visit.sheet.boundingBox()).x - (zoomed.x + 60)) < 2);
  await showsSteps(page, M_STEPS);
  await page.locator("#solve-reset").waitFor({ state: "hidden" });
  await inspect(visit, "solve-zoomed");
  await visit.use("Fit");
  assert.equal(await widthOf(visit), fitted);
});

onPhone(
  "ends in two mazes give no route, whether or not both were found",
  "",
  async (visit, page) => {
    for (const [name, start, end] of [
      ["two.png", [400, 200], [560, 200]],
      ["missed.png", [358, 102], [500, 70]],
    ]) {
      const at = await open(visit, name);
      const others = (await stepsOf(page)).split(" ").slice(1).join(" ");
      await visit.point(at(start));
      await visit.point(at(end));
      await visit.hear("The ends are not in one mazeMove an end");
      assert.equal(await stepsOf(page), others);
    }
    await inspect(visit, "solve-apart");
  },
);

onPhone("a maze that was missed is solved beside the first", "", async (visit, page) => {
  const at = await open(visit, "missed.png");
  const first = await stepsOf(page);
  assert.match(first, /^\d+$/);
  await visit.point(at([467, 38]));
  await visit.point(at([595, 134]));
  await visit.hear("Solved 2 mazes");
  await takesAbout(page, "missed.png", [467, 38], [595, 134]);
  await visit.drag(at([595, 134]), at([595, 70]), at([595, 38]));
  await takesAbout(page, "missed.png", [467, 38], [595, 38]);
  assert.match(await stepsOf(page), new RegExp(`^${first} \\d+$`));
  await inspect(visit, "solve-two");
  await visit.download("Download the answer", "ours.png");
  const colors = shell(
    "convert ours.png -alpha off -depth 8 -format '%[hex:p{38,38}] %[hex:p{595,39}]' info:",
  );
  assert.equal(colors, "FF0000 FF0000");
});

onPhone("what was seen follows the chosen ends", "", async (visit) => {
  const at = await open(visit, "blocked.png", /tap the start and then the end/i);
  const awaitColor = async (place, color) => {
    for (let frames = 0; (await visit.colorsAt([at(place)]))[0] !== color; frames++)
      assert.ok(frames < 300, `${place} is not ${color}`);
  };
  await visit.use("Show what was seen", "switch");
  for (const [start, end] of [
    [
      [230, 262],
      [70, 102],
    ],
    [
      [230, 102],
      [70, 262],
    ],
  ]) {
    await visit.point(at(start));
    await visit.point(at(end));
    await visit.hear("Walls block every wayMove an end");
    await awaitColor([start[0] - 10, start[1] - 10], "191,224,255");
  }
  await inspect(visit, "solve-seen");
  await visit.use("Show what was seen", "switch");
  assert.deepEqual(await visit.colorsAt([at([220, 92])]), ["255,255,255"]);
});

onPhone("a refusal asks only for what is shown", "", async (visit, page) => {
  for (const name of ["one-end.txt", "blocked.png", "cut.png"]) {
    await visit.choose(/^(Choose a|Another) picture$/, name);
    await page.getByText(name).waitFor();
    await visit.hear(/tap the start and then the end/i);
    const [words, numbers] = [await visit.status(), await page.locator(".candidate").count()];
    assert.equal(numbers === 1, name === "one-end.txt");
    assert.equal(/two of the numbered/.test(words), numbers > 1, words);
    assert.equal(/The numbered place/.test(words), numbers === 1, words);
    assert.doesNotMatch(words, /move an end/i);
  }
  await inspect(visit, "solve-candidates");
  await visit.use("Possible end 1");
  await page.getByRole("button", { name: "Possible end 2" }).press("Enter");
  await visit.hear(/Solved|Walls block every wayMove an end/);
  await open(visit, "cloud.jpg", "No maze was found");
  await inspect(visit, "solve-no-maze");
  await visit.use("Give me two ends to move");
  await visit.hear("Move an end");
  await visit.use("Forget my ends");
  await visit.hear("If there is one");
});
