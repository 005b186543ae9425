#include "cli/report/description.h"

#include <stdio.h>

void put_origin(json_writer *json, uint64_t seed, mazeimg_generator generator)
{
    json_put_count(json, "seed", seed);
    json_put_text(json, "generator", mazeimg_enum_name(MAZEIMG_ENUM_GENERATOR, (int32_t)generator));
}

const char *maze_title(const mazeimg_description *facts, char title[TITLE_CAPACITY])
{
    if (facts->grid == MAZEIMG_GRID_CIRCLE)
        snprintf(title, TITLE_CAPACITY, "%d-ring circle maze", facts->height);
    else
        snprintf(title, TITLE_CAPACITY, "%dx%d %s maze", facts->width, facts->height,
                 mazeimg_enum_name(MAZEIMG_ENUM_GRID, (int32_t)facts->grid));
    return title;
}
