/* Starts with no inner walls, and splits each room in two by a wall with one door. */
#include "maze/generate/carver.h"

typedef struct {
    rect *items;
    size_t count, capacity;
} room_stack;

static bool push_room(room_stack *rooms, rect room)
{
    if (room.width < 2 || room.height < 2) return true;
    rect *items = array_reserve(rooms->items, &rooms->capacity, rooms->count + 1, sizeof *items);
    if (!items) return false;
    rooms->items = items;
    items[rooms->count++] = room;
    return true;
}

static void clear_inner_walls(carver *work)
{
    for (uint32_t cell = 0; cell < work->board->cells.count; cell++) {
        if (!is_usable(work, cell)) continue;
        const way_list ways = ways_from(work, cell, 0, 0);
        for (unsigned i = 0; i < ways.count; i++)
            set_wall(work->board, cell, ways.items[i].side, ways.items[i].cell, false);
    }
    note(work, MAZEIMG_STEP_CLEAR, 0);
}

/* Along the east or the south side of `length` cells from `first`. */
static void build_with_door(carver *work, point first, unsigned side, int32_t length)
{
    const int32_t door = (int32_t)rng_below(&work->random, (uint32_t)length);
    for (int32_t i = 0; i < length; i++) {
        const point p =
            side == EAST ? (point){first.x, first.y + i} : (point){first.x + i, first.y};
        const uint32_t cell = grid_cell_at(&work->board->cells, p);
        if (i == door || has_wall(work->board, cell, side)) continue;
        note(work, MAZEIMG_STEP_ENTER, cell);
        build_wall(work, cell, way_of_wall(work, wall_id(cell, side)));
    }
    note(work, MAZEIMG_STEP_LEAVE_ALL, 0);
}

static bool divide(carver *work, room_stack *rooms, rect room)
{
    const bool upright = room.width != room.height ? room.width > room.height : toss_coin(work);
    const int32_t cut =
        1 + (int32_t)rng_below(&work->random, (uint32_t)(upright ? room.width : room.height) - 1);
    rect near = room, far;
    if (upright) {
        build_with_door(work, (point){room.x + cut - 1, room.y}, EAST, room.height);
        near.width = cut;
        far = (rect){room.x + cut, room.y, room.width - cut, room.height};
    } else {
        build_with_door(work, (point){room.x, room.y + cut - 1}, SOUTH, room.width);
        near.height = cut;
        far = (rect){room.x, room.y + cut, room.width, room.height - cut};
    }
    return push_room(rooms, far) && push_room(rooms, near);
}

mazeimg_status carve_division(carver *work)
{
    clear_inner_walls(work);
    room_stack rooms = {0};
    bool ok = push_room(&rooms, (rect){0, 0, work->board->cells.width, work->board->cells.height});
    while (ok && rooms.count && goes_on(work))
        ok = divide(work, &rooms, rooms.items[--rooms.count]);
    free(rooms.items);
    return outcome(work, ok);
}
