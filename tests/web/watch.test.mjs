import assert from "node:assert/strict";
import { onEachDevice, shell, withBrowser } from "./browser.mjs";

withBrowser();

/** A phone has the buttons, and a desktop the viewer's keys. */
async function press(visit, ...pairs) {
  for (const [key, button] of pairs)
    await (visit.isPhone ? visit.use(button) : visit.page.keyboard.press(key));
}

const FASTER = ["+", "Faster"],
  SLOWER = ["-", "Slower"],
  BFS = ["w", /^BFS/];

/** Empties the board. Returns its size in squares, and a way to find one on the screen. */
async function emptyBoard(visit, page) {
  await visit.hear("Ready");
  await press(visit, ["x", "Clear board"], FASTER, FASTER, FASTER);
  await visit.hear("speed instant");
  const size = await page
    .locator("#watch-board")
    .evaluate(({ width, height }) => [width / 20, height / 20]);
  return [size, (x, y) => visit.placeOn("#watch-board", [x + 0.5, y + 0.5], size)];
}

onEachDevice(
  "every solver runs, on a maze that is being carved first",
  "#watch",
  async (visit, page) => {
    await visit.hear("Ready");
    await visit.inspect("watch-ready");
    await press(visit, ["g", /^By dfs/], ["Space", "New maze"]);
    await visit.hear(/Running.*prim.*step \d\d/);
    await press(visit, FASTER, FASTER, FASTER);
    const titles = [
      "DFS",
      "BFS",
      "Dijkstra",
      "A*",
      "Greedy",
      "Bidirectional",
      "Wall follower",
      "Dead-end fill",
    ];
    const routes = new Set();
    for (const [i, title] of titles.entries()) {
      await press(visit, ["qwertyui"[i], new RegExp(`^${title.replace("*", "\\*")}`)]);
      await visit.hear(`Done${title}`);
      routes.add(Number(/route (\d+)/.exec(await page.getByRole("status").innerText())[1]));
    }
    const seed = /seed (\d+)/.exec(await page.getByRole("status").innerText())[1];
    const size = await page
      .locator("#watch-board")
      .evaluate(({ width, height }) => `${(width - 20) / 40}x${(height - 20) / 40}`);
    const { steps } = JSON.parse(
      shell(`mazeimg generate m.hex --size ${size} --seed ${seed} --generator prim --json`),
    );
    assert.deepEqual([...routes], [2 * steps]);
    await visit.inspect("watch-done");
    assert.equal((await visit.download("Save", "board.png")).subarray(1, 4).toString(), "PNG");
  },
);

onEachDevice(
  "a run pauses and steps both ways, and the board zooms",
  "#watch",
  async (visit, page) => {
    await visit.hear("Ready");
    await press(visit, SLOWER, SLOWER, SLOWER, SLOWER, BFS, ["p", "Pause"]);
    await visit.hear("Paused");
    const visited = Number(/visited (\d+)/.exec(await page.getByRole("status").innerText())[1]);
    await press(visit, [".", "Step"], [".", "Step"], [".", "Step"], [",", "Back"]);
    await visit.hear(`visited ${visited + 2} `);
    const before = await page.locator("#watch-board").evaluate((canvas) => canvas.toDataURL());
    await press(visit, ["]", "Zoom in"]);
    await page.waitForFunction(
      (was) => document.querySelector("#watch-board").toDataURL() !== was,
      before,
    );
    await visit.inspect("watch-paused");
    await press(visit, ["p", "Resume"]);
    await visit.hear("Running");
  },
);

onEachDevice(
  "walls, weights and checkpoints are painted, and ends dragged",
  "#watch",
  async (visit, page) => {
    const [[width, height], at] = await emptyBoard(visit, page);
    const direct = width + height - 6;
    const stroke = async (tool, from, to) => {
      await visit.use(tool, "radio");
      await visit.drag([await at(...from)], [await at(...to)]);
      await visit.hear(/Ready/);
      await press(visit, ["e", /^Dijkstra/]);
    };
    await stroke("Weight 9", [5, 1], [5, height - 2]);
    await visit.hear(`route ${direct} · cost ${direct + 8}`);
    await stroke("Wall", [9, 1], [9, height - 2]);
    await visit.hear("No route");
    await stroke("Erase", [8, 4], [10, 4]);
    await visit.hear(`cost ${direct + 8}`);
    await visit.inspect("watch-painted");
    await stroke("Wall", [width - 2, height - 2], [3, 1]);
    await visit.hear("route 2 ");
    await stroke("Checkpoint", [2, 6], [2, 6]);
    await visit.hear("route 12 ");
    await page.getByText(/at 2,6\s+g 0 h 6 f 6/).waitFor();
    await page.locator("#watch-board").press("ArrowDown");
    await page.keyboard.press("1");
    await press(visit, BFS);
    await visit.hear("route 14 ");
  },
);
