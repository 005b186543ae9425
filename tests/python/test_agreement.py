"""The package gives what the command gives."""

import json
import pickle
import re
import warnings
from pathlib import Path

import pytest

import mazeimg
from mazegen import EAST, NORTH, SOUTH, WEST, MazeGenerator

# The comment by which the command knows its own files, as PNG, GIF, SVG and PDF hold it.
MARK = re.compile(
    rb"(?s).{4}tEXtComment\0MARK.{4}|!\xfe.MARK\0|<!-- MARK -->\n|% MARK\n".replace(
        b"MARK", b"mazeimg checksum .{8}"
    )
)


def same_bytes(theirs, ours):
    return MARK.sub(b"", Path(theirs).read_bytes()) == Path(ours).read_bytes()


@pytest.mark.parametrize(
    "line, recipe",
    [
        ("", {}),
        (
            "--size 9x7 --generator eller --pattern 42",
            dict(width=9, height=7, generator="eller", pattern="42"),
        ),
        ("--weave 0.5 --size 7", dict(weave=0.5, size=7)),
        ("--grid circle --size 6 --braid 0.5", dict(grid="circle", rings=6, braid=0.5)),
        ("--grid hex --shape heart --pacman", dict(grid="hex", shape="heart", perfect=False)),
        ("--text Ωx --size 40 --ends farthest", dict(text="Ωx", size=40, ends="farthest")),
        (
            "--grid triangle --size 12x5 --start 3,3",
            dict(grid="triangle", size=(12, 5), start=(3, 3)),
        ),
    ],
)
@pytest.mark.parametrize("seed", [7, -7, "monday"])
def test_a_recipe_gives_the_same_maze(command, line, recipe, seed):
    theirs, maze = command(f"generate m.hex --seed={seed} {line}"), mazeimg.generate(
        seed=seed, **recipe
    )
    assert (maze.hash, maze.seed, maze.steps) == (theirs["hash"], theirs["seed"], theirs["steps"])
    assert mazeimg.load("m.hex") == maze and maze.check() == ()


@pytest.mark.parametrize("kind", ["png", "svg", "pdf", "json", "csv", "hex"])
def test_a_style_gives_the_same_file(command, kind):
    command(
        f"generate a.{kind} --seed 1 --solved --theme dark --wall-color #102030 --marks words "
        "--title Hé --fit 500x400 --paper letter --path-width 3 --heat"
    )
    mazeimg.generate(seed=1).save(
        f"b.{kind}",
        solved=True,
        theme="dark",
        wall_color=(16, 32, 48),
        marks="words",
        title="Hé",
        fit=(500, 400),
        paper="letter",
        path_width=3,
        heat=True,
    )
    assert same_bytes(f"a.{kind}", f"b.{kind}")


def test_a_picture_is_solved_explained_and_extracted_alike(command):
    maze = mazeimg.generate(seed=3)
    maze.save("in.png")
    theirs = command(
        "solve in.png a.png --via top-right --via 300,300 --solver astar --explain c.png"
    )
    options = dict(via=["top-right", (300, 300)])
    solution = mazeimg.solve("in.png", solver="astar", **options)
    solution.render(path_color="blue")
    solution.save("b.png")
    mazeimg.explain("in.png", **options).save("d.png")
    assert (solution.steps, solution.visited) == (theirs["steps"], theirs["visited"])
    assert [list(point) for point in solution.route] == theirs["route"]
    assert same_bytes("a.png", "b.png") and same_bytes("c.png", "d.png")
    assert mazeimg.extract("in.png") == maze


def test_a_batch_has_the_same_mazes(command):
    command("batch old --count 9 --size 3x3 --seed 1 --format hex")
    command(
        "batch new --count 12 --size 3x3..6x5 --seed 2 --grid square,circle "
        "--generator prim,dfs,wilson --unique --min-steps 2 "
        "--exclude old/manifest.jsonl --format hex"
    )
    lines = [json.loads(line) for line in Path("new/manifest.jsonl").read_text().splitlines()]
    for exclude in ("old/manifest.jsonl", mazeimg.batch(9, size=(3, 3), seed=1)):
        mazes = mazeimg.batch(
            12,
            size=(3, 3),
            last_size=(6, 5),
            seed=2,
            grid=["square", "circle"],
            unique=True,
            generator=["prim", "dfs", "wilson"],
            min_steps=2,
            exclude=exclude,
        )
        assert [(maze.hash, maze.seed) for maze in mazes] == [
            (line["hash"], line["seed"]) for line in lines
        ]


@pytest.mark.parametrize("name, line", [("m.png", "--start 1,1"), ("m.json", "--solver astar")])
def test_a_solution_has_every_key_of_the_json(command, name, line):
    mazeimg.generate(size=6, seed=1).save(name)
    theirs = command(f"solve {name} {line}")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        ours = mazeimg.solve(name, **dict([line[2:].split()]))
    ours = pickle.loads(pickle.dumps(ours))
    assert [each.code for each in ours.warnings] == [each["code"] for each in theirs["warnings"]]
    for key in theirs.keys() - {"warnings", "mazes", "confidence"}:
        assert json.loads(json.dumps(getattr(ours, key))) == theirs[key], key


def test_layouts_are_excluded_whatever_their_ends(command):
    recipe = dict(size=3, ends="random", generator="wilson")
    command("batch old --count 80 --size 3 --ends random --generator wilson --seed 1 --format hex")
    entries = [json.loads(line) for line in Path("old/manifest.jsonl").read_text().splitlines()]
    lines = (json.dumps({key: each[key] for key in ("hash", "start", "end")}) for each in entries)
    Path("stored.jsonl").write_text("\n".join(lines))
    taken = list(mazeimg.batch(80, seed=1, **recipe))
    assert [maze.layout_hash for maze in taken] == [each["layout_hash"] for each in entries]
    for exclude in ("old/manifest.jsonl", "stored.jsonl", taken):
        walls = {maze.walls for maze in mazeimg.batch(40, seed=2, exclude=exclude, **recipe)}
        assert walls.isdisjoint(maze.walls for maze in taken)


def test_a_batch_is_lazy():
    assert next(mazeimg.batch(10**15, seed=1)) == next(mazeimg.batch(1, seed=1))


def test_books_and_animations_have_the_same_bytes(command):
    seed = mazeimg.book("b.pdf", 5, title="Mazes", per_page=2)
    command(f"book a.pdf --count 5 --title Mazes --per-page 2 --seed {seed}")
    movie = mazeimg.animate("b.gif", size=6, frames=9, solver="greedy", once=True)
    command(f"animate a.gif --size 6 --frames 9 --solver greedy --once --seed {movie.seed}")
    mazeimg.animate("d.gif", mazeimg.generate(size=6, seed=1), solver=["bfs", "dfs"], duration=0.5)
    command("animate c.gif --size 6 --seed 1 --solver bfs,dfs --duration 0.5")
    assert (
        same_bytes("a.pdf", "b.pdf")
        and same_bytes("a.gif", "b.gif")
        and same_bytes("c.gif", "d.gif")
    )
    assert "data:image/gif" in movie._repr_html_()


def test_a_book_for_a_printer_and_a_worksheet_have_the_same_bytes(command):
    page = {"paper": "6x9in", "page_margin": "0.4in", "gutter": "5mm", "first_page": 4}
    flags = "--paper 6x9in --page-margin 0.4in --gutter 5mm --first-page 4"
    mazeimg.book("b.pdf", 4, difficulty=(2, 5), shape=["heart", "none"], seed=1, **page)
    command(f"book a.pdf --count 4 --difficulty 2..5 --shape heart,none --seed 1 {flags}")
    mazeimg.generate(size=2, seed=1).save("icon.png")
    maze = mazeimg.generate(grid="circle", difficulty=5, rooms=True, seed=1)
    look = {"start_image": "icon.png", "caption": "Go", "floor_color": "none"}
    maze.save("d.png", **look)
    command(
        "generate c.png c.hex --grid circle --difficulty 5 --seed 1 --start-image icon.png "
        "--caption Go --floor-color none"
    )
    mazeimg.book("f.pdf", mazes=[maze, "c.hex"], answers_per_page=2)
    command("book e.pdf --from c.hex --from c.hex --answers-per-page 2")
    assert all(map(same_bytes, ["a.pdf", "c.png", "e.pdf"], ["b.pdf", "d.png", "f.pdf"]))
    assert maze.difficulty == 5
    assert mazeimg.generate(size=3).end_pixels(blocks=True) == ((1, 1), (5, 5))
    with pytest.raises(mazeimg.BadArgument, match="size= does not apply"):
        mazeimg.book("g.pdf", mazes=[maze], size=5)


@pytest.mark.parametrize("perfect", [True, False])
def test_mazegen_gives_the_maze_of_the_same_config(command, perfect):
    Path("config.txt").write_text(
        f"WIDTH=20\nHEIGHT=15\nENTRY=1,0\nEXIT=19,14\n"
        f"OUTPUT_FILE=a.txt\nPERFECT={perfect}\nSEED=42\n"
    )
    command("generate --config config.txt")
    maze = MazeGenerator(20, 15, seed=42, perfect=perfect, entry=(1, 0))
    assert maze.generate() == maze.grid
    maze.save("b.out")
    assert same_bytes("a.txt", "b.out") and maze.to_text() == Path("a.txt").read_text()
    assert len(maze.pattern_cells) == 18 and maze.maze.check("config.txt") == ()
    assert mazeimg.generate(config="config.txt") == maze.maze
    x, y = maze.entry
    for move in maze.solve():
        wall, across, down = {
            "N": (NORTH, 0, -1),
            "E": (EAST, 1, 0),
            "S": (SOUTH, 0, 1),
            "W": (WEST, -1, 0),
        }[move]
        assert not maze.grid[y][x] & wall
        x, y = x + across, y + down
    assert (x, y) == maze.exit


def test_mazegen_warns_when_the_42_does_not_fit():
    with pytest.warns(mazeimg.MazeWarning, match="42") as caught:
        assert MazeGenerator(5, 5).pattern_cells == frozenset()
    assert (caught[0].message.code, caught[0].filename) == ("no_pattern", __file__)
