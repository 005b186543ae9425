"""Exceptions and warnings."""

import errno
import os


class Error(Exception):
    """Any failure. `code` is a fixed word, such as "no_route"."""

    code = "error"
    candidates: tuple[tuple[int, int], ...] = ()
    """For NoEnds: the points that may be the ends, best first."""


class NoRoute(Error):
    """The ends are known, and nothing joins them."""

    code = "no_route"


class NoEnds(Error):
    """There is a maze, but its ends must be given. See `candidates`."""

    code = "no_ends"


class NoMaze(Error):
    """Nothing in the picture looks like a maze."""

    code = "no_maze"


class BadArgument(Error, ValueError, TypeError):
    """An argument or a config is wrong."""

    code = "bad_argument"


class BadInput(Error):
    """A file is unreadable, damaged or of an unknown type."""

    code = "bad_input"


class TooLarge(Error):
    """A picture or a maze is over a limit."""

    code = "too_large"


class CannotWrite(Error, OSError):
    """An output cannot be written. An earlier file is left whole."""

    code = "cannot_write"


class OutOfMemory(Error, MemoryError):
    """The library ran out of memory."""

    code = "no_memory"


class Exhausted(Error):
    """A batch finds no more mazes that meet its conditions."""

    code = "exhausted"


class MazeWarning(UserWarning):
    """A doubt about a result. `code` is a fixed word, such as "weak_reading"."""

    code = ""

    @property
    def message(self) -> str:
        """For people."""
        return str(self)


class _MissingFile(BadInput, FileNotFoundError):
    errno = errno.ENOENT


class _MissingFolder(CannotWrite, FileNotFoundError):
    errno = errno.ENOENT


ERRORS = {kind.code: kind for kind in Error.__subclasses__()}


def error_for(code: str, message: str) -> Error:
    if code == "bad_input" and message.endswith(os.strerror(errno.ENOENT)):
        return _MissingFile(message)
    if code == "cannot_write" and message.endswith("its folder does not exist"):
        return _MissingFolder(message)
    return ERRORS[code](message)
