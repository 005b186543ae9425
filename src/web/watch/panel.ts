/** What Watch says of a frame: the run, each solver's figures, and the legend. */
import { element, part, say } from "../common/dom";
import type { BoardFrame } from "../engine/types";

const KEY_ORDER = "qwertyui";

function listSolvers({ solvers }: BoardFrame): void {
  const list = part("watch-solvers");
  const inOrder = [...solvers].sort((a, b) => KEY_ORDER.indexOf(a.key) - KEY_ORDER.indexOf(b.key));
  inOrder.forEach(({ title, key, visited, cost, visitedLeast }, i) => {
    if (!list.children[i]) {
      const parts = [element("span", "", title), element("kbd", "", key), element("small", "")];
      list.appendChild(element("button", "", ...parts)).dataset["key"] = key;
    }
    const result =
      visited === null ? "" : `${visited} visited, ${cost === null ? "no route" : `cost ${cost}`}`;
    Object.assign(list.children[i] as HTMLElement, {
      className: visitedLeast ? "least" : "",
      title: visitedLeast ? "Visited least" : "",
    });
    list.children[i]?.lastElementChild?.replaceChildren(result);
  });
}

function listLegend({ legend }: BoardFrame): void {
  const entries = legend.map(({ name, swatches }) => {
    const shades = swatches.map(({ label, color, isDark }) => {
      const swatch = element("i", "", label);
      Object.assign(swatch.style, { background: color, color: isDark ? "white" : "black" });
      return swatch;
    });
    return element("li", "", ...shades, name);
  });
  part("watch-legend").replaceChildren(...entries);
}

export function describeBoard(frame: BoardFrame): void {
  const [state = "", ...figures] = frame.run.split("  ");
  listSolvers(frame);
  listLegend(frame);
  // A screen reader is told only when a run rests.
  part("watch-status").ariaBusy = String(frame.isRunning);
  say("watch-status", "plain", state, frame.note || figures.join(" · "));
  part("watch-cursor").textContent = frame.cursorText;
  part("watch-pause").textContent = frame.isPaused ? "Resume" : "Pause";
  part("watch-generator").textContent = frame.generator;
}
