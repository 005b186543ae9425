#include "cli/description.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/values.h"

void print_json_point(const char *key, const mazeimg_point *point)
{
    if (point)
        printf(", \"%s\": [%d, %d]", key, point->x, point->y);
    else
        printf(", \"%s\": null", key);
}

void print_json_path(const char *path)
{
    if (path)
        printf(", \"path\": \"%s\"", path);
    else
        fputs(", \"path\": null", stdout);
}

void begin_json_description(const mazeimg_description *facts)
{
    char grid[CHOICE_CAPACITY];
    printf("{\"grid\": \"%s\", \"width\": %d, \"height\": %d",
           choice_name(OPTION_GRID, facts->grid, grid), facts->width, facts->height);
    print_json_point("start", facts->start);
    print_json_point("end", facts->end);
    if (facts->steps < 0)
        fputs(", \"steps\": null", stdout);
    else
        printf(", \"steps\": %" PRId64, facts->steps);
    print_json_path(facts->path);
    printf(", \"loops\": %" PRIu64 ", \"dead_ends\": %" PRIu64 ", \"closed_cells\": %" PRIu64
           ", \"perfect\": %s, \"hash\": \"%016" PRIx64 "\"",
           facts->loops, facts->dead_ends, facts->closed_cells, facts->perfect ? "true" : "false",
           facts->hash);
}

const char *maze_title(const mazeimg_description *facts, char title[TITLE_CAPACITY])
{
    char grid[CHOICE_CAPACITY];
    if (facts->grid == MAZEIMG_GRID_CIRCLE)
        snprintf(title, TITLE_CAPACITY, "%d-ring circle maze", facts->height);
    else
        snprintf(title, TITLE_CAPACITY, "%dx%d %s maze", facts->width, facts->height,
                 choice_name(OPTION_GRID, facts->grid, grid));
    return title;
}
