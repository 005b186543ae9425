#include "maze/typed/ends.h"

bool list_blocks(const typed_maze *maze, rect area, block_kind kind, point_list *blocks)
{
    for (point p = {0, 0}; p.y < area.height; p.y++)
        for (p.x = 0; p.x < area.width; p.x++)
            if (image_row(&maze->blocks, area.y + p.y)[area.x + p.x] == kind &&
                !point_list_push(blocks, p))
                return false;
    return true;
}

/* Clockwise from the top left corner, and round again. */
static point on_border(const plane *floor, int32_t index)
{
    const int32_t right = floor->width - 1, bottom = floor->height - 1,
                  at = index % (2 * (right + bottom));
    if (at < right + bottom) return (point){min_int(at, right), max_int(at - right, 0)};
    return (point){max_int(2 * right + bottom - at, 0), min_int(2 * (right + bottom) - at, bottom)};
}

static bool is_at_or_beside(const plane *taken, point p)
{
    bool is = plane_has(taken, p);
    for (size_t side = 0; side < SQUARE_SIDES; side++)
        is |= plane_has(taken, point_plus(p, side_moves[side]));
    return is;
}

/* `first` is a place of the border that is wall. */
static bool list_gaps(const plane *floor, const plane *taken, int32_t first, point_list *exits)
{
    const int32_t length = 2 * (floor->width + floor->height - 2);
    size_t gap_start = exits->count;
    bool is_taken = false;
    for (int32_t i = first + 1; i <= first + length; i++) {
        const point p = on_border(floor, i);
        if (plane_has(floor, p)) {
            is_taken |= is_at_or_beside(taken, p);
            if (!point_list_push(exits, p)) return false;
            continue;
        }
        if (is_taken) exits->count = gap_start;
        gap_start = exits->count, is_taken = false;
    }
    return true;
}

bool list_exits(const plane *floor, const point_list *ends, point_list *exits)
{
    const int32_t length = 2 * (floor->width + floor->height - 2);
    int32_t open = 0, wall = 0;
    for (int32_t i = 0; i < length; i++) {
        open += plane_has(floor, on_border(floor, i));
        if (!plane_has(floor, on_border(floor, i))) wall = i;
    }
    plane taken;
    if (2 * open >= length) return true;
    if (!plane_create(&taken, floor->width, floor->height)) return false;
    for (size_t i = 0; i < ends->count; i++)
        plane_set(&taken, ends->items[i].x, ends->items[i].y);
    const bool ok = list_gaps(floor, &taken, wall, exits);
    plane_release(&taken);
    return ok;
}
