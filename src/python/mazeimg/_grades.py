"""What an answer to a maze is worth."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass

from . import _library as c
from . import _values as values
from ._calls import Context
from ._library import Names
from ._values import Point


@dataclass(frozen=True)
class Grade:
    """It has the keys of `mazeimg grade --json`."""

    result: str
    """"solved", "unfinished", "crosses_wall", "no_attempt" or "unclear"."""
    at: Point | None
    """The last good cell, if the answer could be compared with a maze."""
    progress: float
    """The share of the way that is done there, from 0 to 1."""
    steps: int | None
    """The good moves. None for a picture."""
    shortest: int | None
    unit: str
    """Whether the point and the steps count a "cell" or a "block"."""
    reason: str
    index: int | None = None
    """The maze's number in its batch."""

    @property
    def solved(self) -> bool:
        return self.result == "solved"


def unit_of(unit: str | None) -> int:
    return values.choice("unit", "auto" if unit is None else unit, Names.UNIT)


def moves_of(answer: object) -> bytes | None:
    """None unless it is text, or a list of moves."""
    if isinstance(answer, (list, tuple)):
        moves = (each if isinstance(each, str) else values.whole("answer", each) for each in answer)
        answer = ",".join(map(str, moves))
    return values.text("answer", answer) if isinstance(answer, str) else None


def call_grader(context: Context, name: str, *arguments: object, index: int = -1) -> Grade:
    found = c.Grade()
    context.call(name, *arguments, ctypes.byref(found), ctypes.sizeof(found))
    return Grade(
        result=c.name_of(Names.RESULT, found.result),
        at=None if found.shortest < 0 else (found.at.x, found.at.y),
        progress=found.progress,
        steps=None if found.steps < 0 else found.steps,
        shortest=None if found.shortest < 0 else found.shortest,
        unit=c.name_of(Names.UNIT, found.unit),
        reason=found.reason.decode(errors="replace"),
        index=None if index < 0 else index,
    )
