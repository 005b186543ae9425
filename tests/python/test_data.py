"""Mazes as data, data sets and grading."""

import dataclasses
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageDraw

import mazeimg
from mazeimg import Maze

GRIDS = ["square", "hexagon", "triangle", "circle"]
MIXED = f"--seed 1 --size 4..9 --grid {','.join(GRIDS)} --braid 0.3"


@pytest.mark.parametrize("grid", GRIDS)
def test_a_maze_comes_back_from_its_walls_and_its_dict(command, grid):
    maze = mazeimg.generate(grid=grid, size=12, shape="heart", seed=1, ends="inside")
    for walls in (maze.walls, maze.to_array(), maze.to_array().astype(float)):
        assert Maze.from_walls(walls, grid=grid, start=maze.start, end=maze.end) == maze
    command(f"generate m.json --grid {grid} --size 12 --shape heart --seed 1 --ends inside")
    assert pickle.loads(pickle.dumps(maze)).to_dict() == json.loads(Path("m.json").read_text())
    assert Maze.from_text(json.dumps(maze.to_dict())) == maze
    assert maze.grade(maze.moves).solved


@pytest.mark.filterwarnings("ignore::ImportWarning")
@pytest.mark.parametrize("grid", GRIDS)
def test_networkx_finds_the_same_route(grid):
    networkx = pytest.importorskip("networkx")
    maze = mazeimg.generate(grid=grid, size=7, seed=2)
    graph = networkx.Graph(maze.edges())
    assert networkx.is_tree(graph) and len(graph) == (maze.to_array() >= 0).sum()
    assert tuple(networkx.shortest_path(graph, maze.start, maze.end)) == maze.route


def test_blocks_and_text_give_cells_where_they_can():
    maze = mazeimg.generate(size=(7, 5), seed=3)
    blocks = np.loadtxt(maze.to_bytes("csv").splitlines(), delimiter=",")
    assert Maze.from_blocks(blocks) == Maze.from_blocks(blocks > 0) == maze
    assert Maze.from_text(maze.to_bytes("blocks").decode()) == Maze.from_text(str(maze)) == maze
    room = Maze.from_blocks([[0, 0, 0], [1, 1, 0]], start=(0, 0), end=(2, 1))
    assert (room.width, room.path) == (3, "EES")
    assert pickle.loads(pickle.dumps(room)).grade("RRD").unit == "block"
    with pytest.raises(mazeimg.BadArgument, match="0,1 is a block of wall"):
        Maze.from_blocks([[0, 0, 0], [1, 1, 0]], start=(0, 1))
    for rows in ([[0, 2]], [[0], [0, 1]], [[0.5]]):
        with pytest.raises(mazeimg.BadArgument, match="rows of equal length"):
            Maze.from_blocks(rows)
    with pytest.raises(mazeimg.BadArgument, match="0,0 has the walls 16"):
        Maze.from_walls([[16]])


def test_a_copy_has_its_walls_changed():
    maze = Maze.from_text("D53\n93A\nEC6\n\n0,0\n0,2\n")
    wall = (0, 0), (0, 1)
    shortcut = maze.with_walls(opened=[wall])
    assert (maze.steps, shortcut.path, shortcut.check()) == (8, "SS", ())
    assert shortcut.with_walls(closed=[wall]) == maze
    assert maze.with_walls(closed=[maze.route[:2]]).route == ()
    assert maze.with_walls(end=(2, 0)).path == "EE"
    with pytest.raises(mazeimg.BadArgument, match="share no wall"):
        maze.with_walls(opened=[((0, 0), (1, 1))])


def test_a_grade_is_the_commands(command):
    Path("m.txt").write_text("#.###\n#...#\n###.#\n")
    for moves in ("DRRD", "R", "DRU", "D", "jump"):
        theirs, ours = command(f"grade m.txt --moves {moves}"), mazeimg.grade("m.txt", moves)
        assert {**dataclasses.asdict(ours), "at": list(ours.at), "warnings": []} == {
            **theirs,
            "index": None,
        }
    assert mazeimg.grade(b"D7\n\n0,0\n1,0\n", ["right"]).solved
    assert Maze.from_text("D7\n\n0,0\n1,0\n").render_grade("L", cell=20, margin=0).height == 22


def test_a_drawn_line_and_a_hint_are_graded():
    maze = mazeimg.generate(size=6, seed=4)
    picture = maze.render(cell=30, margin=10).to_pil()
    ImageDraw.Draw(picture).line([(26 + 30 * x, 26 + 30 * y) for x, y in maze.route], "blue", 3)
    assert maze.grade(picture.resize((300, 170)), cell=30, margin=10).solved
    for hint in (0.5, "50%"):
        half = maze.grade(maze.render(solved=True, hint=hint))
        assert half.result == "unfinished" and half.progress == pytest.approx(0.5, abs=0.06)


def test_every_item_of_a_data_set_has_the_same_shapes(command):
    for shard in (1, 0):
        command(f"batch set --count 8 {MIXED} --format png,route --answer --shard {shard}/2")
    data = pickle.loads(pickle.dumps(mazeimg.Dataset("set")))
    mazes = list(mazeimg.batch(8, seed=1, size=4, last_size=9, grid=GRIDS, braid=0.3))
    assert [data.maze(place) for place in range(len(data))] == mazes
    assert data.maze(-1).seed == mazes[-1].seed and [each["index"] for each in data[6:]] == [6, 7]
    arrays = data.to_arrays()
    assert arrays["picture"].shape == arrays["solved"].shape == (*arrays["route"].shape, 3)
    assert arrays["walls"].shape == (8, max(m.height for m in mazes), max(m.width for m in mazes))
    assert (arrays["walls"][0, :4, :4] == mazes[0].walls).all() and arrays["walls"][0, 4, 4] == -1
    first = mazes[0].render().to_array()[..., :3]
    assert (data[0]["picture"][: len(first), : len(first)] == first).all()
    assert list(data.to_arrays("steps")["steps"]) == [maze.steps for maze in mazes]
    with pytest.raises(IndexError):
        data[8]


def test_a_data_set_grades_a_file_or_dicts(command):
    command(f"batch set --count 70 {MIXED} --answer")
    data = mazeimg.Dataset(Path("set"))
    moves = [data.entry(i)["moves"][: i % 2 - 1 or None] for i in range(70)]
    answers = [{"index": i, "moves": each} for i, each in enumerate(moves)]
    answers += [{"index": 1, "picture": "set/maze-000001-solved.png"}, {"index": 70, "moves": "E"}]
    Path("a.jsonl").write_text("\n".join(map(json.dumps, answers)))
    grades = data.grade("a.jsonl")
    assert grades == data.grade(answers)
    theirs = command("grade set --answers a.jsonl")
    assert [each.result for each in grades] == [each["result"] for each in theirs["results"]]
    assert theirs["solved"] == 36
    odd = [{"index": 2, "picture": data[2]["solved"]}, {"index": 2, "picture": "lost.png"}, None]
    assert [each.result for each in data.grade(odd)] == ["solved", "unclear", "unclear"]
