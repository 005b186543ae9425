/** The files that Make gives. Each is named after its maze, and an answer says that it is one. */
import { onClick, part } from "../common/dom";
import { download, stemOf } from "../common/files";
import type { Engine } from "../engine/engine";
import type { Recipe } from "./address";
import { checkFields, designOf, readForm, type Wish } from "./form";

function nameOf({ recipe, file }: Wish): string {
  return file ? stemOf(file.name) : `maze-${recipe["seed"]}`;
}

async function saveMaze(engine: Engine, wish: Wish, format: string): Promise<void> {
  const isSolved = !!wish.recipe["answer"] && format !== "hex";
  const data = await engine.run("save", designOf(wish), format, isSolved);
  download(data, `${nameOf(wish)}${isSolved ? "-solved" : ""}`, format);
}

async function saveWithAnswer(engine: Engine, wish: Wish): Promise<void> {
  download(
    await engine.run("saveWithAnswer", designOf(wish)),
    `${nameOf(wish)}-with-answer`,
    "pdf",
  );
}

function bookField(name: string): string {
  return part<HTMLInputElement>(`make-${name}`).value;
}

/** A difficulty that rises stands in place of the maze's own size and difficulty. */
function bookSettings(): Recipe {
  const names = ["count", "per-page", "answers-per-page", "gutter", "first-page"];
  const settings = Object.fromEntries(names.map((name) => [name, bookField(name)]));
  const difficulty = bookField("rising");
  return {
    ...settings,
    ...(!settings["answers-per-page"] && { "no-answers": "1" }),
    ...(difficulty && { difficulty, width: "", height: "" }),
  };
}

async function saveBook(engine: Engine, wish: Wish): Promise<void> {
  checkFields("#make-book ");
  const data = await engine.run("book", designOf(wish, bookSettings()));
  download(data, `mazes-${wish.recipe["seed"]}`, "pdf");
}

/** `report` is given each download's work, to say how it went. */
export function offerDownloads(
  engine: Engine,
  report: (work: () => Promise<void>) => unknown,
): void {
  for (const format of ["png", "svg", "pdf", "hex"])
    onClick(`make-${format}`, () => report(() => saveMaze(engine, readForm(), format)));
  onClick("make-both", () => report(() => saveWithAnswer(engine, readForm())));
  onClick("make-bind", () => report(() => saveBook(engine, readForm())));
}
