/** A recipe as the page's address holds it, as the library takes it, and as a command. */
import type { Option, Setting } from "../engine/types";

/** Each value is as the address and the form have it. An empty one is not set. */
export type Recipe = Record<string, string>;

/** The form's width, height and loops stand for these options. */
const SHOWN_OTHERWISE = ["size", "perfect", "pacman", "braid"];

/** Every field that an address may have, with the value that it has if it is left out. */
export function usualRecipe(options: Option[]): Recipe {
  const named = options
    .filter(({ name }) => !SHOWN_OTHERWISE.includes(name))
    .map(({ name, choices }): [string, string] => [name, choices[0] ?? ""]);
  const own = { marks: "arrows", paper: "a4", answer: "" };
  return { width: "", height: "", loops: "0", ...Object.fromEntries(named), ...own };
}

function isSwitch(field: string, options: Option[]): boolean {
  return field === "answer" || options.some((each) => each.name === field && each.isSwitch);
}

export function recipeOf(query: string, options: Option[]): Recipe {
  const recipe = usualRecipe(options);
  for (const [field, value] of new URLSearchParams(query)) {
    if (!Object.hasOwn(recipe, field)) continue;
    if (isSwitch(field, options)) recipe[field] = /^(0|false|no|off)$/i.test(value) ? "" : "1";
    else recipe[field] = value || (recipe[field] ?? "");
  }
  return recipe;
}

function changesOf(recipe: Recipe, usual: Recipe): [string, string][] {
  return Object.entries(recipe).filter(([field, value]) => value && value !== usual[field]);
}

export function queryOf(recipe: Recipe, options: Option[]): string {
  return new URLSearchParams(changesOf(recipe, usualRecipe(options))).toString();
}

export function settingsOf(recipe: Recipe, options: Option[]): Setting[] {
  const { width, height, loops = "0", ...named } = recipe;
  const settings = changesOf({ ...named, answer: "" }, { ...usualRecipe(options), marks: "" }).map(
    ([name, value]): Setting => (isSwitch(name, options) ? [name] : [name, value]),
  );
  if (width)
    settings.push(["size", recipe["grid"] === "circle" ? width : `${width}x${height || width}`]);
  if (loops !== "0") settings.push(loops === "pacman" ? ["pacman"] : ["braid", loops]);
  return settings;
}

function quoted(word: string): string {
  return /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandOf(settings: Setting[], isSolved: boolean): string {
  const words = settings.map(([name, text]) => `--${name}${text ? `=${quoted(text)}` : ""}`);
  const file = settings.some(([name]) => ["paper", "page-margin"].includes(name))
    ? "maze.pdf"
    : "maze.png";
  return [`mazeimg generate ${file}`, ...words, ...(isSolved ? ["--solved"] : [])].join(" ");
}
