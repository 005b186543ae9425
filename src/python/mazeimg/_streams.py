"""Open files, wherever a path is taken."""

from __future__ import annotations

import io
import os
from typing import IO, Any, Union

from . import _values as values
from ._calls import Context
from ._errors import BadArgument
from ._library import Names, lib, name_of
from ._values import FilePath

Source = Union[FilePath, bytes, bytearray, memoryview, IO[bytes], IO[str]]
Target = Union[FilePath, IO[bytes], IO[str]]

_TEXT_FORMATS = ("svg", "hex", "text", "json", "csv", "blocks")


def content_of(source: object) -> bytes | None:
    """None unless it is a file's bytes or an open file."""
    read = getattr(source, "read", None)
    content = read() if callable(read) else source
    if callable(read) and isinstance(content, str):
        return content.encode(errors="surrogateescape")
    return bytes(content) if isinstance(content, (bytes, bytearray, memoryview)) else None


def write_to(file: Any, data: bytes, format: str) -> None:
    if not isinstance(file, io.TextIOBase):
        file.write(data)
    elif format in _TEXT_FORMATS:
        file.write(data.decode())
    else:
        raise BadArgument(f'the format {format} is not text; open the file with "wb"')


def _format_of_file(target: object) -> int:
    name = getattr(target, "name", None)
    kind = isinstance(name, (str, bytes)) and lib.mazeimg_format_from_path(os.fsencode(name))
    if not kind:
        raise BadArgument('no format follows from the open file; pass one, as format="png"')
    return int(kind)


def save(context: Context, name: str, *arguments: object, to: object, format: str) -> None:
    """Calls `name` for a path, or its twin that saves to memory for an open file."""
    kind = values.choice("format", format, Names.FORMAT)
    if not hasattr(to, "write"):
        context.call(name, *arguments, values.path("path", to), kind)
        return
    kind = kind or _format_of_file(to)
    write_to(to, context.encode(f"{name}_memory", *arguments, kind), name_of(Names.FORMAT, kind))
