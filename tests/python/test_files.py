"""Open files, missing files, annotations, and what earlier releases pickled."""

import inspect
import io
import os
import pickle
import tracemalloc
import typing
from pathlib import Path

import numpy
import pytest

import mazegen
import mazeimg

MAZE = mazeimg.generate(size=5, seed=1)


def test_open_files_are_read_and_written():
    with open("m.png", "wb") as picture, open("m.hex", "w") as text:
        MAZE.save(picture)
        MAZE.save(text)
    assert Path("m.png").read_bytes() == MAZE.to_bytes("png")
    with open("m.png", "rb") as picture, open("m.hex") as text:
        assert mazeimg.extract(picture) == mazeimg.load(text) == MAZE
    assert mazeimg.solve(io.BytesIO(MAZE.to_bytes("json"))).steps == MAZE.steps
    answer, book = io.BytesIO(), io.BytesIO()
    mazeimg.solve("m.png").save(answer, format="jpg")
    mazeimg.book(book, 1)
    assert answer.getvalue().startswith(b"\xff\xd8") and book.getvalue().startswith(b"%PDF")
    with pytest.raises(mazeimg.BadArgument, match="format="):
        MAZE.save(io.BytesIO())
    with pytest.raises(mazeimg.BadArgument, match='"wb"'):
        MAZE.save(io.StringIO(), format="png")


@pytest.mark.parametrize(
    "kind, call",
    [
        (mazeimg.BadInput, mazeimg.solve),
        (mazeimg.BadInput, mazeimg.load),
        (mazeimg.BadInput, lambda path: mazeimg.generate(config=path)),
        (mazeimg.BadInput, lambda path: mazeimg.batch(exclude=path)),
        (mazeimg.CannotWrite, MAZE.save),
    ],
)
def test_a_missing_file_is_also_pythons_own_error(kind, call):
    with pytest.raises(FileNotFoundError, match="absent/m.png") as caught:
        call("absent/m.png")
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), kind) and caught.value.errno == 2


def test_a_book_is_not_written_under_a_pictures_name():
    with pytest.raises(mazeimg.BadArgument, match="a book is a PDF"):
        mazeimg.book("b.png", 1)
    assert not os.listdir()


def test_an_oversized_array_is_refused_before_it_is_copied():
    huge = numpy.broadcast_to(numpy.uint8(0), (20000, 20000))
    tracemalloc.start()
    with pytest.raises(mazeimg.TooLarge, match="20000x20000 .* max_pixels="):
        mazeimg.solve(huge)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**20


def test_every_annotation_can_be_evaluated():
    public = [getattr(mazeimg, name) for name in mazeimg.__all__] + [mazegen.MazeGenerator]
    members = [each for kind in public if inspect.isclass(kind) for each in vars(kind).values()]
    for each in public + [each for each in members if inspect.isfunction(each)]:
        assert typing.get_type_hints(each).keys() >= getattr(each, "__annotations__", {}).keys()
    recipe = typing.get_args(typing.get_type_hints(mazeimg.generate)["recipe"])[0]
    assert typing.get_type_hints(recipe)["seed"] == int | str | None


def test_what_an_earlier_release_pickled_still_loads():
    stored = Path(os.environ["MAZEIMG_SOURCE"], "tests/project/stored/1.1.0/solved.pickle")
    maze, in_cells, in_pixels = pickle.loads(stored.read_bytes())
    assert maze == MAZE and maze.layout_hash == MAZE.layout_hash
    assert (in_cells.unit, in_cells.width, in_cells.solver) == ("cell", 5, "astar")
    assert (in_pixels.unit, in_pixels.warnings) == ("pixel", ())
    assert in_pixels.render().width == in_pixels.width
