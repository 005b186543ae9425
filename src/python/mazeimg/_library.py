"""mazeimg.h, as ctypes sees it."""

import ctypes
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int32, c_int64, c_size_t, c_uint64
from ctypes import c_void_p as pointer
from enum import IntEnum
from pathlib import Path
from types import SimpleNamespace
from typing import Any

lib = ctypes.CDLL(str(Path(__file__).with_name("lib") / "libmazeimg.so"))

FRESH_SEED = 2**64 - 1

Names = IntEnum(
    "Names",
    "STATUS FORMAT GRID GENERATOR LOOPS PATTERN SIDE SOLVER INK ENDS THEME STEP_KIND BACKUPS "
    "SHAPE PLACING MARKS RESULT UNIT",
    start=0,
)
Purpose = IntEnum(
    "Purpose", "SOLVING GENERATING ANIMATING_INPUT ANIMATING_RECIPE BATCH BOOK", start=0
)
Term = IntEnum("Term", "OPTION NEXT_OPTION ACTION SOURCE", start=0)

# The type of a field, an argument or a result, by a letter.
_TYPES: dict[str, Any] = {
    "b": c_bool,
    "i": c_int32,
    "l": c_int64,
    "u": c_uint64,
    "z": c_size_t,
    "d": c_double,
    "s": c_char_p,
    "p": pointer,
    "v": None,
}


def _fields(text: str) -> list[tuple[str, Any]]:
    return [(field[:-2], _TYPES[field[-1]]) for field in text.split()]


class Point(ctypes.Structure):
    _fields_ = _fields("x:i y:i")


class Rect(ctypes.Structure):
    _fields_ = _fields("x:i y:i width:i height:i")


_TYPES.update(P=POINTER(Point), R=Rect, X=Point, T=ctypes.c_char * 256)


class Description(ctypes.Structure):
    _fields_ = _fields(
        "size:z grid:i width:i height:i start:P end:P steps:l path:s loops:u dead_ends:u "
        "closed_cells:u perfect:b hash:u seed:u layout_hash:u difficulty:d moves:s route:P "
        "bridges:u"
    )


class Book(ctypes.Structure):
    _fields_ = _fields(
        "size:z per_page:i answers:b answers_per_page:i first_page:i gutter:d mazes:p maze_count:z"
    )


class Grade(ctypes.Structure):
    _fields_ = _fields("size:z result:i unit:i at:X progress:d steps:l shortest:l reason:T")


class Movie(ctypes.Structure):
    _fields_ = _fields("size:z width:i height:i frames:i duration:d steps:l seed:u")


# Each function's name, its arguments and its result.
SIGNATURES = """
    version::s status_code:i:s enum_count:i:i enum_name:ii:s enum_value:is:i
    format_from_path:s:i context_on_spelling:ppp:v
    context_new::p context_free:p:v context_message:p:s context_on_warning:ppp:v
    context_on_progress:ppp:v context_set_max_pixels:pu:i context_set_max_cells:pu:i
    context_set_threads:pu:i
    settings_new:pip:i settings_set:ppss:i settings_set_picture:ppsp:i settings_exclude:ppu:i
    settings_finish:pppz:i settings_seed:p:u settings_solver:p:i settings_free:p:v
    picture_load:psp:i picture_load_memory:ppzp:i picture_from_pixels:ppiiip:i
    picture_pixels:pp:v picture_width:p:i picture_height:p:i picture_save:ppsi:i
    picture_save_memory:ppipp:i picture_read:pppp:i picture_explain:pppp:i
    picture_draw_answer:pppzpp:i picture_save_answer:pppzpsi:i picture_text:pp:p
    picture_save_answer_memory:pppzpipp:i queries_load:psiipp:i
    picture_animate:pppppspz:i picture_free:p:v load_either:pspp:i load_either_memory:ppzpp:i
    config_load:psp:i config_free:p:v
    maze_generate:ppp:i maze_load:psp:i maze_load_memory:ppzp:i maze_describe:pppz:i
    maze_all_walls:pp:v maze_check:ppppp:i maze_check_config:pppppp:i maze_solve:pppp:i
    maze_draw:ppppp:i maze_save:ppppsi:i maze_save_memory:ppppipp:i maze_animate:pppppspz:i
    maze_free:p:v recipe_animate:pppppspz:i
    maze_end_pixels:ppppp:i
    maze_solution:ppz:z maze_passages:ppz:z maze_from_walls:pipiippp:i maze_from_blocks:pppip:i
    maze_change:pppzpzppp:i maze_grade_moves:ppsipz:i maze_grade_picture:pppppz:i
    maze_draw_grade:ppsipp:i dataset_open:psp:i dataset_count:p:z dataset_entry:pzp:p
    dataset_maze:ppzp:i dataset_grade:pplspipz:i dataset_free:p:v answers_load:psp:i
    answers_load_memory:ppzp:i answers_count:p:z answers_index:pz:l answers_grade:ppzpipz:i
    answers_free:p:v
    batch_new:pppp:i batch_next:ppp:i batch_free:p:v book_save:ppppps:i
    book_save_memory:ppppppp:i layout_hash:upp:u free:p:v
    reading_count:p:z reading_candidates:pzp:P reading_solve:pppp:i reading_extract:pppp:i
    reading_advise:ppppi:i reading_solve_others:pppzppp:i reading_free:p:v
    route_ends:p:i route_confidence:p:d route_box:p:R route_maze:p:z route_steps:p:u route_cost:p:u
    route_visited:p:u route_points:pp:P route_path:p:s route_length:p:d route_waypoints:pp:P
    route_bridges:p:u route_free:p:v
""".split()

for _name, _arguments, _result in (each.split(":") for each in SIGNATURES):
    _function = getattr(lib, f"mazeimg_{_name}")
    _function.argtypes = [_TYPES[letter] for letter in _arguments]
    _function.restype = _TYPES[_result]


def name_of(which: Names, value: int) -> str:
    return str(lib.mazeimg_enum_name(which, value).decode())


class Handle:
    """Owns an object of the library. It exists before the call that fills it, so that an interrupt
    cannot come between the two."""

    def __init__(self, kind: str) -> None:
        self._as_parameter_ = pointer()
        self._free = getattr(lib, f"mazeimg_{kind}_free") if kind else lib.mazeimg_free

    @property
    def address(self) -> int | None:
        return self._as_parameter_.value

    @property
    def slot(self) -> object:
        return ctypes.byref(self._as_parameter_)

    def part(self, address: int | None) -> object:
        """A pointer into the object, which keeps it alive."""
        return SimpleNamespace(_as_parameter_=pointer(address), owner=self)

    def __del__(self) -> None:
        self._free(self._as_parameter_)

    def __reduce__(self) -> str:
        raise TypeError("an object of the C library cannot be copied")
