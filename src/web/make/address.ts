/** A recipe as the page's address holds it, and as the command takes it. */
import type { Recipe } from "../engine/types";

export const USUAL_RECIPE: Readonly<Recipe> = {
  grid: "square",
  width: "",
  height: "",
  generator: "dfs",
  loops: "0",
  shape: "none",
  text: "",
  seed: "",
  theme: "light",
};

export const FIELDS = Object.keys(USUAL_RECIPE) as (keyof Recipe)[];

export function recipeFrom(value: (field: keyof Recipe) => string | null): Recipe {
  const recipe = { ...USUAL_RECIPE };
  for (const field of FIELDS) recipe[field] = value(field) ?? recipe[field];
  return recipe;
}

export function queryOf(recipe: Recipe, isSolved: boolean): string {
  const changed = FIELDS.filter((field) => recipe[field] !== USUAL_RECIPE[field]);
  const query = new URLSearchParams(changed.map((field) => [field, recipe[field]]));
  if (isSolved) query.set("answer", "1");
  return query.toString();
}

function quoted(word: string): string {
  return /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandOf(recipe: Recipe, isSolved: boolean): string {
  const { width, height, loops } = recipe;
  const named = FIELDS.filter((field) => !["width", "height", "loops"].includes(field));
  return [
    "mazeimg generate maze.png --marks arrows",
    ...(width ? [`--size ${width}${recipe.grid === "circle" ? "" : `x${height || width}`}`] : []),
    ...(loops === "0" ? [] : [loops === "pacman" ? "--pacman" : `--braid ${loops}`]),
    ...named
      .filter((field) => recipe[field] !== USUAL_RECIPE[field])
      .map((field) => `--${field}=${quoted(recipe[field])}`),
    ...(isSolved ? ["--solved"] : []),
  ].join(" ");
}
