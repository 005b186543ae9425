/** Make's fields, and the maze that they ask for. */
import { element, part } from "../common/dom";
import { Failure } from "../engine/types";
import type { Bytes, Design, Option, Setting, Source } from "../engine/types";
import { commandOf, queryOf, recipeOf, settingsOf, usualRecipe, type Recipe } from "./address";

export const END_PICTURES = ["start-image", "end-image"];

/** All that decides what is shown. A file stands in place of the recipe's maze. */
export interface Wish {
  recipe: Recipe;
  file: Source<Bytes> | undefined;
  pictures: Record<string, Source<ImageBitmap>>;
}

type Control = HTMLInputElement | HTMLSelectElement;

let options: Option[] = [];
let filled: Wish = { recipe: {}, file: undefined, pictures: {} };

/** A field that has none keeps the value that the address gave. */
function controlOf(field: string): Control | null {
  return part("make").querySelector(`[name="${field}"]`);
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
}

function valueOf(control: Control): string {
  if (!isCheckbox(control)) return control.value;
  return control.checked ? "1" : "";
}

/** Returns false if the control has no place for the value. */
function setValue(control: Control, value: string): boolean {
  if (isCheckbox(control)) control.checked = value !== "";
  else control.value = value;
  if (valueOf(control) !== value && "takesAny" in control.dataset) {
    control.append(Object.assign(element("option", "", value), { value }));
    control.value = value;
  }
  return valueOf(control) === value;
}

export function setUpForm(table: Option[]): void {
  options = table;
  for (const { name, choices } of options)
    controlOf(name)?.append(...choices.map((choice) => element("option", "", choice)));
}

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export function wishOf(query: string): Wish {
  const recipe = recipeOf(query, options);
  return { ...filled, recipe: { ...recipe, seed: recipe["seed"] || newSeed() }, file: undefined };
}

/** Returns the values that the form has no place for, which are not to be passed over in silence. */
export function fillForm(wish: Wish): string[] {
  const usual = usualRecipe(options);
  const unknown = [];
  filled = wish;
  for (const [field, value] of Object.entries(wish.recipe)) {
    const control = controlOf(field);
    if (!control || setValue(control, value)) continue;
    setValue(control, usual[field] ?? "");
    unknown.push(`${field} “${value}”`);
  }
  return unknown;
}

export function readForm(): Wish {
  const recipe = { ...filled.recipe };
  for (const field in recipe) {
    const control = controlOf(field);
    if (control) recipe[field] = valueOf(control);
  }
  return { ...filled, recipe };
}

/** The fields that the others leave no part to. */
function idleFields({ grid, text, difficulty }: Recipe): Record<string, boolean> {
  return {
    width: !!difficulty,
    height: !!difficulty || grid === "circle",
    shape: !!text,
    weave: grid !== "square",
  };
}

/** Without what does not apply. Pictures need rooms, which a link must have too. */
function effectiveRecipe({ recipe, file, pictures }: Wish): Recipe {
  const idle = idleFields(recipe);
  const kept = Object.fromEntries(Object.entries(recipe).filter(([field]) => !idle[field]));
  if (file) {
    const looks = options.filter(({ isOfRecipe }) => !isOfRecipe).map(({ name }) => name);
    return Object.fromEntries(Object.entries(kept).filter(([field]) => looks.includes(field)));
  }
  const [width = "", height = ""] = [kept["width"], kept["height"]].map(
    (side) => side && String(Number(side)),
  );
  const hasPictures = Object.keys(pictures).length > 0;
  return { ...kept, width: width || height, height, ...(hasPictures && { rooms: "1" }) };
}

export function designOf(wish: Wish, changes: Recipe = {}): Design {
  const { file, pictures } = wish;
  return {
    settings: settingsOf({ ...effectiveRecipe(wish), ...changes }, options),
    file,
    pictures,
  };
}

/** No link can hold a file. */
export function linkOf(wish: Wish): string {
  return wish.file ? "" : queryOf(effectiveRecipe(wish), options);
}

/** Shows only what has a part in the wish. */
export function suitForm(wish: Wish): void {
  const { recipe, file, pictures } = wish;
  const named = Object.entries(pictures).map(([option, { name }]): Setting => [option, name]);
  for (const [field, isIdle] of Object.entries(idleFields(recipe)))
    controlOf(field)?.toggleAttribute("disabled", isIdle);
  for (const option of END_PICTURES) {
    part(`make-${option}-name`).textContent = pictures[option]?.name ?? "none";
    part(`make-${option}-remove`).hidden = !pictures[option];
  }
  part("make").classList.toggle("of-file", file !== undefined);
  part("make-width-label").textContent = recipe["grid"] === "circle" ? "Rings" : "Width";
  part("make-command").textContent = commandOf(
    [...designOf(wish).settings, ...named],
    !!recipe["answer"],
  );
}

/** Fails for the first of these fields that holds what it may not. */
export function checkFields(selector: string): void {
  const wrong = part("make").querySelector<HTMLInputElement>(`${selector}:invalid`);
  const label = wrong?.labels?.[0]?.firstChild?.textContent?.trim();
  if (wrong)
    throw new Failure("bad_argument", `${label}: ${wrong.validationMessage.replace(/\.$/, "")}`);
}
