"""From keyword arguments to the library's settings, which take each value as text."""

from __future__ import annotations

import ctypes
from collections.abc import Mapping

from . import _values as values
from ._calls import Context
from ._library import Handle, Purpose
from ._pictures import picture_of
from ._table import OPTIONS

Given = Mapping[str, object]


def _joined(name: str, value: object, count: int, wanted: str, between: str = ",") -> str:
    return between.join(map(str, values.wholes(name, value, count, wanted)))


def _text_of(name: str, kind: str, value: object) -> bytes:
    if kind == "file":
        return values.path(name, value)
    if kind == "text" or (isinstance(value, str) and kind in ("color", "point", "seed", "number")):
        return values.text(name, value)
    if kind == "number":
        text = repr(values.real(name, value))
    elif kind == "color":
        levels = values.wholes(name, value, 3, "a colour")
        text = "#" + "".join(f"{values.whole(name, each, 0, 255):02x}" for each in levels)
    elif kind == "point":
        text = _joined(name, value, 2, "a point (x, y)")
    elif kind == "rect":
        text = _joined(name, value, 4, "(x, y, w, h)")
    elif kind == "size" and hasattr(value, "__len__"):
        text = _joined(name, value, 2, "N or (width, height)", "x")
    else:
        text = str(values.whole(name, value, -(2**256), 2**256))
    return text.encode()


def _set_option(settings: Handle, name: str, value: object, context: Context) -> None:
    kind, form, key = OPTIONS[name].kind, OPTIONS[name].form, name.replace("_", "-").encode()
    if kind == "picture":
        picture = picture_of(name, value, context)
        context.call("settings_set_picture", settings, key, picture._handle)
    elif kind != "switch":
        is_one = form in ("one", "repeats") or isinstance(value, (str, int, float))
        parts = [value] if is_one else values.listed(name, value, "one or a list")
        text = (b"," if form == "list" else b"..").join(_text_of(name, kind, p) for p in parts)
        context.call("settings_set", settings, key, text)
    elif values.truth(name, value):
        context.call("settings_set", settings, key, b"")


def _in_the_librarys_terms(given: Given) -> dict[str, object]:
    options = {name: value for name, value in given.items() if value is not None}
    if not values.truth("perfect", options.get("perfect", True)) and "braid" not in options:
        options["pacman"] = True
    if not values.truth("answers", options.get("answers", True)):
        options["no_answers"] = True
    return {name: value for name, value in options.items() if name in OPTIONS}


class Settings:
    """Owns the library's structs. Each attribute is one of them, and keeps them all alive."""

    def __init__(self, given: Given, context: Context, purpose: Purpose = Purpose.SOLVING) -> None:
        self.handle = handle = context.make("settings", "settings_new", purpose)
        for name, value in _in_the_librarys_terms(given).items():
            repeats = OPTIONS[name].form == "repeats"
            for each in values.listed(name, value, "a list") if repeats else [value]:
                _set_option(handle, name, each, context)
        if given.get("last_size") is not None:
            first = b"" if given.get("size") is None else _text_of("size", "size", given["size"])
            last = _text_of("last_size", "size", given["last_size"])
            context.call("settings_set", handle, b"size", first + b".." + last)
        structs = (ctypes.c_void_p * 7)()  # mazeimg_structs: its size, and six pointers
        context.call("settings_finish", handle, structs, ctypes.sizeof(structs))
        parts = map(handle.part, structs[1:])
        self.recipe, self.search, self.style, self.animation, self.batch, self.book = parts


def with_pictures(options: Given, context: Context) -> dict[str, object]:
    """Reads the options that are pictures, and drops those that are None."""
    pictures = {key for key, row in OPTIONS.items() if (row.kind, row.form) == ("picture", "one")}
    return {
        name: picture_of(name, value, context) if name in pictures else value
        for name, value in options.items()
        if value is not None
    }
