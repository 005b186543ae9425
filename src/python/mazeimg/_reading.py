"""Mazes in pictures."""

from __future__ import annotations

import ctypes
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from . import _streams as streams
from . import _values as values
from ._calls import Context
from ._errors import MazeWarning, NoEnds
from ._hints import Unpack
from ._keywords import Limits, Reading, RouteLook, lists_keywords
from ._library import Handle, lib
from ._mazes import Maze, wrap_maze
from ._options import Given, Settings, with_pictures
from ._pictures import Picture, PictureLike, picture_of, wrap_picture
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
def _read(picture: Picture, given: Given, context: Context) -> Iterator[tuple[Handle, object]]:
    """Gives the reading, and the options that it was made with."""
    search = Settings(given, context).search
    reading = context.make("reading", "picture_read", picture._handle, search)
    try:
        yield reading, search
    except NoEnds as error:
        count, maze = ctypes.c_size_t(), values.whole("maze", given.get("maze") or 0)
        points = lib.mazeimg_reading_candidates(reading, maze, ctypes.byref(count))
        error.candidates = tuple((points[i].x, points[i].y) for i in range(count.value))
        raise


def _find_routes(picture: Picture, given: Given, context: Context) -> tuple[Handle, list[Handle]]:
    """The chosen maze's route, and every maze's unless one was asked for."""
    with _read(picture, given, context) as (reading, search):
        main = Handle("route")
        status = context.attempt("reading_solve", reading, search, main.slot)
        context.call("reading_advise", reading, picture._handle, search, status)
    every = [Handle("route") for _ in range(lib.mazeimg_reading_count(reading) + 1)]
    found, solved = (ctypes.c_void_p * len(every))(), lib.mazeimg_route_maze(main)
    try:
        context.call("reading_solve_others", reading, search, solved, found, None, None)
    finally:
        for handle, address in zip(every, found):
            handle._as_parameter_.value = address
    every[solved] = main
    return main, [each for each in every if each.address]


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

    def _drawing(self, style: Given) -> tuple[object, ...]:
        if self.picture._text() is None:
            values.check_keywords(style, Limits, RouteLook)
        count = len(self.routes)
        routes = (ctypes.c_void_p * count)(*(each._as_parameter_ for each in self.routes))
        return self.picture._handle, routes, count, Settings(style, Context()).style

    def render(self, style: Given) -> Picture:
        drawing = self._drawing(style)
        return wrap_picture(Context(style).make("picture", "picture_draw_answer", *drawing))

    def save(self, path: Target, format: str, style: Given) -> None:
        drawing = self._drawing(style)
        streams.save(Context(style), "picture_save_answer", *drawing, to=path, format=format)

    def __reduce__(self) -> tuple[Any, ...]:
        return _PictureAnswer, (self.picture, self.search)


@lists_keywords(Reading)
def solve(source: PictureLike | Maze, **options: Unpack[Reading]) -> Solution:
    """Finds each maze in a picture, its ends and its route. A maze or a maze file will do too.

    `source` is a path, an open file or its bytes, a Pillow image or an array. A point is (x, y), or
    text such as "top-left" or "25%,90%". Raises NoMaze, NoEnds or NoRoute rather than guess.
    """
    values.check_keywords(options, Reading)
    context = Context(options)
    subject = open_either(source, context)
    if isinstance(subject, Maze):
        return subject.solve(**options)  # type: ignore[misc]
    answer = _PictureAnswer(subject, with_pictures(options, context))
    main, answer.routes = _find_routes(subject, answer.search, context)
    return make_solution(main, answer.routes, answer, context.warnings)


@lists_keywords(Reading)
def explain(source: PictureLike, **options: Unpack[Reading]) -> Picture:
    """Draws what `solve` sees: the walls, the floor and the candidate ends. It succeeds also where
    solving does not."""
    values.check_keywords(options, Reading)
    context = Context(options)
    picture, search = picture_of("source", source, context), Settings(options, context).search
    seen = context.make("picture", "picture_explain", picture._handle, search)
    return wrap_picture(seen)


@lists_keywords(Reading)
def extract(source: PictureLike, **options: Unpack[Reading]) -> Maze:
    """Reads a picture of a square maze into cells."""
    values.check_keywords(options, Reading)
    context = Context(options)
    with _read(picture_of("source", source, context), options, context) as (reading, search):
        maze = context.make("maze", "reading_extract", reading, search)
    return wrap_maze(maze, context)
