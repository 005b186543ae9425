"""Calls into the library: its statuses, warnings and interrupts become Python's."""

import ctypes
import os
import sys
import warnings
from collections.abc import Generator, Mapping
from types import FrameType

from ._errors import MazeWarning, OutOfMemory, error_for
from ._library import Handle, Term, lib
from ._values import whole

_WarningCallback = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p)
_ProgressCallback = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_void_p)  # its counts are not needed

_SpellingCallback = ctypes.CFUNCTYPE(
    None, ctypes.c_void_p, ctypes.c_int32, *[ctypes.c_char_p] * 2, ctypes.c_void_p, ctypes.c_size_t
)

_USUAL_MAX_PIXELS = 2**28
_MOST_THREADS = 256


def usable_cores() -> int:
    """A cluster's scheduler or taskset may leave the process only some of the machine's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


def spelled(term: int, name: str, value: str) -> str:
    """A term of the library's messages. A value in capitals only stands for one."""
    if term == Term.SOURCE:
        return "(bytes)"
    if term == Term.ACTION or name == "explain":
        return f"{name}()"
    if not value or value.isupper():
        value = ""
    elif not value.replace(",", "").isdigit():
        value = f'"{value}"'
    elif "," in value:
        value = f"({value.replace(',', ', ')})"
    return f"{', ' if term == Term.NEXT_OPTION else ''}{name.replace('-', '_')}={value}"


def _spell(_: object, term: int, name: bytes, value: bytes | None, text: int, room: int) -> None:
    words = spelled(term, name.decode(), (value or b"").decode()).encode()[: room - 1]
    ctypes.memmove(text, words, len(words) + 1)


_ON_SPELLING = _SpellingCallback(_spell)


def _watch(caught: list[BaseException]) -> Generator[bool, object, None]:
    """Answers the progress callback. Signal handlers run as soon as Python does, which in a
    function would be before its `try`; a generator waits inside one."""
    try:
        while True:
            yield True
    except GeneratorExit:
        return
    except BaseException as interrupt:
        caught.append(interrupt)
    while True:
        yield False


class Context:
    """Serves one call of the package, on one thread."""

    def __init__(self, limits: Mapping[str, object] = {}) -> None:
        self._handle = Handle("context")
        self._handle._as_parameter_.value = lib.mazeimg_context_new()
        self._notices: list[tuple[bytes, bytes]] = []
        self._caught: list[BaseException] = []
        self.warnings: list[MazeWarning] = []
        notices, watcher = self._notices, _watch(self._caught)
        next(watcher)
        self._on_warning = _WarningCallback(lambda _, code, text: notices.append((code, text)))
        self._on_progress = _ProgressCallback(watcher.send)
        if not self._handle.address:
            raise OutOfMemory("out of memory")
        lib.mazeimg_context_on_warning(self._handle, self._on_warning, None)
        lib.mazeimg_context_on_progress(self._handle, self._on_progress, None)
        lib.mazeimg_context_on_spelling(self._handle, _ON_SPELLING, None)
        for name in ("max_pixels", "max_cells"):
            if limits.get(name) is not None:
                self.call(f"context_set_{name}", whole(name, limits[name], 0, 2**63))
        jobs = usable_cores() if limits.get("jobs") is None else limits["jobs"]
        self.call("context_set_threads", whole("jobs", jobs, 1, _MOST_THREADS))
        self.max_pixels = whole("max_pixels", limits.get("max_pixels") or _USUAL_MAX_PIXELS)

    def warn(self, code: str, message: str) -> None:
        """Blames the first caller outside these packages."""
        level = 1
        caller: FrameType | None = sys._getframe()
        while caller and caller.f_globals.get("__package__") in (__package__, "mazegen"):
            level, caller = level + 1, caller.f_back
        warning = MazeWarning(message)
        warning.code = code
        self.warnings.append(warning)
        warnings.warn(warning, stacklevel=level)

    def attempt(self, name: str, *arguments: object) -> int:
        """Gives the status, for a `call` that goes on from it."""
        return int(getattr(lib, f"mazeimg_{name}")(self._handle, *arguments))

    def call(self, name: str, *arguments: object) -> None:
        status = self.attempt(name, *arguments)
        if self._caught:
            raise self._caught.pop()
        while self._notices:
            code, text = self._notices.pop(0)
            self.warn(code.decode(), text.decode(errors="replace"))
        if status:
            message = lib.mazeimg_context_message(self._handle).decode(errors="replace")
            raise error_for(lib.mazeimg_status_code(status).decode(), message)

    def make(self, kind: str, name: str, *arguments: object) -> Handle:
        """Calls a function whose last argument receives a new object."""
        made = Handle(kind)
        self.call(name, *arguments, made.slot)
        return made

    def encode(self, name: str, *arguments: object) -> bytes:
        """Calls one of those that save to memory."""
        data, size = Handle(""), ctypes.c_size_t()
        self.call(name, *arguments, data.slot, ctypes.byref(size))
        return (ctypes.c_char * size.value).from_address(data.address or 0).raw
