"""Animations."""

from __future__ import annotations

import base64
import ctypes
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from . import _library as c
from . import _values as values
from ._calls import Context
from ._errors import BadArgument
from ._hints import Unpack
from ._keywords import Filming, Look, MovieOptions, Reading, Recipe, RouteLook, Task
from ._library import Names
from ._mazes import Maze
from ._options import Given, attach_list, fill, make_recipe, make_search, make_style
from ._pictures import PictureLike
from ._reading import open_either
from ._values import FilePath


@dataclass(frozen=True)
class Movie:
    """What `animate` wrote. A notebook plays it if it is a GIF."""

    path: Path
    width: int
    height: int
    frames: int
    duration: float
    steps: int | None
    """Of the route, if a search is shown."""
    seed: int | None
    """Of the maze, if it was generated."""

    def _repr_html_(self) -> str | None:
        if self.path.suffix.lower() != ".gif":
            return None
        data = base64.b64encode(self.path.read_bytes()).decode()
        return f'<img alt="An animated maze" src="data:image/gif;base64,{data}">'


def _make_animation(given: Given) -> tuple[c.Animation, str | None]:
    """Also returns the solver, unless several race."""
    animation, show = c.defaults(c.Animation), given.get("show")
    if given.get("duration") is not None and given.get("frames") is not None:
        raise BadArgument("duration= and frames= exclude each other; fps= sets the pace")
    fill(
        animation,
        given,
        duration=values.real,
        fps=values.real,
        hold=values.real,
        frames=partial(values.whole, least=1),
        once=values.truth,
    )
    if show is not None:
        if not isinstance(show, str) or show not in ("generate", "solve"):
            raise values.refuse("show", show, '"generate" or "solve"')
        animation.show_generating, animation.show_solving = show == "generate", show == "solve"
    if given.get("generator") is not None:
        generators = values.choices("generator", given["generator"], Names.GENERATOR)
        if len(generators) > 1:
            count = attach_list(animation, "generators", ctypes.c_int32, generators)
            animation.generator_count = count
    if given.get("solver") is None:
        return animation, None
    solvers = values.choices("solver", given["solver"], Names.SOLVER)
    if len(solvers) > 1:
        animation.racer_count = attach_list(animation, "racers", ctypes.c_int32, solvers)
    return animation, c.name_of(Names.SOLVER, solvers[0])


def _choose_subject(source: object, given: Given, context: Context) -> tuple[str, object]:
    if source is None:
        values.check_keywords(given, Filming, Recipe, Task, Look)
        if given.get("generator") is not None:
            first = values.choices("generator", given["generator"], Names.GENERATOR)[0]
            given = {**given, "generator": c.name_of(Names.GENERATOR, first)}
        return "recipe", ctypes.byref(make_recipe(given, context))
    subject = open_either(source, context)
    if isinstance(subject, Maze):
        values.check_keywords(given, Filming, Task, Look)
        return "maze", subject._handle
    values.check_keywords(given, Filming, Reading, RouteLook)
    return "picture", subject._handle


def animate(
    path: FilePath, source: Maze | PictureLike | None = None, **options: Unpack[MovieOptions]
) -> Movie:
    """Films the search through a maze or a picture. With no `source`, it films a recipe's maze
    being carved first. A list of solvers or of generators races them side by side.

    `path` ends in .gif, or is a pattern for PNG frames such as "frames/%04d.png".
    """
    context, movie, name = Context(options), c.Movie(), values.path("path", path)
    kind, subject = _choose_subject(source, options, context)
    animation, solver = _make_animation(options)
    search = make_search({**options, "solver": solver}, context)
    structs = map(ctypes.byref, (search, make_style(options), animation))
    context.call(
        f"{kind}_animate", subject, *structs, name, ctypes.byref(movie), ctypes.sizeof(movie)
    )
    return Movie(
        Path(os.fsdecode(name)).absolute(),
        movie.width,
        movie.height,
        movie.frames,
        movie.duration,
        steps=None if movie.steps < 0 else movie.steps,
        seed=None if movie.seed == c.FRESH_SEED else movie.seed,
    )
