/* What follows from a picture's first route: the other mazes, and whether to doubt it. */
#include "core/text.h"
#include "search/route.h"

bool mazeimg_warning_is_doubt(const char *code)
{
    return !span_among((span){code, strlen(code)},
                       "already_solved|backup_kept|point_moved|several_mazes");
}

typedef struct {
    mazeimg_context *context;
    size_t number;
} maze_of_several;

static void warn_of_maze(void *user, const char *code, const char *message)
{
    const maze_of_several *maze = user;
    /* That one is about the page, and has been said. */
    if (strcmp(code, "too_many_mazes") != 0)
        warn(maze->context, code, "maze %zu: %s", maze->number, message);
}

static bool names_a_maze(const mazeimg_solve_options *options)
{
    return options->maze || options->start || options->start_text || options->end ||
           options->end_text || options->via_count;
}

mazeimg_status mazeimg_reading_solve_others(mazeimg_context *context,
                                            const mazeimg_reading *reading,
                                            const mazeimg_solve_options *options, size_t solved,
                                            mazeimg_route **routes, mazeimg_maze_callback *callback,
                                            void *user)
{
    const size_t count = mazeimg_reading_count(reading);
    mazeimg_solve_options search;
    mazeimg_status status = import_solve_options(context, options, &search);
    if (status != MAZEIMG_OK || count < 2 || names_a_maze(&search)) return status;
    mazeimg_context *twin = silent_twin(context);
    if (!twin) return out_of_memory(context);
    maze_of_several maze = {context, 1};
    mazeimg_context_on_warning(twin, warn_of_maze, &maze);
    for (; status == MAZEIMG_OK && maze.number <= count; maze.number++) {
        if ((search.maze = maze.number) == solved) continue;
        const mazeimg_status own =
            mazeimg_reading_solve(twin, reading, &search, &routes[maze.number]);
        if (own != MAZEIMG_OK) set_message(context, "%s", mazeimg_context_message(twin));
        if (own == MAZEIMG_NO_ENDS || own == MAZEIMG_NO_ROUTE)
            warn_of_maze(&maze, "unsolved_maze", mazeimg_context_message(twin));
        else
            status = own;
        if (callback && status == MAZEIMG_OK) callback(user, maze.number, own);
    }
    mazeimg_context_free(twin);
    return status;
}
