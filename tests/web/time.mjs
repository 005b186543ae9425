// time.mjs PAGE PICTURE: prints the least seconds from choosing a picture to seeing its route, and
// then the least seconds of processor time that the browser's processes took for it.
import { pathToFileURL } from "node:url";
import { launch } from "./browser.mjs";

const ROUNDS = 3;

const [address, picture] = process.argv.slice(2);

async function timeOnce() {
  const browser = await launch();
  const system = await browser.newBrowserCDPSession();
  const processorTime = async () =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const page = await browser.newPage();
  // A person needs longer to choose a picture than the page does to come to rest.
  await page.goto(pathToFileURL(address).href, { waitUntil: "networkidle" });
  const seconds = await page.evaluateHandle(() => {
    let began;
    addEventListener("change", () => (began = performance.now()), true);
    const solve = document.querySelector("#solve");
    const shown = new Promise((done) =>
      new MutationObserver(
        () => solve.dataset.steps && requestAnimationFrame(() => setTimeout(done)),
      ).observe(solve, { attributeFilter: ["data-steps"] }),
    );
    return { taken: shown.then(() => (performance.now() - began) / 1000) };
  });
  const before = await processorTime();
  await page.locator("#solve-file").setInputFiles(picture);
  const times = [await seconds.evaluate(({ taken }) => taken), (await processorTime()) - before];
  await browser.close();
  return times;
}

const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await timeOnce());
console.log(...[0, 1].map((i) => Math.min(...rounds.map((times) => times[i])).toFixed(2)));
