/** Small helps with the document. Text only ever goes in as text. */
import { Engine } from "../engine/engine";
import { Failure, type Point } from "../engine/types";

export const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export function part<Kind extends Element = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Element as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

export function onClick(id: string, act: () => unknown): void {
  part(id).addEventListener("click", () => void act());
}

/** Each button opens its input's chooser. The same file may be chosen twice. */
export function onFile(buttons: string[], id: string, take: (file: File) => unknown): void {
  const input = part<HTMLInputElement>(id);
  buttons.forEach((button) => onClick(button, () => input.click()));
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
}

/** Whether the device is worked by fingers, and so may have no keys. */
export function isTouched(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export type Tone = "plain" | "good" | "doubt" | "bad";

export function say(id: string, tone: Tone, headline: string, detail = ""): void {
  part(id).dataset["tone"] = tone;
  part(id).replaceChildren(element("strong", "", headline), element("span", "", detail));
  part(id).scrollTop = 0;
}

export function isCancelled(error: unknown): boolean {
  return error instanceof Failure && error.code === "cancelled";
}

/** An engine whose work shows in the view's progress bar, beside a button that cancels it. */
export function engineOf(view: string, onCancel: () => void): Engine {
  const bar = part<HTMLProgressElement>(`${view}-progress`);
  const engine = new Engine((share) => {
    part(`${view}-busy`).hidden = share === undefined;
    if (share !== undefined && share >= 0) bar.value = share;
    else bar.removeAttribute("value");
  });
  onClick(`${view}-cancel`, () => {
    engine.cancel();
    onCancel();
  });
  return engine;
}

/** Gathers items while `send` is at work, so that none is lost and none waits in a long line. */
export function gathering<Item>(
  send: (items: Item[]) => Promise<void>,
): (...items: Item[]) => void {
  const waiting: Item[] = [];
  let isSending = false;
  async function drain(): Promise<void> {
    isSending = true;
    while (waiting.length) await send(waiting.splice(0));
    isSending = false;
  }
  return (...items) => {
    waiting.push(...items);
    if (!isSending) void drain();
  };
}
