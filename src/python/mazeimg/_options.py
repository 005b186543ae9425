"""From keyword arguments to the library's settings, which take each value as text."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator, Mapping

from . import _values as values
from ._calls import Context
from ._library import Purpose
from ._pictures import picture_of
from ._table import OPTIONS

Given = Mapping[str, object]


def _joined(name: str, value: object, count: int, wanted: str, between: str = ",") -> str:
    return between.join(map(str, values.wholes(name, value, count, wanted)))


def _text_of(name: str, kind: str, value: object) -> bytes:
    if kind == "file":
        return values.path(name, value)
    if kind == "text" or (isinstance(value, str) and kind in ("color", "point", "seed")):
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


def _texts_of(name: str, value: object) -> Iterator[bytes]:
    """One for each time that the option is set."""
    kind, form = OPTIONS[name].kind, OPTIONS[name].form
    if kind == "switch":
        yield from [b""] * values.truth(name, value)
    elif form == "repeats":
        yield from (_text_of(name, kind, each) for each in values.listed(name, value, "a list"))
    elif form == "one" or isinstance(value, (str, int, float)):
        yield _text_of(name, kind, value)
    else:
        parts = (_text_of(name, kind, each) for each in values.listed(name, value, "one or a list"))
        yield (b"," if form == "list" else b"..").join(parts)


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
            key = name.replace("_", "-").encode()
            if OPTIONS[name].kind == "picture":
                picture = picture_of(name, value, context)
                context.call("settings_set_picture", handle, key, picture._handle)
                continue
            for text in _texts_of(name, value):
                context.call("settings_set", handle, key, text)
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
    pictures = {name for name, option in OPTIONS.items() if option.kind == "picture"}
    return {
        name: picture_of(name, value, context) if name in pictures else value
        for name, value in options.items()
        if value is not None
    }
