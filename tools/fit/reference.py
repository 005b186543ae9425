"""Prepares the labelled reference pictures for examples.c, with the tools that come with them."""

import json
import random
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Image.MAX_IMAGE_PIXELS = None  # some clip art is vast, and only its size is read

FOLDERS = ("pictures", "wild", "hard", "cases", "reports")  # never `trial`, which is the measure
# The millions of a picture's number say what it is: a scene, a changed picture, an original, or
# one of mazeimg's own or of clip art.
MILLION = 1_000_000
WORTH = (1, 4, 12, 1)
CHANGES, CHANGES_WITHOUT_MAZE = 4, 8
OWN_PICTURES, DRAWINGS = 600, 700
CLIP_ART = Path("/usr/share/openclipart/png")


def map_fields(to_picture: Any, width: int, height: int) -> list[float]:
    """A `projection` back to the label's pixels, from a matrix between pixels' centres."""
    shift = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
    back = shift @ np.linalg.inv(shift @ to_picture) @ np.diag([width, height, 1])
    back /= back[2, 2]
    return [*back[:2, 2], *back[:2, 0], *back[:2, 1], *back[2, :2]]


def without_maze(path: Path, work: Path, dice: random.Random) -> list[list[object]]:
    """Any part of such a picture has no maze either, in any colours."""
    whole = Image.fromarray(import_module("truth").load_rgb(path))
    rows: list[list[object]] = [[path, "-"]]
    for number in range(CHANGES_WITHOUT_MAZE):
        x, y = (int(side * dice.uniform(0, 0.3)) for side in whole.size)
        part = whole.crop((dice.randint(0, x), dice.randint(0, y), whole.width - x,
                           whole.height - y))
        part = part.rotate(90 * dice.randrange(4), expand=True)
        zoom = dice.uniform(350, 900) / max(part.size)
        part = part.resize((int(part.width * zoom) + 1, int(part.height * zoom) + 1))
        part = part.convert("L") if number % 3 == 1 else part
        part = part.point(lambda level: 255 - level) if number % 4 == 2 else part
        part.save(changed := work / f"{path.stem}-{number}.png", compress_level=1)
        rows.append([changed, "-"])
    return rows


def recolored(pixels: NDArray[np.uint8], dice: random.Random) -> NDArray[np.uint8]:
    """Now and then in negative, as a dark theme has it, or with its channels swapped."""
    if dice.random() < 0.25:
        pixels = np.invert(pixels)
    return pixels[:, :, dice.sample(range(3), 3)] if dice.random() < 0.3 else pixels


def prepare_picture(work: Path, count: int, label_path: Path) -> list[list[object]]:
    label = json.loads(label_path.read_text())
    path = label_path.with_name(label["file"])
    dice = random.Random(f"{work.parent.name} {label_path.stem}")
    if label["tier"] == "none":
        return without_maze(path, work, dice)
    truth = import_module("truth").Truth(label, path)
    reached = np.isfinite(truth.from_start)
    Image.fromarray(~reached).save(floor := work / f"{label_path.stem}-floor.png")
    facts = [floor, *label["start"], *label["end"], label["reach"], int(label["ends"] == "given"),
             int("several" in label)]
    rows = [[path, *facts, *map_fields(np.eye(3), *reached.shape[::-1])]]
    changes = import_module("shake_pictures").changes_for(truth)
    paper = np.median(truth.rgb[reached][::7], axis=0).tolist()
    for name in dice.sample(sorted(changes), min(count, len(changes) - 1)):
        pixels, matrix = changes[name](truth.rgb, paper, dice)
        changed = work / f"{label_path.stem}-{name}.png"
        pixels = pixels if name == "photographed" else recolored(pixels, dice)
        Image.fromarray(pixels).save(changed, compress_level=1)
        rows.append([changed, *facts, *map_fields(matrix, *pixels.shape[1::-1])])
    return rows


def own_pictures(reference: Path, work: Path, mazeimg: str) -> list[Path]:
    """Labels for pictures that mazeimg itself draws."""
    seed = f"fitting {work.parent.name}"
    command = [reference / "tools/draw_own.py", mazeimg, work / "own", str(OWN_PICTURES), seed]
    subprocess.run(list(map(str, command)), check=True)
    return sorted((work / "own").glob("*.json"))


def drawings(work: Path) -> list[list[object]]:
    """Clip art of a usual size, which has no maze."""
    paths = [path for path in sorted(CLIP_ART.rglob("*.png"))
             if not re.search("maze|labyr|laberi", path.name) and 0 < path.stat().st_size < 150_000]
    random.Random(work.parent.name).shuffle(paths)
    fitting = (path for path in paths if 60 < max(Image.open(path).size) < 1100)
    return [[path, "-"] for path in islice(fitting, DRAWINGS)]


def prepare(reference: Path, work: Path, mazeimg: str) -> list[str]:
    """A line for each picture. They are made once, and kept in `work`."""
    index = work / "pictures" / "index.txt"
    if not index.exists():
        index.parent.mkdir(exist_ok=True)
        sys.path.append(str(reference / "tools"))
        labels = [path for name in FOLDERS for path in sorted((reference / name).glob("*.json"))]
        with ProcessPoolExecutor() as pool:
            made = pool.map(partial(prepare_picture, index.parent, CHANGES), labels)
            rows = [(1 if i else 2, row) for each in made for i, row in enumerate(each)]
            made = pool.map(partial(prepare_picture, index.parent, 0),
                            own_pictures(reference, index.parent, mazeimg))
            rows += [(3, row) for each in [*made, drawings(index.parent)] for row in each]
        index.write_text("".join("\t".join(map(str, [number + kind * MILLION, *row])) + "\n"
                                 for number, (kind, row) in enumerate(rows)))
    return index.read_text().splitlines(keepends=True)
