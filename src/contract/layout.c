/* Holds the public structs to the layout that they were released with.
 *
 * A program passes the size that it was built with, padding included. So a new field must start at
 * or after that size: in the old padding, an older caller would fill it with rubbish. */
#include "mazeimg.h"

#if UINTPTR_MAX == UINT64_MAX

/* The first field after a release starts where that release's struct ended. */
#define GREW_AT(type, field, size)                                                                 \
    _Static_assert(offsetof(type, field) == (size), #type "." #field " is not where the old "      \
                                                          "ended")

/* When one of these fails, keep the size in a GREW_AT for the new field, and state the new one. */
#define ENDS_AT(type, last, offset, size)                                                          \
    _Static_assert(offsetof(type, last) == (offset) && sizeof(type) == (size), #type " has "       \
                                                                                     "changed")

ENDS_AT(mazeimg_point, y, 4, 8);
ENDS_AT(mazeimg_rect, height, 12, 16);
ENDS_AT(mazeimg_structs, book, 48, 56);
ENDS_AT(mazeimg_cell_pixels, height, 36, 40);
ENDS_AT(mazeimg_grade, reason, 48, 304);
ENDS_AT(mazeimg_movie, seed, 40, 48);

GREW_AT(mazeimg_description, layout_hash, 104);
ENDS_AT(mazeimg_description, bridges, 136, 144);

GREW_AT(mazeimg_solve_options, start_text, 72);
GREW_AT(mazeimg_solve_options, goals, 120);
ENDS_AT(mazeimg_solve_options, diagonal, 160, 168);

GREW_AT(mazeimg_animation, on_frame, 56);
GREW_AT(mazeimg_animation, generators, 88);
ENDS_AT(mazeimg_animation, generator_count, 96, 104);

GREW_AT(mazeimg_recipe, text, 88);
GREW_AT(mazeimg_recipe, difficulty, 112);
ENDS_AT(mazeimg_recipe, weave, 136, 144);

GREW_AT(mazeimg_style, title, 48);
GREW_AT(mazeimg_style, hint, 88);
ENDS_AT(mazeimg_style, turns_paper, 136, 144);

GREW_AT(mazeimg_batch_options, shapes, 88);
ENDS_AT(mazeimg_batch_options, last_difficulty, 104, 112);

GREW_AT(mazeimg_book, answers_per_page, 16);
ENDS_AT(mazeimg_book, maze_user, 56, 64);

#endif

_Static_assert(sizeof(mazeimg_status) == sizeof(int32_t), "shells pass enums as 32-bit numbers");
