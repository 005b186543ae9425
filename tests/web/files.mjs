// A scratch folder, and the command that the page must agree with, whose path is MAZEIMG.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "mazeimg-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const inFolder = (name) => join(folder, name);

/** Runs a line of shell in the scratch folder, in which `mazeimg` is the command. */
export function shell(line) {
  const script = `set -e; mazeimg() { "$MAZEIMG" "$@" --quiet; }; ${line}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" });
}

export const reportOf = (line) => JSON.parse(shell(`mazeimg ${line} --json`));
