/** The page: which view the address names, and where a file that it is given goes. */
import { onFile, part, say } from "./common/dom";
import { describeRefusal, identify } from "./common/files";
import { openMazeFile, showMaking } from "./make/view";
import { openPuzzle, showSolving, startSolving } from "./solve/view";
import { showWatching } from "./watch/view";

const VIEWS = ["solve", "make", "watch"];

let shownView = "solve";
let [filesGiven, latestTaken] = [0, 0];

function showView(name: string): void {
  shownView = name;
  for (const view of VIEWS) {
    part(view).hidden = view !== name;
    part(`to-${view}`).ariaCurrent = view === name ? "page" : null;
  }
}

function followAddress(): void {
  const [, name = "", query = ""] = /^#(\w*)\??(.*)$/s.exec(location.hash) ?? [];
  showView(VIEWS.includes(name) ? name : "solve");
  if (shownView === "solve") showSolving();
  if (shownView === "make") void showMaking(query);
  if (shownView === "watch") showWatching();
}

/** Nothing changes until the file is known to be of use. */
async function takeFile(file: File, wantsMazeFile = false): Promise<void> {
  const turn = ++filesGiven;
  const taken = await identify(file, wantsMazeFile).catch((error: unknown) => {
    say(`${shownView}-status`, "bad", ...describeRefusal(error, file.name));
  });
  if (!taken || turn < latestTaken) return;
  latestTaken = turn;
  const view = "bitmap" in taken ? "solve" : "make";
  if (view !== shownView) history.pushState(null, "", `#${view}`);
  showView(view);
  if ("bitmap" in taken) openPuzzle(taken);
  else await openMazeFile(taken);
}

/** Text that goes into a field is that field's. */
function takeTransfer(event: Event, data: DataTransfer | null, name: string): void {
  const text = data?.getData("text/plain");
  const isForField =
    event.target instanceof HTMLInputElement && event.target.matches(":read-write");
  const file = data?.files[0] ?? (text && !isForField ? new File([text], name) : undefined);
  if (file || !isForField) event.preventDefault(); // or a dropped link would take the page's place
  if (file) void takeFile(file);
}

addEventListener("hashchange", followAddress);
addEventListener("paste", (event) => takeTransfer(event, event.clipboardData, "Pasted text"));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer, "Dropped text"));
onFile(["solve-choose", "solve-another"], "solve-file", takeFile);
onFile(["solve-photograph", "solve-retake"], "solve-camera", takeFile);
onFile(["make-open"], "make-file", (file) => takeFile(file, true));
startSolving();
followAddress();
