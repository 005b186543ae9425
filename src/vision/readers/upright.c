/* Lets the lattice's readers see a slanted place upright, and turns their sketches back. */
#include "vision/readers/lattice.h"

bool straighten_canvas(canvas *upright, const canvas *sheet, const projection *map)
{
    if (!canvas_create(upright, map->size.x, map->size.y)) return false;
    const rect whole = canvas_rect(sheet);
    position places[WORD_BITS];
    for (int32_t y = 0; y < map->size.y; y++) {
        for (int32_t x = 0; x < map->size.x; x++) {
            if (x % WORD_BITS == 0) project_row(map, (point){x, y}, places);
            const position at = places[x % WORD_BITS];
            const tone color =
                tone_at(sheet, nearest_in_rect(whole, (point){(int32_t)at.x, (int32_t)at.y}));
            for (size_t i = 0; i < CHANNELS; i++)
                level_row(&upright->channels[i], y)[x] = (uint8_t)color.of[i];
        }
    }
    return true;
}

enum { TURNED_PLANES = 7 };

/* Fills the word that starts at `first`, in each plane that there is. */
static void turn_word(plane *const *turned, const plane *upright, const projection *map,
                      point first)
{
    const size_t count = min_size(WORD_BITS, (size_t)(turned[0]->width - first.x));
    position places[WORD_BITS];
    for (size_t i = 0; i < count; i++)
        places[i] = centre_of((point){first.x + (int32_t)i, first.y});
    unproject_all(map, places, count);
    for (size_t i = 0; i < count; i++) {
        const position at = places[i];
        if (!(at.x >= 0 && at.y >= 0 && at.x < map->size.x && at.y < map->size.y)) continue;
        for (size_t which = 0; which < TURNED_PLANES; which++)
            if (upright[which].words && plane_get(&upright[which], (int32_t)at.x, (int32_t)at.y))
                plane_set(turned[which], first.x + (int32_t)i, first.y);
    }
}

bool turn_back(sketch *seen, const projection *map, rect whole)
{
    plane *const planes[TURNED_PLANES] = {&seen->walls, &seen->faint, &seen->loose, &seen->missed,
                                          &seen->rare,  &seen->trail, &seen->plain};
    plane upright[TURNED_PLANES];
    bool ok = true;
    for (size_t i = 0; i < TURNED_PLANES; i++) {
        upright[i] = *planes[i], *planes[i] = (plane){0};
        ok = ok && (!upright[i].words || plane_create(planes[i], whole.width, whole.height));
    }
    for (int32_t y = 0; ok && y < whole.height; y++)
        for (int32_t x = 0; x < whole.width; x += WORD_BITS)
            turn_word(planes, upright, map, (point){x, y});
    for (size_t i = 0; i < TURNED_PLANES; i++)
        plane_release(&upright[i]);
    const rect board = seen->board;
    seen->board = (rect){0};
    for (int32_t i = 0; board.width && i < 4; i++) {
        const position at = project(
            map, (position){board.x + i % 2 * board.width, board.y + (i > 1) * board.height});
        seen->board = rect_union(seen->board, (rect){(int32_t)at.x, (int32_t)at.y, 1, 1});
    }
    seen->board = rect_overlap(seen->board, whole);
    seen->objects = NULL;
    return ok;
}

bool read_slanted(const subject *task, const projection *map, sketch_list *out)
{
    canvas sheet = {0};
    coloring colors = {.sheet = &sheet, .scheme = task->colors->scheme};
    subject upright = *task;
    upright.sheet = &sheet, upright.colors = &colors;
    upright.where = (place){{0, 0, map->size.x, map->size.y}, .share = 1};
    const bool ok =
        straighten_canvas(&sheet, task->colors->sheet, map) && complete_coloring(&colors) &&
        (!task->where.is_square || read_edges(&upright, out)) && read_cells(&upright, out);
    coloring_release(&colors);
    canvas_release(&sheet);
    return ok;
}
