/* A maze typed as text is read, and what is read can be solved and answered, or refused. */
#include "maze/typed/typed.h"
#include "target.h"

static void answer(mazeimg_context *context, const image *picture, const mazeimg_route *route)
{
    size_t count = 0;
    void *text = NULL;
    const point *points = mazeimg_route_points(route, &count);
    insist(count > 0 && rect_contains(image_rect(picture), points[count - 1]));
    insist(!mazeimg_route_path(route) ||
           strlen(mazeimg_route_path(route)) == mazeimg_route_steps(route));
    insist(!mazeimg_picture_save_answer_memory(context, picture, &route, 1, NULL,
                                               MAZEIMG_FORMAT_TEXT, &text, &count));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span text = {(const char *)data, size};
    size_t rows = 0;
    if (memchr(data, 0, size) || !count_typed_rows(text, &rows) || !rows) return 0;
    mazeimg_context *context = small_context();
    image *picture = NULL;
    mazeimg_reading *reading = NULL;
    mazeimg_route *route = NULL;
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    options.walls = size % 5 ? NULL : "#1,-1";
    options.diagonal = size % 3 == 0;
    options.solver = size % 2 ? MAZEIMG_SOLVER_ASTAR : MAZEIMG_SOLVER_BFS;
    if (succeeds(context, load_typed(context, text, &picture)) &&
        succeeds(context, mazeimg_picture_read(context, picture, &options, &reading)) &&
        succeeds(context, mazeimg_reading_solve(context, reading, &options, &route)))
        answer(context, picture, route);
    mazeimg_route_free(route);
    mazeimg_reading_free(reading);
    mazeimg_picture_free(picture);
    mazeimg_context_free(context);
    return 0;
}
