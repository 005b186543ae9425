// Watch: runs, tools and gestures.
import assert from "node:assert/strict";
import { onDesktop, onEachDevice, onPhone, withBrowser } from "./browser.mjs";
import { reportOf, shell } from "./files.mjs";
import { inspect } from "./inspect.mjs";

withBrowser();

/** A phone has the buttons, and a desktop the viewer's keys. */
async function press(visit, ...pairs) {
  for (const [key, button] of pairs)
    await (visit.isPhone ? visit.use(button) : visit.page.keyboard.press(key));
}

const FASTER = ["+", "Faster"],
  SLOWER = ["-", "Slower"],
  BFS = ["w", /^BFS/],
  DIJKSTRA = ["e", /^Dijkstra/],
  UNDO = ["Control+z", "Undo"];

/** In squares, as the saved picture has it. */
async function sizeOfBoard(visit) {
  await visit.download("Save", "board.png");
  return shell("identify -format '%w %h' board.png")
    .split(" ")
    .map((side) => side / 20);
}

/** Empties the board. Returns its size, and a way to find a square on the screen. */
async function emptyBoard(visit) {
  await visit.hear("Ready");
  await press(visit, ["x", "Clear board"], FASTER, FASTER, FASTER);
  await visit.hear("speed instant");
  const size = await sizeOfBoard(visit);
  return [size, async (x, y) => (await visit.placer(size))([x + 0.5, y + 0.5])];
}

onEachDevice("all solvers run, on a maze with loops", "#watch", async (visit, page) => {
  await visit.hear("Ready");
  await inspect(visit, "watch-ready");
  await press(visit, ["g", /^New mazes by dfs/], ["Space", "New maze"]);
  await visit.hear(/Running.*prim.*step \d\d/);
  await press(visit, FASTER, FASTER, FASTER, BFS);
  await visit.hear("DoneBFS");
  const [, route, seed] = /route (\d+).*seed (\d+)/.exec(await visit.status());
  const size = (await sizeOfBoard(visit)).map((side) => (side - 1) / 2).join("x");
  const made = reportOf(
    `generate m.hex --size ${size} --seed ${seed} --generator prim --braid 0.7`,
  );
  assert.ok(made.loops > 0 && Number(route) === 2 * made.steps);
  await press(visit, ["o", "Run all"]);
  await visit.hear("visited least");
  const results = await page.locator("#watch-solvers button").evaluateAll((buttons) =>
    buttons.map(({ title, lastChild: { textContent: text } }) => ({
      isMarked: title === "Visited least",
      visited: text.includes("cost") ? parseInt(text) : Infinity,
    })),
  );
  const least = Math.min(...results.map(({ visited }) => visited));
  assert.ok(
    results.length === 8 && results.every((each) => each.isMarked === (each.visited === least)),
  );
  await page.locator(".least").first().scrollIntoViewIfNeeded();
  await inspect(visit, "watch-all");
});

onEachDevice("a run pauses and steps both ways", "#watch", async (visit) => {
  await visit.hear("Ready");
  await press(visit, ["p", "Pause"]);
  await visit.hear(/Nothing is running.$/);
  await press(visit, SLOWER, SLOWER, SLOWER, SLOWER, BFS, ["p", "Pause"]);
  await visit.hear("Paused");
  const visited = Number(/visited (\d+)/.exec(await visit.status())[1]);
  await press(visit, [".", "Step"], [".", "Step"], [".", "Step"], [",", "Back"]);
  await visit.hear(`visited ${visited + 2} `);
  await visit.use("Wall", "radio");
  await visit.point((await visit.placer([2, 2]))([1, 1]));
  await visit.hear(/ignored while paused.$/);
  await inspect(visit, "watch-paused");
  await press(visit, ["p", "Resume"]);
  await visit.hear("Running");
});

onEachDevice(
  "walls and weights are painted, ends dragged, and all undone",
  "#watch",
  async (visit) => {
    const [[width, height], at] = await emptyBoard(visit);
    const direct = width + height - 6;
    const stroke = async (tool, ...squares) => {
      await visit.use(tool, "radio");
      await visit.drag(...(await Promise.all(squares.map((square) => at(...square)))));
      await visit.hear(/Ready/);
      await press(visit, DIJKSTRA);
    };
    await stroke("Weight 9", [5, 1], [5, height - 2]);
    await visit.hear(`route ${direct} · cost ${direct + 8}`);
    await stroke("Weight 9", [1, 1], [4, 1], [5, 1], [6, 1], [5, 1], [2, 1]);
    await visit.hear(`route ${direct - 1} · cost ${direct + 7}`);
    await stroke("Move", [width - 2, height - 2], [1, 3], [1, 1]);
    await visit.hear("route 1 · speed");
    await press(visit, UNDO);
    await stroke("Wall", [9, 1], [9, height - 2]);
    await visit.hear("No routeNo way leads from the start to the end");
    await stroke("Erase", [8, 4], [10, 4]);
    await visit.hear(`cost ${direct + 7}`);
    await inspect(visit, "watch-painted");
    await press(visit, UNDO, UNDO, UNDO, UNDO, DIJKSTRA);
    await visit.hear(`route ${direct} · speed`);
  },
);

onPhone(
  "a swipe or a pinch paints nothing, and all of a zoomed board is saved",
  "#watch",
  async (visit) => {
    const [[width, height], at] = await emptyBoard(visit);
    const fitted = await visit.sheet.boundingBox();
    shell("mv board.png empty.png");
    await visit.drag(await at(9, height - 2), await at(9, 5), await at(9, 1));
    await visit.use("Wall", "radio");
    await visit.pinch(await at(width >> 1, height >> 1));
    assert.ok((await visit.sheet.boundingBox()).width > 2 * fitted.width);
    await press(visit, SLOWER);
    await visit.hear("speed 4x");
    await visit.download("Save", "board.png");
    shell("compare -metric AE board.png empty.png null: 2>&1");
    await inspect(visit, "watch-zoomed");
  },
);

onEachDevice(
  "checkpoints keep their order, and the legend has their shades",
  "#watch",
  async (visit, page) => {
    const [[width, height], at] = await emptyBoard(visit);
    await visit.use("Checkpoint", "radio");
    await visit.pointTwice(await at(7, 1));
    await visit.pointTwice(await at(3, 1));
    await visit.point(await at(7, 1));
    await press(visit, BFS);
    await visit.hear(`route ${6 + 4 + width + height - 8} `);
    const swatches = await page
      .locator("#watch-legend li", { hasText: "visited" })
      .locator("i")
      .all();
    assert.deepEqual(await Promise.all(swatches.map((each) => each.textContent())), [
      "1",
      "2",
      "E",
    ]);
    const shade = await swatches[2].evaluate(({ style }) => style.background.match(/\d+/g).join());
    assert.ok((await visit.colorsAt([await at(12, 4), await at(13, 5)])).includes(shade));
    for (let x = 4; x <= 10; x++) await visit.point(await at(x, 7));
    await visit.use("Wall", "radio");
    await visit.drag(await at(1, 4), await at(width - 2, 4));
    await press(visit, BFS);
    await visit.hear("No way leads from checkpoint 2 to checkpoint 3");
    await inspect(visit, "watch-checkpoints");
  },
);

onDesktop("Enter uses the tool that is chosen", "#watch", async (visit, page) => {
  const [[width, height]] = await emptyBoard(visit);
  const enterWith = async (tool, ...arrows) => {
    await visit.use(tool, "radio");
    for (const key of [...arrows, "Enter"]) await page.locator("#watch-frame").press(key);
    await press(visit, BFS);
  };
  await enterWith("Wall", "ArrowRight");
  await enterWith("Wall", "ArrowLeft", "ArrowDown");
  await visit.hear("No route");
  await enterWith("Erase");
  await visit.hear(`route ${width + height - 6} `);
  await enterWith("Checkpoint", "ArrowRight", "ArrowRight", "ArrowUp");
  await visit.hear(`route ${width + height - 4} `);
  await page.getByText(/at 3,1\s+g 0 h \d+/).waitFor();
});
