#!/usr/bin/python3
"""Fit the networks of one stage, and print their weights as C.

    fit.py proposal|agreement BUILD REFERENCE [--reuse]

BUILD holds mazeimg and fit/examples, the program built from examples.c. That reads seeded scenes
and the labelled pictures in REFERENCE, each also turned, scaled and photographed. Which ends it
tries depends on the weights that it was built with, so refit.sh fits the first stage twice. The
second has scenes and changes of its own, on which the first is no surer than it will be in use.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # so that the sums, and the weights, are always the same
import network  # noqa: E402
import numpy as np  # noqa: E402
import reference  # noqa: E402

NETWORKS = {"proposal": ("maze", "pair", "route"), "agreement": ("agreement",)}
SCENES = {"proposal": range(6000), "agreement": range(100_000, 101_800)}
# Agreement has few examples, and a larger network did worse on those that were held back.
SIZES = {"proposal": network.Size(32, 12000, 1e-4), "agreement": network.Size(8, 5000, 1e-3)}
UNLIKELY_MAZE = -5  # as in proposal.h
SCENES_A_JOB, PICTURES_A_JOB = 100, 20


def collect(program: str, stage: str, pictures: list[str]) -> str:
    jobs = [([program, stage, "scenes", str(first), str(SCENES_A_JOB)], "")
            for first in SCENES[stage][::SCENES_A_JOB]]
    jobs += [([program, stage, "pictures"], "".join(pictures[first:first + PICTURES_A_JOB]))
             for first in range(0, len(pictures), PICTURES_A_JOB)]

    def run(job: tuple[list[str], str]) -> str:
        return subprocess.run(job[0], input=job[1], stdout=subprocess.PIPE, text=True,
                              check=True).stdout

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return "".join(pool.map(run, jobs))


def examples_for(name: str, text: str) -> network.Examples:
    lines = [line[len(name):] for line in text.splitlines() if line.startswith(name)]
    rows = np.loadtxt(lines, dtype=np.float32)
    pictures = rows[:, 0].astype(int)
    # A picture with many examples counts for more than one with few, but not in proportion.
    _, which, counts = np.unique(pictures, return_inverse=True, return_counts=True)
    worth = np.array(reference.WORTH)[pictures // reference.MILLION]
    return network.Examples(rows[:, 2:], rows[:, 1], worth / np.sqrt(counts[which]))


def as_c(name: str, fitted: network.Weights) -> str:
    units, inputs = fitted.hidden.shape
    numbers = [fitted.bias, *np.column_stack([fitted.out, fitted.offsets, fitted.hidden]).ravel()]
    words = [f"{number:.4f}F," for number in numbers]
    rows = "".join(f"    {' '.join(words[i:i + 9])}\n" for i in range(0, len(words), 9))
    return (f"static const float {name}_weights[] = {{\n{rows}}};\n"
            f'_Static_assert({name.upper()}_FEATURES == {inputs}, "run make judge");\n'
            f"const network {name}_network = {{{inputs}, {units}, {name}_weights}};\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stage", choices=NETWORKS)
    parser.add_argument("build", type=Path)
    parser.add_argument("reference", type=Path)
    parser.add_argument("--reuse", action="store_true", help="fit to the last run's examples")
    args = parser.parse_args()
    work = args.build / "fit" / args.stage
    work.mkdir(exist_ok=True)
    kept = work / "examples.txt"
    if not args.reuse:
        pictures = reference.prepare(args.reference, work, str(args.build / "mazeimg"))
        kept.write_text(collect(str(args.build / "fit/examples"), args.stage, pictures))
    text = kept.read_text()
    print("/* Written by `make judge`. Do not edit. */\n"
          '#include "vision/score/agreement.h"\n#include "vision/score/network.h"\n\n'
          "// clang-format off")
    fits: dict[str, network.Weights] = {}
    for name in NETWORKS[args.stage]:
        examples = examples_for(name, text)
        if name == "route":  # whose first features are the maze's, and then its odds
            count = fits["maze"].hidden.shape[1]
            odds = network.log_odds(fits["maze"], examples.features[:, :count])
            examples.features[:, count] = np.maximum(odds, UNLIKELY_MAZE)
        fitted = fits[name] = network.fit(examples, SIZES[args.stage])
        print(as_c(name, fitted))
        print(f"{name}: {len(examples.labels)} examples, {examples.labels.mean():.0%} right, "
              f"loss {network.loss(fitted, examples):.3f}", file=sys.stderr)
    print("// clang-format on")


if __name__ == "__main__":
    main()
