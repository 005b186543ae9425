// Holds a state of the page to axe-core and to the screen. With SCREENSHOTS set to a folder, each
// state is saved there.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pageTool } from "./browser.mjs";

const PHONE_SCREENS = {
  side: { width: 667, height: 331, text: "100%" },
  "side-large-text": { width: 667, height: 331, text: "150%" },
  "large-text": { width: 320, height: 568, text: "200%" },
  phone: { width: 360, height: 640, text: "100%" },
};

function faultsOfLayout() {
  const view = document.querySelector("section:not([hidden])");
  const shown = (selector) =>
    [...view.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isOffScreen = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const leastHeight = view.dataset.state === "empty" ? 44 : 100;
  const faults = {
    "is off the screen": [
      ...shown(".stage, .status, .panel, .busy, li"),
      ...document.querySelectorAll("nav a"),
    ].filter(isOffScreen),
    "is cut off": [document.documentElement, ...shown(".stage, .status, .panel, button")].filter(
      (part) => part.scrollWidth > part.clientWidth + 1 && !part.matches(".pin"),
    ),
    "has no room": shown(".frame, .panel").filter((part) => part.offsetHeight < leastHeight),
    scrolls: [document.documentElement].filter((page) => page.scrollHeight > innerHeight + 1),
  };
  return Object.entries(faults).flatMap(([fault, parts]) =>
    parts.map((part) => `${part.id || part.className || part.tagName} ${fault}`),
  );
}

async function inspectScreen({ page }, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  assert.deepEqual(await page.evaluate(faultsOfLayout), [], name);
}

async function inspectPhone(visit, state) {
  for (const [name, { width, height, text }] of Object.entries(PHONE_SCREENS)) {
    await visit.page.setViewportSize({ width, height });
    await visit.page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
    await visit.settle();
    await inspectScreen(visit, `${name}-${state}`);
  }
  const text = await visit.page.locator("body").innerText();
  assert.doesNotMatch(text, /\b(keys?|press|arrows?|enter|space|shift|[a-z] (resumes|clears))\b/i);
}

export async function inspect(visit, state) {
  const { page } = visit;
  await (visit.isPhone ? inspectPhone(visit, state) : inspectScreen(visit, `desktop-${state}`));
  if (await page.evaluate(() => !window.axe)) await page.evaluate(pageTool("axe-core").source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${state}: ${id} ${nodes[0].target}`),
    [],
  );
}
