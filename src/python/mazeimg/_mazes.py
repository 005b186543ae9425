"""Mazes of cells: generating, loading, checking, solving and drawing them."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass, field
from typing import Any

from . import _library as c
from . import _streams as streams
from . import _values as values
from ._calls import Context
from ._errors import BadArgument
from ._hints import NDArray, Unpack, int8
from ._keywords import Recipe, Style, Task, lists_keywords
from ._library import Handle, Names, Purpose, lib
from ._options import Given, Settings, with_pictures
from ._pictures import Picture, wrap_picture
from ._solutions import Solution, make_solution
from ._streams import Source, Target
from ._values import FilePath, Point

_ProblemCallback = ctypes.CFUNCTYPE(
    None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.POINTER(c.Point)
)
_MOST_CELLS = 2**28


@dataclass(frozen=True)
class Problem:
    """One way in which a maze breaks the A-Maze-ing rules."""

    code: str
    message: str
    cell: Point | None


@dataclass(frozen=True, init=False)
class Maze:
    """Cells and walls, from `generate`, `load`, `extract` or `batch`. It never changes, can be
    pickled, and equals any maze with the same walls and ends. A notebook shows it."""

    grid: str
    width: int
    """On a circle, the outer ring's cells."""
    height: int
    """On a circle, the rings."""
    start: Point | None
    end: Point | None
    steps: int | None
    """Of a shortest route, if there is one."""
    path: str | None = field(repr=False)
    """That route in NESW, on the square grid."""
    loops: int = field(repr=False)
    dead_ends: int = field(repr=False)
    closed_cells: int = field(repr=False)
    perfect: bool = field(repr=False)
    difficulty: float | None = field(repr=False)
    """A model's, from 1 to 10, if there is a route."""
    hash: str = field(repr=False)
    """As a batch's manifest has it."""
    layout_hash: str = field(repr=False)
    """Of the walls alone, whatever the ends."""
    seed: int | None = field(compare=False)
    """Remakes it with the same recipe. None unless it was generated."""
    _handle: Handle = field(repr=False, compare=False)

    def __init__(self) -> None:
        raise BadArgument("a Maze comes from generate(), load(), extract() or batch()")

    @property
    def walls(self) -> tuple[tuple[int, ...], ...]:
        """walls[y][x] has a bit for each closed side (on squares: north 1, east 2, south 4, west
        8), or is -1 where there is no cell."""
        cells, width = memoryview(self._wall_bytes()).cast("b"), self.width
        return tuple(tuple(cells[at:][:width]) for at in range(0, len(cells), width))

    def to_array(self) -> NDArray[int8]:
        """`walls`, of shape (height, width). Needs numpy."""
        import numpy

        return numpy.frombuffer(self._wall_bytes(), numpy.int8).reshape(-1, self.width)

    def _wall_bytes(self) -> bytearray:
        size = lib.mazeimg_maze_width(self._handle) * lib.mazeimg_maze_height(self._handle)
        walls = bytearray(size)
        lib.mazeimg_maze_all_walls(self._handle, (ctypes.c_char * 1).from_buffer(walls))
        return walls

    @lists_keywords(Task)
    def solve(self, **options: Unpack[Task]) -> Solution:
        """Finds a route between its own ends, or those that are given."""
        values.check_keywords(options, Task)
        answer = _MazeAnswer(self, with_pictures(options, Context(options)))
        return make_solution(answer.route, [answer.route], answer, answer.warnings)

    def check(self, config: FilePath | None = None) -> tuple[Problem, ...]:
        """Each way in which it breaks the A-Maze-ing rules, or is not what `config` asks for."""
        found: list[Problem] = []
        context, count = Context(), ctypes.byref(ctypes.c_uint64())
        note = _ProblemCallback(
            lambda _, code, message, cell: found.append(
                Problem(code.decode(), message.decode(errors="replace"), _point_at(cell))
            )
        )
        context.call("maze_check", self._handle, note, None, count)
        if config is not None:
            wanted = context.make("config", "config_load", values.path("config", config))
            context.call("maze_check_config", self._handle, wanted, note, None, count)
        return tuple(found)

    @lists_keywords(Style)
    def render(self, *, solved: bool = False, **style: Unpack[Style]) -> Picture:
        """Draws it, with its route if `solved`."""
        return self._drawing(solved, style).render(style)

    @lists_keywords(Style)
    def save(
        self, path: Target, *, solved: bool = False, format: str = "auto", **style: Unpack[Style]
    ) -> None:
        """Writes a picture, a PDF, a maze file (.hex or .txt), JSON or CSV, by the extension unless
        `format` is given."""
        self._drawing(solved, style).save(path, format, style)

    @lists_keywords(Style)
    def to_bytes(
        self, format: str = "hex", *, solved: bool = False, **style: Unpack[Style]
    ) -> bytes:
        """What `save` would write. The format "text" is text art."""
        route, look = self._drawing(solved, style).route, Settings(style, Context()).style
        kind = values.choice("format", format, Names.FORMAT)
        return Context(style).encode("maze_save_memory", self._handle, route, look, kind)

    @lists_keywords(Style)
    def end_pixels(self, **style: Unpack[Style]) -> tuple[Point, Point]:
        """Where the route starts and ends in the picture that `render` draws in this style."""
        values.check_keywords(style, Style)
        start, end, context = c.Point(), c.Point(), Context(style)
        look = Settings(style, context).style
        context.call("maze_end_pixels", self._handle, look, ctypes.byref(start), ctypes.byref(end))
        return (start.x, start.y), (end.x, end.y)

    def _drawing(self, solved: bool, style: Given) -> _MazeAnswer:
        values.check_keywords(style, Style)
        return _MazeAnswer(self, {} if values.truth("solved", solved) else None)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.to_array().astype(dtype or "int8", copy=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.to_bytes(), self.seed)

    def __str__(self) -> str:
        return self.to_bytes("text").decode() if self.grid == "square" else repr(self)

    def _repr_png_(self) -> bytes:
        return self.to_bytes("png")


class _MazeAnswer:
    """With no search, it is the maze alone."""

    def __init__(self, maze: Maze, search: Given | None) -> None:
        self.maze, self.search, self.route = maze, search, Handle("route")
        context = Context()
        self.warnings = context.warnings
        if search is not None:
            options = Settings(search, context).search
            context.call("maze_solve", maze._handle, options, self.route.slot)

    @property
    def subject(self) -> Maze:
        return self.maze

    def render(self, style: Given) -> Picture:
        drawn = self.maze._handle, self.route, Settings(style, Context()).style
        return wrap_picture(Context(style).make("picture", "maze_draw", *drawn))

    def save(self, path: Target, format: str, style: Given) -> None:
        drawn = self.maze._handle, self.route, Settings(style, Context()).style
        streams.save(Context(style), "maze_save", *drawn, to=path, format=format)

    def __reduce__(self) -> tuple[Any, ...]:
        return _MazeAnswer, (self.maze, self.search)


def _point_at(pointer: Any) -> Point | None:
    return (pointer[0].x, pointer[0].y) if pointer else None


def wrap_maze(handle: Handle, context: Context) -> Maze:
    facts = c.Description()
    context.call("maze_describe", handle, ctypes.byref(facts), ctypes.sizeof(facts))
    maze = object.__new__(Maze)
    vars(maze).update(
        grid=c.name_of(Names.GRID, facts.grid),
        width=facts.width,
        height=facts.height,
        start=_point_at(facts.start),
        end=_point_at(facts.end),
        steps=None if facts.steps < 0 else facts.steps,
        path=None if facts.path is None else facts.path.decode(),
        loops=facts.loops,
        dead_ends=facts.dead_ends,
        closed_cells=facts.closed_cells,
        perfect=facts.perfect,
        difficulty=facts.difficulty or None,
        hash=f"{facts.hash:016x}",
        layout_hash=f"{facts.layout_hash:016x}",
        seed=None if facts.seed == c.FRESH_SEED else facts.seed,
        _handle=handle,
    )
    return maze


def _unpickled(data: bytes, seed: int | None) -> Maze:
    maze = load(data, max_cells=_MOST_CELLS)
    vars(maze)["seed"] = seed
    return maze


@lists_keywords(Recipe)
def generate(**recipe: Unpack[Recipe]) -> Maze:
    """Makes a maze: 20x15, square and perfect unless told otherwise. `perfect=False` makes a
    Pac-Man board. A recipe with a seed gives the maze that the command gives."""
    values.check_keywords(recipe, Recipe)
    context = Context(recipe)
    settings = Settings(recipe, context, Purpose.GENERATING)
    return wrap_maze(context.make("maze", "maze_generate", settings.recipe), context)


def load(source: Source, *, max_cells: int | None = None) -> Maze:
    """Reads a maze file or a maze's JSON, from a path, an open file or bytes. One that breaks the
    rules still loads: see `Maze.check`."""
    context = Context({"max_cells": max_cells})
    if (data := streams.content_of(source)) is not None:
        return wrap_maze(context.make("maze", "maze_load_memory", data, len(data)), context)
    return wrap_maze(context.make("maze", "maze_load", values.path("source", source)), context)
