/** What a worker can be asked. Each job is told all that it needs but the picture that is held, so
 * that a worker can be ended at any time, and does again only what has changed. */
import { book, options, preview, save, saveWithAnswer, walk } from "./making";
import { answer, explain, identify, solve } from "./solving";
import type { BoardFrame, BoardOrder } from "./types";
import { call } from "./wasm";

function board(orders: BoardOrder[]): BoardFrame {
  orders.forEach(([name, ...values]) => call(name, ...values));
  return call<BoardFrame>("draw_board");
}

export const jobs = {
  ...{ identify, solve, answer, explain },
  ...{ options, preview, save, saveWithAnswer, book, walk },
  board,
};

export type Jobs = typeof jobs;
