/** What came of a picture, in plain words. */
import { capitalised, counted, type Tone } from "../common/dom";
import { Failure, type Finding } from "../engine/types";

export type Words = [Tone, string, string];

const TAP = "tap the start and then the end";

/** The library says which warnings are doubts. These are worded for the page. */
const DOUBTS: Record<string, string | undefined> = {
  weak_reading: "The picture was hard to read.",
  many_gaps: "The outer wall has more than two gaps, and these two are a guess.",
  uncolored_markers: "An end rests on a word or a drawing.",
  gap_inked_shut: "An end rests on an arrow or a word where no gap shows.",
  cut_side: "Part of the outer wall seems to be cut off.",
  too_many_mazes:
    "The picture holds more mazes than can be solved at once. Crop it to get the rest.",
};

const WEAVE: Words = [
  "bad",
  "This maze has bridges",
  "Its passages cross over and under each other, and a route under a bridge cannot be followed.",
];

function askForEnds(candidates: number): string {
  if (candidates > 1) return `Choose two of the numbered places, or ${TAP}.`;
  return `${candidates ? "The numbered place may be one of them. " : ""}${capitalised(TAP)}.`;
}

/** It asks only for what the picture shows: pins to move, or numbers to choose. */
function describeRefusal({ error, chosen, candidates = [] }: Finding): Words {
  const { code = "", message = "" } = error ?? {};
  const retry = chosen ? "Move an end, or tap two other places." : `${capitalised(TAP)}.`;
  if (message.includes("bridges")) return WEAVE;
  if (code === "apart") return ["bad", "The ends are not in one maze", retry];
  if (code === "no_route") return ["bad", "Walls block every way", retry];
  if (code === "no_ends")
    return ["doubt", "Where does it start and end?", askForEnds(candidates.length)];
  if (code !== "no_maze") return describeFailure(new Failure(code, message), "It");
  const photo = "A sharp photo from straight above works best.";
  return chosen
    ? ["bad", "No maze was found between these ends", `${retry} ${photo}`]
    : ["bad", "No maze was found", `If there is one, ${TAP}. ${photo}`];
}

function doubtsOf({ warnings }: Finding): string[] {
  return warnings
    .filter(({ isDoubt }) => isDoubt)
    .map(({ code, message }) => DOUBTS[code] ?? `Note that ${message}.`);
}

function sureness(finding: Finding): string {
  if (doubtsOf(finding).length) return "please check it";
  return (finding.confidence ?? 0) >= 0.97 ? "we are sure of it" : "we are fairly sure of it";
}

function isDot({ steps = 0, line }: Finding): boolean {
  return steps < (line?.width ?? 0);
}

/** `hint` is the share of each route that is drawn. */
export function describeFindings(findings: Finding[], hint: number): Words {
  const solved = findings.filter(({ line }) => line);
  const failed = findings.filter(({ error }) => error);
  const refused = failed.find(({ chosen }) => chosen) ?? failed[0];
  const why = refused && describeRefusal(refused);
  const [least] = [...solved].sort((a, b) => (a.confidence ?? 0) - (b.confidence ?? 0));
  if (!least || refused?.chosen) return why ?? ["bad", "No maze was found", ""];
  if (solved.some(isDot)) return ["doubt", "The ends are in the same place", "Move one of them."];
  const doubts = [...new Set(solved.flatMap(doubtsOf))];
  const headline =
    findings.length > 1
      ? `Solved ${failed.length ? `${solved.length} of ` : ""}${counted(findings.length, "maze")}${doubts.length ? ": please check them" : ""}`
      : `Solved: ${sureness(least)}`;
  const advice = why
    ? `For the rest: ${why[2]}`
    : hint < 1
      ? `The hint shows the first ${100 * hint}% of the way.`
      : "To change the route, drag an end or tap two places.";
  return [doubts.length || why ? "doubt" : "good", headline, [...doubts, advice].join(" ")];
}

export function describeFailure(error: unknown, name: string): Words {
  const { code, message } = error instanceof Failure ? error : new Failure("crashed", "");
  const detail = ["crashed", "no_memory"].includes(code)
    ? "The browser may have run out of memory. Try a smaller copy or a screenshot"
    : capitalised(message);
  return ["bad", `${name} could not be solved here`, `${detail}.`];
}
