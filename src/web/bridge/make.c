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

EXPORT(set_picture, const char *name, const uint8_t *samples, int32_t width, int32_t height)
{
    mazeimg_picture *picture = NULL;
    begin_report();
    mazeimg_status status =
        mazeimg_picture_from_pixels(bridge_context(), samples, width, height, 4, &picture);
    if (status == MAZEIMG_OK)
        status = mazeimg_settings_set_picture(bridge_context(), settings, name, picture);
    mazeimg_picture_free(picture);
    finish_report(status);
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
        json_put_optional(json, "pitch", walker.view.pitch);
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

EXPORT(save_maze, const char *format, bool is_solved)
{
    mazeimg_context *context = bridge_context();
    mazeimg_route *route = NULL;
    void *data = NULL;
    size_t size = 0;
    begin_report();
    mazeimg_status status =
        is_solved ? mazeimg_maze_solve(context, board, NULL, &route) : MAZEIMG_OK;
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_save_memory(context, board, route, chosen.style, format_named(format),
                                          &data, &size);
    hand_data(data, size);
    mazeimg_route_free(route);
    finish_report(status);
}

/* Of new mazes, or else of the one maze, with a page for its answer. */
EXPORT(save_book, bool is_of_one)
{
    mazeimg_book book = *chosen.book;
    const mazeimg_maze *one = board;
    void *data = NULL;
    size_t size = 0;
    if (is_of_one) book.mazes = &one, book.maze_count = 1, book.answers_per_page = 1;
    begin_report();
    const mazeimg_status status = mazeimg_book_save_memory(
        bridge_context(), chosen.recipe, chosen.batch, chosen.style, &book, &data, &size);
    hand_data(data, size);
    finish_report(status);
}

/* From what describe_walk gave for this maze, or with no cells from its start. It has a route. */
EXPORT(resume_walk, const uint32_t *cells, size_t count, uint32_t moves, uint32_t left,
       bool is_tentative)
{
    bool ok = begin_walk(&walker);
    for (size_t i = 1; ok && i < count; i++)
        ok = index_list_push(&walker.trail, cells[i]);
    if (count) walker.moves = moves, walker.left = left, walker.is_tentative = is_tentative;
    begin_report();
    finish_report(memory_status(ok));
}

EXPORT(walk_on, bool is_heading, double x, double y)
{
    begin_report();
    finish_report(
        memory_status((is_heading ? walk_along : walk_towards)(&walker, (position){x, y})));
}

EXPORT(describe_walk, void)
{
    json_writer *json = begin_report();
    json_open_array(json, "cells");
    for (size_t i = 0; i < walker.trail.count; i++)
        json_put_count(json, NULL, walker.trail.items[i]);
    json_close_array(json);
    json_open_array(json, "trail");
    for (size_t i = 0; i < walker.trail.count; i++) {
        const position at = middle_of_cell(&walker.view, walker.trail.items[i]);
        json_put_format(json, NULL, "[%.1f, %.1f]", at.x, at.y);
    }
    json_close_array(json);
    json_put_count(json, "moves", walker.moves);
    json_put_count(json, "left", walker.left);
    json_put_truth(json, "isTentative", walker.is_tentative);
    json_put_truth(json, "hasArrived", has_arrived(&walker));
    finish_report(MAZEIMG_OK);
}
