/* Lets the lattice's readers see a slanted place upright, and turns their sketches back. */
#include "vision/locate/slant.h"
#include "vision/readers/lattice.h"

typedef struct {
    subject *slanted;
    projection map;
} turntable;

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

static bool take_upright(void *user, const sketch *seen, plan_report *report)
{
    const turntable *table = user;
    const subject *task = table->slanted;
    const rect whole = canvas_rect(task->sheet);
    things objects = {0};
    sketch turned = {seen->reader, .objects = &objects, .scheme = seen->scheme,
                     .corridor = seen->corridor};
    bool ok = plane_create(&turned.walls, whole.width, whole.height) &&
              plane_copy(&turned.faint, &turned.walls) &&
              plane_copy(&turned.loose, &turned.walls) &&
              find_things(&objects, task->colorings.items[0].sheet, &seen->scheme);
    for (int32_t y = 0; ok && y < whole.height; y++)
        for (int32_t x = 0; x < whole.width; x += WORD_BITS)
            turn_word(&turned, seen, &table->map, (point){x, y});
    ok = ok && task->take(task->user, &turned, report);
    things_release(&objects);
    sketch_release(&turned);
    return ok;
}

static bool read_upright(subject *task, const projection *map)
{
    const coloring *likeliest = &task->colorings.items[0];
    turntable table = {task, *map};
    canvas sheet = {0};
    subject upright = {&sheet,        task->edges,  {{0, 0, map->size.x, map->size.y}, 1, 0},
                       task->ink,     MAZEIMG_AUTO, .take = take_upright,
                       .user = &table};
    upright.colorings.items[upright.colorings.count++] =
        (coloring){.sheet = &sheet, .scheme = likeliest->scheme};
    upright.things_are_floor[0] = task->things_are_floor[0];
    const bool ok = straighten_canvas(&sheet, likeliest->sheet, map) && read_edges(&upright) &&
                    read_tiles(&upright);
    colorings_release(&upright.colorings);
    canvas_release(&sheet);
    return ok;
}

bool read_lattice(subject *task)
{
    projection map;
    const bool may_slant =
        task->colorings.count && (fabs(task->where.tilt) > 0.004 || task->edges->grain > 0);
    if (may_slant && find_slant(&map, &task->where, &task->edges->pixels)) {
        if (!read_upright(task, &map)) return false;
        /* A texture may only seem to slant. */
        if (fabs(task->where.tilt) > 0.03) return true;
    }
    return read_tiles(task) && read_edges(task);
}
