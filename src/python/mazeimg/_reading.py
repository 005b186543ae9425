"""Mazes in pictures."""

from __future__ import annotations

import ctypes
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from . import _values as values
from ._calls import Context
from ._errors import MazeWarning, NoEnds, NoRoute
from ._hints import Unpack
from ._keywords import Limits, Reading, RouteLook
from ._library import Handle, SolveOptions, lib
from ._mazes import Maze, wrap_maze
from ._options import Given, make_search, make_style
from ._pictures import Picture, PictureLike, picture_of, with_pictures, wrap_picture
from ._solutions import Solution, make_solution
from ._streams import Target, content_of


def open_either(source: object, context: Context) -> Picture | Maze:
    if isinstance(source, Maze):
        return source
    picture, maze = Handle("picture"), Handle("maze")
    if isinstance(source, (str, os.PathLike)):
        context.call("load_either", values.path("source", source), picture.slot, maze.slot)
    elif (data := content_of(source)) is not None:
        context.call("load_either_memory", data, len(data), picture.slot, maze.slot)
    else:
        return picture_of("source", source, context)
    return wrap_picture(picture) if picture.address else wrap_maze(maze, context)


@contextmanager
def _read(picture: Picture, search: SolveOptions, context: Context) -> Iterator[Handle]:
    reading = context.make("reading", "picture_read", picture._handle, ctypes.byref(search))
    try:
        yield reading
    except NoEnds as error:
        count = ctypes.c_size_t()
        points = lib.mazeimg_reading_candidates(reading, search.maze, ctypes.byref(count))
        error.candidates = tuple((points[i].x, points[i].y) for i in range(count.value))
        raise


def _find_routes(picture: Picture, given: Given, context: Context) -> tuple[Handle, list[Handle]]:
    """The chosen maze's route, and every maze's unless one was asked for."""
    search = make_search(given, context)
    with _read(picture, search, context) as reading:
        main, asked = Handle("route"), ctypes.byref(search)
        status = context.attempt("reading_solve", reading, asked, main.slot)
        context.call("reading_advise", reading, picture._handle, asked, status)
    if given.keys() & {"maze", "start", "end", "via"}:
        return main, [main]
    every = []
    for number in range(1, lib.mazeimg_reading_count(reading) + 1):
        search.maze = number
        try:
            every.append(
                main
                if number == lib.mazeimg_route_maze(main)
                else context.make("route", "reading_solve", reading, ctypes.byref(search))
            )
        except (NoEnds, NoRoute) as error:
            context.warn("unsolved_maze", f"maze {number}: {error}")
    return main, every or [main]


class _PictureAnswer:
    def __init__(self, picture: Picture, search: Given) -> None:
        self.picture, self.search = picture, search

    @property
    def subject(self) -> Picture:
        return self.picture

    @cached_property
    def routes(self) -> list[Handle]:
        """They are found again after pickling, and their warnings have been given."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", MazeWarning)
            return _find_routes(self.picture, self.search, Context())[1]

    def render(self, style: Given) -> Picture:
        values.check_keywords(style, Limits, RouteLook)
        context, look = Context(style), ctypes.byref(make_style(style))
        count, picture = len(self.routes), self.picture._handle
        routes = (ctypes.c_void_p * count)(*(each._as_parameter_ for each in self.routes))
        return wrap_picture(
            context.make("picture", "picture_draw_answer", picture, routes, count, look)
        )

    def save(self, path: Target, format: str, style: Given) -> None:
        self.render(style).save(path, format=format)

    def __reduce__(self) -> tuple[Any, ...]:
        return _PictureAnswer, (self.picture, self.search)


def solve(
    source: PictureLike | Maze, *, solver: str | None = None, **options: Unpack[Reading]
) -> Solution:
    """Finds each maze in a picture, its ends and its route. A maze or a maze file will do too.

    `source` is a path, an open file or its bytes, a Pillow image or an array. A point is (x, y), or
    text such as "top-left" or "25%,90%". Raises NoMaze, NoEnds or NoRoute rather than guess.
    """
    values.check_keywords(options, Reading)
    context = Context(options)
    subject = open_either(source, context)
    if isinstance(subject, Maze):
        return subject.solve(solver=solver, **options)  # type: ignore[misc]
    answer = _PictureAnswer(subject, with_pictures({**options, "solver": solver}, context))
    main, answer.routes = _find_routes(subject, answer.search, context)
    return make_solution(main, answer.routes, answer, context.warnings)


def explain(source: PictureLike, **options: Unpack[Reading]) -> Picture:
    """Draws what `solve` sees: the walls, the floor and the candidate ends. It succeeds also where
    solving does not."""
    values.check_keywords(options, Reading)
    context = Context(options)
    picture, search = picture_of("source", source, context), make_search(options, context)
    seen = context.make("picture", "picture_explain", picture._handle, ctypes.byref(search))
    return wrap_picture(seen)


def extract(source: PictureLike, **options: Unpack[Reading]) -> Maze:
    """Reads a picture of a square maze into cells."""
    values.check_keywords(options, Reading)
    context = Context(options)
    search = make_search(options, context)
    with _read(picture_of("source", source, context), search, context) as reading:
        maze = context.make("maze", "reading_extract", reading, ctypes.byref(search))
    return wrap_maze(maze, context)
