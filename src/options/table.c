/* The one table of options. The command's parser, help, manual page and completions, Python's
 * keywords, the page's links and a batch's fingerprint are all made from it. */
#include "options/table.h"

#include "options/rules.h"
#include "render/style.h"

#define MEMBER(name) (((mazeimg_settings *)NULL)->name)
#define PLACE(name, size)                                                                          \
    {                                                                                              \
        offsetof(mazeimg_settings, name), size                                                     \
    }

/* Where a value goes. */
#define FIELD(name) .first = PLACE(name, sizeof(__typeof__(MEMBER(name))))
#define FIELDS(from, to) FIELD(from), .second = PLACE(to, sizeof MEMBER(to))
#define ITEMS(items, count)                                                                        \
    .first = PLACE(items, sizeof(__typeof__(*MEMBER(items)))), .second = PLACE(count, 0)

/* A group, and how the value is written. */
#define IS(group_name, kind_name)                                                                  \
    .group = MAZEIMG_GROUP_##group_name, .kind = MAZEIMG_KIND_##kind_name
#define WITHIN(from, to) .least = (from), .most = (to)
#define AMONG(names, first) .choices = MAZEIMG_ENUM_##names, .least = (first)

enum { LONGEST_TIME = 1000000 }; /* seconds; the film limits the frames */

static const option_row rows[] = {
    {{"show", "PHASES", "generate, solve or generate,solve (both)", IS(ANIMATION, TEXT)},
     .set = set_phases},
    {{"duration", "SECONDS", "of the whole, the hold included (10)", IS(ANIMATION, NUMBER),
      WITHIN(0, LONGEST_TIME)},
     FIELD(animation.duration)},
    {{"frames", "N", "exactly this many, in place of a duration", IS(ANIMATION, WHOLE),
      WITHIN(1, INT32_MAX)},
     FIELD(animation.frames)},
    {{"fps", "N", "frames a second (25); a GIF has at most 50", IS(ANIMATION, NUMBER),
      WITHIN(0, 1000)},
     FIELD(animation.fps)},
    {{"hold", "SECONDS", "how long the finished picture stays (1.5)", IS(ANIMATION, NUMBER),
      WITHIN(0, LONGEST_TIME)},
     FIELD(animation.hold)},
    {{"once", NULL, "the GIF does not loop", IS(ANIMATION, SWITCH)}, FIELD(animation.once)},

    {{"per-page", "N", "1, 2, 4 or 6 mazes (1)", IS(BOOK, WHOLE), WITHIN(1, INT32_MAX)},
     FIELD(book.per_page)},
    {{"no-answers", NULL, "leave out the answers at the back", IS(BOOK, SWITCH)},
     FIELD(no_answers)},

    {{"count", "N", "how many mazes (10)", IS(CHOICE, WHOLE), WITHIN(1, INT64_C(1) << 62)},
     FIELD(batch.count)},
    {{"unique", NULL, "skip a maze that equals an earlier one", IS(CHOICE, SWITCH)},
     FIELD(batch.unique)},
    {{"min-steps", "N", "skip a maze whose route is shorter", IS(CHOICE, WHOLE),
      WITHIN(0, MAZEIMG_CELL_CEILING)},
     FIELD(batch.min_steps)},

    /* The config comes before all that overrides it. */
    {{"config", "FILE", "an A-Maze-ing config, which other options override", IS(RECIPE, FILE)},
     .set = set_config},
    {{"size", "WxH", "in cells (20x15), or N; a circle's rings (10)", IS(RECIPE, SIZE)},
     FIELD(size)},
    {{"seed", "N", "a number or any text (a fresh one, reported)", IS(RECIPE, SEED)},
     FIELD(recipe.seed)},
    {{"grid", NULL, "the cells' shape (square)", IS(RECIPE, CHOICE), AMONG(GRID, 0),
      .is_list = true},
     ITEMS(batch.grids, batch.grid_count)},
    {{"generator", NULL, "the algorithm (dfs); the last four need squares", IS(RECIPE, CHOICE),
      AMONG(GENERATOR, 0), .is_list = true},
     ITEMS(batch.generators, batch.generator_count)},
    {{"mask", "PICTURE", "keep the cells on its dark parts", IS(RECIPE, PICTURE)},
     FIELD(recipe.mask)},
    {{"shape", NULL, "a built-in mask", IS(RECIPE, CHOICE), AMONG(SHAPE, MAZEIMG_SHAPE_HEART)},
     FIELD(recipe.shape)},
    {{"text", "WORD", "a maze in the shape of these letters", IS(RECIPE, TEXT)},
     FIELD(recipe.text)},
    {{"ends", NULL, "where the ends go unless they are given (corners)", IS(RECIPE, CHOICE),
      AMONG(PLACING, 0)},
     FIELD(recipe.ends)},
    {{"pattern", NULL, "closed cells in the middle (42 with a config)", IS(RECIPE, CHOICE),
      AMONG(PATTERN, 0)},
     FIELD(recipe.pattern)},
    {{"perfect", NULL, "no loops (the default)", IS(RECIPE, SWITCH)}, FIELD(perfect)},
    {{"pacman", NULL, "a Pac-Man board: loops and no dead ends", IS(RECIPE, SWITCH)},
     FIELD(pacman)},
    {{"braid", "SHARE", "open this share, 0..1, of the dead ends", IS(RECIPE, NUMBER),
      WITHIN(0, 1)},
     FIELD(recipe.braid)},

    {{"width", "N", "in cells (20)", IS(SIDES, WHOLE), WITHIN(1, INT32_MAX)}, FIELD(sides.x)},
    {{"height", "N", "in cells (15)", IS(SIDES, WHOLE), WITHIN(1, INT32_MAX)}, FIELD(sides.y)},
    {{"rings", "N", "of a circle (10)", IS(SIDES, WHOLE), WITHIN(1, INT32_MAX)}, FIELD(rings)},

    {{"start", "X,Y", "where the route starts, from 0,0 at the top left", IS(ENDS, POINT)},
     FIELD(search.start_text)},
    {{"end", "X,Y", "where the route ends", IS(ENDS, POINT)}, FIELD(search.end_text)},

    {{"via", "X,Y", "a point to pass; repeat it for several, in order", IS(SEARCH, POINT),
      .repeats = true},
     ITEMS(search.via_text, search.via_count)},
    {{"solver", NULL, "how to search (bfs, or with weights dijkstra)", IS(SEARCH, CHOICE),
      AMONG(SOLVER, 0), .is_list = true},
     ITEMS(animation.racers, animation.racer_count)},
    {{"weights", "PICTURE", "a maze's cells cost from 1 on its white to 9 on black",
      IS(SEARCH, PICTURE)},
     FIELD(search.weights)},

    {{"threshold", "N", "luma, 0..255, from which a pixel is light", IS(PICTURE, WHOLE),
      WITHIN(0, UINT8_MAX)},
     FIELD(search.threshold)},
    {{"ink", NULL, "which pixels are the walls", IS(PICTURE, CHOICE), AMONG(INK, MAZEIMG_INK_DARK)},
     FIELD(search.ink)},
    {{"crop", "X,Y,W,H", "look only at this part", IS(PICTURE, RECT)}, FIELD(crop)},
    {{"maze", "N", "take only this maze of several, from 1", IS(PICTURE, WHOLE),
      WITHIN(1, INT32_MAX)},
     FIELD(search.maze)},
    {{"raw", NULL, "no cleaning, no outline: all light pixels are floor", IS(PICTURE, SWITCH)},
     FIELD(search.raw)},
    {{"weighted", NULL, "the darker the floor, the more a step costs", IS(PICTURE, SWITCH)},
     FIELD(search.weighted)},

    {{"path-color", "COLOR", "#rrggbb or a basic CSS name (red)", IS(STYLE, COLOR)},
     FIELD(style.path_color)},
    {{"path-width", "PX", "the route's width (a third of a corridor)", IS(STYLE, WHOLE),
      WITHIN(1, LONGEST_LENGTH)},
     FIELD(style.path_width)},
    {{"title", "TEXT", "above the maze, in Latin, Greek or Cyrillic", IS(STYLE, TEXT)},
     FIELD(style.title)},
    {{"fit", "WxH", "make the picture exactly this many pixels", IS(STYLE, SIZE)}, .set = set_fit},

    {{"theme", NULL, "the colours (light)", IS(MAZE_STYLE, CHOICE), AMONG(THEME, 0)},
     FIELD(style.theme)},
    {{"cell", "PX", "from one cell to the next (by the maze's size)", IS(MAZE_STYLE, WHOLE),
      WITHIN(1, LONGEST_LENGTH)},
     FIELD(style.cell)},
    {{"wall-width", "PX", "(by the cell and the theme)", IS(MAZE_STYLE, WHOLE),
      WITHIN(1, LONGEST_LENGTH)},
     FIELD(style.wall_width)},
    {{"margin", "PX", "round the maze (by the cell)", IS(MAZE_STYLE, WHOLE),
      WITHIN(0, LONGEST_LENGTH)},
     FIELD(style.margin)},
    {{"wall-color", "COLOR", "in place of the theme's", IS(MAZE_STYLE, COLOR)},
     FIELD(style.wall_color)},
    {{"floor-color", "COLOR", "in place of the theme's", IS(MAZE_STYLE, COLOR)},
     FIELD(style.floor_color)},
    {{"heat", NULL, "colour the floor by its distance from the start", IS(MAZE_STYLE, SWITCH)},
     FIELD(style.heat)},
    {{"blocks", NULL, "walls and floors as equal squares, each a cell (1 px)",
      IS(MAZE_STYLE, SWITCH)},
     FIELD(style.blocks)},
    {{"marks", NULL, "at the ends (arrows in a PDF, otherwise none)", IS(MAZE_STYLE, CHOICE),
      AMONG(MARKS, MAZEIMG_MARKS_NONE)},
     FIELD(style.marks)},
    {{"closed", NULL, "no gaps in the outer wall; the ends are dots", IS(MAZE_STYLE, SWITCH)},
     FIELD(style.closed)},

    {{"paper", "SIZE", "of a PDF: a3, a4, a5, letter, legal or WxHmm (a4)", IS(PAPER, TEXT)},
     .set = set_paper},
};

const option_row *row_at(size_t index)
{
    return index < COUNT_OF(rows) ? &rows[index] : NULL;
}

const mazeimg_option *mazeimg_option_at(size_t index)
{
    return row_at(index) ? &row_at(index)->option : NULL;
}
