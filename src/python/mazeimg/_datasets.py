"""A batch's folder as a data set, and the grading of answers to it."""

from __future__ import annotations

import ctypes
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any, Union, overload

from . import _values as values
from ._calls import Context, usable_cores
from ._errors import BadArgument, BadInput
from ._grades import Grade, call_grader, moves_of, unit_of
from ._hints import NDArray
from ._library import lib
from ._mazes import Answer, Maze, load_any, wrap_maze
from ._pictures import Picture, picture_of
from ._streams import Source, content_of
from ._values import FilePath

Item = dict[str, Any]
Answers = Union[Source, Iterable[Mapping[str, object]]]

# The key of an item that holds each kind of file, by the end of its name.
_PICTURE_KEYS = {
    f"{suffix}.{kind}": key
    for kind in ("png", "bmp", "jpg")
    for suffix, key in (("", "picture"), ("-solved", "solved"), ("-route", "route"))
}
_GRADED_AT_ONCE = 64


def _padded(array: NDArray[Any], size: tuple[int, int], value: object) -> NDArray[Any]:
    import numpy

    height, width = array.shape[:2]
    shape = max(size[1], height), max(size[0], width), *array.shape[2:]
    whole = numpy.full(shape, value, array.dtype)
    whole[:height, :width] = array
    return whole


class Dataset(Sequence[Item]):
    """The folder that `mazeimg batch` wrote, with all its shards, in the order of the mazes.

    An item is a dict of numbers, text and numpy arrays. Arrays are padded at the right and the
    bottom to the batch's largest, so a PyTorch DataLoader takes the data set as it is. Files are
    read only when their item is asked for.
    """

    def __init__(self, folder: FilePath) -> None:
        path = values.path("folder", folder)
        self.folder = os.fsdecode(os.path.abspath(path))
        self._handle = Context().make("dataset", "dataset_open", os.fsencode(self.folder))

    def __len__(self) -> int:
        return int(lib.mazeimg_dataset_count(self._handle))

    def entry(self, place: int) -> dict[str, Any]:
        """A maze's line of the manifest."""
        length, place = ctypes.c_size_t(), range(len(self))[place]
        text = lib.mazeimg_dataset_entry(self._handle, place, ctypes.byref(length))
        try:
            return dict(json.loads(ctypes.string_at(text, length.value)))
        except ValueError as error:
            raise BadInput(f"{self.folder}: entry {place} is not valid JSON: {error}") from error

    def maze(self, place: int) -> Maze:
        """It comes from the manifest or the maze's own file, and no picture is read."""
        context = Context()
        made = context.make("maze", "dataset_maze", self._handle, range(len(self))[place])
        maze = wrap_maze(made, context)
        vars(maze)["seed"] = self.entry(place).get("seed")
        return maze

    @cached_property
    def _largest(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """In cells and in pixels."""
        most = [0] * 4
        for each in map(self.entry, range(len(self))):
            size = each["width"], each["height"], *each.get("size_px", (0, 0))
            most = list(map(max, most, size))
        return (most[0], most[1]), (most[2], most[3])

    def _read_files(self, names: Iterable[str]) -> Item:
        found: Item = {}
        for name in names:
            path = os.path.join(self.folder, name)
            ending = name.removeprefix("maze-").lstrip("0123456789")
            if ending == "-blocks.txt":
                with open(path, encoding="utf-8") as file:
                    found["blocks"] = file.read()
            elif (key := _PICTURE_KEYS.get(ending)) and key not in found:
                pixels = Picture(path).to_array()
                pixels = pixels[..., 0] if key == "route" else pixels[..., :3]
                corner = 0 if key == "route" else pixels[0, 0]
                found[key] = _padded(pixels, self._largest[1], corner)
        return found

    @overload
    def __getitem__(self, place: int) -> Item:
        ...

    @overload
    def __getitem__(self, place: slice) -> list[Item]:
        ...

    def __getitem__(self, place: int | slice) -> Item | list[Item]:
        import numpy

        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        entry, maze = self.entry(place), self.maze(place)
        return {
            "index": entry["index"],
            **{key: getattr(maze, key) for key in ("grid", "width", "height", "steps", "moves")},
            "start": numpy.array(maze.start),
            "end": numpy.array(maze.end),
            "walls": _padded(maze.to_array(), self._largest[0], -1),
            **self._read_files(entry["files"]),
        }

    def to_arrays(self, *keys: str) -> dict[str, NDArray[Any]]:
        """These keys of every item, or all of them, each stacked into one array."""
        import numpy

        known = self[0].keys()
        for key in set(keys) - known:
            raise BadArgument(f"the items have no {key!r}; they have {', '.join(known)}")
        columns: dict[str, list[object]] = {key: [] for key in keys or known}
        for item in self:
            for key, column in columns.items():
                column.append(item[key])
        try:
            return {key: numpy.array(columns.pop(key)) for key in list(columns)}
        except ValueError as error:
            raise BadInput(f"{self.folder}: its pictures differ in size") from error

    def _grade_one(self, context: Context, given: object, unit: int) -> Grade:
        if not isinstance(given, Mapping) or not given.keys() & {"moves", "picture"}:
            raise values.refuse("answers", given, 'dicts with "index", and "moves" or "picture"')
        index = values.whole("index", given.get("index"), 0, 2**53)
        moves, picture = given.get("moves"), given.get("picture")
        text = moves_of("" if moves is None else moves)
        if text is None or (text and picture is not None):
            raise values.refuse("moves", moves, "text or a list, with no picture")
        drawn = None if picture is None else picture_of("picture", picture, context)._handle
        answer = self._handle, index, text, drawn, unit
        return call_grader(context, "dataset_grade", *answer, index=index)

    def _grade_given(self, context: Context, given: object, unit: int) -> Grade:
        try:
            return self._grade_one(context, given, unit)
        except (BadArgument, BadInput) as error:
            index = given.get("index") if isinstance(given, Mapping) else None
            number = index if isinstance(index, int) else None
            return Grade("unclear", None, 0.0, None, None, "cell", str(error), number)

    def grade(self, answers: Answers, *, unit: str | None = None) -> list[Grade]:
        """Grades a file of answers, or dicts like its lines, whose pictures may also be arrays or
        Pillow images. It uses all cores. A bad answer is "unclear", and does not stop the rest."""
        chosen, file, given = unit_of(unit), None, []
        if isinstance(answers, (str, os.PathLike)):
            file = Context().make("answers", "answers_load", values.path("answers", answers))
        elif (data := content_of(answers)) is not None:
            file = Context().make("answers", "answers_load_memory", data, len(data))
        else:
            given = values.listed("answers", answers, "a file, or a list of dicts")
        places = range(lib.mazeimg_answers_count(file) if file else len(given))

        def grade_at(context: Context, place: int) -> Grade:
            if file is None:
                return self._grade_given(context, given[place], chosen)
            index = lib.mazeimg_answers_index(file, place)
            answer = file, place, self._handle, chosen
            return call_grader(context, "answers_grade", *answer, index=index)

        def grade_from(first: int) -> list[Grade]:
            context = Context({"jobs": 1})
            return [grade_at(context, place) for place in places[first:][:_GRADED_AT_ONCE]]

        with ThreadPoolExecutor(usable_cores()) as pool:
            parts = pool.map(grade_from, places[::_GRADED_AT_ONCE])
            return [grade for part in parts for grade in part]

    def __reduce__(self) -> tuple[Any, ...]:
        return Dataset, (self.folder,), {"_largest": self._largest}

    def __repr__(self) -> str:
        return f"<mazeimg.Dataset of {len(self)} mazes in {self.folder!r}>"


def grade(maze: Maze | Source, answer: Answer, *, unit: str | None = None) -> Grade:
    """Grades moves through a Maze, or through a maze file or typed maze that is a path, an open
    file or bytes. For a whole batch, see `Dataset.grade`."""
    board = maze if isinstance(maze, Maze) else load_any(maze, {}, "block")
    return board.grade(answer, unit=unit)
