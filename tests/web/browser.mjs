// Opens the built page from the disk in Chromium. PAGE and MAZEIMG are the paths of the page and of
// the command that it must agree with. With SCREENSHOTS set to a folder, each state is saved there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

const pageTool = createRequire(new URL("../../src/web/package.json", import.meta.url));
const axe = pageTool("axe-core");
const { chromium } = pageTool("playwright-core");

export const DEVICES = {
  phone: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
};

export const folder = mkdtempSync(join(tmpdir(), "mazeimg-"));
export const inFolder = (name) => join(folder, name);

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs a line of shell in the scratch folder, in which `mazeimg` is the command. */
export function shell(line) {
  const script = `mazeimg() { "$MAZEIMG" "$@" --quiet; }; ${line}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" });
}

class Visit {
  constructor(page, device) {
    Object.assign(this, { page, device, isPhone: device === "phone" });
  }

  /** A phone's user taps, and a desktop's has only the keyboard. */
  async use(name, role = "button") {
    const control = this.page.getByRole(role, { name, exact: typeof name === "string" });
    await control.and(this.page.locator(":not(:disabled)")).waitFor();
    await (this.isPhone ? control.tap() : control.press(role === "link" ? "Enter" : "Space"));
  }

  async point([x, y]) {
    await (this.isPhone ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Each stop has a place for every finger. */
  async drag(...stops) {
    if (!this.isPhone) {
      for (const [i, [at]] of stops.entries()) {
        await this.page.mouse.move(...at, { steps: 2 });
        if (i === 0) await this.page.mouse.down();
      }
      return this.page.mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [i, fingers] of [...stops, []].entries()) {
      const type = i === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", {
        type,
        timestamp: Date.now() / 1000 + (fingers.length ? 0 : 0.1), // a fling would swallow the next tap
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }

  /** Where on the screen a point of an element of this size is. */
  async placeOn(selector, [x, y], [width, height]) {
    await this.page.evaluate(() => scrollTo(0, 0));
    const box = await this.page.locator(selector).boundingBox();
    const scale = Math.min(box.width / width, box.height / height);
    return [
      box.x + box.width / 2 + (x - width / 2) * scale,
      box.y + box.height / 2 + (y - height / 2) * scale,
    ];
  }

  async hear(words) {
    const status = this.page.getByRole("status");
    await status
      .filter({ hasText: words })
      .waitFor()
      .catch(async () => {
        assert.fail(`"${await status.innerText()}" is not ${words}`);
      });
  }

  async choose(button, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.use(button);
    await (await chooser).setFiles(typeof file === "string" ? inFolder(file) : file);
  }

  async download(button, name) {
    const download = this.page.waitForEvent("download");
    await this.use(button);
    await (await download).saveAs(inFolder(name));
    return readFileSync(inFolder(name));
  }

  /** Holds the state to axe-core in light and dark, and to the screen's width. */
  async inspect(state) {
    if (process.env.SCREENSHOTS) {
      await this.page.screenshot({
        path: join(process.env.SCREENSHOTS, `${this.device}-${state}.png`),
        fullPage: true,
      });
    }
    await this.page.evaluate(axe.source);
    for (const colorScheme of this.isPhone ? ["light", "dark"] : ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${state}, ${colorScheme}: ${id} ${nodes[0].target}`),
        [],
      );
    }
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, DEVICES[this.device].viewport.width);
  }
}

let browser;

export function withBrowser() {
  before(async () => (browser = await launch()));
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
}

/** A test on each device, which also fails for a console error or a request. */
export function onEachDevice(title, address, act) {
  for (const [device, options] of Object.entries(DEVICES)) {
    test(`${device}: ${title}`, async () => {
      const context = await browser.newContext(options);
      const page = await context.newPage();
      const url = pathToFileURL(process.env.PAGE).href;
      const faults = [];
      page.setDefaultTimeout(20_000);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      context.on("request", (request) => {
        if (!/^(blob|data):/.test(request.url()) && request.url() !== url)
          faults.push(request.url());
      });
      await page.goto(url + address);
      try {
        await act(new Visit(page, device), page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    });
  }
}
