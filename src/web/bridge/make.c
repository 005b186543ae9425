/* The latest settings, the maze that they gave or that was opened, and a walk through it. */
#include "viewer/walk.h"
#include "web/bridge/bridge.h"

static mazeimg_settings *settings;
static mazeimg_structs chosen;
static mazeimg_maze *board;
static walk walker;

/* Options are then set one at a time, and finished. */
EXPORT(begin_settings, bool is_for_book)
{
    mazeimg_settings_free(settings);
    begin_report();
    finish_report(mazeimg_settings_new(
        bridge_context(), is_for_book ? MAZEIMG_FOR_BOOK : MAZEIMG_FOR_GENERATING, &settings));
}

EXPORT(set_option, const char *name, const char *text)
{
    begin_report();
    finish_report(mazeimg_settings_set(bridge_context(), settings, name, text));
}

EXPORT(finish_settings, void)
{
    begin_report();
    finish_report(mazeimg_settings_finish(bridge_context(), settings, &chosen, sizeof chosen));
}

static void report_maze(mazeimg_status status, mazeimg_maze *made)
{
    json_writer *json = begin_report();
    mazeimg_description facts;
    mazeimg_maze_free(board);
    board = made;
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_describe(bridge_context(), board, &facts, sizeof facts);
    if (status == MAZEIMG_OK) status = walk_open(bridge_context(), &walker, board, chosen.style);
    if (status == MAZEIMG_OK) {
        json_put_description(json, &facts);
        json_put_point(json, "size",
                       &(point){(int32_t)walker.view.size.x, (int32_t)walker.view.size.y});
        json_put_optional(json, "lineWidth", walker.view.route_width);
    }
    finish_report(status);
}

EXPORT(make_maze, void)
{
    mazeimg_maze *made = NULL;
    const mazeimg_status status = mazeimg_maze_generate(bridge_context(), chosen.recipe, &made);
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
        status = format == MAZEIMG_FORMAT_PNG
                     ? mazeimg_maze_draw(context, board, route, chosen.style, &picture)
                     : mazeimg_maze_save_memory(context, board, route, chosen.style, format, &data,
                                                &size);
    hand_data(data, size);
    if (picture) status = hand_picture(json, picture);
    mazeimg_route_free(route);
    finish_report(status);
}

EXPORT(save_book, void)
{
    void *data = NULL;
    size_t size = 0;
    begin_report();
    const mazeimg_status status = mazeimg_book_save_memory(
        bridge_context(), chosen.recipe, chosen.batch, chosen.style, chosen.book, &data, &size);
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
        const position at = middle_of_cell(&walker.view, walker.trail.items[i]);
        json_put_format(json, NULL, "[%.1f, %.1f]", at.x, at.y);
    }
    json_close_array(json);
    json_put_count(json, "moves", walker.moves);
    json_put_truth(json, "hasArrived", ok && has_arrived(&walker));
    finish_report(memory_status(ok));
}
