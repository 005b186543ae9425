"""Typed mazes, maps and queries."""

import io
import pickle
from pathlib import Path

import pytest

import mazeimg

LAKE = b"#######\n#S ~ E#\n#  ~  #\n#     #\n#######\n"


def test_a_typed_maze_keeps_its_text_through_a_pickle():
    solution = pickle.loads(pickle.dumps(mazeimg.solve(LAKE, walls="#~", diagonal=True)))
    answer = io.StringIO()
    solution.save(answer, format="text")
    assert (solution.steps, round(solution.length, 3)) == (6, 6.828)
    assert answer.getvalue() == "#######\n#S ~ E#\n# *~ *#\n# *** #\n#######\n"
    assert solution.render(cell=10, theme="dark").width == 70


def test_the_nearest_goal_is_taken():
    assert mazeimg.solve(LAKE, walls="#~", goal=[(4, 1), (3, 3)]).end == (3, 3)


def test_queries_agree_with_the_command(command):
    Path("a.map").write_text("type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n")
    Path("q.csv").write_text("0,0,2,1\n2,0,0,0\n")
    theirs = command("solve a.map --queries q.csv --diagonal")["results"]
    ours = mazeimg.solve_queries("a.map", "q.csv", diagonal=True)
    assert [round(each.length, 6) for each in ours] == [each["length"] for each in theirs]
    blocked, found = mazeimg.solve_queries("a.map", [((0, 0), (4, 0)), ((0, 0), (1, 0))])
    assert blocked is None and found.path == "E"
    with pytest.raises(mazeimg.BadArgument, match="pairs"):
        mazeimg.solve_queries("a.map", [(0, 0, 1, 0)])


def test_a_picture_gives_moves_and_waypoints(command):
    maze = mazeimg.generate(seed=5, size=6)
    maze.save("in.png")
    theirs, ours = command("solve in.png a.csv --clearance 3"), mazeimg.solve("in.png", clearance=3)
    ours.save("b.csv")
    assert ours.path == theirs["path"] == maze.path
    assert [list(point) for point in ours.waypoints] == theirs["waypoints"]
    assert Path("a.csv").read_text() == Path("b.csv").read_text()
    assert mazeimg.solve_queries(maze, [(maze.start, maze.end)])[0].path == maze.path
