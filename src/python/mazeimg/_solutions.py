"""What solving gives."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Protocol

from . import _values as values
from ._calls import Context
from ._errors import MazeWarning
from ._hints import Unpack
from ._keywords import Style, lists_keywords
from ._library import Handle, Names, lib, name_of
from ._options import Given, Settings
from ._pictures import Picture
from ._streams import Target
from ._values import Point


@dataclass(frozen=True)
class Route:
    """A way through one maze, in a picture's pixels or a maze's cells."""

    start: Point
    end: Point
    ends: str
    """Where they came from: "gaps", "markers", "given", "mixed" or "file"."""
    steps: int
    cost: int
    """The same as `steps` unless there are weights."""
    visited: int
    confidence: float
    """How likely it is to be right, from 0 to 1."""
    route: tuple[Point, ...] = field(repr=False)
    """The line down the middle of the corridors."""
    path: str | None = field(repr=False)
    """The moves in NESW, between a square maze's cells or a typed maze's blocks."""
    box: tuple[int, int, int, int] | None = field(repr=False)
    """The maze's x, y, width and height in a picture."""
    length: float = field(repr=False)
    """The same as `steps`, but that a diagonal move counts the square root of 2."""
    waypoints: tuple[Point, ...] = field(repr=False)
    """With a `path` in a picture, the centres of the cells where it starts, turns and ends.
    Otherwise the same as `route`."""
    bridges: int = field(repr=False)
    """How many the maze has."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A stored route may have no length, waypoints or bridges."""
        self.__dict__.update(length=float(state["steps"]), waypoints=state["route"], bridges=0)
        self.__dict__.update(state)


def points_at(first: Any, count: int) -> tuple[Point, ...]:
    numbers = ctypes.cast(first, ctypes.POINTER(ctypes.c_int32))[: 2 * count]
    return tuple(zip(numbers[::2], numbers[1::2]))


def describe_route(handle: Handle) -> Route:
    count = ctypes.c_size_t()
    points = points_at(lib.mazeimg_route_points(handle, ctypes.byref(count)), count.value)
    waypoints = points_at(lib.mazeimg_route_waypoints(handle, ctypes.byref(count)), count.value)
    path, box = lib.mazeimg_route_path(handle), lib.mazeimg_route_box(handle)
    return Route(
        start=points[0],
        end=points[-1],
        ends=name_of(Names.ENDS, lib.mazeimg_route_ends(handle)),
        steps=lib.mazeimg_route_steps(handle),
        cost=lib.mazeimg_route_cost(handle),
        visited=lib.mazeimg_route_visited(handle),
        confidence=lib.mazeimg_route_confidence(handle),
        route=points,
        path=None if path is None else path.decode(),
        box=(box.x, box.y, box.width, box.height) if box.width else None,
        length=lib.mazeimg_route_length(handle),
        waypoints=waypoints,
        bridges=lib.mazeimg_route_bridges(handle),
    )


class Sized(Protocol):
    """A picture or a maze."""

    @property
    def width(self) -> int:
        ...

    @property
    def height(self) -> int:
        ...


class Answer(Protocol):
    """What was solved, with its routes. It can be pickled."""

    @property
    def subject(self) -> Sized:
        ...

    @property
    def search(self) -> Given | None:
        ...

    def render(self, style: Given) -> Picture:
        ...

    def save(self, path: Target, format: str, style: Given) -> None:
        ...


@dataclass(frozen=True)
class Solution(Route):
    """The route through a maze, or through a picture's largest. A notebook shows it drawn."""

    mazes: tuple[Route, ...] = field(repr=False)
    """Every maze that was solved, in reading order."""
    _answer: Answer = field(repr=False, compare=False)
    warnings: tuple[MazeWarning, ...] = field(default=(), repr=False, compare=False)
    """Those that solving issued, each with its `code` and `message`."""

    @property
    def width(self) -> int:
        """Of the picture or the maze."""
        return self._answer.subject.width

    @property
    def height(self) -> int:
        """Of the picture or the maze."""
        return self._answer.subject.height

    @property
    def unit(self) -> str:
        """Of the sizes and points: "pixel", or "cell" in a maze."""
        return "pixel" if isinstance(self._answer.subject, Picture) else "cell"

    @property
    def solver(self) -> str:
        """The one that found the route."""
        settings = Settings(self._answer.search or {}, Context())
        return name_of(Names.SOLVER, lib.mazeimg_settings_solver(settings.handle))

    @lists_keywords(Style)
    def render(self, **style: Unpack[Style]) -> Picture:
        """The picture or the maze, with every route drawn."""
        values.check_keywords(style, Style)
        return self._answer.render(style)

    @lists_keywords(Style)
    def save(self, path: Target, *, format: str = "auto", **style: Unpack[Style]) -> None:
        """Writes that, in the format of the path's extension unless `format` is given.

        Of a picture, "csv" is the waypoints, and "text" is a typed maze with the route marked.
        """
        values.check_keywords(style, Style)
        self._answer.save(path, format, style)

    def _repr_png_(self) -> bytes:
        return self.render().to_bytes()


def make_solution(
    main: Handle, every: Sequence[Handle], answer: Answer, warnings: Sequence[MazeWarning]
) -> Solution:
    own = describe_route(main)
    shared: dict[str, Any] = {each.name: getattr(own, each.name) for each in fields(own)}
    mazes = tuple(own if each is main else describe_route(each) for each in every)
    return Solution(**shared, mazes=mazes, _answer=answer, warnings=tuple(warnings))
