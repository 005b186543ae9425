/* mazeimg: solve pictures of mazes.
 *
 *     mazeimg_context *context = mazeimg_context_new();
 *     mazeimg_picture *picture = NULL;
 *     mazeimg_route *route = NULL;
 *     if (mazeimg_picture_load(context, "in.png", &picture) ||
 *         mazeimg_picture_solve(context, picture, NULL, &route) ||
 *         mazeimg_picture_draw_route(context, picture, route, NULL) ||
 *         mazeimg_picture_save(context, picture, "out.png", MAZEIMG_FORMAT_AUTO))
 *         fprintf(stderr, "%s\n", mazeimg_message(context));
 *     mazeimg_route_free(route);
 *     mazeimg_picture_free(picture);
 *     mazeimg_context_free(context);
 *
 * These rules hold throughout:
 *  - Points count from 0 at the top left, y downwards.
 *  - A call that fails returns a status other than MAZEIMG_OK, leaves a message in its context and
 *    sets its result pointers to NULL. Any call that returns a status may fail with NO_MEMORY.
 *  - The caller releases each result with the matching _free function, which accepts NULL.
 *  - Option structs are filled by their _init function first. NULL options mean the defaults.
 *  - The path "-" is standard input or output. A file is written under a temporary name and
 *    renamed, so a failure leaves an earlier file whole.
 *  - The library never prints or exits, and has no mutable globals. A context serves one thread at
 *    a time; threads may share any object that they only pass as const.
 */
#ifndef MAZEIMG_H
#define MAZEIMG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MAZEIMG_VERSION "0.1.0"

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
    MAZEIMG_CANCELLED = 9 /* the progress callback returned false */
} mazeimg_status;

/* The status as a fixed lower-case word, such as "no_route". */
const char *mazeimg_status_code(mazeimg_status status);

/* Holds the limits, the callbacks and the last failure's message. */
typedef struct mazeimg_context mazeimg_context;

/* Returns NULL when out of memory. Calls accept a NULL context: they then use the default limits
 * and report only their status. */
mazeimg_context *mazeimg_context_new(void);
void mazeimg_context_free(mazeimg_context *context);

/* Why the last failed call failed and what to try. Valid until the context is used again. */
const char *mazeimg_message(const mazeimg_context *context);

/* `code` is a fixed word for programs, `message` is for people. Both last for the call only. */
typedef void mazeimg_warning_callback(void *user, const char *code, const char *message);
void mazeimg_on_warning(mazeimg_context *context, mazeimg_warning_callback *callback, void *user);

/* Called now and then by long calls. `done` of `total` units are finished; `total` is 0 when it is
 * unknown. Returning false ends the call with MAZEIMG_CANCELLED. */
typedef bool mazeimg_progress_callback(void *user, uint64_t done, uint64_t total);
void mazeimg_on_progress(mazeimg_context *context, mazeimg_progress_callback *callback, void *user);

/* The most pixels that a picture may have, read or drawn: 2^28 unless set, and never above
 * MAZEIMG_LIMIT_CEILING. */
#define MAZEIMG_LIMIT_CEILING 2147483647
void mazeimg_set_max_pixels(mazeimg_context *context, uint64_t pixels);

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

/* Reads "#rrggbb", "#rgb" or a basic CSS name. Returns false for anything else. */
bool mazeimg_parse_color(const char *text, mazeimg_color *color);

typedef enum mazeimg_format {
    MAZEIMG_FORMAT_AUTO = 0, /* by the path's extension */
    MAZEIMG_FORMAT_PNG = 1,
    MAZEIMG_FORMAT_JPEG = 2,
    MAZEIMG_FORMAT_BMP = 3,
    MAZEIMG_FORMAT_GIF = 4,
    MAZEIMG_FORMAT_SVG = 5,
    MAZEIMG_FORMAT_HEX = 6, /* a maze file */
    MAZEIMG_FORMAT_TEXT = 7 /* box-drawing art */
} mazeimg_format;

/* The format that a path's extension names, in any letter case; AUTO when it names none. */
mazeimg_format mazeimg_format_of_path(const char *path);

/* ---- Pictures ---- */

typedef struct mazeimg_picture mazeimg_picture;

/* Reads PNG, JPEG, BMP, GIF (the first frame), PNM or WebP, told apart by content, and turns it
 * upright by its EXIF orientation. Fails with BAD_INPUT or TOO_LARGE. */
mazeimg_status mazeimg_picture_load(mazeimg_context *context, const char *path,
                                    mazeimg_picture **picture);

/* Writes PNG, JPEG, BMP, GIF or SVG (which wraps a PNG). Fails with BAD_ARGUMENT for another
 * format, TOO_LARGE, CANNOT_WRITE or CANCELLED. */
mazeimg_status mazeimg_picture_save(mazeimg_context *context, const mazeimg_picture *picture,
                                    const char *path, mazeimg_format format);

uint32_t mazeimg_picture_width(const mazeimg_picture *picture);
uint32_t mazeimg_picture_height(const mazeimg_picture *picture);
void mazeimg_picture_free(mazeimg_picture *picture);

/* ---- Solving ---- */

typedef enum mazeimg_solver {
    MAZEIMG_SOLVER_BFS = 0,
    MAZEIMG_SOLVER_ASTAR = 1,
    MAZEIMG_SOLVER_DIJKSTRA = 2,
    MAZEIMG_SOLVER_DFS = 3 /* the only one whose route may not be a shortest */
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
} mazeimg_solve_options;

/* Call as mazeimg_solve_options_init(&options, sizeof options). */
void mazeimg_solve_options_init(mazeimg_solve_options *options, size_t size);

typedef struct mazeimg_route mazeimg_route;

/* Finds the maze in a picture, its ends and a route between them. A given point that is on a wall
 * moves to the nearest floor, with a warning. Fails with NO_MAZE, NO_ENDS, NO_ROUTE, CANCELLED, or
 * BAD_ARGUMENT for a point or crop outside the picture. */
mazeimg_status mazeimg_picture_solve(mazeimg_context *context, const mazeimg_picture *picture,
                                     const mazeimg_solve_options *options, mazeimg_route **route);

/* Where a route's start and end came from. */
typedef enum mazeimg_ends {
    MAZEIMG_ENDS_GAPS = 0,  /* openings in the outer wall */
    MAZEIMG_ENDS_GIVEN = 1, /* the options */
    MAZEIMG_ENDS_MIXED = 2  /* one given, one found */
} mazeimg_ends;

mazeimg_ends mazeimg_route_ends(const mazeimg_route *route);

/* The moves that the solver's path takes, between pixels that share a side. */
uint64_t mazeimg_route_steps(const mazeimg_route *route);

/* How many pixels the solver reached. */
uint64_t mazeimg_route_visited(const mazeimg_route *route);

/* The polyline down the middle of the corridors, from start to end. The route owns the points, of
 * which there is at least one. */
const mazeimg_point *mazeimg_route_points(const mazeimg_route *route, size_t *count);

void mazeimg_route_free(mazeimg_route *route);

/* ---- Drawing ---- */

/* Lengths are pixels. Lengths and colours default to MAZEIMG_AUTO. */
typedef struct mazeimg_style {
    size_t size;              /* set by the init call */
    mazeimg_color path_color; /* automatic: pure red */
    int32_t path_width;       /* automatic: about a third of a corridor */
} mazeimg_style;

/* Call as mazeimg_style_init(&style, sizeof style). */
void mazeimg_style_init(mazeimg_style *style, size_t size);

/* Draws a route onto the picture that it was found in, and changes no other pixel. Fails with
 * BAD_ARGUMENT; after NO_MEMORY a part of the route may be drawn. */
mazeimg_status mazeimg_picture_draw_route(mazeimg_context *context, mazeimg_picture *picture,
                                          const mazeimg_route *route, const mazeimg_style *style);

#ifdef __cplusplus
}
#endif

#endif
