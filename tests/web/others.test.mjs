// Each tab does its main job in Firefox and in WebKit, from the disk. Playwright drives only its own
// builds of those, so a copy of the page drives itself and prints what it found.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { inFolder, reportOf } from "./files.mjs";

const FIREFOX_SETTINGS = {
  "devtools.console.stdout.content": true,
  "network.dns.disabled": true, // or it would call its makers
};

/** Runs in the page, and returns what it found. */
async function useEachTab(picture) {
  const part = (selector) => document.querySelector(selector);
  const faults = [];
  async function until(isDone) {
    for (const began = Date.now(); !isDone(); await new Promise(requestAnimationFrame))
      if (Date.now() - began > 60_000) throw new Error(`${isDone} in ${document.body.innerText}`);
  }
  const hear = (view, words) => until(() => part(`#${view}-status`).textContent.includes(words));
  async function sizeOfDownload(button) {
    let file;
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((file = blob));
    part(button).click();
    await until(() => file);
    const { width, height } = await createImageBitmap(file);
    return `${width}x${height}`;
  }
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  HTMLAnchorElement.prototype.click = () => {}; // or the browser would ask where to save

  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(picture)], "m.png"));
  Object.assign(part("#solve-file"), { files: files.files }).dispatchEvent(new Event("change"));
  await hear("solve", "Solved");
  const solved = [Number(part("#solve").dataset.steps), await sizeOfDownload("#solve-download")];

  location.hash = "make?width=5&height=9&seed=4";
  await hear("make", "Squares, 5 × 9");
  for (let step = 110; step >= 0; step--) {
    const width = 12 - (step % 8);
    Object.assign(part("[name=width]"), { value: width }).dispatchEvent(
      new Event("input", { bubbles: true }),
    );
    if (step % 10 === 0) await hear("make", `Squares, ${width} × 9`);
  }
  await until(() => location.hash.includes("width=12&") && part("#make-picture").naturalWidth);
  const steps = Number(/takes (\d+)/.exec(part("#make-status").textContent)[1]);

  location.hash = "watch";
  await hear("watch", "Ready");
  part("[data-key=o]").click();
  await hear("watch", "visited least");
  await sizeOfDownload("[data-key=s]");
  return { solved, steps, faults };
}

const made = reportOf("generate m.png --size 12x9 --seed 4");
const solved = [reportOf("solve m.png").steps, "429x333"];
const script = `(${useEachTab})([${[...readFileSync(inFolder("m.png"))]}])
  .catch(String).then((found) => console.log("FOUND " + btoa(encodeURIComponent(JSON.stringify(found)))))`;
writeFileSync(inFolder("page.html"), `${readFileSync(process.env.PAGE)}<script>${script}</script>`);

/** The line of shell starts a browser that prints the page's console. */
function testIn(name, line) {
  test(name, { timeout: 300_000 }, async (context) => {
    const browser = spawn("sh", ["-c", `exec ${line} "file://$HOME/page.html" 2>&1`], {
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
      env: { ...process.env, HOME: inFolder(""), WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    const closed = once(browser, "close");
    context.after(() => (browser.exitCode === null && process.kill(-browser.pid), closed));
    for await (const line of createInterface(browser.stdout)) {
      const [, packed] = /FOUND ([\w+/=]+)/.exec(line) ?? [];
      if (!packed) continue;
      const found = JSON.parse(decodeURIComponent(atob(packed)));
      return assert.deepEqual(found, { solved, steps: made.steps, faults: [] });
    }
    assert.fail(`${name} ended before the page had finished`);
  });
}

mkdirSync(inFolder("profile"));
writeFileSync(
  inFolder("profile/user.js"),
  Object.entries(FIREFOX_SETTINGS)
    .map(([name, value]) => `user_pref("${name}", ${value});\n`)
    .join(""),
);
testIn("Firefox", 'firefox-esr --headless --no-remote --profile "$HOME/profile"');
testIn(
  "WebKit",
  "xvfb-run -a /usr/lib/*/webkit2gtk-4.1/MiniBrowser --enable-write-console-messages-to-stdout=true",
);
