/* The name of each value of the public enums. Where there is a table of them, it has the names. */
#include <strings.h>

#include "core/text.h"
#include "maze/file/config_values.h"
#include "maze/generate/generate.h"
#include "render/write/formats.h"

#define NAME_AMONG(value, ...) name_among(value, (const char *const[]){__VA_ARGS__, NULL})

/* What people also type. A generator goes by the names that a config may give it. */
static const struct {
    mazeimg_enum which;
    int32_t value;
    const char *names;
} aliases[] = {
    {MAZEIMG_ENUM_GRID, MAZEIMG_GRID_HEXAGON, "hex|hexagons|hexagonal"},
    {MAZEIMG_ENUM_GRID, MAZEIMG_GRID_TRIANGLE, "tri|triangles|triangular"},
    {MAZEIMG_ENUM_GRID, MAZEIMG_GRID_CIRCLE, "round|circular|polar"},
    {MAZEIMG_ENUM_SOLVER, MAZEIMG_SOLVER_ASTAR, "a*|a-star|a_star"},
    {MAZEIMG_ENUM_SOLVER, MAZEIMG_SOLVER_GREEDY, "best-first|greedy-best-first"},
    {MAZEIMG_ENUM_SOLVER, MAZEIMG_SOLVER_DEAD_END_FILL, "dead-end-filling"},
    {MAZEIMG_ENUM_FORMAT, MAZEIMG_FORMAT_JPEG, "jpeg"},
    {MAZEIMG_ENUM_PLACING, MAZEIMG_PLACING_FARTHEST, "furthest"},
};

static const char *name_among(int32_t value, const char *const *names)
{
    for (; value > 0 && *names; value--)
        names++;
    return value == 0 ? *names : NULL;
}

const char *mazeimg_enum_name(mazeimg_enum which, int32_t value)
{
    switch (which) {
    case MAZEIMG_ENUM_STATUS:
        return value >= 0 && value <= MAZEIMG_EXHAUSTED ? mazeimg_status_code((mazeimg_status)value)
                                                        : NULL;
    case MAZEIMG_ENUM_FORMAT:
        return format_row(value) ? format_row(value)->name : NAME_AMONG(value, "auto");
    case MAZEIMG_ENUM_GRID:
        return shape_of((mazeimg_grid)value) ? shape_of((mazeimg_grid)value)->name : NULL;
    case MAZEIMG_ENUM_GENERATOR: return generator_name((mazeimg_generator)value);
    case MAZEIMG_ENUM_SOLVER: return solver_name((mazeimg_solver)value);
    case MAZEIMG_ENUM_LOOPS: return NAME_AMONG(value, "none", "braid", "pacman");
    case MAZEIMG_ENUM_PATTERN: return NAME_AMONG(value, "none", "42");
    case MAZEIMG_ENUM_SIDE: return NAME_AMONG(value, "north", "east", "south", "west");
    case MAZEIMG_ENUM_INK: return NAME_AMONG(value, "auto", "dark", "light");
    case MAZEIMG_ENUM_ENDS: return NAME_AMONG(value, "gaps", "given", "mixed", "file", "markers");
    case MAZEIMG_ENUM_THEME: return NAME_AMONG(value, "light", "dark", "blueprint", "contrast");
    case MAZEIMG_ENUM_SHAPE:
        return NAME_AMONG(value, "none", "heart", "star", "circle", "diamond", "hexagon",
                          "triangle");
    case MAZEIMG_ENUM_PLACING: return NAME_AMONG(value, "corners", "farthest", "random", "inside");
    case MAZEIMG_ENUM_MARKS: return NAME_AMONG(value, "auto", "none", "arrows", "dots", "words");
    case MAZEIMG_ENUM_BACKUPS: return NAME_AMONG(value, "none", "notes", "all", "all-but-mazes");
    case MAZEIMG_ENUM_UNIT: return NAME_AMONG(value, "auto", "cell", "block");
    case MAZEIMG_ENUM_RESULT:
        return NAME_AMONG(value, "solved", "unfinished", "crosses_wall", "no_attempt", "unclear");
    case MAZEIMG_ENUM_STEP_KIND:
        return NAME_AMONG(value, "enter", "leave", "leave-all", "visit", "carve", "build", "clear");
    }
    return NULL;
}

int32_t mazeimg_enum_count(mazeimg_enum which)
{
    int32_t count = 0;
    while (mazeimg_enum_name(which, count))
        count++;
    return count;
}

int32_t mazeimg_enum_value(mazeimg_enum which, const char *name)
{
    for (int32_t value = mazeimg_enum_count(which); value-- > 0;)
        if (strcasecmp(name, mazeimg_enum_name(which, value)) == 0) return value;
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i].which == which && span_among((span){name, strlen(name)}, aliases[i].names))
            return aliases[i].value;
    mazeimg_generator generator = MAZEIMG_GENERATOR_DFS;
    return which == MAZEIMG_ENUM_GENERATOR &&
                   parse_generator((span){name, strlen(name)}, &generator)
               ? (int32_t)generator
               : -1;
}
