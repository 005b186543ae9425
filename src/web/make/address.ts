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
  return { width: "", height: "", loops: "0", ...Object.fromEntries(named), marks: "arrows" };
}

function changesOf(recipe: Recipe, usual: Recipe): [string, string][] {
  return Object.entries(recipe).filter(([field, value]) => value && value !== usual[field]);
}

export function queryOf(recipe: Recipe, options: Option[], isSolved: boolean): string {
  const query = new URLSearchParams(changesOf(recipe, usualRecipe(options)));
  if (isSolved) query.set("answer", "1");
  return query.toString();
}

export function settingsOf(recipe: Recipe, options: Option[]): Setting[] {
  const { width, height, loops = "0", ...named } = recipe;
  const settings = changesOf(named, { ...usualRecipe(options), marks: "" }).map(
    ([name, value]): Setting =>
      options.some((each) => each.name === name && each.isSwitch) ? [name] : [name, value],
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
  return ["mazeimg generate maze.png", ...words, ...(isSolved ? ["--solved"] : [])].join(" ");
}
