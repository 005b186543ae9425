/* A maze file that loads must be fit for everything, and be the same maze once it is saved. */
#include "target.h"

static void read_problem(void *user, const char *code, const char *message,
                         const mazeimg_point *cell)
{
    (void)user, (void)cell;
    insist(*code && *message);
}

static void save_and_load(mazeimg_context *context, const mazeimg_maze *maze)
{
    void *saved = NULL;
    size_t size = 0;
    mazeimg_maze *back = NULL;
    insist(!mazeimg_maze_save_memory(context, maze, NULL, NULL, MAZEIMG_FORMAT_HEX, &saved, &size));
    insist(!mazeimg_maze_load_memory(context, saved, size, &back));
    for (mazeimg_point cell = {0, 0}; cell.y <= mazeimg_maze_height(maze); cell.y++)
        for (cell.x = 0; cell.x <= mazeimg_maze_width(maze); cell.x++)
            insist(mazeimg_maze_walls(maze, &cell) == mazeimg_maze_walls(back, &cell));
    insist(mazeimg_maze_solution(maze, NULL, 0) == mazeimg_maze_solution(back, NULL, 0));
    mazeimg_maze_free(back);
    free(saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mazeimg_context *context = small_context();
    mazeimg_maze *maze = NULL;
    mazeimg_route *route = NULL;
    if (succeeds(context, mazeimg_maze_load_memory(context, data, size, &maze))) {
        mazeimg_description facts;
        mazeimg_style style;
        uint64_t problems = 0;
        mazeimg_style_init(&style, sizeof style);
        style.cell = 5;
        style.heat = size % 2;
        insist(!mazeimg_maze_describe(context, maze, &facts, sizeof facts));
        insist(!mazeimg_maze_check(context, maze, read_problem, NULL, &problems));
        succeeds(context, mazeimg_maze_solve(context, maze, NULL, &route));
        save_and_discard(context, maze, route, &style, MAZEIMG_FORMAT_TEXT);
        save_and_discard(context, maze, route, &style,
                         size % 3 ? MAZEIMG_FORMAT_PNG : MAZEIMG_FORMAT_SVG);
        save_and_load(context, maze);
    }
    mazeimg_route_free(route);
    mazeimg_maze_free(maze);
    mazeimg_context_free(context);
    return 0;
}
