#include "cli/description.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/values.h"

void print_json_point(FILE *stream, const char *key, const mazeimg_point *point)
{
    if (point)
        fprintf(stream, ", \"%s\": [%d, %d]", key, point->x, point->y);
    else
        fprintf(stream, ", \"%s\": null", key);
}

void print_json_path(FILE *stream, const char *path)
{
    if (path)
        fprintf(stream, ", \"path\": \"%s\"", path);
    else
        fputs(", \"path\": null", stream);
}

void begin_json_description(FILE *stream, const mazeimg_description *facts)
{
    char grid[CHOICE_CAPACITY];
    fprintf(stream, "{\"grid\": \"%s\", \"width\": %d, \"height\": %d",
            choice_name(OPTION_GRID, facts->grid, grid), facts->width, facts->height);
    print_json_point(stream, "start", facts->start);
    print_json_point(stream, "end", facts->end);
    if (facts->steps < 0)
        fputs(", \"steps\": null", stream);
    else
        fprintf(stream, ", \"steps\": %" PRId64, facts->steps);
    print_json_path(stream, facts->path);
    fprintf(stream,
            ", \"loops\": %" PRIu64 ", \"dead_ends\": %" PRIu64 ", \"closed_cells\": %" PRIu64
            ", \"perfect\": %s, \"hash\": \"%016" PRIx64 "\"",
            facts->loops, facts->dead_ends, facts->closed_cells, facts->perfect ? "true" : "false",
            facts->hash);
}

void print_json_origin(FILE *stream, uint64_t seed, mazeimg_generator generator)
{
    char name[CHOICE_CAPACITY];
    fprintf(stream, ", \"seed\": %" PRIu64 ", \"generator\": \"%s\"", seed,
            choice_name(OPTION_GENERATOR, generator, name));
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
