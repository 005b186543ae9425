/* One picture. Its readings and routes go to the worker as addresses, and the worker frees them. */
#include <stdlib.h>

#include "web/bridge/bridge.h"

static mazeimg_picture *picture;

static void report_picture(mazeimg_status status)
{
    json_writer *json = begin_report();
    if (status == MAZEIMG_OK)
        json_put_format(json, "background", "\"#%06x\"",
                        (unsigned)mazeimg_picture_background(picture));
    finish_report(status);
}

EXPORT(open_pixels, const uint8_t *samples, int32_t width, int32_t height)
{
    mazeimg_picture_free(picture);
    report_picture(
        mazeimg_picture_from_pixels(bridge_context(), samples, width, height, 4, &picture));
}

EXPORT(open_text, const void *text, size_t size)
{
    mazeimg_picture_free(picture);
    report_picture(mazeimg_picture_load_memory(bridge_context(), text, size, &picture));
}

/* Hands over a typed maze's blocks, or reports whether a maze file has its ends. */
EXPORT(identify_text, const void *text, size_t size)
{
    json_writer *json = begin_report();
    mazeimg_picture *blocks = NULL;
    mazeimg_maze *board = NULL;
    mazeimg_description facts = {0};
    mazeimg_status status =
        mazeimg_load_either_memory(bridge_context(), text, size, &blocks, &board);
    if (board) status = mazeimg_maze_describe(bridge_context(), board, &facts, sizeof facts);
    json_put_truth(json, "hasEnds", facts.start && facts.end);
    mazeimg_maze_free(board);
    finish_report(blocks ? hand_picture(json, blocks) : status);
}

/* `ends` is NULL, or the start and the end. */
static mazeimg_solve_options options_for(const mazeimg_point *ends)
{
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    options.start = ends;
    options.end = ends ? ends + 1 : NULL;
    return options;
}

EXPORT(read_mazes, const mazeimg_point *ends)
{
    const mazeimg_solve_options options = options_for(ends);
    mazeimg_reading *reading = NULL;
    const mazeimg_status status =
        mazeimg_picture_read(bridge_context(), picture, &options, &reading);
    json_put_count(begin_report(), "reading", (uintptr_t)reading);
    finish_report(status);
}

EXPORT(free_reading, mazeimg_reading *reading)
{
    mazeimg_reading_free(reading);
}

EXPORT(free_route, mazeimg_route *route)
{
    mazeimg_route_free(route);
}

static void put_box(json_writer *json, mazeimg_rect box)
{
    if (box.width == 0) return;
    json_put_points(json, "box",
                    (mazeimg_point[]){{box.x, box.y}, {box.x + box.width, box.y + box.height}}, 2);
}

static void put_route(json_writer *json, const mazeimg_route *route)
{
    size_t count = 0;
    const mazeimg_point *points = mazeimg_route_points(route, &count);
    json_put_count(json, "route", (uintptr_t)route);
    json_open_object(json, "ends");
    json_put_point(json, "start", &points[0]);
    json_put_point(json, "end", &points[count - 1]);
    json_close_object(json);
    json_put_count(json, "steps", mazeimg_route_steps(route));
    json_put_format(json, "confidence", "%.3f", mazeimg_route_confidence(route));
    put_box(json, mazeimg_route_box(route));
}

typedef struct {
    const mazeimg_reading *reading;
    mazeimg_route **routes; /* by the maze's number */
} solved_mazes;

static void report_maze(void *user, size_t number, mazeimg_status status)
{
    const solved_mazes *solved = user;
    json_writer *json = begin_report();
    size_t count = 0;
    const mazeimg_point *candidates = mazeimg_reading_candidates(solved->reading, number, &count);
    json_put_count(json, "maze", number);
    if (status == MAZEIMG_OK)
        put_route(json, solved->routes[number]);
    else
        put_box(json, mazeimg_reading_box(solved->reading, number));
    if (status == MAZEIMG_NO_ENDS) json_put_points(json, "candidates", candidates, count);
    finish_report(status);
}

/* Between the ends that each shows, with a report for each. The number is 0 if none was found. */
EXPORT(solve_every_maze, const mazeimg_reading *reading)
{
    mazeimg_context *context = bridge_context();
    const size_t count = mazeimg_reading_count(reading);
    solved_mazes solved = {reading, calloc(count + 1, sizeof(mazeimg_route *))};
    mazeimg_solve_options first = options_for(NULL);
    first.maze = count > 0;
    if (!solved.routes) abort();
    report_maze(&solved, first.maze,
                mazeimg_reading_solve(context, reading, &first, &solved.routes[first.maze]));
    if (mazeimg_reading_solve_others(context, reading, NULL, first.maze, solved.routes, report_maze,
                                     &solved))
        abort(); /* out of memory */
    free(solved.routes);
}

EXPORT(solve_between, const mazeimg_reading *reading, const mazeimg_point *ends)
{
    const mazeimg_solve_options options = options_for(ends);
    json_writer *json = begin_report();
    mazeimg_route *route = NULL;
    const mazeimg_status status =
        mazeimg_reading_solve(bridge_context(), reading, &options, &route);
    if (route) put_route(json, route);
    finish_report(status);
}

static mazeimg_style style_for(double hint)
{
    mazeimg_style style;
    mazeimg_style_init(&style, sizeof style);
    style.hint = hint;
    return style;
}

static void put_line_point(void *json, double x, double y)
{
    json_put_format(json, NULL, "[%.2f,%.2f]", x, y);
}

/* The page lays the line over the picture, so that it stays sharp when that is magnified. */
EXPORT(trace_line, const mazeimg_route *route, double hint)
{
    const mazeimg_style style = style_for(hint);
    json_writer *json = begin_report();
    double width = 0, casing = 0;
    size_t typed_size = 0;
    json_open_array(json, "points");
    const mazeimg_status status = mazeimg_picture_trace_route(
        bridge_context(), picture, route, &style, put_line_point, json, &width, &casing);
    json_close_array(json);
    /* A typed maze's answer has large blocks, of which the line takes a third. */
    json_put_format(json, "width", "%.2f",
                    mazeimg_picture_text(picture, &typed_size) ? width / 3 : width);
    json_put_format(json, "casing", "%.2f", casing);
    finish_report(status);
}

EXPORT(save_answer, const mazeimg_route *const *routes, size_t count, double hint,
       const char *format)
{
    const mazeimg_style style = style_for(hint);
    void *data = NULL;
    size_t size = 0;
    begin_report();
    const mazeimg_status status = mazeimg_picture_save_answer_memory(
        bridge_context(), picture, routes, count, &style, format_named(format), &data, &size);
    hand_data(data, size);
    finish_report(status);
}

EXPORT(draw_explanation, const mazeimg_reading *reading, const mazeimg_point *ends)
{
    const mazeimg_solve_options options = options_for(ends);
    json_writer *json = begin_report();
    mazeimg_picture *seen = NULL;
    const mazeimg_status status =
        mazeimg_reading_explain(bridge_context(), reading, picture, &options, &seen);
    finish_report(status == MAZEIMG_OK ? hand_picture(json, seen) : status);
}
