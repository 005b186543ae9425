"""The keyword arguments that each call takes: the library's groups of options, and the few that
are Python's own. None always stands for the default."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypedDict, TypeVar

from . import _table as table
from ._values import FilePath


class Hashed(Protocol):
    """A maze."""

    @property
    def layout_hash(self) -> str:
        ...


class Limits(TypedDict, total=False):
    max_pixels: int | None
    max_cells: int | None
    jobs: int | None


class Recipe(table.RecipeGroup, table.SidesGroup, table.EndsGroup, Limits, total=False):
    pass


class Task(table.EndsGroup, table.SearchGroup, Limits, total=False):
    pass


class Reading(table.PictureGroup, Task, total=False):
    pass


class RouteLook(table.StyleGroup, table.PaperGroup, total=False):
    pass


class Look(table.MazeStyleGroup, RouteLook, total=False):
    pass


class Style(Look, Limits, total=False):
    pass


class Choice(table.ChoiceGroup, Recipe, total=False):
    last_size: int | tuple[int, int] | None
    exclude: FilePath | Iterable[Hashed | str] | None


class BookOptions(table.BookGroup, Choice, Look, total=False):
    answers: bool | None


class MovieOptions(
    table.AnimationGroup, table.RecipeGroup, table.SidesGroup, Reading, Look, total=False
):
    pass


_OWN_HELP = {
    "max_pixels": "the largest picture, in or out (268435456)",
    "max_cells": "the largest maze (67108864)",
    "jobs": "threads (one for each core)",
    "last_size": "the last maze's size, towards which they grow evenly",
    "exclude": "skip the mazes of this manifest, or these mazes or layout hashes",
    "answers": "False leaves out the answers at the back",
}

Function = TypeVar("Function", bound=Callable[..., Any])


def _help_line(name: str) -> str:
    if name in _OWN_HELP:
        return f"    {name}: {_OWN_HELP[name]}"
    option = table.OPTIONS[name]
    choices = option.choices and f"\n        {option.choices.replace('|', ', ')}"
    return f"    {name}: {option.help}{choices}"


def lists_keywords(kind: type) -> Callable[[Function], Function]:
    """Shows them in the function's signature and docstring, for help() and notebooks."""

    def describe(function: Function) -> Function:
        signature, hints = inspect.signature(function), kind.__annotations__
        own = [each for each in signature.parameters.values() if each.kind != each.VAR_KEYWORD]
        keyword = inspect.Parameter.KEYWORD_ONLY
        added = [
            inspect.Parameter(name, keyword, default=None, annotation=hint.__forward_arg__)
            for name, hint in hints.items()
        ]
        setattr(function, "__signature__", signature.replace(parameters=own + added))
        lines = [inspect.getdoc(function) or "", "", "Keywords:", *map(_help_line, hints)]
        function.__doc__ = "\n".join(lines)
        return function

    return describe
