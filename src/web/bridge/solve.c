/* One picture, as it was read, and a route for each of its mazes. */
#include <stdlib.h>

#include "core/context.h"
#include "render/overlay.h"
#include "search/route.h"
#include "web/bridge/bridge.h"

static mazeimg_picture *picture;
static mazeimg_reading *reading;
static mazeimg_route **routes; /* by the maze's number; 0 is one that only given ends showed */
static size_t route_count;

static void forget_picture(void)
{
    while (route_count)
        mazeimg_route_free(routes[--route_count]);
    free(routes);
    mazeimg_reading_free(reading);
    mazeimg_picture_free(picture);
    routes = NULL, reading = NULL, picture = NULL;
}

EXPORT(open_picture, const uint8_t *samples, int32_t width, int32_t height)
{
    mazeimg_context *context = bridge_context();
    json_writer *json = begin_report();
    forget_picture();
    mazeimg_status status =
        mazeimg_picture_from_pixels(context, samples, width, height, 4, &picture);
    if (status == MAZEIMG_OK) status = mazeimg_picture_read(context, picture, NULL, &reading);
    if (status == MAZEIMG_OK) {
        const size_t count = mazeimg_reading_count(reading);
        routes = calloc(count + 1, sizeof(mazeimg_route *));
        route_count = routes ? count + 1 : 0;
        status = status_of_allocation(context, routes != NULL);
        json_put_count(json, "count", count);
    }
    finish_report(status);
}

static void put_piece(void *json, curve piece, double width)
{
    (void)width;
    for (int32_t i = 0, pieces = piece_count(piece); i < pieces; i++) {
        const position at = point_along(piece, i + 1, pieces);
        json_put_format(json, NULL, "[%.2f, %.2f]", at.x - 0.5, at.y - 0.5);
    }
}

/* The page lays the line over the picture, so that it stays sharp when that is magnified. */
static void put_route(json_writer *json, const mazeimg_route *route)
{
    mazeimg_style style;
    mazeimg_style_init(&style, sizeof style);
    const picture_frame frame = plain_frame(picture);
    const overlay line = plan_overlay(picture, &frame, route, &style);
    json_open_array(json, "route");
    json_put_point(json, NULL, route->points.items);
    trace_overlay(&line, put_piece, json);
    json_close_array(json);
    json_put_count(json, "steps", mazeimg_route_steps(route));
    json_put_format(json, "lineWidth", "%.2f", line.width);
    json_put_format(json, "casing", "%.2f", line.casing);
    json_put_format(json, "confidence", "%.3f", mazeimg_route_confidence(route));
}

/* A new route takes the place of its maze's last one, and so does the lack of any. */
static void report_route(json_writer *json, mazeimg_status status, mazeimg_route *route,
                         size_t number)
{
    size_t count = 0;
    const mazeimg_point *candidates = mazeimg_reading_candidates(reading, number, &count);
    if (route) number = mazeimg_route_maze(route);
    mazeimg_route_free(routes[number]);
    routes[number] = route;
    json_put_count(json, "maze", number);
    if (route) put_route(json, route);
    if (status == MAZEIMG_NO_ENDS) json_put_points(json, "candidates", candidates, count);
    finish_report(status);
}

/* Between the ends that it shows. The number is 0 if no maze was found. */
EXPORT(solve_maze_number, size_t number)
{
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    options.maze = number;
    json_writer *json = begin_report();
    mazeimg_route *route = NULL;
    mazeimg_route_free(routes[0]);
    routes[0] = NULL;
    const mazeimg_status status =
        mazeimg_reading_solve(bridge_context(), reading, &options, &route);
    report_route(json, status, route, number);
}

static size_t maze_at(point place)
{
    for (size_t number = 1; number < route_count; number++)
        if (route_count == 2 || rect_contains(mazeimg_reading_box(reading, number), place))
            return number;
    return 0;
}

/* Where no maze was found, the picture is read again with the ends to go by. */
EXPORT(solve_between, int32_t start_x, int32_t start_y, int32_t end_x, int32_t end_y)
{
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    options.start = &(point){start_x, start_y};
    options.end = &(point){end_x, end_y};
    json_writer *json = begin_report();
    mazeimg_route *route = NULL;
    mazeimg_reading *again = NULL;
    mazeimg_status status = route_count > 1
                                ? MAZEIMG_OK
                                : mazeimg_picture_read(bridge_context(), picture, &options, &again);
    if (status == MAZEIMG_OK)
        status = mazeimg_reading_solve(bridge_context(), again ? again : reading, &options, &route);
    mazeimg_reading_free(again);
    if (route && route_count <= 2) route->maze_number = route_count - 1;
    report_route(json, status, route, maze_at(*options.start));
}

EXPORT(draw_answer, void)
{
    json_writer *json = begin_report();
    mazeimg_picture *answer = NULL;
    const mazeimg_status status =
        mazeimg_picture_draw_answer(bridge_context(), picture, (const mazeimg_route *const *)routes,
                                    route_count, NULL, &answer);
    finish_report(status == MAZEIMG_OK ? hand_picture(json, answer) : status);
}

EXPORT(draw_explanation, void)
{
    json_writer *json = begin_report();
    mazeimg_picture *seen = NULL;
    const mazeimg_status status =
        mazeimg_reading_explain(bridge_context(), reading, picture, NULL, &seen);
    finish_report(status == MAZEIMG_OK ? hand_picture(json, seen) : status);
}
