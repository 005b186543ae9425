#include "cli/report/description.h"

#include <stdio.h>

void put_origin(json_writer *json, uint64_t seed, mazeimg_generator generator)
{
    json_put_count(json, "seed", seed);
    json_put_text(json, "generator", mazeimg_enum_name(MAZEIMG_ENUM_GENERATOR, (int32_t)generator));
}

void put_grade(json_writer *json, const mazeimg_grade *grade)
{
    json_put_text(json, "result", mazeimg_enum_name(MAZEIMG_ENUM_RESULT, (int32_t)grade->result));
    json_put_point(json, "at", grade->shortest < 0 ? NULL : &grade->at);
    json_put_format(json, "progress", "%.6f", grade->progress);
    json_put_optional(json, "steps", grade->steps);
    json_put_optional(json, "shortest", grade->shortest);
    json_put_text(json, "unit", mazeimg_enum_name(MAZEIMG_ENUM_UNIT, (int32_t)grade->unit));
    json_put_text(json, "reason", grade->reason);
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
