// Opens the built page, whose path is PAGE, from the disk in Chromium.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { shell } from "./files.mjs";
import { Visit } from "./visit.mjs";

export const pageTool = createRequire(new URL("../../src/web/package.json", import.meta.url));

// Between them they have both colour schemes.
const DEVICES = {
  phone: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
};

export function launch() {
  const executablePath = shell("command -v chromium").trim();
  const args = ["--disable-gpu", "--disable-quic"];
  return pageTool("playwright-core").chromium.launch({ executablePath, args });
}

let browser;
const tabs = {}; // by device, and shared by the tests of a file

export function withBrowser() {
  before(async () => (browser = await launch()));
  after(() => browser.close());
}

async function openTab(device) {
  const context = await browser.newContext(DEVICES[device]);
  const page = await context.newPage();
  const tab = { page, screen: await context.newCDPSession(page), faults: [] };
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => message.type() === "error" && tab.faults.push(message.text()));
  page.on("pageerror", (error) => tab.faults.push(error.message));
  context.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url()) && !request.isNavigationRequest())
      tab.faults.push(request.url());
  });
  return tab;
}

let loads = 0;

/** A test that also fails for a console error or a request. */
function onDevice(device, title, address, act) {
  test(`${device}: ${title}`, async () => {
    const { page, screen, faults } = (tabs[device] ??= await openTab(device));
    // With another query, the page is loaded anew.
    await page.goto(`${pathToFileURL(process.env.PAGE).href}?${++loads}${address}`);
    try {
      await act(new Visit(page, screen, device), page);
    } catch (error) {
      delete tabs[device];
      await page.context().close();
      throw error;
    }
    assert.deepEqual(faults.splice(0), []);
  });
}

export const onPhone = (...what) => onDevice("phone", ...what);
export const onDesktop = (...what) => onDevice("desktop", ...what);

export function onEachDevice(...what) {
  onPhone(...what);
  onDesktop(...what);
}

/** Runs a function first in each worker that the page starts from now on. */
export function prefaceWorkers(page, preface) {
  return page.evaluate((preface) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [`(${preface})();`, ...parts] : parts, options);
      }
    };
  }, String(preface));
}

/** From now on no job of this name reaches a worker, as though it took for ever. Returns a way to
 * let them go. */
export async function stall(page, job) {
  await page.evaluate((job) => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      if (message[0] === job) held.push(() => post.call(this, message));
      else post.call(this, message);
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  }, job);
  return () => page.evaluate(() => window.release());
}
