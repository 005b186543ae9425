// Make: its form, its link and its files.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { onDesktop, onEachDevice, onPhone, stall, withBrowser } from "./browser.mjs";
import { inFolder, reportOf, shell } from "./files.mjs";
import { inspect } from "./inspect.mjs";

withBrowser();
shell(
  `convert -size 64x48 gradient:gold-black PNG24:bee.png; convert -size 40x40 gradient:pink-green PNG24:end.png`,
);

const SAME_PAGES = "same() { qpdf --check $1; pdftoppm -r 40 $1 >a; pdftoppm -r 40 $2 | cmp - a; }";
const field = (page, label) =>
  page.getByLabel(new RegExp(`^${label}`)).and(page.locator("#make :is(input, select)"));
const hasLink = (page, query) =>
  page.waitForFunction((wanted) => location.hash === wanted, `#make${query}`);
const isAnswered = (page) => page.getByRole("switch", { name: "Show the answer" }).isChecked();

test("the page is under 1.5 MB", () => assert.ok(statSync(process.env.PAGE).size < 1.5e6));

onDesktop("an address gives the command's maze", "#make", async (visit, page) => {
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
    ["weave=0.5&seed=6", "--weave 0.5 --seed 6"],
    ["difficulty=4.5&paper=6x9in&width=30&seed=5", "--difficulty 4.5 --paper 6x9in --seed 5"],
  ]) {
    const { steps } = reportOf(`generate theirs.hex ${recipe}`);
    await page.evaluate((query) => (location.hash = `make?${query}`), query);
    await visit.hear(`takes ${steps} steps`);
    const { bytes } = await visit.download("Maze file", "ours.hex");
    assert.deepEqual(bytes, readFileSync(inFolder("theirs.hex")));
    shell(
      `${await page.locator("#make-command").textContent()} shown.hex; cmp shown.hex theirs.hex`,
    );
  }
});

onEachDevice("the form is kept in the address, and gives every file", "", async (visit, page) => {
  await visit.use("Make", "link");
  await visit.hear("Squares, 20 × 15");
  await inspect(visit, "make-first");
  await field(page, "Grid").selectOption("hexagon");
  await field(page, "Width").fill("11");
  await field(page, "Height").fill("8");
  await field(page, "Title").fill("(Mine) <&>");
  await visit.unfold("Caption");
  await field(page, "Theme").selectOption("blueprint");
  await visit.unfold("Paper");
  await field(page, "Paper").selectOption("letter");
  await visit.use("New maze");
  await visit.use("Show the answer", "switch");
  await page.waitForURL(/answer=1/);
  const seed = await field(page, "Seed").inputValue();
  await page.reload();
  await visit.hear("Hexagons, 11 × 8");
  for (const format of ["png", "svg", "pdf"]) {
    const { given } = await visit.download(format.toUpperCase(), `ours.${format}`);
    assert.equal(given, `maze-${seed}-solved.${format}`);
  }
  shell(`${SAME_PAGES}; mazeimg generate theirs.png theirs.svg theirs.pdf --solved --paper letter \\
      --grid hexagon --size 11x8 --theme blueprint --marks arrows --title '(Mine) <&>' --seed ${seed}
    grep -v checksum theirs.svg | cmp - ours.svg; compare -metric AE ours.png theirs.png null: 2>&1
    same ours.pdf theirs.pdf`);
  await inspect(visit, "make-answer");
});

onPhone("a worksheet comes with its answer", "#make?seed=3&shape=heart", async (visit, page) => {
  const look =
    "--marks arrows --title Emma --caption 'Help the bee.' --start-image bee.png --end-image end.png";
  await field(page, "Title").fill("Emma");
  await field(page, "Difficulty").selectOption("3");
  await visit.unfold("Caption");
  await field(page, "Caption").fill("Help the bee.");
  await visit.choose(/^Start picture/, { name: "a.txt", mimeType: "", buffer: Buffer.from("a") });
  await visit.hear("a.txt is not a picture");
  await visit.choose(/^Start picture/, "bee.png");
  await visit.choose(/^End picture/, "end.png");
  await page.getByRole("button", { name: "End picture: end.png" }).waitFor();
  await page.waitForURL(/rooms=1/);
  await visit.hear("Difficulty 3 of 10");
  await inspect(visit, "make-worksheet");
  assert.equal((await visit.download("PNG", "ours.png")).given, "maze-3.png");
  const { bytes } = await visit.download("SVG", "ours.svg");
  assert.equal(String(bytes).match(/data:image\/png/g).length, 2);
  assert.equal(
    (await visit.download(/^Puzzle and answer/, "ours.pdf")).given,
    "maze-3-with-answer.pdf",
  );
  shell(`${SAME_PAGES}; mazeimg generate theirs.png m.hex --seed 3 --shape heart --difficulty 3 ${look}
    compare -metric AE ours.png theirs.png null: 2>&1
    mazeimg book theirs.pdf --from m.hex --answers-per-page 1 ${look}; same ours.pdf theirs.pdf
    test "$(qpdf --show-npages ours.pdf)" = 2`);
  await visit.use("Remove the end picture");
  await page.getByRole("button", { name: "End picture: none" }).waitFor();
});

onPhone(
  "a book has the printer's options, and an error goes once it is mended",
  "#make?seed=3",
  async (visit, page) => {
    await visit.unfold("Paper");
    await field(page, "Paper").selectOption("6x9in");
    await field(page, "Margin").fill("0.4in");
    await visit.unfold("A book");
    await field(page, "Getting harder").selectOption("1..4");
    await field(page, "Mazes on a page").selectOption("2");
    await field(page, "Answers on a page").selectOption("6");
    await field(page, "First page").fill("4");
    await field(page, "Gutter").fill("wide");
    await page.waitForURL(/page-margin/);
    await visit.use("Download the book");
    await visit.hear(/cannot be made.*gutter/);
    await inspect(visit, "make-book");
    await field(page, "Gutter").fill("0.25in");
    await visit.download("Download the book", "ours.pdf");
    await visit.hear("Squares");
    await field(page, "Answers on a page").selectOption("");
    await visit.download("Download the book", "bare.pdf");
    shell(`${SAME_PAGES}; mazeimg book theirs.pdf --seed 3 --count 12 --difficulty 1..4 --per-page 2 --marks arrows \\
    --answers-per-page 6 --first-page 4 --gutter 0.25in --paper 6x9in --page-margin 0.4in; same ours.pdf theirs.pdf
    test "$(qpdf --show-npages bare.pdf)" = 6`);
  },
);

onPhone(
  "what cannot be made is explained, as text",
  "#make?grid=%3Cb%3Ex&seed=1",
  async (visit, page) => {
    await visit.hear("There is no grid “<b>x”");
    await visit.unfold("More kinds");
    await field(page, "In the shape of a word").fill("迷");
    await visit.hear("U+8FF7");
    await inspect(visit, "make-refused");
    await field(page, "In the shape of a word").fill("");
    await field(page, "Width").fill("9999");
    await visit.hear("Width: ");
    await field(page, "Width").fill("500");
    await field(page, "Width").fill("5");
    await visit.hear("Squares, 5 × 5");
    await visit.choose("Open a maze file", {
      name: "<i>.txt",
      mimeType: "",
      buffer: Buffer.from("hi"),
    });
    await visit.hear("<i>.txt is not a picture or a maze");
    shell("mazeimg generate m.hex --seed 1; head -c 60 m.hex > cut.hex");
    await visit.choose("Open a maze file", "cut.hex");
    await visit.hear("cut.hex cannot be read as a maze fileOn line 3");
  },
);

onPhone(
  "after Cancel or a file, the form and the link are of the maze that is shown",
  "#make?width=6&seed=1",
  async (visit, page) => {
    await visit.hear("Squares, 6 × 6");
    const release = await stall(page, "preview");
    await field(page, "Width").fill("400");
    await page.getByRole("progressbar").waitFor();
    await inspect(visit, "make-busy");
    await visit.use("Cancel");
    await release();
    await visit.hear("Squares, 6 × 6");
    assert.equal(await field(page, "Width").inputValue(), "6");
    await hasLink(page, "?width=6&seed=1");
    shell("mazeimg generate m.hex --grid hexagon --size 5x4 --seed 1");
    await visit.choose("Open a maze file", "m.hex");
    await visit.hear("m.hex");
    await hasLink(page, "");
    assert.ok(
      (await field(page, "Width").isHidden()) && (await page.getByText("As a command").isHidden()),
    );
    await field(page, "Title").fill("Mine");
    assert.equal((await visit.download("SVG", "ours.svg")).given, "m.svg");
    shell(
      "mazeimg render m.hex theirs.svg --title Mine --marks arrows; grep -v checksum theirs.svg | cmp - ours.svg",
    );
    await inspect(visit, "make-file");
    await page.goBack();
    await visit.hear("Squares, 6 × 6");
    await page.goForward();
    await visit.hear("m.hex");
  },
);

onPhone(
  "a switch is off at 0, and Back returns to the last maze",
  "#make?seed=1&answer=0&heat=0",
  async (visit, page) => {
    await hasLink(page, "?seed=1");
    assert.equal(await isAnswered(page), false);
    const first = await visit.status();
    for (const width of ["5", "12"]) {
      await field(page, "Width").fill(width);
      await hasLink(page, `?width=${width}&seed=1`);
    }
    await visit.use("Show the answer", "switch");
    await hasLink(page, "?width=12&seed=1&answer=1");
    await visit.use("New maze");
    await page.waitForURL((url) => !url.hash.includes("seed=1&"));
    await page.goBack();
    await hasLink(page, "?width=12&seed=1&answer=1");
    await page.waitForFunction(() => document.querySelector("[name=seed]").value === "1");
    await page.goBack();
    await visit.hear(first);
    assert.equal(await isAnswered(page), false);
  },
);

onDesktop(
  "while a key is held, mazes are shown and the address changes seldom",
  "#make?width=2&seed=1",
  async (visit, page) => {
    await visit.hear("Squares, 2 × 2");
    // Each step comes while the maze before it is being made.
    const { shown, changes, seconds } = await field(page, "Width").evaluate(async (input) => {
      const counts = { shown: 0, changes: 0 };
      const began = performance.now();
      const step = () => {
        input.value = 3 + (input.value % 20);
        input.dispatchEvent(new Event("input", { bubbles: true }));
      };
      for (const name of ["pushState", "replaceState"]) {
        const change = history[name].bind(history);
        history[name] = (...values) => change(...values, counts.changes++);
      }
      const held = setInterval(step, 0);
      await new Promise((done) =>
        new MutationObserver(() => ++counts.shown === 40 && done()).observe(
          document.querySelector("#make-picture"),
          { attributeFilter: ["src"] },
        ),
      );
      clearInterval(held);
      input.value = 6;
      step();
      return { ...counts, seconds: (performance.now() - began) / 1000 };
    });
    assert.ok(shown >= 40 && changes <= 1 + (seconds * 100) / 30, `${changes} in ${seconds} s`);
    await hasLink(page, "?width=9&seed=1");
    await visit.hear("Squares, 9 × 9");
  },
);
