import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { inFolder, onEachDevice, shell, withBrowser } from "./browser.mjs";

withBrowser();

test("the page is under 1.5 MB", () => assert.ok(statSync(process.env.PAGE).size < 1.5e6));

onEachDevice("an address gives the command's maze", "#make", async (visit, page) => {
  for (const [query, recipe] of [
    ["seed=7", "--seed 7"],
    ["seed=4&ends=farthest&pattern=42&heat=1", "--seed 4 --ends farthest --pattern 42"],
    [
      "grid=circle&width=8&loops=0.3&seed=monday",
      "--grid circle --size 8 --braid 0.3 --seed monday",
    ],
    [
      "grid=triangle&shape=star&generator=wilson&seed=2",
      "--grid triangle --shape star --generator wilson --seed 2",
    ],
    [
      "width=9&height=14&loops=pacman&generator=eller&seed=-1",
      "--size 9x14 --pacman --generator eller --seed=-1",
    ],
    ["grid=hexagon&text=%D0%96%3Ca%27&seed=3", `--grid hexagon --text "Ж<a'" --seed 3`],
  ]) {
    const { steps } = JSON.parse(shell(`mazeimg generate theirs.hex ${recipe} --json`));
    await page.evaluate((query) => (location.hash = `make?${query}`), query);
    await visit.hear(`takes ${steps} steps`);
    assert.deepEqual(
      await visit.download("Maze file", "ours.hex"),
      readFileSync(inFolder("theirs.hex")),
    );
    shell(
      `${await page.locator("#make-command").textContent()} shown.hex && cmp shown.hex theirs.hex`,
    );
  }
  await visit.inspect("make-name");
});

onEachDevice("the form is kept in the address, and gives every file", "", async (visit, page) => {
  await visit.use("Make", "link");
  await visit.hear("Squares, 20 × 15");
  await visit.inspect("make-first");
  await page.getByLabel("Grid").selectOption("hexagon");
  await page.getByLabel("Theme").selectOption("blueprint");
  await page.getByLabel("Width").fill("11");
  await page.getByLabel("Height").fill("8");
  await visit.use("New maze");
  await visit.use("Show the answer", "switch");
  const recipe = `--grid hexagon --size 11x8 --theme blueprint --marks arrows --seed ${await page.getByLabel("Seed").inputValue()}`;
  await page.reload();
  await visit.hear("Hexagons, 11 × 8");
  await page.getByLabel("Paper").selectOption("letter");
  for (const kind of ["PNG", "SVG", "PDF"])
    await visit.download(kind, `ours.${kind.toLowerCase()}`);
  await page.getByText("A whole book").click();
  await page.getByText("As a command").click();
  await page.getByLabel("Title").fill("(Mine) <&>");
  await page.getByLabel("On a page").selectOption("4");
  await visit.download("Download book", "our-book.pdf");
  await visit.inspect("make-answer");
  shell(`set -e; same() { qpdf --check $1; pdftoppm -r 40 $1 >a; pdftoppm -r 40 $2 | cmp - a; }
    mazeimg generate theirs.png theirs.svg theirs.pdf --solved --paper letter ${recipe}
    mazeimg book their-book.pdf --count 12 --per-page 4 --paper letter --title '(Mine) <&>' ${recipe}
    grep -v checksum theirs.svg | cmp - ours.svg; compare -metric AE ours.png theirs.png null: 2>&1
    same ours.pdf theirs.pdf; same our-book.pdf their-book.pdf`);
});

onEachDevice(
  "what cannot be made is explained, as text",
  "#make?grid=%3Cb%3Ex&seed=1",
  async (visit, page) => {
    await visit.hear("There is no grid “<b>x”");
    await page.getByLabel("Or a name").fill("迷");
    await visit.hear("U+8FF7");
    await visit.inspect("make-refused");
    await page.getByLabel("Or a name").fill("");
    await page.getByLabel("Width").fill("9999");
    await visit.hear("Width: ");
    await page.getByLabel("Width").fill("500");
    await page.getByLabel("Width").fill("5");
    await visit.hear("Squares, 5 × 5");
    await visit.choose("Open a maze file", {
      name: "<i>.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("hello"),
    });
    await visit.hear("<i>.txt cannot be used");
  },
);

onEachDevice("a maze file is opened and walked", "#make", async (visit, page) => {
  const { path } = JSON.parse(shell("mazeimg generate m.hex --size 5x4 --seed 1 --json"));
  const moves = { N: ["Up", 0, -1], E: ["Right", 1, 0], S: ["Down", 0, 1], W: ["Left", -1, 0] };
  const back = { N: "S", E: "W", S: "N", W: "E" }[path[0]];
  async function walk(letters) {
    await visit.use("Walk it");
    await visit.hear("0 steps so far");
    if (!visit.isPhone) {
      for (const letter of letters) await page.keyboard.press(`Arrow${moves[letter][0]}`);
      return;
    }
    const size = (await page.locator("#make-trail").getAttribute("viewBox"))
      .split(" ")
      .slice(2)
      .map(Number);
    let at = [size[0] / 2 - 2 * 32, size[1] / 2 - 1.5 * 32];
    const stops = [[await visit.placeOn("#make-trail", at, size)]];
    for (const letter of letters) {
      at = [at[0] + 32 * moves[letter][1], at[1] + 32 * moves[letter][2]];
      stops.push([await visit.placeOn("#make-trail", at, size)]);
    }
    await visit.drag(...stops);
  }
  await visit.hear("Squares");
  await visit.choose("Open a maze file", "m.hex");
  await visit.hear("m.hex");
  await walk(path);
  await visit.hear(`You are out in ${path.length} stepsNo route is shorter`);
  await walk(path[0] + back + path);
  await visit.hear("That is 2 more than the shortest");
  await visit.inspect("make-walked");
});
