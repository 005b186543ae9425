/** Make: the maze that the form asks for. Once it is shown, the form and the link describe it. */
import {
  capitalised,
  counted,
  engineOf,
  isCancelled,
  onClick,
  onFile,
  part,
  say,
} from "../common/dom";
import { blobOf, decode, describeRefusal, sourceOf } from "../common/files";
import { Failure, type Bytes, type MazeFacts, type Source } from "../engine/types";
import { offerDownloads } from "./downloads";
import { checkFields, designOf, END_PICTURES, fillForm, linkOf, newSeed, readForm } from "./form";
import { setUpForm, suitForm, wishOf, type Wish } from "./form";
import { setAddress } from "./history";
import { Walker } from "./walking";

const LONGEST_END_PICTURE = 512; // pixels, which print sharply at up to 4 cm

const picture = part<HTMLImageElement>("make-picture");
const engine = engineOf("make", cancel);
const walker = new Walker(engine, describe, complain);

let shown: { wish: Wish; facts: MazeFacts } | undefined;
let lastFile: Source<Bytes> | undefined;
let turns = 0;
let refusedTurn = -1;
let linkedHash: string | undefined; // of the maze that the address names
let typedIn: EventTarget | undefined; // the field whose edits share an entry in the history
let ready: Promise<void> | undefined;

function complain(error: unknown): void {
  if (isCancelled(error)) return;
  const { code, message } = error instanceof Failure ? error : new Failure("crashed", "");
  const detail =
    code === "crashed" ? "The browser may have run out of memory: try a smaller one" : message;
  say("make-status", "bad", "That cannot be made", `${capitalised(detail)}.`);
}

function describe(): void {
  if (!shown || refusedTurn === turns) return;
  const { grid, width, height, steps, loops, bridges, difficulty } = shown.facts;
  const shape =
    grid === "circle" ? `Circle, ${height} rings` : `${capitalised(grid)}s, ${width} × ${height}`;
  const route =
    steps === null
      ? "It has no route"
      : `Difficulty ${difficulty} of 10. Its shortest route takes ${counted(steps, "step")}`;
  const detail = `${route}, and it has ${loops ? counted(loops, "loop") : "no loops"}${bridges ? ` and ${counted(bridges, "bridge")}` : ""}.`;
  say("make-status", ...(walker.words() ?? ["plain", shown.wish.file?.name ?? shape, detail]));
}

function show(wish: Wish, facts: MazeFacts, image: Blob): void {
  shown = { wish, facts };
  part<HTMLButtonElement>("make-both").disabled = facts.steps === null;
  URL.revokeObjectURL(picture.src);
  Object.assign(picture, { src: URL.createObjectURL(image), hidden: false, className: "" });
  walker.offer({ design: designOf(wish), facts });
  describe();
}

/** Returns whether the form's maze is now shown. While a key is held, each maze that is ready in
 * time is shown, though a later one has been asked for. */
async function refresh(): Promise<boolean> {
  const [wish, turn] = [readForm(), ++turns];
  suitForm(wish);
  engine.drop("preview");
  try {
    checkFields(wish.file ? ":not(.of-recipe *)[name]" : "[name]");
    const made = await engine.run("preview", designOf(wish), !!wish.recipe["answer"]);
    if (refusedTurn < turn) show(wish, made.facts, blobOf(made.data, made.format));
    return turn === turns;
  } catch (error) {
    if (isCancelled(error) || turn !== turns) return false;
    refusedTurn = turn;
    picture.className = "stale";
    walker.offer(undefined);
    complain(error);
    return false;
  }
}

/** Another maze gets a new entry in the history, unless it comes of typing on in one field. */
async function change(field?: EventTarget): Promise<void> {
  if (!(await refresh()) || !shown) return;
  const isNew = shown.facts.hash !== linkedHash && (!field || field !== typedIn);
  if (isNew) typedIn = field;
  linkedHash = shown.facts.hash;
  setAddress(linkOf(shown.wish), isNew);
}

/** For a wish that has its entry already. */
function keepAddress(): void {
  [typedIn, linkedHash] = [undefined, shown?.facts.hash];
  if (shown) setAddress(linkOf(shown.wish), false);
}

function cancel(): void {
  turns++;
  if (!shown) return say("make-status", "plain", "Cancelled");
  fillForm(shown.wish);
  suitForm(shown.wish);
  keepAddress();
  picture.className = "";
  walker.offer({ design: designOf(shown.wish), facts: shown.facts });
  describe();
}

function changeTo(changes: Partial<Wish>): Promise<void> {
  fillForm({ ...readForm(), ...changes });
  return change();
}

export async function openMazeFile(file: Source<Bytes>): Promise<void> {
  await (ready ??= setUp());
  lastFile = file;
  fillForm({ ...readForm(), file });
  // On the way from another view, the page has given it an entry.
  if (location.hash.includes("?")) await change();
  else if (await refresh()) keepAddress();
}

async function setEndPicture(option: string, file: File): Promise<void> {
  const whole = await decode(file);
  if (!whole)
    return say(
      "make-status",
      "bad",
      `${file.name} is not a picture`,
      "Choose a PNG, JPEG, GIF, WebP or BMP.",
    );
  const scale = Math.min(1, LONGEST_END_PICTURE / Math.max(whole.width, whole.height));
  const bitmap = await createImageBitmap(whole, {
    resizeWidth: Math.ceil(whole.width * scale),
    resizeHeight: Math.ceil(whole.height * scale),
    resizeQuality: "high",
  });
  whole.close();
  await changeTo({ pictures: { ...readForm().pictures, [option]: sourceOf(file.name, bitmap) } });
}

function offerEndPicture(option: string): void {
  onFile([`make-${option}`], `make-${option}-file`, (file) =>
    setEndPicture(option, file).catch((error: unknown) =>
      say("make-status", "bad", ...describeRefusal(error, file.name)),
    ),
  );
  onClick(`make-${option}-remove`, () => {
    const others = Object.entries(readForm().pictures).filter(([name]) => name !== option);
    return changeTo({ pictures: Object.fromEntries(others) });
  });
}

async function reportOn(work: () => Promise<void>): Promise<void> {
  if (refusedTurn === turns && !(await refresh())) return;
  await work().then(describe, complain);
}

async function setUp(): Promise<void> {
  // A Cancel while the engine starts must not leave the form without its options.
  setUpForm(await engine.run("options").catch(() => engine.run("options")));
  fillForm(wishOf(""));
  part("make").addEventListener("input", ({ target }) => {
    if (!(target instanceof Element) || !target.hasAttribute("name")) return;
    void change(target instanceof HTMLInputElement ? target : undefined);
  });
  onClick("make-new", () =>
    changeTo({ recipe: { ...readForm().recipe, seed: newSeed() }, file: undefined }),
  );
  END_PICTURES.forEach(offerEndPicture);
  offerDownloads(engine, reportOn);
  part("make-panel").hidden = false;
}

export async function showMaking(query: string): Promise<void> {
  await (ready ??= setUp());
  if (shown && query === linkOf(shown.wish) && query === linkOf(readForm())) return;
  const unknown = fillForm(!query && lastFile ? { ...readForm(), file: lastFile } : wishOf(query));
  if (!(await refresh())) return;
  keepAddress();
  if (unknown.length)
    say(
      "make-status",
      "doubt",
      "This is not the link's maze",
      `There is no ${unknown.join(" and no ")}.`,
    );
}
