/* The one table of options. The command's parser, help, manual page and completions, Python's
 * keywords, the page's links and a batch's fingerprint are all made from it. */
#include "options/options.h"
#include "render/style.h"
#include "search/clearance.h"

#define ROW(its_name, its_value, its_help, its_group, its_kind, ...)                               \
    {                                                                                              \
        .option.name = (its_name), .option.value = (its_value), .option.help = (its_help),         \
        .option.group = MAZEIMG_GROUP_##its_group, .option.kind = MAZEIMG_KIND_##its_kind,         \
        __VA_ARGS__                                                                                \
    }

/* Which values it takes. */
#define WITHIN(from, to) .option.least = (from), .option.most = (to)
#define AMONG(names, first) .option.choices = MAZEIMG_ENUM_##names, .option.least = (first)
#define REPEATS .option.repeats = true
#define IS_LIST .option.is_list = true

/* Where they go. */
#define AT(name) offsetof(mazeimg_settings, name)
#define MEMBER(name) (((mazeimg_settings *)NULL)->name)
#define FIELD(name) .first = AT(name), .size = sizeof(__typeof__(MEMBER(name)))
#define RANGE(from, to) .option.is_range = true, FIELD(from), .second = AT(to)
#define ITEMS(items, count)                                                                        \
    .first = AT(items), .size = sizeof(__typeof__(*MEMBER(items))), .second = AT(count)

enum { LONGEST_TIME = 1000000 }; /* seconds; the film limits the frames */

static const option_row rows[] = {
    ROW("show", "PHASES", "generate, solve or generate,solve (both)", ANIMATION, TEXT,
        .set = set_phases),
    ROW("duration", "SECONDS", "of the whole, the hold included (10)", ANIMATION, NUMBER,
        WITHIN(0, LONGEST_TIME), FIELD(animation.duration)),
    ROW("frames", "N", "exactly this many, in place of a duration", ANIMATION, WHOLE,
        WITHIN(1, INT32_MAX), FIELD(animation.frames)),
    ROW("fps", "N", "frames a second (25); a GIF has at most 50", ANIMATION, NUMBER,
        WITHIN(0, 1000), FIELD(animation.fps)),
    ROW("hold", "SECONDS", "how long the finished picture stays (1.5)", ANIMATION, NUMBER,
        WITHIN(0, LONGEST_TIME), FIELD(animation.hold)),
    ROW("once", NULL, "the GIF does not loop", ANIMATION, SWITCH, FIELD(animation.once)),

    ROW("per-page", "N", "1, 2, 4 or 6 mazes (1)", BOOK, WHOLE, WITHIN(1, INT32_MAX),
        FIELD(book.per_page)),
    ROW("answers-per-page", "N", "1, 2, 4, 6, 9 or 12 (4)", BOOK, WHOLE, WITHIN(1, INT32_MAX),
        FIELD(book.answers_per_page)),
    ROW("gutter", "LENGTH", "more margin at the spine, in mm or in (0mm)", BOOK, LENGTH,
        WITHIN(0, LARGEST_PAPER), FIELD(book.gutter)),
    ROW("first-page", "N", "the first page's number (1)", BOOK, WHOLE, WITHIN(1, INT32_MAX),
        FIELD(book.first_page)),
    ROW("no-answers", NULL, "leave out the answers at the back", BOOK, SWITCH, FIELD(no_answers)),

    ROW("count", "N", "how many mazes (10)", CHOICE, WHOLE, WITHIN(1, INT64_C(1) << 62),
        FIELD(batch.count)),
    ROW("unique", NULL, "skip a maze that equals an earlier one", CHOICE, SWITCH,
        FIELD(batch.unique)),
    ROW("min-steps", "N", "skip a maze whose route is shorter", CHOICE, WHOLE,
        WITHIN(0, MAZEIMG_CELL_CEILING), FIELD(batch.min_steps)),

    /* The config comes before all that overrides it. */
    ROW("config", "FILE", "an A-Maze-ing config, which other options override", RECIPE, FILE,
        .set = set_config),
    ROW("size", "WxH", "in cells (20x15), or N; a circle's rings (10)", RECIPE, SIZE, FIELD(size)),
    ROW("difficulty", "N", "from 1 to 10, which picks the size", RECIPE, NUMBER, WITHIN(1, 10),
        RANGE(recipe.difficulty, batch.last_difficulty)),
    ROW("seed", "N", "a number or any text (a fresh one, reported)", RECIPE, SEED,
        FIELD(recipe.seed)),
    ROW("grid", NULL, "the cells' shape (square)", RECIPE, CHOICE, AMONG(GRID, 0), IS_LIST,
        ITEMS(batch.grids, batch.grid_count)),
    ROW("generator", NULL, "the algorithm (dfs); the last four need squares", RECIPE, CHOICE,
        AMONG(GENERATOR, 0), IS_LIST, ITEMS(batch.generators, batch.generator_count)),
    ROW("mask", "PICTURE", "keep the cells on its dark parts", RECIPE, PICTURE, FIELD(recipe.mask)),
    ROW("shape", NULL, "a built-in mask", RECIPE, CHOICE, AMONG(SHAPE, MAZEIMG_SHAPE_HEART),
        IS_LIST, ITEMS(batch.shapes, batch.shape_count)),
    ROW("text", "WORD", "a maze in the shape of these letters", RECIPE, TEXT, FIELD(recipe.text)),
    ROW("ends", NULL, "where the ends go unless they are given (corners)", RECIPE, CHOICE,
        AMONG(PLACING, 0), FIELD(recipe.ends)),
    ROW("rooms", NULL, "clear a room round each end within the maze", RECIPE, SWITCH,
        FIELD(recipe.rooms)),
    ROW("pattern", NULL, "closed cells in the middle (42 with a config)", RECIPE, CHOICE,
        AMONG(PATTERN, 0), FIELD(recipe.pattern)),
    ROW("perfect", NULL, "no loops (the default)", RECIPE, SWITCH, FIELD(perfect)),
    ROW("pacman", NULL, "a Pac-Man board: loops and no dead ends", RECIPE, SWITCH, FIELD(pacman)),
    ROW("braid", "SHARE", "open this share, 0..1, of the dead ends", RECIPE, NUMBER, WITHIN(0, 1),
        FIELD(recipe.braid)),
    ROW("weave", "SHARE", "bridges: this share, 0..1, of those that fit (0)", RECIPE, NUMBER,
        WITHIN(0, 1), FIELD(recipe.weave)),

    ROW("width", "N", "in cells (20)", SIDES, WHOLE, WITHIN(1, INT32_MAX), FIELD(sides.x)),
    ROW("height", "N", "in cells (15)", SIDES, WHOLE, WITHIN(1, INT32_MAX), FIELD(sides.y)),
    ROW("rings", "N", "of a circle (10)", SIDES, WHOLE, WITHIN(1, INT32_MAX), FIELD(rings)),

    ROW("start", "X,Y", "where the route starts, from 0,0 at the top left", ENDS, POINT,
        FIELD(search.start_text)),
    ROW("end", "X,Y", "where the route ends", ENDS, POINT, FIELD(search.end_text)),

    ROW("via", "X,Y", "a point to pass; repeat it for several, in order", SEARCH, POINT, REPEATS,
        ITEMS(search.via_text, search.via_count)),
    ROW("goal", "X,Y", "an end; repeat it, and the route takes the nearest", SEARCH, POINT, REPEATS,
        ITEMS(search.goal_text, search.goal_count)),
    ROW("diagonal", NULL, "eight moves between pixels or blocks, by astar", SEARCH, SWITCH,
        FIELD(search.diagonal)),
    ROW("clearance", "PX", "keep the route this far from every wall", SEARCH, NUMBER,
        WITHIN(0, LARGEST_CLEARANCE), FIELD(search.clearance)),
    ROW("solver", NULL, "how to search (bfs, or with weights dijkstra)", SEARCH, CHOICE,
        AMONG(SOLVER, 0), IS_LIST, ITEMS(animation.racers, animation.racer_count)),
    ROW("weights", "PICTURE", "a maze's cells cost from 1 on its white to 9 on black", SEARCH,
        PICTURE, FIELD(search.weights)),

    ROW("threshold", "N", "luma, 0..255, from which a pixel is light", PICTURE, WHOLE,
        WITHIN(0, UINT8_MAX), FIELD(search.threshold)),
    ROW("ink", NULL, "which pixels are the walls", PICTURE, CHOICE, AMONG(INK, MAZEIMG_INK_DARK),
        FIELD(search.ink)),
    ROW("crop", "X,Y,W,H", "look only at this part", PICTURE, RECT, FIELD(crop)),
    ROW("maze", "N", "take only this maze of several, from 1", PICTURE, WHOLE, WITHIN(1, INT32_MAX),
        FIELD(search.maze)),
    ROW("raw", NULL, "no cleaning, no outline: all light pixels are floor", PICTURE, SWITCH,
        FIELD(search.raw)),
    ROW("weighted", NULL, "the darker the floor, the more a step costs", PICTURE, SWITCH,
        FIELD(search.weighted)),
    ROW("walls", "SIGNS", "the signs that are a typed maze's walls", PICTURE, TEXT,
        FIELD(search.walls)),

    ROW("path-color", "COLOR", "#rrggbb or a basic CSS name (red)", STYLE, COLOR,
        FIELD(style.path_color)),
    ROW("path-width", "PX", "the route's width (a third of a corridor)", STYLE, WHOLE,
        WITHIN(1, LONGEST_LENGTH), FIELD(style.path_width)),
    ROW("hint", "SHARE", "draw only the start of the route, such as 25%", STYLE, NUMBER,
        WITHIN(0, 1), FIELD(style.hint)),
    ROW("title", "TEXT", "above the maze, in Latin, Greek or Cyrillic", STYLE, TEXT,
        FIELD(style.title)),
    ROW("fit", "WxH", "make the picture exactly this many pixels", STYLE, SIZE, .set = set_fit),

    ROW("theme", NULL, "the colours (light)", MAZE_STYLE, CHOICE, AMONG(THEME, 0),
        FIELD(style.theme)),
    ROW("cell", "PX", "from one cell to the next (by the maze's size)", MAZE_STYLE, WHOLE,
        WITHIN(1, LONGEST_LENGTH), FIELD(style.cell)),
    ROW("wall-width", "PX", "(by the cell and the theme)", MAZE_STYLE, WHOLE,
        WITHIN(1, LONGEST_LENGTH), FIELD(style.wall_width)),
    ROW("margin", "PX", "round the maze (by the cell)", MAZE_STYLE, WHOLE,
        WITHIN(0, LONGEST_LENGTH), FIELD(style.margin)),
    ROW("wall-color", "COLOR", "in place of the theme's", MAZE_STYLE, COLOR,
        FIELD(style.wall_color)),
    ROW("floor-color", "COLOR", "in place of the theme's; none is transparent", MAZE_STYLE, COLOR,
        .set = set_floor_color),
    ROW("heat", NULL, "colour the floor by its distance from the start", MAZE_STYLE, SWITCH,
        FIELD(style.heat)),
    ROW("blocks", NULL, "walls and floors as equal squares, each a cell (1 px)", MAZE_STYLE, SWITCH,
        FIELD(style.blocks)),
    ROW("marks", NULL, "at the ends (arrows in a PDF, otherwise none)", MAZE_STYLE, CHOICE,
        AMONG(MARKS, MAZEIMG_MARKS_NONE), FIELD(style.marks)),
    ROW("caption", "TEXT", "a sentence below the maze", MAZE_STYLE, TEXT, FIELD(style.caption)),
    ROW("start-image", "PICTURE", "stands at the start", MAZE_STYLE, PICTURE,
        FIELD(style.start_image)),
    ROW("end-image", "PICTURE", "stands at the end", MAZE_STYLE, PICTURE, FIELD(style.end_image)),
    ROW("closed", NULL, "no gaps in the outer wall; the ends are dots", MAZE_STYLE, SWITCH,
        FIELD(style.closed)),

    ROW("paper", "SIZE", "of a PDF: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)", PAPER, TEXT,
        .set = set_paper),
    ROW("page-margin", "LENGTH", "on every side, in mm or in (15mm)", PAPER, LENGTH,
        WITHIN(0, LARGEST_PAPER), FIELD(style.page_margin)),
};

const option_row *row_at(size_t index)
{
    return index < COUNT_OF(rows) ? &rows[index] : NULL;
}

const mazeimg_option *mazeimg_option_at(size_t index)
{
    return row_at(index) ? &row_at(index)->option : NULL;
}
