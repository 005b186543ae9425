"""Animations."""

from __future__ import annotations

import base64
import ctypes
import os
from dataclasses import dataclass
from pathlib import Path

from . import _library as c
from . import _values as values
from ._calls import Context
from ._hints import Unpack
from ._keywords import MovieOptions, Reading, Recipe, RouteLook, Style, Task, lists_keywords
from ._library import Purpose
from ._mazes import Maze
from ._options import Given, Settings
from ._pictures import PictureLike
from ._reading import open_either
from ._table import AnimationGroup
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


def _choose_subject(source: object, given: Given, context: Context) -> tuple[str, object]:
    if source is None:
        values.check_keywords(given, AnimationGroup, Recipe, Task, Style)
        return "recipe", None
    subject = open_either(source, context)
    if isinstance(subject, Maze):
        values.check_keywords(given, AnimationGroup, Task, Style)
        return "maze", subject._handle
    values.check_keywords(given, AnimationGroup, Reading, RouteLook)
    return "picture", subject._handle


@lists_keywords(MovieOptions)
def animate(
    path: FilePath, source: Maze | PictureLike | None = None, **options: Unpack[MovieOptions]
) -> Movie:
    """Films the search through a maze or a picture. With no `source`, it films a recipe's maze
    being carved first. A list of solvers or of generators races them side by side.

    `path` ends in .gif, or is a pattern for PNG frames such as "frames/%04d.png".
    """
    context, movie, name = Context(options), c.Movie(), values.path("path", path)
    kind, subject = _choose_subject(source, options, context)
    purpose = Purpose.ANIMATING_INPUT if subject else Purpose.ANIMATING_RECIPE
    made = Settings(options, context, purpose)
    structs = subject or made.recipe, made.search, made.style, made.animation
    context.call(f"{kind}_animate", *structs, name, ctypes.byref(movie), ctypes.sizeof(movie))
    return Movie(
        Path(os.fsdecode(name)).absolute(),
        movie.width,
        movie.height,
        movie.frames,
        movie.duration,
        steps=None if movie.steps < 0 else movie.steps,
        seed=None if movie.seed == c.FRESH_SEED else movie.seed,
    )
