"""Many routes through one map."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterable

from . import _values as values
from ._calls import Context
from ._errors import BadArgument, NoMaze, NoRoute
from ._hints import Unpack
from ._keywords import Reading, Task, lists_keywords
from ._library import Handle
from ._mazes import Maze
from ._options import Settings, with_pictures
from ._pictures import PictureLike
from ._reading import open_either
from ._solutions import Route, Sized, describe_route, points_at
from ._values import FilePath, Point


def _pairs_of(queries: object, subject: Sized, context: Context) -> list[tuple[object, object]]:
    if isinstance(queries, (str, os.PathLike)):
        ends, count, path = Handle(""), ctypes.c_size_t(), values.path("queries", queries)
        size = subject.width, subject.height
        context.call("queries_load", path, *size, ends.slot, ctypes.byref(count))
        points = points_at(ends.address, 2 * count.value)
        return list(zip(points[::2], points[1::2]))
    wanted = "a path, or pairs of a start and an end"
    items = values.listed("queries", queries, wanted)
    pairs = [values.listed("queries", each, wanted) for each in items]
    if any(len(each) != 2 for each in pairs):
        raise values.refuse("queries", queries, wanted)
    return [(start, end) for start, end in pairs]


@lists_keywords(Reading)
def solve_queries(
    source: PictureLike | Maze,
    queries: FilePath | Iterable[tuple[Point, Point]],
    **options: Unpack[Reading],
) -> list[Route | None]:
    """Reads a map once, and finds a route for each start and end; None where there is none.

    `queries` is pairs of points, or the path of a MovingAI scenario or of a CSV of x1,y1,x2,y2.
    """
    values.check_keywords(options, Reading)
    context = Context(options)
    subject, given = open_either(source, context), with_pictures(options, context)
    for name in given.keys() & {"start", "end", "goal", "via"}:
        raise BadArgument(f"{name}= does not go with queries")
    if isinstance(subject, Maze):
        values.check_keywords(options, Task)
    solver = "maze_solve" if isinstance(subject, Maze) else "reading_solve"
    handle = subject._handle if isinstance(subject, Maze) else None
    routes: list[Route | None] = []
    for start, end in _pairs_of(queries, subject, context):
        search = Settings({**given, "start": start, "end": end}, context).search
        handle = handle or context.make("reading", "picture_read", subject._handle, search)
        try:
            route = context.make("route", solver, handle, search)
            routes.append(describe_route(route))
        except (NoRoute, NoMaze):
            routes.append(None)
    return routes
