/* Lets the lattice's readers see a slanted place upright, and turns their sketches back. */
#include "vision/readers/lattice.h"

static bool straighten_canvas(canvas *upright, const canvas *sheet, const projection *map)
{
    if (!canvas_create(upright, map->size.x, map->size.y)) return false;
    const rect whole = canvas_rect(sheet);
    for (int32_t y = 0; y < map->size.y; y++) {
        for (int32_t x = 0; x < map->size.x; x++) {
            const position at = project(map, centre_of((point){x, y}));
            const tone color =
                tone_at(sheet, nearest_in_rect(whole, (point){(int32_t)at.x, (int32_t)at.y}));
            for (size_t i = 0; i < CHANNELS; i++)
                level_row(&upright->channels[i], y)[x] = (uint8_t)color.of[i];
        }
    }
    return true;
}

/* Fills the word of each of the sketch's planes that starts at `first`. */
static void turn_word(const sketch *turned, const sketch *seen, const projection *map, point first)
{
    const size_t count = min_size(WORD_BITS, (size_t)(turned->walls.width - first.x));
    position places[WORD_BITS];
    uint64_t walls = 0, faint = 0, loose = 0;
    for (size_t i = 0; i < count; i++)
        places[i] = centre_of((point){first.x + (int32_t)i, first.y});
    unproject_all(map, places, count);
    for (size_t i = 0; i < count; i++) {
        const position at = places[i];
        if (!(at.x >= 0 && at.y >= 0 && at.x < seen->walls.width && at.y < seen->walls.height))
            continue;
        const point from = {(int32_t)at.x, (int32_t)at.y};
        walls |= (uint64_t)plane_get(&seen->walls, from.x, from.y) << i;
        faint |= (uint64_t)plane_has(&seen->faint, from) << i;
        loose |= (uint64_t)plane_has(&seen->loose, from) << i;
    }
    plane_row(&turned->walls, first.y)[first.x / WORD_BITS] = walls;
    plane_row(&turned->faint, first.y)[first.x / WORD_BITS] = faint & ~walls;
    plane_row(&turned->loose, first.y)[first.x / WORD_BITS] = loose & ~walls & ~faint;
}

static bool turn_back(sketch *seen, const projection *map, const canvas *sheet)
{
    const rect whole = canvas_rect(sheet);
    sketch upright = *seen;
    *seen = (sketch){upright.reader, .objects = &seen->own_objects, .scheme = upright.scheme,
                     .corridor = upright.corridor};
    const bool ok = plane_create(&seen->walls, whole.width, whole.height) &&
                    plane_copy(&seen->faint, &seen->walls) &&
                    plane_copy(&seen->loose, &seen->walls) &&
                    find_things(&seen->own_objects, sheet, &seen->scheme);
    for (int32_t y = 0; ok && y < whole.height; y++)
        for (int32_t x = 0; x < whole.width; x += WORD_BITS)
            turn_word(seen, &upright, map, (point){x, y});
    sketch_release(&upright);
    return ok;
}

bool read_slanted(const subject *task, const projection *map, sketch_list *out)
{
    canvas sheet = {0};
    coloring colors = {.sheet = &sheet, .scheme = task->colors->scheme};
    subject upright = *task;
    upright.sheet = &sheet, upright.colors = &colors;
    upright.where = (place){{0, 0, map->size.x, map->size.y}, 1, 0};
    bool ok = straighten_canvas(&sheet, task->colors->sheet, map) && complete_coloring(&colors) &&
              read_edges(&upright, out) && read_tiles(&upright, out);
    for (size_t i = 0; ok && i < out->count; i++)
        ok = turn_back(&out->items[i], map, task->colors->sheet);
    coloring_release(&colors);
    canvas_release(&sheet);
    return ok;
}
