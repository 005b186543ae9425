/** The page: which view the address names, and where a dropped or pasted file goes. */
import { part } from "./common/dom";
import { openMazeFile, showMaking } from "./make/view";
import { openPicture, startSolving } from "./solve/view";
import { showWatching } from "./watch/view";

const VIEWS = ["solve", "make", "watch"];

async function followAddress(): Promise<void> {
  const [, name = "", query = ""] = /^#(\w*)\??(.*)$/s.exec(location.hash) ?? [];
  const chosen = VIEWS.includes(name) ? name : "solve";
  for (const view of VIEWS) {
    part(view).hidden = view !== chosen;
    part(`to-${view}`).ariaCurrent = view === chosen ? "page" : null;
  }
  if (chosen === "watch") showWatching();
  if (chosen === "make") await showMaking(query);
}

async function takeFile(event: Event, file: File | undefined): Promise<void> {
  if (!file) return;
  event.preventDefault();
  const isMazeFile = /\.(hex|txt)$/i.test(file.name);
  history.replaceState(null, "", part<HTMLAnchorElement>(isMazeFile ? "to-make" : "to-solve").hash);
  await followAddress();
  await (isMazeFile ? openMazeFile(file) : openPicture(file, file.name));
}

addEventListener("hashchange", () => void followAddress());
addEventListener("submit", (event) => event.preventDefault());
addEventListener("paste", (event) => void takeFile(event, event.clipboardData?.files[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault(); // or a dropped link would take the page's place
  void takeFile(event, event.dataTransfer?.files[0]);
});
startSolving();
void followAddress();
