/** Make: a recipe's form, its maze, and the files that it gives. */
import {
  counted,
  download,
  element,
  engineOf,
  isCancelled,
  onClick,
  onFile,
  part,
  say,
} from "../common/dom";
import {
  Failure,
  type Design,
  type MazeFacts,
  type Option,
  type Setting,
  type Source,
} from "../engine/types";
import { commandOf, queryOf, settingsOf, usualRecipe, type Recipe } from "./address";
import { offerWalk, startWalking } from "./walking";

const LARGEST_MAZE_FILE = 4e6;

const form = part<HTMLFormElement>("make-recipe");
const picture = part<HTMLImageElement>("make-picture");
const answer = part<HTMLInputElement>("make-answer");
const engine = engineOf("make", () => say("make-status", "plain", "Cancelled"));

let opened: (Source & { name: string }) | undefined;
let options: Option[] = [];
let linked: Recipe = {};
let openedCount = 0;
let ready: Promise<void> | undefined;

function control(id: string): HTMLInputElement | HTMLSelectElement {
  return part<HTMLInputElement>(`make-${id}`);
}

/** The form's own. A field that it has no control for keeps the value that the address gave. */
function fieldControl(field: string): HTMLInputElement | null {
  return form.querySelector(`#make-${field}`);
}

/** What does not apply is left out: a circle's height, and a shape under a name. */
function readForm(): Recipe {
  const recipe = { ...linked };
  for (const field in recipe) recipe[field] = fieldControl(field)?.value ?? recipe[field] ?? "";
  const isRound = recipe["grid"] === "circle";
  control("height").disabled = isRound;
  control("shape").disabled = recipe["text"] !== "";
  part("make-width-label").textContent = isRound ? "Rings" : "Width";
  const [width, height] = [recipe["width"], isRound ? "" : recipe["height"]].map(
    (side) => side && String(Number(side)),
  );
  return {
    ...recipe,
    width: width || height || "",
    height: height ?? "",
    ...(recipe["text"] && { shape: "" }),
  };
}

function design(): Design {
  return {
    settings: settingsOf(readForm(), options),
    ...(opened && { source: { id: opened.id, file: opened.file } }),
  };
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function complain(error: unknown): void {
  if (isCancelled(error)) return;
  const { code, message } = error instanceof Failure ? error : new Failure("crashed", "");
  const detail =
    code === "crashed" ? "The browser may have run out of memory: try a smaller one" : message;
  say(
    "make-status",
    "bad",
    opened ? `${opened.name} cannot be used` : "That cannot be made",
    `${capitalised(detail)}.`,
  );
}

function describe({ grid, width, height, steps, loops }: MazeFacts): void {
  const shape =
    grid === "circle" ? `Circle, ${height} rings` : `${capitalised(grid)}s, ${width} × ${height}`;
  const route =
    steps === null ? "It has no route" : `Its shortest route takes ${counted(steps, "step")}`;
  say(
    "make-status",
    "plain",
    opened?.name ?? shape,
    `${route}, and it has ${loops ? counted(loops, "loop") : "no loops"}.`,
  );
}

function checkForm(inputs: HTMLFormElement): void {
  const wrong = inputs.querySelector<HTMLInputElement>(":invalid");
  const label = wrong?.labels?.[0]?.firstChild?.textContent?.trim();
  if (wrong)
    throw new Failure("bad_argument", `${label}: ${wrong.validationMessage.replace(/\.$/, "")}`);
}

async function refresh(): Promise<void> {
  const wanted = design();
  const address = `#make?${queryOf(readForm(), options, answer.checked)}`;
  if (!part("make").hidden) history.replaceState(null, "", address);
  part<HTMLAnchorElement>("to-make").hash = address;
  part("make-command").textContent = commandOf(wanted.settings, answer.checked);
  part("make-book").hidden = part("make-as-command").hidden = opened !== undefined;
  engine.drop("preview", "walk");
  offerWalk(undefined);
  try {
    checkForm(form);
    const facts = await engine.run("preview", wanted, answer.checked);
    URL.revokeObjectURL(picture.src);
    Object.assign(picture, {
      src: URL.createObjectURL(facts.picture),
      hidden: false,
      className: "",
    });
    describe(facts);
    offerWalk({ design: wanted, facts });
  } catch (error) {
    if (!isCancelled(error)) picture.className = "stale";
    complain(error);
  }
}

function newSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

function changeRecipe(): void {
  opened = undefined;
  void refresh();
}

async function save(format: string): Promise<void> {
  checkForm(form);
  download(
    await engine.run("save", design(), format, answer.checked, control("paper").value),
    `maze.${format}`,
  );
}

async function saveBook(): Promise<void> {
  [form, part<HTMLFormElement>("make-binding")].forEach(checkForm);
  const binding = ["count", "per-page", "title", "paper"]
    .map((name): Setting => [name, control(name).value])
    .filter(([, text]) => text);
  download(await engine.run("book", [...design().settings, ...binding]), "mazes.pdf");
}

export async function openMazeFile(file: File): Promise<void> {
  await ready;
  if (file.size > LARGEST_MAZE_FILE) {
    return say(
      "make-status",
      "bad",
      `${file.name} is too large`,
      "A maze file may have 4 MB here. The mazeimg command takes larger ones.",
    );
  }
  opened = { id: ++openedCount, file, name: file.name };
  await refresh();
}

async function setUp(): Promise<void> {
  options = await engine.run("options");
  for (const { name, choices } of options)
    fieldControl(name)?.append(...choices.map((choice) => element("option", "", choice)));
  form.addEventListener("input", ({ target }) =>
    target === control("theme") ? void refresh() : changeRecipe(),
  );
  answer.addEventListener("change", () => void refresh());
  onClick("make-new", () => {
    control("seed").value = newSeed();
    changeRecipe();
  });
  for (const format of ["png", "svg", "pdf", "hex"])
    onClick(`make-${format}`, () => save(format).catch(complain));
  onClick("make-bind", () => saveBook().catch(complain));
  onFile(["make-open"], "make-file", openMazeFile);
  startWalking(engine, complain);
}

/** A value that the form has no place for is not passed over in silence. */
function fillForm(query: URLSearchParams): string[] {
  const usual = usualRecipe(options);
  linked = { ...usual };
  for (const field in usual) linked[field] = query.get(field) ?? usual[field] ?? "";
  linked["seed"] ||= newSeed();
  const { loops = "" } = linked;
  if (/^0\.\d{1,9}$/.test(loops) && !control("loops").querySelector(`[value="${loops}"]`))
    control("loops").append(Object.assign(element("option", "", loops), { value: loops }));
  answer.checked = query.has("answer");
  return Object.entries(linked)
    .filter(([field, value]) => {
      const input = fieldControl(field);
      if (!input) return false;
      input.value = value;
      if (input.value === value) return false;
      input.value = usual[field] ?? "";
      return true;
    })
    .map(([field, value]) => `${field} “${value}”`);
}

export async function showMaking(query: string): Promise<void> {
  const isFirst = !ready;
  await (ready ??= setUp());
  if (!isFirst && query === queryOf(readForm(), options, answer.checked)) return;
  const unknown = fillForm(new URLSearchParams(query));
  opened = undefined;
  await refresh();
  if (unknown.length)
    say(
      "make-status",
      "doubt",
      "This is not the link's maze",
      `There is no ${unknown.join(" and no ")}.`,
    );
}
