// Make: walking the maze that is shown.
import assert from "node:assert/strict";
import { onDesktop, onPhone, withBrowser } from "./browser.mjs";
import { reportOf } from "./files.mjs";
import { inspect } from "./inspect.mjs";

withBrowser();

const ADDRESS = "#make?width=14&height=12&seed=1";
const { path } = reportOf("generate m.hex --size 14x12 --seed 1");
const CELL = 32;
const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const trailOf = (page) => page.locator("#make-trail polyline").first().getAttribute("points");

async function beginWalk(visit) {
  await visit.use("Walk it");
  await visit.hear("0 steps so far");
}

/** The screen's places of the cells along some moves, from the walker on. */
async function placesAlong(visit, moves) {
  const size = (await visit.page.locator("#make-trail").getAttribute("viewBox"))
    .split(" ")
    .slice(2);
  const cells = [(await trailOf(visit.page)).split(" ").pop().split(",").map(Number)];
  for (const move of moves) cells.push(cells.at(-1).map((at, i) => at + CELL * WAYS[move][i]));
  return cells.map(await visit.placer(size));
}

onPhone("a trembling finger takes no more steps than a steady one", ADDRESS, async (visit) => {
  await beginWalk(visit);
  await inspect(visit, "make-walking");
  const places = await placesAlong(visit, path);
  const shaky = places.slice(1).flatMap((to, i) => {
    const shares = i % 4 ? [1] : [0.65, 0.35, 0.65, 1];
    return shares.map((share) => places[i].map((from, axis) => from + share * (to[axis] - from)));
  });
  await visit.drag(places[0], ...shaky);
  await visit.hear(`You are out in ${path.length} stepsNo route is shorter`);
  await inspect(visit, "make-walked");
});

onPhone(
  "a walk lasts through the answer and a pinch, and ends with its maze",
  ADDRESS,
  async (visit, page) => {
    await beginWalk(visit);
    await visit.drag(...(await placesAlong(visit, path.slice(0, 6))));
    await visit.hear("6 steps so far");
    const [trail, fitted] = [await trailOf(page), await visit.sheet.boundingBox()];
    await visit.use("Show the answer", "switch");
    await page.waitForURL(/answer=1/);
    await visit.pinch((await placesAlong(visit, ""))[0].map((at) => at + 20));
    await visit.hear("6 steps so far");
    assert.equal(await trailOf(page), trail);
    assert.ok((await visit.sheet.boundingBox()).width > 2 * fitted.width);
    await visit.drag(...(await placesAlong(visit, path.slice(6, 8))));
    await visit.hear("8 steps so far");
    await inspect(visit, "make-zoomed");
    await visit.use("New maze");
    await visit.hear("Squares");
    await page.waitForURL((url) => !url.hash.includes("seed=1&"));
    await page.goBack();
    await visit.hear(`takes ${path.length} steps`);
    assert.equal(await page.locator("#make-trail polyline").count(), 0);
    assert.equal((await visit.sheet.boundingBox()).width, fitted.width);
  },
);

onDesktop(
  "arrows and letters of either case walk, and a step back counts",
  ADDRESS,
  async (visit, page) => {
    const back = { N: "S", E: "W", S: "N", W: "E" }[path[0]];
    const keys = { N: "ArrowUp w W", E: "ArrowRight d D", S: "ArrowDown s S", W: "ArrowLeft a A" };
    await beginWalk(visit);
    for (const [i, move] of [...(path[0] + back + path)].entries())
      await page.keyboard.press(keys[move].split(" ")[i % 3]);
    await visit.hear("That is 2 more than the shortest");
  },
);

onPhone(
  "a weave is made, and a finger walks under its bridges",
  "#make?width=7&seed=2&cell=32",
  async (visit, page) => {
    const woven = reportOf("generate m.hex --size 7x7 --seed 2 --weave 1");
    const { route } = reportOf("solve m.hex");
    await visit.unfold("More kinds");
    await page.getByLabel("Bridges").selectOption("many");
    await visit.hear(`${woven.bridges} bridges`);
    await beginWalk(visit);
    const moves = route.slice(1).map(([x, y], i) => {
      const [across, down] = [x - route[i][0], y - route[i][1]];
      return (across > 0 ? "E" : across < 0 ? "W" : down > 0 ? "S" : "N").repeat(
        Math.abs(across + down),
      );
    });
    assert.ok(moves.join("").length > woven.steps);
    await visit.drag(...(await placesAlong(visit, moves.join(""))));
    await visit.hear(`You are out in ${woven.steps} stepsNo route is shorter`);
    await inspect(visit, "make-weave");
  },
);
