/* mazeimg: solve pictures of mazes; generate, check, draw and animate mazes.
 *
 * To solve a picture:
 *
 *     mazeimg_context *context = mazeimg_context_new();
 *     mazeimg_picture *picture = NULL;
 *     mazeimg_route *route = NULL;
 *     if (mazeimg_picture_load(context, "in.png", &picture) ||
 *         mazeimg_picture_solve(context, picture, NULL, &route) ||
 *         mazeimg_picture_draw_route(context, picture, route, NULL) ||
 *         mazeimg_picture_save(context, picture, "out.png", MAZEIMG_FORMAT_AUTO))
 *         fprintf(stderr, "%s\n", mazeimg_context_message(context));
 *     mazeimg_route_free(route);
 *     mazeimg_picture_free(picture);
 *     mazeimg_context_free(context);
 *
 * To generate a maze and draw it:
 *
 *     mazeimg_recipe recipe;
 *     mazeimg_recipe_init(&recipe, sizeof recipe);
 *     recipe.seed = 7;
 *     mazeimg_maze *maze = NULL;
 *     if (mazeimg_maze_generate(context, &recipe, &maze) ||
 *         mazeimg_maze_save(context, maze, NULL, NULL, "maze.svg", MAZEIMG_FORMAT_AUTO))
 *         fprintf(stderr, "%s\n", mazeimg_context_message(context));
 *     mazeimg_maze_free(maze);
 *
 * Build with `pkg-config --cflags --libs mazeimg`. These rules hold throughout:
 *  - Units. Points are pixels of a picture or cells of a maze, from 0 at the top left, y downwards.
 *    On a circle y is the ring, from the centre, and x counts clockwise from north.
 *  - Failure. A call that fails returns a status other than MAZEIMG_OK, leaves a message in its
 *    context and sets its result pointers to NULL. Besides the statuses that it lists, any call
 *    that returns one may fail with NO_MEMORY. The library never prints or exits.
 *  - Ownership. The caller releases each result with the matching _free function, which accepts
 *    NULL. No result refers to the arguments that it was made from, unless that is said.
 *  - Options. An option struct is filled by its _init function first, and NULL means the defaults.
 *    One that is only zeroed fails with BAD_ARGUMENT. Structs grow at the end in later
 *    releases, which is why calls take their size. Other pointers may be NULL only where that is
 *    said.
 *  - Files. The path "-" is standard input or output. A file is written under a temporary name and
 *    renamed, so a failure leaves an earlier file whole.
 *  - Threads. There are no mutable globals. A context serves one thread at a time; threads may
 *    share any object that they only pass as const. Callbacks run on the calling thread. The
 *    library starts threads only if a context allows it, and ends them before the call returns.
 */
#ifndef MAZEIMG_H
#define MAZEIMG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The release of this header, and that of the library which is running. */
#define MAZEIMG_VERSION "1.2.0"
const char *mazeimg_version(void);

/* ---- Statuses, messages and limits ---- */

typedef enum mazeimg_status {
    MAZEIMG_OK = 0,
    MAZEIMG_NO_ROUTE = 1,     /* the ends are known and nothing joins them */
    MAZEIMG_NO_ENDS = 2,      /* there is a maze, but its ends must be given */
    MAZEIMG_NO_MAZE = 3,      /* nothing in the picture looks like a maze */
    MAZEIMG_BAD_ARGUMENT = 4, /* an option or a config is wrong */
    MAZEIMG_BAD_INPUT = 5,    /* a file is unreadable, damaged or of an unknown type */
    MAZEIMG_TOO_LARGE = 6,    /* over one of the context's limits, or a format's */
    MAZEIMG_CANNOT_WRITE = 7,
    MAZEIMG_NO_MEMORY = 8,
    MAZEIMG_CANCELLED = 9, /* a callback returned false */
    MAZEIMG_EXHAUSTED = 10 /* no more mazes are found that meet the conditions */
} mazeimg_status;

/* The status as a fixed lower-case word, such as "no_route". It is never freed. */
const char *mazeimg_status_code(mazeimg_status status);

/* Holds the limits, the callbacks and the last failure's message. */
typedef struct mazeimg_context mazeimg_context;

/* Returns NULL when out of memory. All calls accept a NULL context: they then use the default
 * limits and report only their status. */
mazeimg_context *mazeimg_context_new(void);
void mazeimg_context_free(mazeimg_context *context);

/* Why the last failed call failed and what to try. It may quote file names and contents unescaped.
 * The context owns it, until its next use. */
const char *mazeimg_context_message(const mazeimg_context *context);

/* What a message may name that each shell has its own words for. */
typedef enum mazeimg_term {
    MAZEIMG_TERM_OPTION = 0,      /* such as "max-cells", perhaps with a value */
    MAZEIMG_TERM_NEXT_OPTION = 1, /* one that is given right after another, with what parts them */
    MAZEIMG_TERM_ACTION = 2,      /* such as "check" or "extract" */
    MAZEIMG_TERM_SOURCE = 3       /* an input that has no path: "memory" */
} mazeimg_term;

/* Writes the shell's words for a term into `text`, as snprintf would. `value` may be NULL. Writing
 * nothing says that the shell has no such thing, and a message then leaves out its advice. With no
 * callback, a term is its name in quotes. */
typedef void mazeimg_spelling_callback(void *user, mazeimg_term term, const char *name,
                                       const char *value, char *text, size_t capacity);
void mazeimg_context_on_spelling(mazeimg_context *context, mazeimg_spelling_callback *callback,
                                 void *user);

/* `code` is a fixed word for programs, `message` is for people. Both last for the call only. A NULL
 * callback, here and below, turns the calls off. */
typedef void mazeimg_warning_callback(void *user, const char *code, const char *message);
void mazeimg_context_on_warning(mazeimg_context *context, mazeimg_warning_callback *callback,
                                void *user);

/* Whether a warning casts doubt on a result. The others only say what was done or seen. */
bool mazeimg_warning_is_doubt(const char *code);

/* Called now and then by long calls. `done` of `total` units are finished; `total` is 0 when it is
 * unknown. Returning false ends the call with MAZEIMG_CANCELLED. */
typedef bool mazeimg_progress_callback(void *user, uint64_t done, uint64_t total);
void mazeimg_context_on_progress(mazeimg_context *context, mazeimg_progress_callback *callback,
                                 void *user);

/* The most pixels that a picture may have, read or drawn: 2^28 unless set. Fails with BAD_ARGUMENT
 * outside 1 to the ceiling, or with no context. */
#define MAZEIMG_PIXEL_CEILING 2147483647
mazeimg_status mazeimg_context_set_max_pixels(mazeimg_context *context, uint64_t pixels);

/* Likewise the most cells that a maze may have, read or generated: 2^26 unless set. */
#define MAZEIMG_CELL_CEILING 268435456
mazeimg_status mazeimg_context_set_max_cells(mazeimg_context *context, uint64_t cells);

/* The most threads that a call may work on, the calling one included: 1 unless set. Reading a
 * picture and writing a large one use them. Results are the same whatever the number. Fails as the
 * limits above do. */
#define MAZEIMG_THREAD_CEILING 256
mazeimg_status mazeimg_context_set_threads(mazeimg_context *context, uint64_t threads);

/* Which files are kept as PATH~, with a warning, when a call replaces them. An earlier PATH~ moves
 * on to PATH~1. A file is never kept if the new one starts with all its bytes, or if it bears this
 * author's mark. Under the last two policies each picture and PDF that is written gets that mark,
 * which holds a checksum and so lapses when the file is edited. */
typedef enum mazeimg_backups {
    MAZEIMG_BACKUPS_NONE = 0,  /* the default */
    MAZEIMG_BACKUPS_NOTES = 1, /* a .txt that is no maze */
    MAZEIMG_BACKUPS_ALL = 2,
    MAZEIMG_BACKUPS_ALL_BUT_MAZES = 3 /* not a maze file, or a maze's JSON, CSV or text art */
} mazeimg_backups;

void mazeimg_context_set_backups(mazeimg_context *context, mazeimg_backups policy);

/* Any text that tells one writer's marks from another's; the mazeimg command gives its command's
 * name. It is not needed after the call, and files do not show it. */
void mazeimg_context_set_author(mazeimg_context *context, const char *author);

/* ---- Names ---- */

/* The enums below, for a shell that takes or shows their values as words. */
typedef enum mazeimg_enum {
    MAZEIMG_ENUM_STATUS = 0,
    MAZEIMG_ENUM_FORMAT = 1,
    MAZEIMG_ENUM_GRID = 2,
    MAZEIMG_ENUM_GENERATOR = 3,
    MAZEIMG_ENUM_LOOPS = 4,
    MAZEIMG_ENUM_PATTERN = 5,
    MAZEIMG_ENUM_SIDE = 6,
    MAZEIMG_ENUM_SOLVER = 7,
    MAZEIMG_ENUM_INK = 8,
    MAZEIMG_ENUM_ENDS = 9,
    MAZEIMG_ENUM_THEME = 10,
    MAZEIMG_ENUM_STEP_KIND = 11,
    MAZEIMG_ENUM_BACKUPS = 12,
    MAZEIMG_ENUM_SHAPE = 13,
    MAZEIMG_ENUM_PLACING = 14,
    MAZEIMG_ENUM_MARKS = 15,
    MAZEIMG_ENUM_RESULT = 16,
    MAZEIMG_ENUM_UNIT = 17
} mazeimg_enum;

/* An enum's values run from 0 to below its count. */
int32_t mazeimg_enum_count(mazeimg_enum which);

/* A value as the mazeimg command spells it, which is never freed; NULL if there is no such value.
 */
const char *mazeimg_enum_name(mazeimg_enum which, int32_t value);

/* The value that a name or a usual other name ("hex", "a*") stands for, in any letter case; -1 if
 * there is none. */
int32_t mazeimg_enum_value(mazeimg_enum which, const char *name);

/* ---- Points, colours and formats ---- */

typedef struct mazeimg_point {
    int32_t x, y;
} mazeimg_point;

typedef struct mazeimg_rect {
    int32_t x, y, width, height;
} mazeimg_rect;

/* 0xRRGGBB, or MAZEIMG_AUTO where an option allows it. */
typedef int32_t mazeimg_color;

/* Leaves the choice of a number or colour to the library. */
#define MAZEIMG_AUTO (-1)

/* A floor that is transparent. */
#define MAZEIMG_NO_COLOR (-2)

/* Reads "#rrggbb", "#rgb" or a basic CSS name. Returns false for anything else. */
bool mazeimg_color_from_text(const char *text, mazeimg_color *color);

typedef enum mazeimg_format {
    MAZEIMG_FORMAT_AUTO = 0, /* by the path's extension */
    MAZEIMG_FORMAT_PNG = 1,
    MAZEIMG_FORMAT_JPEG = 2,
    MAZEIMG_FORMAT_BMP = 3,
    MAZEIMG_FORMAT_GIF = 4,
    MAZEIMG_FORMAT_SVG = 5,
    MAZEIMG_FORMAT_HEX = 6,  /* a maze file */
    MAZEIMG_FORMAT_TEXT = 7, /* box-drawing art */
    MAZEIMG_FORMAT_PDF = 8,
    MAZEIMG_FORMAT_JSON = 9,   /* the description, with each cell's closed sides */
    MAZEIMG_FORMAT_CSV = 10,   /* the picture of blocks, as 0 for floor and 1 for wall */
    MAZEIMG_FORMAT_ROUTE = 11, /* a PNG of the route alone, white on black, as in the picture */
    MAZEIMG_FORMAT_BLOCKS = 12 /* text: # for wall, a dot for floor, and S and E for the ends */
} mazeimg_format;

/* The format that a path's extension names, in any letter case; AUTO when it names none. */
mazeimg_format mazeimg_format_from_path(const char *path);

/* ---- Watching an algorithm ---- */

typedef enum mazeimg_step_kind {
    MAZEIMG_STEP_ENTER = 0,     /* `at` joins the working set: a frontier, a stack or a walk */
    MAZEIMG_STEP_LEAVE = 1,     /* `at` leaves it */
    MAZEIMG_STEP_LEAVE_ALL = 2, /* the working set is emptied */
    MAZEIMG_STEP_VISIT = 3,     /* a search settles `at`, coming from `from` */
    MAZEIMG_STEP_CARVE = 4,     /* the wall between the two opens */
    MAZEIMG_STEP_BUILD = 5,     /* the wall between the two closes */
    MAZEIMG_STEP_CLEAR = 6      /* every inner wall opens, for a generator that builds walls */
} mazeimg_step_kind;

/* Called for each step that generating a maze, or solving a maze or a picture, takes. That makes
 * them slower, and may choose another of two routes that are equally short. The points last for the
 * call only, and are the same where a step concerns one. */
typedef void mazeimg_step_callback(void *user, mazeimg_step_kind kind, const mazeimg_point *at,
                                   const mazeimg_point *from);
void mazeimg_context_on_step(mazeimg_context *context, mazeimg_step_callback *callback, void *user);

/* ---- Pictures ---- */

/* Upright pixels. Only drawing a route changes a picture. */
typedef struct mazeimg_picture mazeimg_picture;

/* Reads PNG, JPEG, BMP, GIF, PNM, WebP, PSD or TGA, told apart by content: the first frame, turned
 * upright by its EXIF orientation. A maze typed as text is read as a picture of blocks. Fails with
 * BAD_INPUT or TOO_LARGE. */
mazeimg_status mazeimg_picture_load(mazeimg_context *context, const char *path,
                                    mazeimg_picture **picture);

/* The same from the `size` bytes of such a file, which are not needed afterwards. */
mazeimg_status mazeimg_picture_load_memory(mazeimg_context *context, const void *data, size_t size,
                                           mazeimg_picture **picture);

/* The same from rows of pixels with no padding, from the top. A pixel has `channels` bytes: 1 is
 * grey, 2 grey and alpha, 3 RGB, and 4 RGBA that is not premultiplied. Fails with BAD_ARGUMENT or
 * TOO_LARGE. */
mazeimg_status mazeimg_picture_from_pixels(mazeimg_context *context, const uint8_t *samples,
                                           int32_t width, int32_t height, int32_t channels,
                                           mazeimg_picture **picture);

/* For a caller who would draw on a picture and keep it as it was. */
mazeimg_status mazeimg_picture_copy(mazeimg_context *context, const mazeimg_picture *picture,
                                    mazeimg_picture **copy);

/* Copies the pixels as RGBA into `samples`, which has room for 4 * width * height bytes. */
void mazeimg_picture_pixels(const mazeimg_picture *picture, uint8_t *samples);

/* The same for the one row `y`, which must be in the picture. */
void mazeimg_picture_row(const mazeimg_picture *picture, int32_t y, uint8_t *samples);

/* Writes PNG, JPEG, BMP, GIF, or an SVG or a PDF that wraps the pixels, with the colour profile and
 * the resolution that it was loaded with if the format holds them. Fails with BAD_ARGUMENT for
 * another format, TOO_LARGE, CANNOT_WRITE or CANCELLED. */
mazeimg_status mazeimg_picture_save(mazeimg_context *context, const mazeimg_picture *picture,
                                    const char *path, mazeimg_format format);

/* The same into `*size` new bytes, which the caller releases with free() or mazeimg_free(). A zero
 * follows them, so a text format is a string. The format cannot be AUTO. */
mazeimg_status mazeimg_picture_save_memory(mazeimg_context *context, const mazeimg_picture *picture,
                                           mazeimg_format format, void **data, size_t *size);

/* The library's own free(), for a caller in another language or with another allocator. */
void mazeimg_free(void *data);

/* In pixels. */
int32_t mazeimg_picture_width(const mazeimg_picture *picture);
int32_t mazeimg_picture_height(const mazeimg_picture *picture);

/* What its transparent parts are taken to show when it is solved: black behind light walls, and
 * otherwise white. */
mazeimg_color mazeimg_picture_background(const mazeimg_picture *picture);

/* The text of a typed maze, in UTF-8 with no zero after it; NULL for any other picture. The picture
 * owns it. */
const char *mazeimg_picture_text(const mazeimg_picture *picture, size_t *size);

void mazeimg_picture_free(mazeimg_picture *picture);

/* ---- Generating mazes ---- */

typedef enum mazeimg_grid {
    MAZEIMG_GRID_SQUARE = 0,
    MAZEIMG_GRID_HEXAGON = 1,
    MAZEIMG_GRID_TRIANGLE = 2,
    MAZEIMG_GRID_CIRCLE = 3
} mazeimg_grid;

typedef enum mazeimg_generator {
    MAZEIMG_GENERATOR_DFS = 0,
    MAZEIMG_GENERATOR_PRIM = 1,
    MAZEIMG_GENERATOR_KRUSKAL = 2,
    MAZEIMG_GENERATOR_WILSON = 3,
    MAZEIMG_GENERATOR_ALDOUS_BRODER = 4,
    MAZEIMG_GENERATOR_HUNT_AND_KILL = 5,
    MAZEIMG_GENERATOR_GROWING_TREE = 6,
    /* These four need the square grid. */
    MAZEIMG_GENERATOR_ELLER = 7,
    MAZEIMG_GENERATOR_SIDEWINDER = 8,
    MAZEIMG_GENERATOR_BINARY_TREE = 9,
    MAZEIMG_GENERATOR_DIVISION = 10
} mazeimg_generator;

typedef enum mazeimg_loops {
    MAZEIMG_LOOPS_NONE = 0,  /* a perfect maze: one route between any two cells */
    MAZEIMG_LOOPS_BRAID = 1, /* a share of the dead ends is opened */
    MAZEIMG_LOOPS_PACMAN = 2 /* at least two loops, and no dead end that can be avoided */
} mazeimg_loops;

typedef enum mazeimg_pattern {
    MAZEIMG_PATTERN_NONE = 0,
    MAZEIMG_PATTERN_42 = 1 /* closed cells in the middle of a square grid of 9x7 or more */
} mazeimg_pattern;

typedef enum mazeimg_shape {
    MAZEIMG_SHAPE_NONE = 0,
    MAZEIMG_SHAPE_HEART = 1,
    MAZEIMG_SHAPE_STAR = 2,
    MAZEIMG_SHAPE_CIRCLE = 3,
    MAZEIMG_SHAPE_DIAMOND = 4,
    /* Among hexagons or triangles, the sides of these two follow rows of cells. */
    MAZEIMG_SHAPE_HEXAGON = 5,
    MAZEIMG_SHAPE_TRIANGLE = 6
} mazeimg_shape;

/* Where an end goes that the recipe does not give. None of these changes the walls. */
typedef enum mazeimg_placing {
    MAZEIMG_PLACING_CORNERS = 0,  /* the first and last cells; a shape's top and bottom */
    MAZEIMG_PLACING_FARTHEST = 1, /* on the outer wall, as far apart on foot as can be */
    MAZEIMG_PLACING_RANDOM = 2,   /* on the outer wall, by the seed, and not close */
    MAZEIMG_PLACING_INSIDE = 3    /* the same on any cells */
} mazeimg_placing;

#define MAZEIMG_MAX_SEED UINT64_C(9007199254740991) /* 2^53 - 1, which JSON holds exactly */
#define MAZEIMG_FRESH_SEED UINT64_MAX               /* asks for a new one */

/* A new seed from the system's randomness, or MAZEIMG_FRESH_SEED if it has none. Not for secrets.
 */
uint64_t mazeimg_seed_fresh(void);

/* Decimal digits up to MAZEIMG_MAX_SEED are that number; any other text is hashed to one. */
uint64_t mazeimg_seed_from_text(const char *text);

/* The seed of a batch's candidate number `index`. Close batch seeds give unrelated seeds. */
uint64_t mazeimg_seed_for_batch(uint64_t seed, uint64_t index);

/* An A-Maze-ing config file. It never changes once it is loaded. */
typedef struct mazeimg_config mazeimg_config;

/* A recipe with a seed gives the same maze on every machine and in every release. What the pointers
 * refer to is only read, and only during a call. */
typedef struct mazeimg_recipe {
    size_t size; /* set by the init call */
    mazeimg_grid grid;
    int32_t width, height; /* cells; default 20x15. Both MAZEIMG_AUTO: what suits the shape */
    int32_t rings; /* in their place on a circle, the centre included; default 10; or AUTO */
    mazeimg_generator generator;
    uint64_t seed;               /* default MAZEIMG_FRESH_SEED */
    const mazeimg_point *start;  /* NULL: the first cell, or a mask's topmost */
    const mazeimg_point *end;    /* NULL: the last cell, or a mask's bottommost */
    const mazeimg_picture *mask; /* stretched over the grid; cells on its dark parts are kept */
    mazeimg_pattern pattern;
    mazeimg_loops loops;
    double braid;                 /* 0..1, for MAZEIMG_LOOPS_BRAID */
    const mazeimg_config *config; /* only so that a message can name the line that is wrong */
    /* A word or a shape stands in place of a mask. It keeps its proportions, for which
     * the width or the height is lessened. Separate pieces are joined by corridors. */
    const char *text; /* in UTF-8, or NULL */
    mazeimg_shape shape;
    mazeimg_placing ends;
    bool keeps_proportions; /* the mask does so too */
    /* Unless 0, mazes are made until one has this difficulty, from 1 to 10, to one decimal. If the
     * size is AUTO it is picked for that, and a maze with no shape gets these proportions. */
    double difficulty;
    double proportions; /* its height over its width, from 0.01 to 100; 0: those of a page */
    /* The walls round an end that is not on the outer wall are cleared, to make room for a picture.
     */
    bool rooms;
    /* From 0 to 1: how many bridges, as a share of those that fit. It needs the square grid, and
     * DFS, Prim, Kruskal or the growing tree. */
    double weave;
} mazeimg_recipe;

/* Call as mazeimg_recipe_init(&recipe, sizeof recipe). */
void mazeimg_recipe_init(mazeimg_recipe *recipe, size_t size);

/* Warns of keys that it does not know. Fails with BAD_ARGUMENT for what the file says, BAD_INPUT if
 * it cannot be read, or TOO_LARGE over 1 MiB. */
mazeimg_status mazeimg_config_load(mazeimg_context *context, const char *path,
                                   mazeimg_config **config);
mazeimg_status mazeimg_config_load_memory(mazeimg_context *context, const void *data, size_t size,
                                          mazeimg_config **config);

/* Sets what the config decides, and the 42, in an initialised recipe, which then points into the
 * config. */
void mazeimg_config_apply(const mazeimg_config *config, mazeimg_recipe *recipe);

/* The config's OUTPUT_FILE, which the config owns. Fails with BAD_ARGUMENT if that names an
 * existing file that is not a maze file: a downloaded config must not destroy anything. */
mazeimg_status mazeimg_config_output(mazeimg_context *context, const mazeimg_config *config,
                                     const char **path);
void mazeimg_config_free(mazeimg_config *config);

/* Cells and walls, with a start and an end. A maze never changes once it is made. */
typedef struct mazeimg_maze mazeimg_maze;

/* Makes the maze and finds its solution. Fails with BAD_ARGUMENT, TOO_LARGE, CANCELLED, or
 * EXHAUSTED if no maze of its difficulty is found. */
mazeimg_status mazeimg_maze_generate(mazeimg_context *context, const mazeimg_recipe *recipe,
                                     mazeimg_maze **maze);
void mazeimg_maze_free(mazeimg_maze *maze);

/* ---- A maze's cells ---- */

/* A square cell's sides. The other grids number theirs from 0 to at most 5, as docs/formats.md
 * lists. */
typedef enum mazeimg_side {
    MAZEIMG_SIDE_NORTH = 0,
    MAZEIMG_SIDE_EAST = 1,
    MAZEIMG_SIDE_SOUTH = 2,
    MAZEIMG_SIDE_WEST = 3
} mazeimg_side;

/* Added to the walls of a square cell that is a bridge. Its corridor is straight, and another
 * passage runs beneath it, under its two closed sides. That passage joins the cells at its two
 * ends, so it is one move and one step however many bridges it goes under. */
#define MAZEIMG_BRIDGE 16

/* In cells. On a circle: the outer ring's cells, and the rings. */
int32_t mazeimg_maze_width(const mazeimg_maze *maze);
int32_t mazeimg_maze_height(const mazeimg_maze *maze);

/* Has the bit 1 << side for each closed side, or is -1 where the maze has no cell. A wall that a
 * file gives to only one of its two cells is closed for both. The border is closed at the ends too.
 * A bridge also has MAZEIMG_BRIDGE. */
int32_t mazeimg_maze_walls(const mazeimg_maze *maze, const mazeimg_point *cell);

/* The same for every point, row by row, into `walls`, which has room for width * height. */
void mazeimg_maze_all_walls(const mazeimg_maze *maze, int8_t *walls);

/* Moves `cell` to its neighbour on that side, or on under any bridges. Returns false and leaves it
 * if no passage leads there. */
bool mazeimg_maze_move(const mazeimg_maze *maze, mazeimg_point *cell, int32_t side);

/* Returns the number of cells on a shortest route, the start and end included; 0 if there is no
 * route. Copies the first `capacity` of them to `cells`, which may be NULL if that is 0. */
size_t mazeimg_maze_solution(const mazeimg_maze *maze, mazeimg_point *cells, size_t capacity);

/* Returns the number of passages. Copies the two cells of each of the first `capacity` to `pairs`,
 * which may be NULL if that is 0. */
size_t mazeimg_maze_passages(const mazeimg_maze *maze, mazeimg_point *pairs, size_t capacity);

/* Makes a maze from what mazeimg_maze_all_walls gives. Here and in the next call, either end
 * may be NULL. They fail with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status mazeimg_maze_from_walls(mazeimg_context *context, mazeimg_grid grid,
                                       const int8_t *walls, int32_t width, int32_t height,
                                       const mazeimg_point *start, const mazeimg_point *end,
                                       mazeimg_maze **maze);

/* Makes a copy with other ends, and with some walls opened and then some closed. Each wall is the
 * two cells beside it, so a list holds twice its count of points. Two cells with straight
 * corridors across the line between them stand for a passage under those. A bridge's own walls
 * cannot change. */
mazeimg_status mazeimg_maze_change(mazeimg_context *context, const mazeimg_maze *maze,
                                   const mazeimg_point *opened, size_t opened_count,
                                   const mazeimg_point *closed, size_t closed_count,
                                   const mazeimg_point *start, const mazeimg_point *end,
                                   mazeimg_maze **copy);

/* ---- Reading and checking mazes ---- */

/* Reads a maze file, or a maze that was saved as JSON. One that breaks the rules of a valid maze
 * still loads, as long as its rows can be read. Fails with BAD_INPUT or TOO_LARGE. */
mazeimg_status mazeimg_maze_load(mazeimg_context *context, const char *path, mazeimg_maze **maze);
mazeimg_status mazeimg_maze_load_memory(mazeimg_context *context, const void *data, size_t size,
                                        mazeimg_maze **maze);

/* Reads a picture or a maze file, whichever it is, and leaves the other result NULL. Fails as
 * loading either does. */
mazeimg_status mazeimg_load_either(mazeimg_context *context, const char *path,
                                   mazeimg_picture **picture, mazeimg_maze **maze);
mazeimg_status mazeimg_load_either_memory(mazeimg_context *context, const void *data, size_t size,
                                          mazeimg_picture **picture, mazeimg_maze **maze);

typedef struct mazeimg_description {
    size_t size; /* as passed */
    mazeimg_grid grid;
    int32_t width, height;            /* on a circle: the outer ring's cells, and the rings */
    const mazeimg_point *start, *end; /* NULL where a file has none; the maze owns them */
    int64_t steps;                    /* of a shortest route; -1 if there is no route */
    const char *path; /* that route in NESW, owned by the maze; NULL if none, or not square */
    uint64_t loops;   /* passages - open cells + separate parts */
    uint64_t dead_ends, closed_cells;
    bool perfect;         /* the open cells are one part with no loop */
    uint64_t hash;        /* of the grid, the walls and the ends */
    uint64_t seed;        /* MAZEIMG_FRESH_SEED unless the maze was generated */
    uint64_t layout_hash; /* of the grid and the walls alone */
    double difficulty;    /* a model's, from 1 to 10, to one decimal; 0 if there is no route */
    const char *moves;    /* as `path`, but also on other grids, where it is the sides' numbers */
    const mazeimg_point *route; /* on those, its steps + 1 cells, owned by the maze; or NULL */
    uint64_t bridges;
} mazeimg_description;

/* Takes a few passes over every cell. Call with `sizeof *description` as the size. */
mazeimg_status mazeimg_maze_describe(mazeimg_context *context, const mazeimg_maze *maze,
                                     mazeimg_description *description, size_t size);

/* The layout_hash of the maze that has this hash and these ends, for a stored description that
 * lacks it. An end that the maze has not is NULL. */
uint64_t mazeimg_layout_hash(uint64_t hash, const mazeimg_point *start, const mazeimg_point *end);

/* `cell` is NULL for a problem of the file as a whole. All three last for the call only. */
typedef void mazeimg_problem_callback(void *user, const char *code, const char *message,
                                      const mazeimg_point *cell);

/* Counts the ways in which a maze breaks the A-Maze-ing rules, and reports each to `callback`
 * unless that is NULL. Finding problems is no failure. */
mazeimg_status mazeimg_maze_check(mazeimg_context *context, const mazeimg_maze *maze,
                                  mazeimg_problem_callback *callback, void *user,
                                  uint64_t *problems);

/* The same for the ways in which it is not what a config asks for: its size, its ends, its loops
 * and the 42. */
mazeimg_status mazeimg_maze_check_config(mazeimg_context *context, const mazeimg_maze *maze,
                                         const mazeimg_config *config,
                                         mazeimg_problem_callback *callback, void *user,
                                         uint64_t *problems);

/* ---- Batches ---- */

typedef struct mazeimg_batch_options {
    size_t size;        /* set by the init call */
    uint64_t count;     /* mazes; default 10 */
    uint64_t min_steps; /* a candidate with a shorter route is rejected */
    bool unique;        /* and so is one with an earlier maze's walls */
    /* Unless 0, the last maze's size, towards which they grow evenly from the recipe's. */
    int32_t last_width, last_height, last_rings;
    /* Unless their count is 0, these are used in turn, in place of the recipe's. */
    const mazeimg_grid *grids;
    size_t grid_count;
    const mazeimg_generator *generators;
    size_t generator_count;
    const uint64_t *excluded; /* a maze is rejected if its hash or layout_hash is here */
    size_t excluded_count;
    const mazeimg_shape *shapes; /* in turn, likewise */
    size_t shape_count;
    double last_difficulty; /* unless 0, it rises evenly to this from the recipe's */
} mazeimg_batch_options;

/* Call as mazeimg_batch_options_init(&options, sizeof options). */
void mazeimg_batch_options_init(mazeimg_batch_options *options, size_t size);

/* The mazes that `mazeimg batch` makes: seeded candidates in turn, less those that are rejected. */
typedef struct mazeimg_batch mazeimg_batch;

/* The recipe's seed is the batch's. What the recipe and the options point to must outlive the
 * batch. Fails with BAD_ARGUMENT, or EXHAUSTED if a maze has too few cells for `min_steps`. */
mazeimg_status mazeimg_batch_new(mazeimg_context *context, const mazeimg_recipe *recipe,
                                 const mazeimg_batch_options *options, mazeimg_batch **batch);
void mazeimg_batch_free(mazeimg_batch *batch);

/* Makes the next maze, or leaves `*maze` NULL after the last. Fails as generating does, or with
 * EXHAUSTED after 100,000 rejections in a row, or 2,000 with a difficulty. */
mazeimg_status mazeimg_batch_next(mazeimg_context *context, mazeimg_batch *batch,
                                  mazeimg_maze **maze);

/* The two halves of that, for a caller with threads. The first gives the recipe of a candidate that
 * is to be maze number `index`, both from 0, and may be called at any time. The second is shown
 * each candidate's description in order, and fails with EXHAUSTED. */
void mazeimg_batch_recipe(const mazeimg_batch *batch, uint64_t candidate, uint64_t index,
                          mazeimg_recipe *recipe, size_t size);
mazeimg_status mazeimg_batch_admit(mazeimg_context *context, mazeimg_batch *batch,
                                   const mazeimg_description *description, bool *admitted);

/* ---- Solving ---- */

typedef enum mazeimg_solver {
    MAZEIMG_SOLVER_BFS = 0,
    MAZEIMG_SOLVER_ASTAR = 1,
    MAZEIMG_SOLVER_DIJKSTRA = 2,
    MAZEIMG_SOLVER_DFS = 3,           /* its route may not be a shortest */
    MAZEIMG_SOLVER_GREEDY = 4,        /* nor this one's: it takes what looks nearest the goal */
    MAZEIMG_SOLVER_BIDIRECTIONAL = 5, /* BFS from both ends */
    /* These two are for mazes, and not for pictures. */
    MAZEIMG_SOLVER_WALL_FOLLOWER = 6, /* fails with NO_ROUTE if the goal is on an island */
    MAZEIMG_SOLVER_DEAD_END_FILL = 7
} mazeimg_solver;

typedef enum mazeimg_ink {
    MAZEIMG_INK_AUTO = 0,
    MAZEIMG_INK_DARK = 1, /* dark walls on a light floor */
    MAZEIMG_INK_LIGHT = 2
} mazeimg_ink;

/* What the pointers refer to is only read, and only during the call. */
typedef struct mazeimg_solve_options {
    size_t size;                /* set by the init call */
    mazeimg_solver solver;      /* default BFS */
    const mazeimg_point *start; /* NULL: find it */
    const mazeimg_point *end;   /* NULL: find it */
    const mazeimg_point *via;   /* via_count points to pass, in order */
    size_t via_count;
    /* The rest applies to pictures only. */
    int32_t threshold; /* 0..255: luma at or above it is light. Default MAZEIMG_AUTO */
    mazeimg_ink ink;
    const mazeimg_rect *crop; /* look only here; points still count from the picture's corner */
    bool raw;                 /* no cleaning and no outline; the threshold defaults to 128 */
    /* Where a point above is NULL, it may be given as text instead: "X,Y", percentages
     * of the picture such as "25%,90%", or a part of the maze: "top-left", "top", "top-right",
     * "left", "centre" or "center", "right", "bottom-left", "bottom" or "bottom-right". */
    const char *start_text, *end_text;
    const char *const *via_text; /* via_count of them */
    size_t maze; /* which of several, from 1 in reading order. 0: where the points are, or the
                    largest */
    /* With either, a step onto a cell or pixel costs from 1 on white to 9 on black, and Dijkstra
     * and A* find the cheapest route. */
    const mazeimg_picture *weights; /* stretched over a maze's grid, or NULL */
    bool weighted;                  /* a picture's own floor gives the costs */
    /* The route ends at the nearest of goal_count goals, among which `end` counts if it is given.
     * They are points, or if that is NULL, text. */
    const mazeimg_point *goals;
    const char *const *goal_text;
    size_t goal_count;
    /* The rest applies to pictures only. */
    const char *walls; /* of a typed maze: characters, or words between commas. NULL: as usual */
    double clearance;  /* pixels, up to 10,000: the route keeps further than this from every wall */
    /* Eight moves in place of four. A diagonal one costs the square root of 2, and needs both of
     * the sides that it passes open. Only Dijkstra and A* then find a shortest route. */
    bool diagonal;
} mazeimg_solve_options;

/* Call as mazeimg_solve_options_init(&options, sizeof options). */
void mazeimg_solve_options_init(mazeimg_solve_options *options, size_t size);

/* A way from a start to an end. It never changes once it is found. */
typedef struct mazeimg_route mazeimg_route;

/* Finds the maze in a picture, or the largest of several, its ends and a route between them. A
 * given point that is on a wall moves to the nearest floor, with a warning. Fails with NO_MAZE,
 * NO_ENDS, NO_ROUTE, CANCELLED, or BAD_ARGUMENT for a point or crop outside the picture. */
mazeimg_status mazeimg_picture_solve(mazeimg_context *context, const mazeimg_picture *picture,
                                     const mazeimg_solve_options *options, mazeimg_route **route);

/* Draws what solving sees: the walls, the outline, the things that were set aside, the floor
 * that the start reaches, and the candidate and chosen ends. A picture of under 300 pixels is
 * enlarged. It succeeds also where solving finds no maze, ends or route, and otherwise fails as
 * that does. */
mazeimg_status mazeimg_picture_explain(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       mazeimg_picture **explanation);

/* Reads a picture of a square maze into cells, with its ends if it shows any or they are given.
 * Fails as solving does, and with NO_MAZE if the walls keep to no square lattice. */
mazeimg_status mazeimg_picture_extract(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options, mazeimg_maze **maze);

/* What was seen in a picture: its mazes, and what may be their ends. The three calls above each
 * make one. A caller who keeps it can solve every maze, try other ends and explain the result
 * without reading the picture again. It never changes once it is made. */
typedef struct mazeimg_reading mazeimg_reading;

/* Succeeds also where there is no maze. Points that are given help it to finish sooner, and to
 * accept a doubtful maze. Fails with CANCELLED, BAD_ARGUMENT for a point or crop outside the
 * picture, or BAD_INPUT for a typed maze whose signs are in doubt. */
mazeimg_status mazeimg_picture_read(mazeimg_context *context, const mazeimg_picture *picture,
                                    const mazeimg_solve_options *options,
                                    mazeimg_reading **reading);

/* The mazes are numbered from 1 in reading order, and 0 stands for the one that is solved by
 * default. A number that no maze has gives an empty box and no candidates. */
size_t mazeimg_reading_count(const mazeimg_reading *reading);
mazeimg_rect mazeimg_reading_box(const mazeimg_reading *reading, size_t maze);

/* The points that may be a maze's ends, best first. The reading owns them. */
const mazeimg_point *mazeimg_reading_candidates(const mazeimg_reading *reading, size_t maze,
                                                size_t *count);

/* As the calls for a picture. The options' threshold, ink, crop, raw, walls and weighted are those
 * that it was read with, whatever they say here. Each also fails with BAD_ARGUMENT for a maze
 * number that there is not, and explaining for a picture of another size than the one that was
 * read. */
mazeimg_status mazeimg_reading_solve(mazeimg_context *context, const mazeimg_reading *reading,
                                     const mazeimg_solve_options *options, mazeimg_route **route);
mazeimg_status mazeimg_reading_explain(mazeimg_context *context, const mazeimg_reading *reading,
                                       const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       mazeimg_picture **explanation);
mazeimg_status mazeimg_reading_extract(mazeimg_context *context, const mazeimg_reading *reading,
                                       const mazeimg_solve_options *options, mazeimg_maze **maze);

/* After one of those has returned `refusal`, tries a few other options on the picture that was
 * read, each at the cost of a new reading. Up to three that give a route are added to the message.
 * Returns `refusal`, which may be any status, or fails with CANCELLED. mazeimg_picture_solve does
 * this itself. */
mazeimg_status mazeimg_reading_advise(mazeimg_context *context, const mazeimg_reading *reading,
                                      const mazeimg_picture *picture,
                                      const mazeimg_solve_options *options, mazeimg_status refusal);

/* Told that a maze is done, after its warnings. Unless it is OK, the context has the message. */
typedef void mazeimg_maze_callback(void *user, size_t maze, mazeimg_status status);

/* After the maze numbered `solved`, solves each of the rest, unless the options name a maze or a
 * point. `routes` has room for the count and one more, and a new route goes at its maze's number,
 * also if the call then fails with CANCELLED. Warnings start with that number, and a maze with no
 * ends or no route gives the warning "unsolved_maze". `callback` may be NULL. */
mazeimg_status mazeimg_reading_solve_others(mazeimg_context *context,
                                            const mazeimg_reading *reading,
                                            const mazeimg_solve_options *options, size_t solved,
                                            mazeimg_route **routes, mazeimg_maze_callback *callback,
                                            void *user);
void mazeimg_reading_free(mazeimg_reading *reading);

/* Finds a route between the maze's own ends or those given. Fails with NO_ENDS, NO_ROUTE,
 * CANCELLED, or BAD_ARGUMENT for a point that is no cell of the maze. */
mazeimg_status mazeimg_maze_solve(mazeimg_context *context, const mazeimg_maze *maze,
                                  const mazeimg_solve_options *options, mazeimg_route **route);

/* Reads a MovingAI scenario, or a CSV of x1,y1,x2,y2, for a map of this size. Gives each of
 * `*count` queries' start and then its end, which the caller releases with free() or
 * mazeimg_free(). Fails with BAD_INPUT or TOO_LARGE. */
mazeimg_status mazeimg_queries_load(mazeimg_context *context, const char *path, int32_t width,
                                    int32_t height, mazeimg_point **ends, size_t *count);

/* Where a route's start and end came from. */
typedef enum mazeimg_ends {
    MAZEIMG_ENDS_GAPS = 0,   /* openings in the outer wall */
    MAZEIMG_ENDS_GIVEN = 1,  /* the options */
    MAZEIMG_ENDS_MIXED = 2,  /* one from here and one from there */
    MAZEIMG_ENDS_FILE = 3,   /* the maze's own */
    MAZEIMG_ENDS_MARKERS = 4 /* spots of colour, sprites, words, or the tips of a drawn route */
} mazeimg_ends;

mazeimg_ends mazeimg_route_ends(const mazeimg_route *route);

/* How likely it is that a route through a picture is right, from 0 to 1. It is a fitted estimate,
 * and says least on pictures of a kind that it was not fitted to. Through a maze it is 1. */
double mazeimg_route_confidence(const mazeimg_route *route);

/* The maze that a route through a picture runs in: its box, and its number in the reading, which is
 * 0 if only the given ends showed it to be one. Both are zero for a route through a maze. */
mazeimg_rect mazeimg_route_box(const mazeimg_route *route);
size_t mazeimg_route_maze(const mazeimg_route *route);

/* The moves that the solver's path takes, between cells or pixels that share a side, or with
 * `diagonal` a corner. */
uint64_t mazeimg_route_steps(const mazeimg_route *route);

/* The sum of their lengths, in which a diagonal one counts the square root of 2. */
double mazeimg_route_length(const mazeimg_route *route);

/* The sum of their costs, rounded. It is the length unless there are weights. */
uint64_t mazeimg_route_cost(const mazeimg_route *route);

/* How many cells or pixels the solver reached. */
uint64_t mazeimg_route_visited(const mazeimg_route *route);

/* How many bridges its maze has. A picture with any is searched by its cells. */
uint64_t mazeimg_route_bridges(const mazeimg_route *route);

/* The polyline down the middle of the corridors, from start to end, in pixels or cells; through a
 * maze that is not square it has every cell. The route owns the points, of which there is at least
 * one. */
const mazeimg_point *mazeimg_route_points(const mazeimg_route *route, size_t *count);

/* The moves in NESW, which the route owns: between the cells of a square maze or of a picture of
 * one, or between a typed maze's blocks. NULL for any other route, and with diagonal moves. */
const char *mazeimg_route_path(const mazeimg_route *route);

/* In a picture with such moves, the centres of the first cell, of each where the route turns, and
 * of the last. Otherwise they are the route's points. The route owns them. */
const mazeimg_point *mazeimg_route_waypoints(const mazeimg_route *route, size_t *count);

/* Its length and its ends in words, for people: "117 steps of one cell, from a gap at 38,21 to a
 * red mark at 646,502". Like snprintf, it writes at most `capacity` bytes with the zero; 200 are
 * enough. */
void mazeimg_route_summary(const mazeimg_route *route, char *text, size_t capacity);

void mazeimg_route_free(mazeimg_route *route);

/* ---- Drawing ---- */

typedef enum mazeimg_theme {
    MAZEIMG_THEME_LIGHT = 0,
    MAZEIMG_THEME_DARK = 1,
    MAZEIMG_THEME_BLUEPRINT = 2,
    MAZEIMG_THEME_CONTRAST = 3
} mazeimg_theme;

/* What shows the ends. One that is no gap in the outer wall is always a dot. */
typedef enum mazeimg_marks {
    MAZEIMG_MARKS_AUTO = 0, /* arrows in a PDF, and otherwise none */
    MAZEIMG_MARKS_NONE = 1,
    MAZEIMG_MARKS_ARROWS = 2,
    MAZEIMG_MARKS_DOTS = 3, /* green and red */
    MAZEIMG_MARKS_WORDS = 4 /* START and FINISH */
} mazeimg_marks;

/* Lengths are pixels, up to 10,000. Lengths and colours default to MAZEIMG_AUTO. */
typedef struct mazeimg_style {
    size_t size;              /* set by the init call */
    mazeimg_color path_color; /* automatic: pure red */
    int32_t path_width;       /* automatic: about a third of a corridor */
    /* The rest applies to mazes only, but for the title, the fit and the paper. */
    mazeimg_theme theme;
    mazeimg_color wall_color, floor_color; /* automatic: the theme's */
    int32_t cell;                          /* from one cell to the next */
    int32_t wall_width, margin;
    bool heat;         /* colour the floor by its distance from the start */
    bool blocks;       /* walls and floors as equal squares of `cell` pixels, 1 unless set */
    const char *title; /* in UTF-8: Latin, Greek or Cyrillic, up to 200 characters; or NULL */
    mazeimg_marks marks;
    int32_t fit_width, fit_height; /* unless 0, the picture's exact size; `cell` is then a most */
    bool closed;                   /* the outer wall has no gaps */
    double paper_width,
        paper_height;    /* of a PDF, also of a picture's, in millimetres; default A4 */
    double hint;         /* the share of a route that is drawn, from its start; default 1 */
    bool fixed_palette;  /* a maze's PNG has each colour at an index that only the style decides */
    const char *caption; /* below the maze; as the title */
    /* Unless NULL, each stands outside its end's gap, or else in the open space round its cell.
     * An animation takes neither these nor a floor of MAZEIMG_NO_COLOR. */
    const mazeimg_picture *start_image, *end_image;
    double page_margin; /* of a PDF, in millimetres; default MAZEIMG_AUTO, which is 15 or less */
    bool turns_paper;   /* a PDF of one wide, shaped maze lies on its side */
} mazeimg_style;

/* Reads "a3", "a4", "a5", "letter", "legal" or a size such as "148x210mm" or "6x9in". Returns false
 * for anything else. */
bool mazeimg_paper_from_text(const char *text, double *width, double *height);

/* Call as mazeimg_style_init(&style, sizeof style). */
void mazeimg_style_init(mazeimg_style *style, size_t size);

/* Draws a route onto the picture that it was found in, and changes no other pixel. Among walls or
 * on a floor of its own colour, the line gets a thin casing. The style's title and fit do not
 * apply. Fails with BAD_ARGUMENT; after NO_MEMORY a part of the route may be drawn. */
mazeimg_status mazeimg_picture_draw_route(mazeimg_context *context, mazeimg_picture *picture,
                                          const mazeimg_route *route, const mazeimg_style *style);

/* Takes the next point of a line, in pixels whose centres are at whole numbers. */
typedef void mazeimg_line_callback(void *user, double x, double y);

/* The line that drawing would make, for a shell that lays it over the picture itself, but with no
 * break under a bridge. Also gives
 * its width, and that of its casing on each side. Fails with BAD_ARGUMENT. */
mazeimg_status mazeimg_picture_trace_route(mazeimg_context *context, const mazeimg_picture *picture,
                                           const mazeimg_route *route, const mazeimg_style *style,
                                           mazeimg_line_callback *callback, void *user,
                                           double *width, double *casing);

/* Draws `count` routes, of which any may be NULL, onto a new picture that has the style's title and
 * is enlarged or reduced to its fit. A typed maze is drawn as blocks, with the style's cell,
 * margin, colours and heat too. Fails with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status mazeimg_picture_draw_answer(mazeimg_context *context, const mazeimg_picture *picture,
                                           const mazeimg_route *const *routes, size_t count,
                                           const mazeimg_style *style, mazeimg_picture **answer);

/* Writes that picture. In an SVG the routes are vectors over it. A CSV has the waypoints of the
 * largest maze's route. TEXT, or with AUTO a .txt, is a typed maze's own text with the route
 * marked. Fails as drawing and saving do. */
mazeimg_status mazeimg_picture_save_answer(mazeimg_context *context, const mazeimg_picture *picture,
                                           const mazeimg_route *const *routes, size_t count,
                                           const mazeimg_style *style, const char *path,
                                           mazeimg_format format);
mazeimg_status mazeimg_picture_save_answer_memory(mazeimg_context *context,
                                                  const mazeimg_picture *picture,
                                                  const mazeimg_route *const *routes, size_t count,
                                                  const mazeimg_style *style, mazeimg_format format,
                                                  void **data, size_t *size);

/* Draws a maze as saving it as a PNG would. Fails with BAD_ARGUMENT or TOO_LARGE. */
mazeimg_status mazeimg_maze_draw(mazeimg_context *context, const mazeimg_maze *maze,
                                 const mazeimg_route *route, const mazeimg_style *style,
                                 mazeimg_picture **picture);

/* The pixels of that picture at which the route starts and ends, within its first and last cells.
 * Fails with BAD_ARGUMENT or NO_ENDS. */
mazeimg_status mazeimg_maze_end_pixels(mazeimg_context *context, const mazeimg_maze *maze,
                                       const mazeimg_style *style, mazeimg_point *start,
                                       mazeimg_point *end);

/* Where the grid lies in that picture. Pixel x,y is here the square from x,y to x + 1,y + 1. */
typedef struct mazeimg_cell_pixels {
    size_t size; /* as passed */
    double x, y; /* the top left corner of the grid, in the middle of its wall */
    int32_t cell, wall_width;
    int32_t width, height; /* of the whole picture */
} mazeimg_cell_pixels;

/* Call with `sizeof *pixels` as the size. Fails with BAD_ARGUMENT. */
mazeimg_status mazeimg_maze_cell_pixels(mazeimg_context *context, const mazeimg_maze *maze,
                                        const mazeimg_style *style, mazeimg_cell_pixels *pixels,
                                        size_t size);

/* Writes a maze in any format. `route`, unless NULL, must come from this maze: it is drawn, with
 * its weights, and its ends stand in for the maze's. A maze file always gets a shortest path, and
 * never replaces a config. Fails with BAD_ARGUMENT, TOO_LARGE, CANNOT_WRITE or CANCELLED. */
mazeimg_status mazeimg_maze_save(mazeimg_context *context, const mazeimg_maze *maze,
                                 const mazeimg_route *route, const mazeimg_style *style,
                                 const char *path, mazeimg_format format);

/* The same into memory, as mazeimg_picture_save_memory. */
mazeimg_status mazeimg_maze_save_memory(mazeimg_context *context, const mazeimg_maze *maze,
                                        const mazeimg_route *route, const mazeimg_style *style,
                                        mazeimg_format format, void **data, size_t *size);

/* Fails as saving would, as far as that can be told without writing: for a caller with several
 * files to write, who wants all or none. */
mazeimg_status mazeimg_maze_preflight(mazeimg_context *context, const mazeimg_maze *maze,
                                      const mazeimg_style *style, const char *path,
                                      mazeimg_format format);

/* The same for the maze that a recipe would give, without the time that making it takes. In both, a
 * NULL path stands for memory. */
mazeimg_status mazeimg_recipe_preflight(mazeimg_context *context, const mazeimg_recipe *recipe,
                                        const mazeimg_style *style, const char *path,
                                        mazeimg_format format);

/* ---- Grading ---- */

/* What a square maze is counted in. As blocks, walls take up room, so it has twice the steps. */
typedef enum mazeimg_unit {
    MAZEIMG_UNIT_AUTO = 0,
    MAZEIMG_UNIT_CELL = 1,
    MAZEIMG_UNIT_BLOCK = 2
} mazeimg_unit;

/* Makes a maze from a typed maze, or from any picture whose pixels are blocks, with dark ones for
 * wall. An end that the options do not give is what the text shows, or a gap in the border. With
 * the unit BLOCK, each block becomes a cell, and a wall is a closed one. With CELL, the blocks must
 * be walls and cells in turn. AUTO is CELL if they are, and otherwise BLOCK. Fails with
 * BAD_ARGUMENT, BAD_INPUT, TOO_LARGE or CANCELLED. */
mazeimg_status mazeimg_maze_from_blocks(mazeimg_context *context, const mazeimg_picture *picture,
                                        const mazeimg_solve_options *options, mazeimg_unit unit,
                                        mazeimg_maze **maze);

typedef enum mazeimg_result {
    MAZEIMG_RESULT_SOLVED = 0,
    MAZEIMG_RESULT_UNFINISHED = 1,
    MAZEIMG_RESULT_CROSSES_WALL = 2, /* or a picture's walls are redrawn */
    MAZEIMG_RESULT_NO_ATTEMPT = 3,
    MAZEIMG_RESULT_UNCLEAR = 4
} mazeimg_result;

/* Each call below takes `sizeof *grade` as the size. A wrong answer is no failure. */
typedef struct mazeimg_grade {
    size_t size; /* as passed */
    mazeimg_result result;
    mazeimg_unit unit; /* of the point and the steps */
    mazeimg_point at;  /* the last good cell; -1,-1 if the answer was not held against a maze */
    double progress;   /* 1 less the share of a shortest route's steps that is left there; 0..1 */
    int64_t steps;     /* the good moves; -1 for a picture */
    int64_t shortest;  /* -1 where `at` is */
    char reason[256];  /* for people; it may quote the answer unescaped */
} mazeimg_grade;

/* Follows moves from the start, as docs/grading.md spells them. With the unit AUTO they are cells,
 * but may be either in a maze that was made of blocks. Fails with NO_ENDS, NO_ROUTE, TOO_LARGE, or
 * BAD_ARGUMENT for a unit that the maze has not. */
mazeimg_status mazeimg_maze_grade_moves(mazeimg_context *context, const mazeimg_maze *maze,
                                        const char *moves, mazeimg_unit unit, mazeimg_grade *grade,
                                        size_t size);

/* Draws the good moves in green and rings the first fault. Fails as grading and drawing do. */
mazeimg_status mazeimg_maze_draw_grade(mazeimg_context *context, const mazeimg_maze *maze,
                                       const char *moves, mazeimg_unit unit,
                                       const mazeimg_style *style, mazeimg_picture **picture);

/* Grades the maze's picture in this style, at any size, with a line drawn on it. Fails with
 * NO_ENDS, NO_ROUTE, or as drawing does. */
mazeimg_status mazeimg_maze_grade_picture(mazeimg_context *context, const mazeimg_maze *maze,
                                          const mazeimg_style *style, const mazeimg_picture *answer,
                                          mazeimg_grade *grade, size_t size);

/* The folder of a batch, with all its shards. It holds the manifest, and reads other files when
 * they are needed. A maze's place counts from 0, in the order of the mazes' numbers. */
typedef struct mazeimg_dataset mazeimg_dataset;

/* Fails with BAD_INPUT or TOO_LARGE. */
mazeimg_status mazeimg_dataset_open(mazeimg_context *context, const char *folder,
                                    mazeimg_dataset **dataset);
size_t mazeimg_dataset_count(const mazeimg_dataset *dataset);
void mazeimg_dataset_free(mazeimg_dataset *dataset);

/* A maze's JSON in the manifest, which the data set owns and no zero follows. NULL past the last.
 */
const char *mazeimg_dataset_entry(const mazeimg_dataset *dataset, size_t place, size_t *length);

/* Fails with BAD_ARGUMENT past the last, or with BAD_INPUT or TOO_LARGE. */
mazeimg_status mazeimg_dataset_maze(mazeimg_context *context, const mazeimg_dataset *dataset,
                                    size_t place, mazeimg_maze **maze);

/* Grades a picture, or if that is NULL the moves, for the maze with the number `index`. AUTO is
 * either unit if the batch wrote blocks or CSV. Whatever keeps this one answer from being graded
 * makes it UNCLEAR. Fails only with CANCELLED. */
mazeimg_status mazeimg_dataset_grade(mazeimg_context *context, const mazeimg_dataset *dataset,
                                     int64_t index, const char *moves,
                                     const mazeimg_picture *picture, mazeimg_unit unit,
                                     mazeimg_grade *grade, size_t size);

/* JSON lines, each with an "index" and its "moves" or the path of its "picture". A path counts from
 * the file's folder, or from the working one. A broken line is an answer too, and is UNCLEAR. */
typedef struct mazeimg_answers mazeimg_answers;

/* Fail with TOO_LARGE, or with BAD_INPUT if no line is an answer. */
mazeimg_status mazeimg_answers_load(mazeimg_context *context, const char *path,
                                    mazeimg_answers **answers);
mazeimg_status mazeimg_answers_load_memory(mazeimg_context *context, const void *data, size_t size,
                                           mazeimg_answers **answers);
size_t mazeimg_answers_count(const mazeimg_answers *answers);
void mazeimg_answers_free(mazeimg_answers *answers);

/* The number of the maze that the answer at this place is for; -1 if it states none. */
int64_t mazeimg_answers_index(const mazeimg_answers *answers, size_t place);

/* As mazeimg_dataset_grade. It also fails with BAD_ARGUMENT past the last answer. */
mazeimg_status mazeimg_answers_grade(mazeimg_context *context, const mazeimg_answers *answers,
                                     size_t place, const mazeimg_dataset *dataset,
                                     mazeimg_unit unit, mazeimg_grade *grade, size_t size);

/* Counts the mazes that have no answer. */
mazeimg_status mazeimg_answers_missing(mazeimg_context *context, const mazeimg_answers *answers,
                                       const mazeimg_dataset *dataset, size_t *count);

/* ---- Books ---- */

/* Shown each maze of a book in turn. The maze lasts for the call only. Returning false ends the
 * book with MAZEIMG_CANCELLED. */
typedef bool mazeimg_book_callback(void *user, const mazeimg_maze *maze);

typedef struct mazeimg_book {
    size_t size;              /* set by the init call */
    int32_t per_page;         /* 1, 2, 4 or 6; default 1 */
    bool answers;             /* at the back; default true */
    int32_t answers_per_page; /* 1, 2, 4, 6, 9 or 12; default 4 */
    int32_t first_page;       /* its number; default 1 */
    double gutter; /* millimetres more at the inner margin, which is the left one on an odd page */
    /* Unless the count is 0, these are the mazes, in place of a batch's. */
    const mazeimg_maze *const *mazes;
    size_t maze_count;
    mazeimg_book_callback *on_maze; /* or NULL */
    void *maze_user;
} mazeimg_book;

/* Call as mazeimg_book_init(&book, sizeof book). */
void mazeimg_book_init(mazeimg_book *book, size_t size);

/* Writes a batch's mazes as a PDF, numbered and no two alike. The style's title heads each page. A
 * size of MAZEIMG_AUTO suits the page. Fails as a batch and saving do, or with NO_ENDS or NO_ROUTE
 * if a given maze has no answer to print. */
mazeimg_status mazeimg_book_save(mazeimg_context *context, const mazeimg_recipe *recipe,
                                 const mazeimg_batch_options *choice, const mazeimg_style *style,
                                 const mazeimg_book *book, const char *path);
mazeimg_status mazeimg_book_save_memory(mazeimg_context *context, const mazeimg_recipe *recipe,
                                        const mazeimg_batch_options *choice,
                                        const mazeimg_style *style, const mazeimg_book *book,
                                        void **data, size_t *size);

/* ---- Animating ---- */

#define MAZEIMG_MAX_FRAMES 100000
#define MAZEIMG_MAX_RACERS 8

/* Takes frame number `index`, from 0, which lasts for the call only. Returning false ends the
 * animation with MAZEIMG_CANCELLED. */
typedef bool mazeimg_frame_callback(void *user, const mazeimg_picture *frame, int32_t index);

typedef struct mazeimg_animation {
    size_t size;                        /* set by the init call */
    bool show_generating, show_solving; /* default both; only a recipe has the first */
    bool once;                          /* a GIF plays once instead of looping */
    double fps;                         /* default 25; a GIF's is at most 50 */
    double duration;                    /* seconds, met to within a frame; default 10 */
    int32_t frames;                     /* exactly this many instead; default MAZEIMG_AUTO */
    double hold;       /* seconds of the total that show the last frame; default MAZEIMG_AUTO */
    const char *input; /* a file that no numbered frame may replace, or NULL */
    mazeimg_frame_callback *on_frame; /* takes the frames, in place of a path */
    void *frame_user;
    /* Unless the count is 0, these search a maze side by side at one pace, in place of the options'
     * solver. No carving is shown. */
    const mazeimg_solver *racers;
    size_t racer_count;
    /* Unless the count is 0, these carve a recipe side by side, in place of its own
     * generator, and each maze is then searched. There can be no racers as well. */
    const mazeimg_generator *generators;
    size_t generator_count;
} mazeimg_animation;

/* Call as mazeimg_animation_init(&animation, sizeof animation). */
void mazeimg_animation_init(mazeimg_animation *animation, size_t size);

/* What was written. */
typedef struct mazeimg_movie {
    size_t size;           /* as passed */
    int32_t width, height; /* pixels */
    int32_t frames;
    double duration; /* seconds */
    int64_t steps;   /* of the route; -1 if no search is shown */
    uint64_t seed;   /* MAZEIMG_FRESH_SEED unless the maze was generated */
} mazeimg_movie;

/* Each writes a GIF, or PNG frames if `path` is a pattern such as "frames/%04d.png": they count
 * from 0, and their folder is created. If `path` is NULL, the frames go to `on_frame`. All three
 * have the same pixels, but a GIF that loops opens on the finished picture. `movie` may be NULL;
 * `size` is `sizeof *movie`. Frames that were finished before a failure stay. Each fails as
 * generating, solving and saving do. */
mazeimg_status mazeimg_recipe_animate(mazeimg_context *context, const mazeimg_recipe *recipe,
                                      const mazeimg_solve_options *options,
                                      const mazeimg_style *style,
                                      const mazeimg_animation *animation, const char *path,
                                      mazeimg_movie *movie, size_t size);
mazeimg_status mazeimg_maze_animate(mazeimg_context *context, const mazeimg_maze *maze,
                                    const mazeimg_solve_options *options,
                                    const mazeimg_style *style, const mazeimg_animation *animation,
                                    const char *path, mazeimg_movie *movie, size_t size);
mazeimg_status mazeimg_picture_animate(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options,
                                       const mazeimg_style *style,
                                       const mazeimg_animation *animation, const char *path,
                                       mazeimg_movie *movie, size_t size);

/* ---- Options by name ---- */

/* For a shell, which has options as text: the mazeimg command, the Python package and the page. */

/* How an option's value is written. */
typedef enum mazeimg_kind {
    MAZEIMG_KIND_SWITCH = 0, /* it has none */
    MAZEIMG_KIND_WHOLE = 1,  /* digits */
    MAZEIMG_KIND_NUMBER = 2, /* with a decimal point, whatever the locale */
    MAZEIMG_KIND_LENGTH = 3, /* a number and "mm" or "in"; the range is in millimetres */
    MAZEIMG_KIND_TEXT = 4,
    MAZEIMG_KIND_CHOICE = 5, /* a name of an enum's value */
    MAZEIMG_KIND_COLOR = 6,
    MAZEIMG_KIND_POINT = 7, /* X,Y; in a picture also percentages or a part's name */
    MAZEIMG_KIND_RECT = 8,  /* X,Y,W,H */
    MAZEIMG_KIND_SIZE = 9,  /* WxH, or N */
    MAZEIMG_KIND_SEED = 10,
    MAZEIMG_KIND_PICTURE = 11, /* a path, unless it is set as a picture */
    MAZEIMG_KIND_FILE = 12     /* a path that is read */
} mazeimg_kind;

/* What an option is about. Each is a bit, and those from 1 << 16 are left for a shell's own. */
typedef enum mazeimg_group {
    MAZEIMG_GROUP_RECIPE = 1 << 0,
    MAZEIMG_GROUP_SIDES = 1 << 1, /* the size, one number at a time */
    MAZEIMG_GROUP_ENDS = 1 << 2,
    MAZEIMG_GROUP_SEARCH = 1 << 3,
    MAZEIMG_GROUP_PICTURE = 1 << 4, /* how it is read */
    MAZEIMG_GROUP_STYLE = 1 << 5,
    MAZEIMG_GROUP_MAZE_STYLE = 1 << 6,
    MAZEIMG_GROUP_PAPER = 1 << 7,
    MAZEIMG_GROUP_ANIMATION = 1 << 8,
    MAZEIMG_GROUP_CHOICE = 1 << 9, /* of a batch's or a book's mazes */
    MAZEIMG_GROUP_BOOK = 1 << 10
} mazeimg_group;

typedef struct mazeimg_option {
    const char *name;  /* such as "wall-width" */
    const char *value; /* what stands for its value in help; NULL for a switch or a choice */
    const char *help;  /* ends with its default, in brackets */
    uint32_t group;
    mazeimg_kind kind;
    int64_t least, most;  /* of a number. Help lists a choice's values from `least` on */
    mazeimg_enum choices; /* of a choice */
    bool repeats;         /* every value that is set counts, and not only the last */
    bool is_list;         /* a value may be several, between commas */
    bool is_range;        /* a value may be A..B */
} mazeimg_option;

/* The options in turn, from 0, and then NULL. They are never freed. */
const mazeimg_option *mazeimg_option_at(size_t index);

/* Reads a whole number or a choice as the settings would, also for an option of the shell's own.
 * Fails with BAD_ARGUMENT. */
mazeimg_status mazeimg_option_read(mazeimg_context *context, const mazeimg_option *option,
                                   const char *text, int64_t *value);

/* What settings are for. It decides which options may be lists, and how a size is chosen. */
typedef enum mazeimg_purpose {
    MAZEIMG_FOR_SOLVING = 0, /* or drawing: there is no recipe */
    MAZEIMG_FOR_GENERATING = 1,
    MAZEIMG_FOR_ANIMATING_INPUT = 2,
    MAZEIMG_FOR_ANIMATING_RECIPE = 3,
    MAZEIMG_FOR_BATCH = 4,
    MAZEIMG_FOR_BOOK = 5 /* it gets a fresh seed unless it has one */
} mazeimg_purpose;

/* One of each option struct, and all that they point to. Make it, set options in any order, finish
 * it once, and then use its structs. */
typedef struct mazeimg_settings mazeimg_settings;

mazeimg_status mazeimg_settings_new(mazeimg_context *context, mazeimg_purpose purpose,
                                    mazeimg_settings **settings);
void mazeimg_settings_free(mazeimg_settings *settings);

/* Each copies its value. A switch's text is ignored. They fail with BAD_ARGUMENT for a name that no
 * such option has. */
mazeimg_status mazeimg_settings_set(mazeimg_context *context, mazeimg_settings *settings,
                                    const char *name, const char *text);
mazeimg_status mazeimg_settings_set_picture(mazeimg_context *context, mazeimg_settings *settings,
                                            const char *name, const mazeimg_picture *picture);

/* Adds to the batch options' `excluded`, before or after they are finished. */
mazeimg_status mazeimg_settings_exclude(mazeimg_context *context, mazeimg_settings *settings,
                                        uint64_t hash);

/* The settings own these, and the caller may change what they hold. */
typedef struct mazeimg_structs {
    size_t size; /* as passed */
    mazeimg_recipe *recipe;
    mazeimg_solve_options *search;
    mazeimg_style *style;
    mazeimg_animation *animation;
    mazeimg_batch_options *batch;
    mazeimg_book *book;
} mazeimg_structs;

/* Reads the values and the files that they name, and applies the rules between options. Call with
 * `sizeof *structs` as the size. Fails with BAD_ARGUMENT, BAD_INPUT or TOO_LARGE, after which the
 * settings can only be freed. */
mazeimg_status mazeimg_settings_finish(mazeimg_context *context, mazeimg_settings *settings,
                                       mazeimg_structs *structs, size_t size);

/* What the rules chose, for a shell that does not look into the structs. */
uint64_t mazeimg_settings_seed(const mazeimg_settings *settings);
mazeimg_solver mazeimg_settings_solver(const mazeimg_settings *settings);

/* A number that differs between batches whose files differ, and is the same in every release. It
 * takes the hash of the first candidate, and text that stands for the files that each maze gets. */
uint64_t mazeimg_settings_fingerprint(const mazeimg_settings *settings, uint64_t first_hash,
                                      const char *files);

#ifdef __cplusplus
}
#endif

#endif
