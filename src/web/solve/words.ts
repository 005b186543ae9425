/** What came of a picture, in plain words. */
import { counted, type Tone } from "../common/dom";
import { Failure, type Finding, type Notice } from "../engine/types";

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

const REFUSALS: Record<string, Words | undefined> = {
  no_maze: [
    "bad",
    "No maze was found",
    `If there is one, ${TAP}. A sharp photo from straight above works best.`,
  ],
  no_ends: [
    "doubt",
    "Where does it start and end?",
    `There is a maze, but its ends are unclear. Choose two of the numbered places, or ${TAP}.`,
  ],
  no_route: [
    "bad",
    "Walls block every way",
    "Nothing joins these two ends. Move an end, or tap two other places.",
  ],
};

const WEAVE: Words = [
  "bad",
  "This maze has bridges",
  "Its passages cross over and under each other, and a route under a bridge cannot be followed.",
];

function describeRefusal({ code, message }: Notice): Words {
  if (message.includes("bridges")) return WEAVE;
  return REFUSALS[code] ?? describeFailure(new Failure(code, message), "It");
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

export function describeFindings(findings: Finding[]): Words {
  const solved = findings.filter(({ route }) => route);
  const failed = findings.filter(({ error }) => error);
  const refusal = (failed.find(({ chosen }) => chosen) ?? failed[0])?.error;
  const why = refusal && describeRefusal(refusal);
  const [least] = [...solved].sort((a, b) => (a.confidence ?? 0) - (b.confidence ?? 0));
  if (!least) return why ?? ["bad", "No maze was found", ""];
  const doubts = [...new Set(solved.flatMap(doubtsOf))];
  const headline =
    findings.length > 1
      ? `Solved ${failed.length ? `${solved.length} of ` : ""}${counted(findings.length, "maze")}${doubts.length ? ": please check them" : ""}`
      : `Solved: ${sureness(least)}`;
  const advice = why
    ? `For the rest: ${why[2]}`
    : "To change the route, drag an end or tap two places.";
  return [doubts.length || why ? "doubt" : "good", headline, [...doubts, advice].join(" ")];
}

export function describeFailure(error: unknown, name: string): Words {
  const code = error instanceof Failure ? error.code : "crashed";
  const smaller = "Make a smaller copy, or take a screenshot of it, and try that.";
  if (code === "too_large")
    return [
      "bad",
      `${name} is too large`,
      `This page cannot take it, as ${(error as Failure).message}. ${smaller}`,
    ];
  if (code !== "undecodable")
    return [
      "bad",
      `${name} could not be solved here`,
      `The browser may have run out of memory. ${smaller}`,
    ];
  return [
    "bad",
    `${name} is not a picture that this browser can read`,
    "Choose a PNG, JPEG, GIF, WebP or BMP. For a PDF, an SVG or a HEIC, take a screenshot of it or save it as a JPEG.",
  ];
}
