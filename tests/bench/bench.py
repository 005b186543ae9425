#!/usr/bin/python3
"""bench.py MAZEIMG FLOOR WHEEL PAGE [REFERENCE]: prints the tables of docs/performance.md."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

PEER = str(Path(__file__).resolve().with_name("peer.py"))
PEER_QUERIES = str(Path(PEER).with_name("peer_queries.py"))
IN_BROWSER = str(Path(__file__).resolve().parents[1] / "web" / "time.mjs")
MAZEIMG, FLOOR, WHEEL, PAGE = (str(Path(path).resolve()) for path in sys.argv[1:5])
MAPS = [Path(path).resolve() / "maps" for path in sys.argv[5:]]
ROUNDS = 5
PATIENCE = 10  # seconds, after which no further round begins

# The most pixels that each is given, so that it needs no more than a few GiB.
PEERS = {"scipy": 40e6, "skimage": 40e6, "networkx": 5e6}


@dataclass
class Result:
    seconds: float
    mebibytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.{2 if self.seconds < 10 else 0}f} s, {self.mebibytes:.0f} MiB"


def measure(*command: str) -> Result:
    """The fastest of some runs of a whole process. Peak memory is GNU time's."""
    results: list[Result] = []
    while len(results) < ROUNDS and sum(each.seconds for each in results) < PATIENCE:
        shutil.rmtree("batch", ignore_errors=True)  # or it would be resumed
        began = time.perf_counter()
        run = subprocess.run(
            ["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=True
        )
        seconds = time.perf_counter() - began
        results.append(Result(seconds, int(run.stderr.split()[-1]) / 1024, run.stdout))
    return min(results, key=lambda each: each.seconds)


def mazeimg(line: str) -> str:
    return subprocess.check_output([MAZEIMG, *line.split(), "--quiet"], text=True)


def block_maze(side: int) -> str:
    name, cells = f"blocks-{side}.png", side // 2
    mazeimg(f"generate {name} --blocks --size {cells}x{cells} --generator kruskal --seed 1")
    return name


def sheet(size: tuple[int, int]) -> Image.Image:
    mazeimg("generate drawn.png --size 20x20 --cell 108 --wall-width 8 --margin 0 --seed 1")
    paper, drawn = Image.new("RGB", size, "white"), Image.open("drawn.png")
    paper.paste(drawn, ((size[0] - drawn.width) // 2, (size[1] - drawn.height) // 2))
    return paper.filter(ImageFilter.GaussianBlur(1))


def page() -> str:
    sheet((2480, 3508)).save("page.png")
    return "page.png"


def photo() -> str:
    """Warm paper, with a sensor's grain."""
    pixels = np.asarray(sheet((3024, 4032))) * (0.78, 0.74, 0.66) + 30
    pixels += np.random.default_rng(1).normal(0, 4, pixels.shape)
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save("photo.jpg", quality=90)
    return "photo.jpg"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*titles: str) -> None:
    row(*titles)
    print("|---" * len(titles) + "|")


def compare(title: str, picture: str) -> None:
    found = json.loads(mazeimg(f"solve {picture} --json"))
    ends = ["{},{}".format(*found[key]) for key in ("start", "end")]
    cells: list[object] = [
        measure(MAZEIMG, "solve", picture, "out.png"),
        measure(MAZEIMG, "solve", picture, "out.png", "--jobs", "1"),
        measure(FLOOR, picture, "out.png"),
    ]
    for library, most_pixels in PEERS.items():
        if found["width"] * found["height"] > most_pixels:
            cells.append("not run")
            continue
        result = measure(sys.executable, PEER, library, picture, "out.png", *ends)
        if abs(int(result.output) / found["steps"] - 1) > 0.02:
            sys.exit(f"{picture}: {library} took {result.output} steps, not {found['steps']}")
        cells.append(result)
    row(title, *cells)


def time_solving() -> None:
    header("picture", "mazeimg", "on one thread", "baseline", "SciPy", "scikit-image", "networkx")
    for side in (2001, 6001, 15001):
        compare(f"blocks, {side}x{side}", block_maze(side))
    compare("A4 page, 2480x3508", page())
    compare("JPEG photo, 3024x4032", photo())


def time_solvers() -> None:
    sides = (1000, 2000, 4000)
    header("solver", *(f"{side}x{side}" for side in sides))
    for side in sides:
        mazeimg(f"generate wide-{side}.png --size 10x10 --cell {side // 10} --margin 0 --seed 1")
    for solver in ("bfs", "astar", "dijkstra", "dfs"):
        command = (MAZEIMG, "solve", "--solver", solver)
        row(solver, *(measure(*command, f"wide-{side}.png", "out.png") for side in sides))


def time_queries() -> None:
    """The map is not ours to ship, so this needs the reference data."""
    header("MovingAI map", "queries", "mazeimg", "scikit-image", "times as fast")
    for scen in (folder / "maze512-32-9.scen" for folder in MAPS):
        files = str(scen.with_suffix(".map")), str(scen)
        published = [float(line.split()[-1]) for line in scen.read_text().splitlines()[1:]]
        ours = measure(MAZEIMG, "solve", files[0], "--diagonal", "--queries", files[1])
        theirs = measure(sys.executable, PEER_QUERIES, *files)
        lengths = [float(line.split(",")[-1]) for line in ours.output.splitlines()[1:]]
        if not np.allclose(lengths, published, 0, 2e-3):
            sys.exit(f"{scen.name}: the lengths are not the published ones")
        row(scen.stem, len(published), ours, theirs, round(theirs.seconds / ours.seconds))


def time_generators() -> None:
    sizes = ("500x500", "2000x2000")
    header("generator", *sizes)
    for generator in ("dfs", "prim", "kruskal", "wilson", "hunt-and-kill", "eller"):
        command = (MAZEIMG, "generate", "out.hex", "--seed", "1", "--generator", generator)
        row(generator, *(measure(*command, "--size", size) for size in sizes))


def time_commands() -> None:
    header("command", "mazeimg")
    for line in (
        "batch batch --count 1000 --size 25x25 --cell 16 --solved",
        "animate out.gif --size 40x30 --cell 16 --frames 305",
        "animate out.gif --size 40x30 --solver bfs,astar,greedy",
        "book out.pdf --count 800 --size 10x10..40x40 --grid square,hexagon,circle",
    ):
        row(f"`{line}`", measure(MAZEIMG, *line.split(), "--seed", "1"))


def cpu_seconds(line: str) -> float:
    before = os.times()
    mazeimg(line)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def time_difficulty() -> None:
    book, rising = "book out.pdf --count 1000", "--difficulty 1..10"
    header(f"`{book}`", "plain", f"with `{rising}`")
    for grids in ("square", "square,hexagon,triangle,circle"):
        lines = (f"{book} --seed 1 --grid {grids} {more}" for more in ("", rising))
        times = (min(cpu_seconds(line) for _ in range(2)) for line in lines)
        row(f"`--grid {grids}`", *(f"{seconds:.2f} s" for seconds in times))


def in_python(statement: str) -> float:
    return min(timeit.repeat(statement, "import mazeimg", number=1, repeat=ROUNDS))


def time_shells() -> None:
    zipfile.ZipFile(WHEEL).extractall("wheel")
    sys.path.insert(0, "wheel")
    header("picture", "the command", "Python", "the page")
    for picture in ("blocks-2001.png", "page.png", "photo.jpg"):
        command = measure(MAZEIMG, "solve", picture, "out.png").seconds
        python = in_python(f"mazeimg.solve('{picture}').save('out.png')")
        browser = float(subprocess.check_output(["node", IN_BROWSER, PAGE, picture]).split()[0])
        row(picture, *(f"{seconds:.2f} s" for seconds in (command, python, browser)))
    arrays = in_python("[maze.to_array() for maze in mazeimg.batch(10000, size=25, seed=1)]")
    row("10,000 mazes of 25x25 as arrays", "", f"{arrays:.2f} s", "")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        tables = time_solving, time_solvers, time_queries, time_generators, time_commands
        for table in (*tables, time_difficulty, time_shells):
            table()
            print()


if __name__ == "__main__":
    main()
