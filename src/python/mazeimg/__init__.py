"""Solve pictures of mazes; generate, check, draw, print and animate mazes.

    solution = mazeimg.solve("in.png")
    solution.save("out.png")

    maze = mazeimg.generate(width=20, height=15, seed=7, grid="hexagon")
    maze.save("maze.svg", solved=True)

Points are (x, y) from the top left. Failures raise subclasses of Error, and doubts are issued as
MazeWarning. Calls release the GIL, and Ctrl-C interrupts them.
"""

from ._batches import batch, book
from ._datasets import Dataset, grade
from ._errors import (
    BadArgument,
    BadInput,
    CannotWrite,
    Error,
    Exhausted,
    MazeWarning,
    NoEnds,
    NoMaze,
    NoRoute,
    OutOfMemory,
    TooLarge,
)
from ._grades import Grade
from ._library import lib as _lib
from ._mazes import Maze, Problem, generate, load
from ._movies import Movie, animate
from ._pictures import Picture
from ._queries import solve_queries
from ._reading import explain, extract, solve
from ._solutions import Route, Solution

__version__: str = _lib.mazeimg_version().decode()

__all__ = [
    "BadArgument",
    "BadInput",
    "CannotWrite",
    "Dataset",
    "Error",
    "Exhausted",
    "Grade",
    "Maze",
    "MazeWarning",
    "Movie",
    "NoEnds",
    "NoMaze",
    "NoRoute",
    "OutOfMemory",
    "Picture",
    "Problem",
    "Route",
    "Solution",
    "TooLarge",
    "animate",
    "batch",
    "book",
    "explain",
    "extract",
    "generate",
    "grade",
    "load",
    "solve",
    "solve_queries",
]
