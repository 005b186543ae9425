/* One picture, as it was read, and a route for each of its mazes. */
#include <stdlib.h>

#include "web/bridge/bridge.h"

static mazeimg_picture *picture;
static mazeimg_reading *reading;
static mazeimg_route **routes; /* by the maze's number; 0 is one that only given ends showed */
static size_t route_count;

static void forget_routes(void)
{
    for (size_t i = 0; i < route_count; i++) {
        mazeimg_route_free(routes[i]);
        routes[i] = NULL;
    }
}

EXPORT(open_picture, const uint8_t *samples, int32_t width, int32_t height)
{
    mazeimg_context *context = bridge_context();
    begin_report();
    forget_routes();
    free(routes);
    mazeimg_reading_free(reading);
    mazeimg_picture_free(picture);
    routes = NULL, route_count = 0, reading = NULL;
    mazeimg_status status =
        mazeimg_picture_from_pixels(context, samples, width, height, 4, &picture);
    if (status == MAZEIMG_OK) status = mazeimg_picture_read(context, picture, NULL, &reading);
    if (status == MAZEIMG_OK) {
        const size_t count = mazeimg_reading_count(reading);
        routes = calloc(count + 1, sizeof(mazeimg_route *));
        route_count = routes ? count + 1 : 0;
        status = memory_status(routes != NULL);
    }
    finish_report(status);
}

static void put_line_point(void *json, double x, double y)
{
    json_put_format(json, NULL, "[%.2f, %.2f]", x, y);
}

/* The page lays the line over the picture, so that it stays sharp when that is magnified. */
static void put_route(json_writer *json, const mazeimg_route *route)
{
    double width = 0, casing = 0;
    json_open_array(json, "route");
    mazeimg_picture_trace_route(NULL, picture, route, NULL, put_line_point, json, &width, &casing);
    json_close_array(json);
    json_put_count(json, "steps", mazeimg_route_steps(route));
    json_put_format(json, "lineWidth", "%.2f", width);
    json_put_format(json, "casing", "%.2f", casing);
    json_put_format(json, "confidence", "%.3f", mazeimg_route_confidence(route));
}

static void report_maze(void *user, size_t number, mazeimg_status status)
{
    (void)user;
    json_writer *json = begin_report();
    size_t count = 0;
    const mazeimg_point *candidates = mazeimg_reading_candidates(reading, number, &count);
    json_put_count(json, "maze", number);
    if (routes[number]) put_route(json, routes[number]);
    if (status == MAZEIMG_NO_ENDS) json_put_points(json, "candidates", candidates, count);
    finish_report(status);
}

/* Between the ends that each shows, with a report for each. The number is 0 if none was found. */
EXPORT(solve_every_maze, void)
{
    mazeimg_context *context = bridge_context();
    mazeimg_solve_options first;
    mazeimg_solve_options_init(&first, sizeof first);
    first.maze = route_count > 1;
    forget_routes();
    report_maze(NULL, first.maze,
                mazeimg_reading_solve(context, reading, &first, &routes[first.maze]));
    if (mazeimg_reading_solve_others(context, reading, NULL, first.maze, routes, report_maze, NULL))
        abort(); /* out of memory */
}

static size_t maze_at(mazeimg_point place)
{
    for (size_t number = 1; number < route_count; number++) {
        const mazeimg_rect box = mazeimg_reading_box(reading, number);
        if (route_count == 2 || (place.x >= box.x && place.x < box.x + box.width &&
                                 place.y >= box.y && place.y < box.y + box.height))
            return number;
    }
    return 0;
}

/* Where no maze was found, the picture is read again with the ends to go by. */
EXPORT(solve_between, int32_t start_x, int32_t start_y, int32_t end_x, int32_t end_y)
{
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    options.start = &(mazeimg_point){start_x, start_y};
    options.end = &(mazeimg_point){end_x, end_y};
    mazeimg_route *route = NULL;
    mazeimg_reading *again = NULL;
    mazeimg_status status = route_count > 1
                                ? MAZEIMG_OK
                                : mazeimg_picture_read(bridge_context(), picture, &options, &again);
    if (status == MAZEIMG_OK)
        status = mazeimg_reading_solve(bridge_context(), again ? again : reading, &options, &route);
    mazeimg_reading_free(again);
    const size_t number =
        route && route_count > 2 ? mazeimg_route_maze(route) : maze_at(*options.start);
    mazeimg_route_free(routes[number]);
    routes[number] = route;
    report_maze(NULL, number, status);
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
