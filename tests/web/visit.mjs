// What a user does on the page: with fingers on a phone, and otherwise with the keys and the mouse.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inFolder } from "./files.mjs";

export class Visit {
  /** `screen` is a DevTools session, through which touches go as a real screen's do. */
  constructor(page, screen, device) {
    Object.assign(this, { page, screen, device, isPhone: device === "phone" });
  }

  async use(name, role = "button") {
    const control = this.page.getByRole(role, { name, exact: typeof name === "string" });
    if (this.isPhone) return control.tap();
    await control.and(this.page.locator(":not(:disabled)")).waitFor();
    await control.press(role === "link" ? "Enter" : "Space");
  }

  async unfold(summary) {
    await this.page.locator("summary", { hasText: summary }).click();
  }

  /** Each stop has a place for every finger. The times are stated, so that a slow machine makes the
   * same gesture. A finger rests before it lifts from a drag, as a fling would swallow the next tap. */
  async touch(stops, seconds = Date.now() / 1000) {
    for (const [i, fingers] of [...stops, []].entries()) {
      const isLanding = fingers.length > (stops[i - 1]?.length ?? 0);
      await this.screen.send("Input.dispatchTouchEvent", {
        type: isLanding ? "touchStart" : fingers.length ? "touchMove" : "touchEnd",
        timestamp: seconds + (fingers.length || i === 1 ? i / 1000 : 0.2 + i / 1000),
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }

  /** The times are such that it makes no double tap with the one before. */
  async point(at) {
    this.lastTap = Math.max(Date.now() / 1000, (this.lastTap ?? 0) + 0.5);
    await this.pointAt(at, this.lastTap);
  }

  async pointTwice(at) {
    await this.point(at);
    await this.pointAt([at[0] + 1, at[1]], (this.lastTap += 0.15), 2);
  }

  async pointAt([x, y], timestamp, clickCount = 1) {
    if (this.isPhone) return this.touch([[[x, y]]], timestamp);
    for (const type of ["mousePressed", "mouseReleased"]) {
      const click = { type, x, y, timestamp, clickCount, button: "left" };
      await this.screen.send("Input.dispatchMouseEvent", click);
    }
  }

  async drag(...places) {
    if (this.isPhone) return this.touch(places.map((at) => [at]));
    for (const [i, at] of places.entries()) {
      await this.page.mouse.move(...at);
      if (i === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** To three times the size. The first finger has slid a little by the time that the second lands. */
  async pinch([x, y]) {
    const apart = (gap) => [-gap, gap].map((aside) => [x + aside, y]);
    await this.touch([[[x - 20, y - 30]], [[x - 20, y]], apart(20), apart(40), apart(60)]);
  }

  get sheet() {
    return this.page.locator("section:not([hidden]) .sheet");
  }

  /** Gives a way to find on the screen a point of the picture, which has this size. */
  async placer([width, height]) {
    const box = await this.sheet.boundingBox();
    return ([x, y]) => [box.x + (x * box.width) / width, box.y + (y * box.height) / height];
  }

  /** Waits for frames, so that all that was asked for is laid out and drawn. */
  settle() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** The view's canvas at these places of the screen, each as "R,G,B". */
  async colorsAt(places) {
    await this.settle();
    return this.page.locator("section:not([hidden]) canvas").evaluate((canvas, places) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const starts = places.map(
        ([x, y]) => Math.floor(y - top) * canvas.width + Math.floor(x - left),
      );
      return starts.map((at) => String(data.slice(4 * at, 4 * at + 3)));
    }, places);
  }

  status() {
    return this.page.getByRole("status").textContent();
  }

  async hear(words) {
    const heard = this.page.getByRole("status").filter({ hasText: words });
    await heard
      .waitFor()
      .catch(async () => assert.fail(`"${await this.status()}" is not ${words}`));
  }

  async choose(button, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.use(button);
    await (await chooser).setFiles(typeof file === "string" ? inFolder(file) : file);
  }

  /** Drops or pastes a file, or else text that has no name. */
  async give(way, content, name) {
    await this.page.evaluate(
      ([way, bytes, name]) => {
        const data = new DataTransfer();
        const content = new Uint8Array(bytes);
        if (name) data.items.add(new File([content], name));
        else data.setData("text/plain", new TextDecoder().decode(content));
        dispatchEvent(
          way === "drop"
            ? new DragEvent(way, { dataTransfer: data })
            : new ClipboardEvent(way, { clipboardData: data }),
        );
      },
      [way, [...Buffer.from(content)], name],
    );
  }

  /** Saves it under `name`, and returns its bytes and the name that the page gave it. */
  async download(button, name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.use(button)]);
    await download.saveAs(inFolder(name));
    return { bytes: readFileSync(inFolder(name)), given: download.suggestedFilename() };
  }
}
