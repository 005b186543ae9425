"""From keyword arguments to the library's structs. Each struct keeps alive what it points to."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from . import _library as c
from . import _values as values
from ._calls import Context
from ._errors import BadArgument
from ._library import Names
from ._pictures import picture_of

Given = Mapping[str, object]
Converter = Callable[[str, object], object]

_positive = partial(values.whole, least=1)


def _named(which: Names) -> Converter:
    return partial(values.choice, which=which)


def _point(name: str, value: object) -> c.Point:
    return c.Point(*values.wholes(name, value, 2, "a point (x, y)"))


def fill(struct: ctypes.Structure, given: Given, **converters: Converter) -> None:
    for name, convert in converters.items():
        if given.get(name) is not None:
            setattr(struct, name, convert(name, given[name]))


def attach(struct: ctypes.Structure, field: str, target: Any) -> None:
    """Points an untyped field at a handle or at memory of ctypes."""
    setattr(struct, f"_{field}", target)
    setattr(
        struct, field, target.address if isinstance(target, c.Handle) else ctypes.addressof(target)
    )


def attach_list(struct: ctypes.Structure, field: str, kind: Any, items: Sequence[object]) -> int:
    attach(struct, field, (kind * len(items))(*items))
    return len(items)


def set_size(recipe: c.Recipe, name: str, size: object, is_round: bool) -> None:
    """Among other grids, a circle is as many cells across as they are."""
    is_one = not hasattr(size, "__len__")
    sides = values.wholes(name, (size, size) if is_one else size, 2, "N or (width, height)")
    recipe.width, recipe.height = (_positive(name, side) for side in sides)
    if is_round and not is_one:
        raise BadArgument(f"a circle has no width or height; pass its rings as {name}=N")
    recipe.rings = recipe.width if is_round else max(min(recipe.width, recipe.height) // 2, 2)
    recipe.keeps_proportions = is_one and not is_round


def _choose_size(recipe: c.Recipe, given: Given, is_round: bool) -> None:
    size, width, height = (given.get(name) for name in ("size", "width", "height"))
    if width is not None or height is not None:
        if size is not None:
            raise BadArgument("size= stands in place of width= and height=; choose one")
        fill(recipe, given, width=_positive, height=_positive)
        size = (
            max(recipe.width, recipe.height)
            if c.AUTO in (recipe.width, recipe.height)
            else (recipe.width, recipe.height)
        )
    if size is not None:
        set_size(recipe, "size", size, is_round)
    fill(recipe, given, rings=_positive)


def _choose_loops(recipe: c.Recipe, given: Given) -> None:
    perfect, braid = given.get("perfect"), given.get("braid")
    is_perfect = perfect is not None and values.truth("perfect", perfect)
    if is_perfect and braid is not None:
        raise BadArgument("perfect=True and braid= exclude each other")
    if perfect is not None or braid is not None:
        loops = "none" if is_perfect else "pacman" if braid is None else "braid"
        recipe.loops = values.choice("perfect", loops, Names.LOOPS)
    fill(recipe, given, braid=values.real)


def make_recipe(
    given: Given, context: Context, *, open_size: bool = False, mixes_grids: bool = False
) -> c.Recipe:
    recipe = c.defaults(c.Recipe)
    fill(recipe, given, shape=_named(Names.SHAPE), text=values.text, ends=_named(Names.PLACING))
    if given.get("config") is not None:
        config = context.make("config", "config_load", values.path("config", given["config"]))
        c.lib.mazeimg_config_apply(config, ctypes.byref(recipe))
        attach(recipe, "config", config)
    elif open_size or recipe.shape or recipe.text:
        recipe.width = recipe.height = recipe.rings = c.AUTO
    if given.get("ends") is not None:
        recipe.start = recipe.end = None
    if given.get("mask") is not None:
        attach(recipe, "mask", picture_of("mask", given["mask"], context)._handle)
    fill(
        recipe,
        given,
        grid=_named(Names.GRID),
        generator=_named(Names.GENERATOR),
        pattern=_named(Names.PATTERN),
        seed=lambda _, value: values.seed(value),
        start=lambda *end: ctypes.pointer(_point(*end)),
        end=lambda *end: ctypes.pointer(_point(*end)),
    )
    _choose_size(recipe, given, is_round(recipe) and not mixes_grids)
    _choose_loops(recipe, given)
    return recipe


def is_round(recipe: c.Recipe) -> bool:
    return c.name_of(Names.GRID, recipe.grid) == "circle"


def _set_via(search: c.SolveOptions, via: object) -> None:
    stops = values.listed("via", via, "a list of points")
    search.via_count = len(stops)
    if not any(isinstance(stop, str) for stop in stops):
        search.via = (c.Point * len(stops))(*(_point("via", stop) for stop in stops))
        return
    texts = [
        stop if isinstance(stop, str) else "{0.x},{0.y}".format(_point("via", stop))
        for stop in stops
    ]
    attach_list(search, "via_text", ctypes.c_char_p, [values.text("via", each) for each in texts])


def chosen_solver(given: Given) -> int:
    usual = "dijkstra" if given.get("weights") is not None or given.get("weighted") else "bfs"
    name = given.get("solver")
    return values.choice("solver", usual if name is None else name, Names.SOLVER)


def make_search(given: Given, context: Context) -> c.SolveOptions:
    search = c.defaults(c.SolveOptions)
    fill(
        search,
        given,
        threshold=partial(values.whole, least=0, most=255),
        maze=_positive,
        ink=_named(Names.INK),
        raw=values.truth,
        weighted=values.truth,
    )
    for name in ("start", "end"):
        if isinstance(given.get(name), str):
            setattr(search, f"{name}_text", values.text(name, given[name]))
        elif given.get(name) is not None:
            setattr(search, name, ctypes.pointer(_point(name, given[name])))
    if given.get("via") is not None:
        _set_via(search, given["via"])
    if given.get("crop") is not None:
        attach(search, "crop", c.Rect(*values.wholes("crop", given["crop"], 4, "(x, y, w, h)")))
    if given.get("weights") is not None:
        attach(search, "weights", picture_of("weights", given["weights"], context)._handle)
    search.solver = chosen_solver(given)
    return search


def make_style(given: Given) -> c.Style:
    style = c.defaults(c.Style)
    fill(
        style,
        given,
        path_color=values.color,
        wall_color=values.color,
        floor_color=values.color,
        path_width=_positive,
        cell=_positive,
        wall_width=_positive,
        margin=partial(values.whole, least=0),
        theme=_named(Names.THEME),
        marks=_named(Names.MARKS),
        heat=values.truth,
        blocks=values.truth,
        closed=values.truth,
        title=values.text,
    )
    if given.get("fit") is not None:
        sides = values.wholes("fit", given["fit"], 2, "(width, height) in pixels")
        style.fit_width, style.fit_height = (_positive("fit", side) for side in sides)
    if given.get("paper") is not None:
        width, height = ctypes.c_double(), ctypes.c_double()
        name = values.text("paper", given["paper"])
        if not c.lib.mazeimg_paper_from_text(name, ctypes.byref(width), ctypes.byref(height)):
            raise values.refuse("paper", given["paper"], '"a4", "letter" or like "148x210mm"')
        style.paper_width, style.paper_height = width.value, height.value
    return style
