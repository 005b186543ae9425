// time.mjs PAGE PICTURE: prints the least seconds from choosing a picture to seeing its route.
import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { folder, launch } from "./browser.mjs";

const [address, picture] = process.argv.slice(2);
const browser = await launch();
const times = [];
for (let round = 0; round < 3; round++) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(address).href);
  const began = performance.now();
  await page.locator("#solve-file").setInputFiles(picture);
  await page.waitForFunction(() => document.querySelector("#solve").dataset.steps);
  times.push((performance.now() - began) / 1000);
  await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });
console.log(Math.min(...times));
