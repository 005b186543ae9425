"""Errors, pickling, threads, interrupts, and values that C must never see."""

import contextlib
import copy
import ctypes
import dataclasses
import gc
import inspect
import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import mazeimg
from mazeimg import _keywords, _library, _table

SOURCE = Path(os.environ["MAZEIMG_SOURCE"])
MAZE = mazeimg.generate(size=5, seed=1)
PICTURE = MAZE.render()


def test_a_refusal_has_its_code_its_candidates_and_pythons_words():
    with pytest.raises(mazeimg.NoEnds) as caught:
        mazeimg.solve(mazeimg.generate(seed=2).render(), crop=(0, 0, 600, 450))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.code == "no_ends" and f"start={error.candidates[0]}" in str(error)
    assert "--" not in str(error)
    with pytest.raises(mazeimg.TooLarge, match="max_cells="):
        mazeimg.generate(max_cells=10)
    with pytest.raises(mazeimg.BadInput, match="no --size.png"):
        mazeimg.solve("no --size.png")
    with pytest.raises(OSError, match="absent/m.png"):
        MAZE.save("absent/m.png")
    with pytest.raises(TypeError, match="widht= does not apply.* width"):
        mazeimg.generate(widht=3)


def test_every_term_that_the_library_mentions_exists_here():
    keywords = {*_keywords.MovieOptions.__annotations__, *_keywords.BookOptions.__annotations__}
    texts = "".join(path.read_text() for path in SOURCE.glob("src/[!cw]*/**/*.c"))
    texts = re.sub(r'json_unpack\([^"]*"[^"]*"', "", texts)  # Jansson's formats have braces too
    strings = " ".join(re.findall(r'"[^"\n]*"', texts))
    terms = re.findall(r"{([a-z-]+)(\(\))?(?: [^{}]*)?}", strings)
    assert len(terms) > 50
    for name, is_action in terms:
        if is_action or name == "explain":
            assert hasattr(mazeimg, name) or hasattr(mazeimg.Maze, name), name
        else:
            assert name.replace("-", "_") in keywords, name


def test_help_lists_the_keywords():
    assert inspect.signature(mazeimg.generate).parameters["braid"].annotation == "float | None"
    assert "wall_color: in place of the theme's" in mazeimg.Maze.save.__doc__
    assert "hexagon" in mazeimg.book.__doc__


def test_the_structs_have_the_librarys_sizes():
    layout = (SOURCE / "src/contract/layout.c").read_text()
    for name, last, offset, size in re.findall(
        r"ENDS_AT\(mazeimg_(point|rect|movie|description|grade), (\w+), (\d+), (\d+)", layout
    ):
        struct = getattr(_library, name.title().replace("_", ""))
        assert (getattr(struct, last).offset, ctypes.sizeof(struct)) == (int(offset), int(size))


def test_the_functions_have_the_headers_arguments():
    header = re.sub(r"/\*.*?\*/", "", (SOURCE / "include/mazeimg.h").read_text(), flags=re.S)
    for name, letters, _ in (each.split(":") for each in _library.SIGNATURES):
        declared = (
            re.search(rf"mazeimg_{name}\((.*?)\);", header, re.S)[1].removeprefix("void").split(",")
        )
        assert ["*" in each for each in declared if each] == [
            each in "ps" for each in letters
        ], name


def test_results_are_frozen_shown_and_pickled():
    for result in (MAZE, MAZE.solve(), mazeimg.solve(PICTURE)):
        with pytest.raises(dataclasses.FrozenInstanceError):
            result.steps = 0
        for twin in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
            assert twin == result and hash(twin) == hash(result)
            assert twin._repr_png_() == result._repr_png_()
    assert "┌" in str(MAZE) or "╷" in str(MAZE)


def test_mazes_pass_between_processes():
    mazes = list(mazeimg.batch(4, grid=["square", "hexagon", "triangle", "circle"], shape="circle"))
    with ProcessPoolExecutor(2) as pool:
        assert [each.steps for each in pool.map(mazeimg.solve, mazes)] == [
            each.steps for each in mazes
        ]
        assert [each.seed for each in pool.map(copy.copy, mazes)] == [each.seed for each in mazes]


def test_the_number_of_threads_changes_no_answer():
    routes = [mazeimg.solve(PICTURE, jobs=jobs).route for jobs in (1, 3, None)]
    assert routes[0] == routes[1] == routes[2]
    with pytest.raises(mazeimg.BadArgument, match="jobs=.* from 1 to 256"):
        mazeimg.solve(PICTURE, jobs=0)


def test_other_threads_run_while_the_library_waits():
    os.mkfifo("pipe")
    found = []
    reader = threading.Thread(target=lambda: found.append(mazeimg.load("pipe")))
    reader.start()
    Path("pipe").write_bytes(MAZE.to_bytes())
    reader.join()
    assert found == [MAZE]


@pytest.mark.parametrize(
    "call",
    [
        lambda: next(mazeimg.batch(size=900, min_steps=800_000)),
        lambda: mazeimg.book("b.pdf", 10**5),
        lambda: mazeimg.animate("a.gif", size=200, frames=10**5),
    ],
)
def test_an_interrupt_ends_a_long_call_and_leaves_no_file(call):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGALRM, before)
    assert os.listdir() == []


ODD_VALUES = [
    0,
    -1,
    2,
    2**31 - 1,
    2**31,
    2**32 + 3,
    -(2**63),
    10**5000,
    0.5,
    float("nan"),
    float("inf"),
    True,
    "",
    "-",
    "a\0b",
    "\udc80",
    "%n" * 999,
    b"",
    b"\x89PNG",
    (),
    (1,),
    (2**31 - 1, -(2**31) + 1),
    (2**32, 0),
    (1, 2, 3),
    (1, 1, 2**31 - 1, 2**31 - 1),
    [(1, 1), None],
    ["bfs"] * 99,
    object(),
    MAZE,
    PICTURE,
]
SMALL = dict(max_pixels=10**5, max_cells=400)


@pytest.mark.parametrize(
    "kind, call",
    [
        (_keywords.Recipe, lambda **odd: mazeimg.generate(**{**SMALL, **odd})),
        (_keywords.Style, lambda **odd: MAZE.save("m.png", solved=True, **{**SMALL, **odd})),
        (_keywords.Task, MAZE.solve),
        (_keywords.Reading, lambda **odd: mazeimg.solve(PICTURE, **odd)),
        (_keywords.Choice, lambda **odd: list(mazeimg.batch(2, **{**SMALL, "size": 2, **odd}))),
        (
            _keywords.BookOptions,
            lambda **odd: mazeimg.book("b.pdf", 1, **{**SMALL, "size": 2, **odd}),
        ),
        (
            _table.AnimationGroup,
            lambda **odd: mazeimg.animate("a.gif", MAZE, **{"fps": 1, **odd}),
        ),
    ],
)
def test_any_value_gives_a_result_or_an_error_of_ours(kind, call):
    refused = 0
    for name in kind.__annotations__:
        for value in ODD_VALUES:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", mazeimg.MazeWarning)
                try:
                    call(**{name: value})
                except mazeimg.Error:
                    refused += 1
    assert refused > len(kind.__annotations__) * len(ODD_VALUES) / 2


def test_any_source_or_path_gives_a_result_or_an_error_of_ours():
    for call in (
        mazeimg.solve,
        mazeimg.load,
        mazeimg.Picture,
        mazeimg.extract,
        mazeimg.Dataset,
        mazeimg.Maze.from_text,
        mazeimg.Maze.from_walls,
        mazeimg.Maze.from_blocks,
        lambda odd: mazeimg.grade(odd, "E"),
        MAZE.save,
        MAZE.check,
        PICTURE.save,
    ):
        for value in ODD_VALUES[:-2]:
            with pytest.raises(mazeimg.Error):
                call(value)


def test_nothing_leaks():
    class Usage(ctypes.Structure):
        _fields_ = [("numbers", ctypes.c_size_t * 10)]

    def bytes_in_use():
        for _ in range(150):
            mazeimg.solve(PICTURE, via=["centre"]).render().to_bytes()
            next(mazeimg.batch(mask=MAZE.render(theme="dark"), exclude=[MAZE])).solve(
                weights=PICTURE
            ).save("m.svg")
            with contextlib.suppress(mazeimg.NoMaze):
                mazeimg.solve(b"P1 2 2 0 0 0 0")
        gc.collect()
        usage = measure().numbers
        return usage[4] + usage[7]

    measure = ctypes.CDLL(None).mallinfo2
    measure.restype = Usage
    used = [bytes_in_use() for _ in range(4)]
    # Python's own caches settle, and a leak would take 32 bytes or more in each of 150 turns.
    assert min(after - before for before, after in zip(used, used[1:])) < 32 * 150


def test_the_codecs_come_with_the_wheel():
    library = Path(mazeimg.__file__).with_name("lib")
    if not os.environ.get("BUNDLE_CODECS"):
        pytest.skip("built from source")
    links = subprocess.check_output(["ldd", library / "libmazeimg.so"], text=True)
    outside = {
        name for name, path in re.findall(r"(\S+) => (\S+)", links) if Path(path).parent != library
    }
    assert outside == {"libc.so.6", "libm.so.6"}


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/grading.md"])
def test_the_examples_in_the_docs_run(page):
    shutil.copytree(SOURCE / "samples", "samples")
    examples = re.findall(r"```python\n(.*?)```", (SOURCE / page).read_text(), re.S)
    assert examples
    for line in re.findall(r"^mazeimg (batch exam .*)", (SOURCE / page).read_text(), re.M):
        subprocess.run([os.environ["MAZEIMG"], *line.split()], check=True)
    if any("numpy" in each for each in examples):
        pytest.importorskip("numpy")
    subprocess.run([sys.executable, "-W", "error", "-c", "\n".join(examples)], check=True)
