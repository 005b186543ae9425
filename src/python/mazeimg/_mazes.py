"""Mazes of cells: generating, loading, checking, solving and drawing them."""

from __future__ import annotations

import ctypes
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

from . import _library as c
from . import _streams as streams
from . import _values as values
from ._calls import Context
from ._errors import BadArgument, BadInput
from ._grades import Grade, call_grader, moves_of, unit_of
from ._hints import NDArray, Unpack, int8
from ._keywords import Recipe, Style, Task, lists_keywords
from ._library import Handle, Names, Purpose, lib
from ._options import Given, Settings, with_pictures
from ._pictures import Picture, PictureLike, picture_of, wrap_picture
from ._solutions import Solution, make_solution
from ._streams import Source, Target
from ._values import FilePath, Point

_ProblemCallback = ctypes.CFUNCTYPE(
    None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.POINTER(c.Point)
)
_MOST_CELLS = 2**28

Edge = tuple[Point, Point]
Table = Union[NDArray[Any], Sequence[Sequence[int]]]
Answer = Union[Sequence[str], Sequence[int], PictureLike]


@dataclass(frozen=True)
class Problem:
    """One way in which a maze breaks the A-Maze-ing rules."""

    code: str
    message: str
    cell: Point | None


@dataclass(frozen=True, init=False)
class Maze:
    """Cells and walls, from `generate`, `load`, `extract`, `batch` or a `from_` method. It never
    changes, can be pickled, and equals any maze with the same walls and ends. A notebook shows it.
    """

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
    moves: str | None = field(repr=False)
    """The same on any grid. Off the square one, they are the numbers of the sides."""
    loops: int = field(repr=False)
    dead_ends: int = field(repr=False)
    closed_cells: int = field(repr=False)
    bridges: int = field(repr=False)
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
        raise BadArgument("a Maze comes from generate(), load(), extract(), batch() or Maze.from_*")

    @staticmethod
    def from_walls(
        walls: Table, *, grid: str = "square", start: Point | None = None, end: Point | None = None
    ) -> Maze:
        """Makes one from rows like those of `walls` or `to_array`."""
        kind, context = values.choice("grid", grid, Names.GRID), Context()
        table = values.table("walls", walls, -1, 63)
        ends = _point_of("start", start), _point_of("end", end)
        return wrap_maze(context.make("maze", "maze_from_walls", kind, *table, *ends), context)

    @staticmethod
    def from_blocks(blocks: Table, *, start: Point | None = None, end: Point | None = None) -> Maze:
        """Makes one from rows of 1 for wall and 0 for floor. `start` and `end` are blocks, and are
        otherwise the two gaps in the border. If walls and cells take turns, as they do in a CSV,
        the maze has those cells. If not, each block is a cell, and a wall is a closed one."""
        data, width, height = values.table("blocks", blocks, 0, 1)
        levels = data.translate(b"\xff" + bytes(255))
        made = Context().make("picture", "picture_from_pixels", levels, width, height, 1)
        return _maze_of_blocks(wrap_picture(made), {"start": start, "end": end}, "auto")

    @staticmethod
    def from_text(text: str, *, start: Point | None = None, end: Point | None = None) -> Maze:
        """Reads a typed maze as `from_blocks` would, or the text of a maze file or its JSON."""
        return load_any(values.text("text", text), {"start": start, "end": end}, "auto")

    def with_walls(
        self,
        *,
        opened: Iterable[Edge] = (),
        closed: Iterable[Edge] = (),
        start: Point | None = None,
        end: Point | None = None,
    ) -> Maze:
        """A copy with the walls between these pairs of cells changed, or with other ends."""
        changes = *_edges_of("opened", opened), *_edges_of("closed", closed)
        context, ends = Context(), (_point_of("start", start), _point_of("end", end))
        made = context.make("maze", "maze_change", self._handle, *changes, *ends)
        return wrap_maze(made, context)

    @property
    def route(self) -> tuple[Point, ...]:
        """Every cell of a shortest route. It is empty if there is none."""
        cells = (c.Point * lib.mazeimg_maze_solution(self._handle, None, 0))()
        lib.mazeimg_maze_solution(self._handle, cells, len(cells))
        return tuple((each.x, each.y) for each in cells)

    def edges(self) -> list[Edge]:
        """The two cells of each passage, as `networkx.Graph` takes them."""
        count = lib.mazeimg_maze_passages(self._handle, None, 0)
        cells = (c.Point * (2 * count))()
        lib.mazeimg_maze_passages(self._handle, cells, count)
        return [((a.x, a.y), (b.x, b.y)) for a, b in zip(cells[::2], cells[1::2])]

    def to_dict(self) -> dict[str, Any]:
        """What its .json file holds."""
        seed = {} if self.seed is None else {"seed": self.seed}
        return {**json.loads(self.to_bytes("json")), **seed}

    @lists_keywords(Style)
    def grade(self, answer: Answer, *, unit: str | None = None, **style: Unpack[Style]) -> Grade:
        """Grades moves, as text or a list, in a `unit` of "cell" or "block". Any other answer is
        the maze's picture in this style, with a line drawn on it; name its file by a Path."""
        values.check_keywords(style, Style)
        context = Context(style)
        if (moves := moves_of(answer)) is not None:
            return call_grader(context, "maze_grade_moves", self._handle, moves, unit_of(unit))
        drawn = Settings(style, context).style, picture_of("answer", answer, context)._handle
        return call_grader(context, "maze_grade_picture", self._handle, *drawn)

    @lists_keywords(Style)
    def render_grade(
        self, moves: Sequence[str | int], *, unit: str | None = None, **style: Unpack[Style]
    ) -> Picture:
        """Draws the good moves in green, and rings the first fault."""
        values.check_keywords(style, Style)
        if (text := moves_of(moves)) is None:
            raise values.refuse("moves", moves, "text or a list")
        drawn = self._handle, text, unit_of(unit), Settings(style, Context()).style
        return wrap_picture(Context(style).make("picture", "maze_draw_grade", *drawn))

    @property
    def walls(self) -> tuple[tuple[int, ...], ...]:
        """walls[y][x] has a bit for each closed side (on squares: north 1, east 2, south 4, west
        8), or is -1 where there is no cell. A bridge has 16 more."""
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
        if source := vars(self).get("_blocks"):
            return _maze_of_blocks, source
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


def _point_of(name: str, value: object) -> object:
    if value is None:
        return None
    return ctypes.byref(c.Point(*values.wholes(name, value, 2, "a point (x, y)")))


def _edges_of(name: str, edges: object) -> tuple[object, int]:
    wanted = "a list of pairs of cells"
    pairs = [values.listed(name, each, wanted) for each in values.listed(name, edges, wanted)]
    if any(len(each) != 2 for each in pairs):
        raise values.refuse(name, edges, wanted)
    cells = [c.Point(*values.wholes(name, cell, 2, wanted)) for pair in pairs for cell in pair]
    return (c.Point * len(cells))(*cells), len(pairs)


def _maze_of_blocks(picture: Picture, ends: Given, unit: str) -> Maze:
    """A maze file cannot say that its cells are blocks, so it is pickled as these arguments."""
    context = Context()
    given = picture._handle, Settings(ends, context).search, unit_of(unit)
    maze = wrap_maze(context.make("maze", "maze_from_blocks", *given), context)
    vars(maze)["_blocks"] = picture, ends, unit
    return maze


def load_any(source: object, ends: dict[str, Point | None], unit: str) -> Maze:
    """A maze file, or a typed maze in this unit."""
    context, picture, maze = Context(), Handle("picture"), Handle("maze")
    if (data := streams.content_of(source)) is not None:
        context.call("load_either_memory", data, len(data), picture.slot, maze.slot)
    else:
        context.call("load_either", values.path("maze", source), picture.slot, maze.slot)
    if maze.address:
        return wrap_maze(maze, context).with_walls(start=ends.get("start"), end=ends.get("end"))
    if wrap_picture(picture)._text() is None:
        raise BadInput("it is a picture; extract() makes a Maze of it")
    return _maze_of_blocks(wrap_picture(picture), ends, unit)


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
        moves=None if facts.moves is None else facts.moves.decode(),
        loops=facts.loops,
        dead_ends=facts.dead_ends,
        closed_cells=facts.closed_cells,
        bridges=facts.bridges,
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
