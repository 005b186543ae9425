"""Many mazes: one at a time, or bound as a book."""

from __future__ import annotations

import ctypes
import json
import os
import re
from collections.abc import Iterable, Iterator
from typing import Any, cast

from . import _library as c
from . import _values as values
from ._calls import Context
from ._errors import BadArgument, error_for
from ._hints import Unpack
from ._keywords import BookOptions, Choice, Limits, lists_keywords
from ._library import Handle, Purpose
from ._mazes import Maze, wrap_maze
from ._options import Given, Settings
from ._streams import Target, write_to
from ._values import FilePath


def _layout_of_entry(entry: dict[str, Any]) -> object:
    """A stored one may have no layout_hash, but that follows from the hash and the ends."""
    if "layout_hash" in entry or not (entry.get("start") and entry.get("end")):
        return entry.get("layout_hash") or entry["hash"]
    ends = (ctypes.byref(c.Point(*entry[key])) for key in ("start", "end"))
    return f"{c.lib.mazeimg_layout_hash(int(entry['hash'], 16), *ends):016x}"


def _hashes_of_manifest(path: bytes) -> list[object]:
    try:
        with open(path, encoding="utf-8-sig") as lines:
            return [_layout_of_entry(json.loads(line)) for line in lines if line.strip()]
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = f"{os.fsdecode(path)}: cannot be read as a manifest: {cause}"
        raise error_for("bad_input", message) from error


def _excluded_hashes(exclude: object) -> Iterator[int]:
    wanted = "a manifest's path, or a list of mazes or their hashes"
    is_path = isinstance(exclude, (str, os.PathLike))
    for each in (
        _hashes_of_manifest(values.path("exclude", exclude))
        if is_path
        else values.listed("exclude", exclude, wanted)
    ):
        digits = each.layout_hash if isinstance(each, Maze) else each
        if not isinstance(digits, str) or not re.fullmatch("[0-9a-fA-F]{16}", digits):
            raise values.refuse("exclude", each, wanted)
        yield int(digits, 16)


def _plan(count: int, given: Given, context: Context, purpose: Purpose) -> Settings:
    plan = Settings({**given, "count": count}, context, purpose)
    if given.get("exclude") is not None:
        for each in _excluded_hashes(given["exclude"]):
            context.call("settings_exclude", plan.handle, each)
    return plan


def _each_maze(mazes: Handle, plan: object, limits: Given) -> Iterator[Maze]:
    """It holds `plan`, which the library's batch points into."""
    context = Context(limits)
    while (made := context.make("maze", "batch_next", mazes)).address:
        yield wrap_maze(made, context)


@lists_keywords(Choice)
def batch(count: int = 10, **options: Unpack[Choice]) -> Iterator[Maze]:
    """The mazes that `mazeimg batch` makes, each only when it is asked for.

    Lists of grids, generators and shapes are used in turn. Sizes grow evenly towards `last_size`,
    and so does a `difficulty` of (first, last).
    `unique`, `min_steps` and `exclude` reject candidates.
    """
    values.check_keywords(options, Choice)
    context = Context(options)
    plan = _plan(count, options, context, Purpose.BATCH)
    return _each_maze(context.make("batch", "batch_new", plan.recipe, plan.batch), plan, options)


def _chosen_mazes(mazes: object, options: Given) -> list[Maze]:
    wanted = "a list of mazes or of maze files"
    for name in Choice.__annotations__.keys() - Limits.__annotations__.keys():
        if options.get(name) is not None:
            raise BadArgument(f"{name}= does not apply: mazes= gives the mazes")
    if not (chosen := list(values.listed("mazes", mazes, wanted))):
        raise values.refuse("mazes", mazes, wanted)
    context = Context(options)
    return [
        each
        if isinstance(each, Maze)
        else wrap_maze(context.make("maze", "maze_load", values.path("mazes", each)), context)
        for each in chosen
    ]


@lists_keywords(BookOptions)
def book(
    path: Target,
    count: int = 10,
    *,
    mazes: Iterable[Maze | FilePath] | None = None,
    **options: Unpack[BookOptions],
) -> int:
    """Writes a batch's mazes as a PDF, numbered, with their answers at the back. Returns the seed
    that gives the same book. `mazes` are printed in place of a batch's."""
    values.check_keywords(options, BookOptions)
    context = Context(options)
    chosen = [] if mazes is None else _chosen_mazes(mazes, options)
    plan = _plan(count, options, context, Purpose.BOOK)
    handles = (ctypes.c_void_p * len(chosen))(*(each._handle.address for each in chosen))
    fields = ctypes.cast(cast(Any, plan.book), ctypes.POINTER(c.Book))[0]
    fields.mazes, fields.maze_count = ctypes.addressof(handles), len(chosen)
    structs = plan.recipe, plan.batch, plan.style, plan.book
    if hasattr(path, "write"):
        write_to(path, context.encode("book_save_memory", *structs), "pdf")
    else:
        context.call("book_save", *structs, values.path("path", path))
    return int(c.lib.mazeimg_settings_seed(plan.handle))
