/** Keeps the browser's address, and its Back button, in step with the maze that is shown. */
import { part } from "../common/dom";

// WebKit throws after a hundred changes in ten seconds, or in thirty in older versions.
const INTERVAL = 310; // milliseconds

let waiting: { address: string; isNew: boolean; replaces: string } | undefined;
let isResting = false;

function write(): void {
  const { address = "", isNew = false, replaces } = waiting ?? {};
  waiting = undefined;
  // The user may have gone elsewhere in the meantime.
  isResting = location.hash === replaces && location.hash !== address && !part("make").hidden;
  if (!isResting) return;
  history[isNew ? "pushState" : "replaceState"](null, "", address);
  setTimeout(write, INTERVAL);
}

/** Back returns from a new entry to the one before it. */
export function setAddress(query: string, isNew: boolean): void {
  const address = query ? `#make?${query}` : "#make";
  part<HTMLAnchorElement>("to-make").hash = address;
  isNew ||= waiting?.replaces === location.hash && waiting.isNew;
  waiting = { address, isNew, replaces: location.hash };
  if (!isResting) write();
}
