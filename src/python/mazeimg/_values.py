"""Checks each value on its way to C, where ctypes would silently wrap or cut it."""

import numbers
import operator
import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple, SupportsIndex, Union

from ._errors import BadArgument
from ._library import Names, lib, name_of

FilePath = Union[str, os.PathLike[str]]
Point = tuple[int, int]

_LARGEST = 2**31 - 1


class Option(NamedTuple):
    """A row of the library's table."""

    kind: str
    form: str  # "one", "repeats", "list" or "range"
    help: str
    choices: str  # between bars


def refuse(name: str, value: object, wanted: str) -> BadArgument:
    is_huge = isinstance(value, int) and value.bit_length() > 256  # too long for repr
    return BadArgument(f"{name}= must be {wanted}, not {'that' if is_huge else repr(value):.80}")


def check_keywords(given: Mapping[str, object], *allowed: type) -> None:
    known = {name for kind in allowed for name in kind.__annotations__}
    for name in given.keys() - known:
        raise BadArgument(f"{name}= does not apply here; these do: {', '.join(sorted(known))}")


def whole(name: str, value: object, least: int = -_LARGEST, most: int = _LARGEST) -> int:
    try:
        if isinstance(value, SupportsIndex) and not isinstance(value, bool):
            if least <= operator.index(value) <= most:
                return operator.index(value)
            raise refuse(name, value, f"from {least} to {most}")
    except BadArgument:
        raise
    except TypeError:  # an array of several numbers
        pass
    raise refuse(name, value, "a whole number")


def wholes(name: str, value: object, count: int, wanted: str) -> list[int]:
    items = listed(name, value, wanted)
    if len(items) != count:
        raise refuse(name, value, wanted)
    return [whole(name, item) for item in items]


def table(name: str, value: object, least: int, most: int) -> tuple[bytes, int, int]:
    """Rows of small whole numbers, as a byte each, with the width and the height."""
    wanted = f"rows of equal length, of whole numbers from {least} to {most}"
    tolist = getattr(value, "tolist", None)  # an array's or a tensor's
    given = listed(name, tolist() if tolist else value, wanted)
    rows = [listed(name, row, wanted) for row in given]
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise refuse(name, value, wanted)
    allowed: dict[object, int] = {each: each % 256 for each in range(least, most + 1)}
    try:
        return bytes(allowed[each] for row in rows for each in row), len(rows[0]), len(rows)
    except (KeyError, TypeError):
        raise refuse(name, value, wanted) from None


def listed(name: str, value: object, wanted: str) -> list[object]:
    try:
        if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
            return list(value)
    except TypeError:  # an array of no dimensions
        pass
    raise refuse(name, value, wanted)


def real(name: str, value: object) -> float:
    if isinstance(value, numbers.Real) and not value < 0 and value < 1e300:
        return float(value)
    raise refuse(name, value, "a number from 0")


def truth(name: str, value: object) -> bool:
    if isinstance(value, int) or type(value).__name__ in ("bool", "bool_"):  # numpy's
        return bool(value)
    raise refuse(name, value, "True or False")


def text(name: str, value: object) -> bytes:
    if isinstance(value, str) and "\0" not in value:
        return value.encode(errors="surrogatepass")
    raise refuse(name, value, "a string with no NUL in it")


def path(name: str, value: object) -> bytes:
    """To the library "-" is a standard stream, and here it is a name like any other."""
    if isinstance(value, (str, os.PathLike)):
        try:
            if b"\0" not in (encoded := os.fsencode(value)):
                return b"./-" if encoded == b"-" else encoded
        except UnicodeError:
            pass
    raise refuse(name, value, "a file's path")


def choice(name: str, value: object, which: Names) -> int:
    found = int(lib.mazeimg_enum_value(which, text(name, value))) if isinstance(value, str) else -1
    if found < 0:
        names = (repr(name_of(which, each)) for each in range(lib.mazeimg_enum_count(which)))
        raise refuse(name, value, f"one of {', '.join(names)}")
    return found
