/* One recipe, one style, the maze that they gave or that was opened, and a walk through it. */
#include <string.h>

#include "web/bridge/bridge.h"
#include "web/bridge/walk.h"

static mazeimg_recipe recipe;
static mazeimg_style style;
static char *word;
static mazeimg_maze *board;
static scene view;
static walk walker = {.view = &view};

/* A side of 0 is left to the library. So is the height of a circle, whose width is its rings. A
 * `braid` of 0 makes a perfect maze, and a negative one a Pac-Man board. */
EXPORT(set_recipe, const char *kind, const char *generator, int32_t width, int32_t height,
       const char *seed, double braid, const char *shape, const char *text)
{
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.grid = (mazeimg_grid)mazeimg_enum_value(MAZEIMG_ENUM_GRID, kind);
    recipe.generator = (mazeimg_generator)mazeimg_enum_value(MAZEIMG_ENUM_GENERATOR, generator);
    recipe.shape = (mazeimg_shape)mazeimg_enum_value(MAZEIMG_ENUM_SHAPE, shape);
    recipe.seed = mazeimg_seed_from_text(seed);
    recipe.loops = braid < 0   ? MAZEIMG_LOOPS_PACMAN
                   : braid > 0 ? MAZEIMG_LOOPS_BRAID
                               : MAZEIMG_LOOPS_NONE;
    recipe.braid = fmax(braid, 0);
    free(word);
    recipe.text = word = *text ? strdup(text) : NULL;
    if (width || recipe.shape || recipe.text) {
        recipe.width = recipe.rings = width ? width : MAZEIMG_AUTO;
        recipe.height = height ? height : recipe.width;
    }
    begin_report();
    finish_report(status_of_allocation(bridge_context(), word || !*text));
}

EXPORT(set_style, const char *theme_name, const char *marks, const char *paper)
{
    mazeimg_style_init(&style, sizeof style);
    style.theme = (mazeimg_theme)mazeimg_enum_value(MAZEIMG_ENUM_THEME, theme_name);
    style.marks = (mazeimg_marks)mazeimg_enum_value(MAZEIMG_ENUM_MARKS, marks);
    mazeimg_paper_from_text(paper, &style.paper_width, &style.paper_height);
    begin_report();
    finish_report(MAZEIMG_OK);
}

static void report_maze(mazeimg_status status, mazeimg_maze *made)
{
    json_writer *json = begin_report();
    mazeimg_description facts;
    scene_release(&view);
    mazeimg_maze_free(board);
    board = made;
    walker.trail.count = 0;
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(bridge_context(), board, &facts, sizeof facts);
    if (status == MAZEIMG_OK) status = scene_create(bridge_context(), &view, board, NULL, &style);
    if (status == MAZEIMG_OK) {
        json_put_description(json, &facts);
        json_put_point(json, "size", &(point){(int32_t)view.size.x, (int32_t)view.size.y});
        json_put_optional(json, "lineWidth", view.route_width);
    }
    finish_report(status);
}

EXPORT(make_maze, void)
{
    mazeimg_maze *made = NULL;
    const mazeimg_status status = mazeimg_maze_generate(bridge_context(), &recipe, &made);
    report_maze(status, made);
}

EXPORT(open_maze, const void *data, size_t size)
{
    mazeimg_maze *made = NULL;
    const mazeimg_status status = mazeimg_maze_load_memory(bridge_context(), data, size, &made);
    report_maze(status, made);
}

/* A PNG comes as pixels, for the browser to encode. */
EXPORT(save_maze, const char *format_name, bool is_solved)
{
    mazeimg_context *context = bridge_context();
    const mazeimg_format format =
        (mazeimg_format)mazeimg_enum_value(MAZEIMG_ENUM_FORMAT, format_name);
    json_writer *json = begin_report();
    mazeimg_route *route = NULL;
    mazeimg_picture *picture = NULL;
    void *data = NULL;
    size_t size = 0;
    mazeimg_status status =
        is_solved ? mazeimg_maze_solve(context, board, NULL, &route) : MAZEIMG_OK;
    if (status == MAZEIMG_OK)
        status =
            format == MAZEIMG_FORMAT_PNG
                ? mazeimg_maze_draw(context, board, route, &style, &picture)
                : mazeimg_maze_save_memory(context, board, route, &style, format, &data, &size);
    hand_data(data, size);
    if (picture) status = hand_picture(json, picture);
    mazeimg_route_free(route);
    finish_report(status);
}

EXPORT(save_book, int32_t count, int32_t per_page, const char *title, bool leaves_size_open)
{
    mazeimg_batch_options choice;
    mazeimg_book book;
    mazeimg_recipe each = recipe;
    mazeimg_style look = style;
    mazeimg_batch_options_init(&choice, sizeof choice);
    mazeimg_book_init(&book, sizeof book);
    choice.count = (uint64_t)count;
    book.per_page = per_page;
    look.title = *title ? title : NULL;
    if (leaves_size_open) each.width = each.height = each.rings = MAZEIMG_AUTO;
    void *data = NULL;
    size_t size = 0;
    begin_report();
    const mazeimg_status status =
        mazeimg_book_save_memory(bridge_context(), &each, &choice, &look, &book, &data, &size);
    hand_data(data, size);
    finish_report(status);
}

typedef enum { WALK_BEGIN, WALK_ALONG, WALK_TOWARDS } walk_order;

/* The maze has a route. */
EXPORT(walk_maze, walk_order order, double x, double y)
{
    json_writer *json = begin_report();
    bool ok = (order != WALK_BEGIN && walker.trail.count) || begin_walk(&walker);
    if (ok && order != WALK_BEGIN)
        ok = (order == WALK_ALONG ? walk_along : walk_towards)(&walker, (position){x, y});
    json_open_array(json, "trail");
    for (size_t i = 0; ok && i < walker.trail.count; i++) {
        const position at = middle_of_cell(&view, walker.trail.items[i]);
        json_put_format(json, NULL, "[%.1f, %.1f]", at.x, at.y);
    }
    json_close_array(json);
    json_put_count(json, "moves", walker.moves);
    json_put_truth(json, "hasArrived", ok && has_arrived(&walker));
    finish_report(status_of_allocation(bridge_context(), ok));
}
