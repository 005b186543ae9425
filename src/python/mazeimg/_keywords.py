"""The keyword arguments that each call takes. None always stands for the default."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Protocol, TypedDict

from ._pictures import PictureLike
from ._values import FilePath, Point


class Hashed(Protocol):
    """A maze."""

    @property
    def layout_hash(self) -> str:
        ...


class Limits(TypedDict, total=False):
    max_pixels: int | None
    max_cells: int | None


class Ends(TypedDict, total=False):
    start: Point | str | None
    end: Point | str | None


class Layout(TypedDict, total=False):
    width: int | None
    height: int | None
    rings: int | None
    size: int | tuple[int, int] | None
    seed: int | str | None
    mask: PictureLike | None
    shape: str | None
    text: str | None
    ends: str | None
    pattern: str | None
    perfect: bool | None
    braid: float | None
    config: FilePath | None


class Recipe(Limits, Ends, Layout, total=False):
    grid: str | None
    generator: str | None


class Task(Limits, Ends, total=False):
    via: Sequence[Point | str] | None
    weights: PictureLike | None


class Reading(Task, total=False):
    threshold: int | None
    ink: str | None
    crop: tuple[int, int, int, int] | None
    raw: bool | None
    weighted: bool | None
    maze: int | None


class RouteLook(TypedDict, total=False):
    path_color: str | tuple[int, int, int] | None
    path_width: int | None
    title: str | None
    fit: tuple[int, int] | None
    paper: str | None


class Look(RouteLook, total=False):
    theme: str | None
    wall_color: str | tuple[int, int, int] | None
    floor_color: str | tuple[int, int, int] | None
    cell: int | None
    wall_width: int | None
    margin: int | None
    heat: bool | None
    blocks: bool | None
    marks: str | None
    closed: bool | None


class Style(Limits, Look, total=False):
    pass


class Choice(Limits, Ends, Layout, total=False):
    grid: str | Sequence[str] | None
    generator: str | Sequence[str] | None
    last_size: int | tuple[int, int] | None
    unique: bool | None
    min_steps: int | None
    exclude: FilePath | Iterable[Hashed | str] | None


class BookOptions(Choice, Look, total=False):
    per_page: int | None
    answers: bool | None


class Filming(TypedDict, total=False):
    solver: str | Sequence[str] | None
    show: str | None
    duration: float | None
    frames: int | None
    fps: float | None
    hold: float | None
    once: bool | None


class MovieOptions(Filming, Layout, Reading, Look, total=False):
    grid: str | None
    generator: str | Sequence[str] | None
