#include "vision/readers/sketch.h"

#include "vision/shapes/morphology.h"

sketch *add_sketch(sketch_list *list, reader_kind reader, color_scheme scheme,
                   const things *objects)
{
    sketch *seen = &list->items[list->count++];
    *seen = (sketch){reader, .objects = objects, .scheme = scheme};
    return seen;
}

void sketch_release(sketch *seen)
{
    plane *const planes[] = {&seen->walls,  &seen->faint, &seen->covered, &seen->loose,
                             &seen->missed, &seen->rare,  &seen->trail,   &seen->plain};
    for (size_t i = 0; i < COUNT_OF(planes); i++)
        plane_release(planes[i]);
    things_release(&seen->own_objects);
}

bool complete_sketch(sketch *seen, const coloring *colors)
{
    seen->sheet = colors->sheet;
    if (seen->objects) return true;
    seen->objects = &seen->own_objects;
    const known_things known = {seen->rare.words ? &seen->rare : colors->patches, &seen->trail,
                                &seen->plain};
    return find_things(&seen->own_objects, colors->sheet, &seen->scheme, known);
}

bool find_fine_walls(sketch *seen, const subject *task)
{
    const color_scheme *scheme = &task->colors->scheme;
    const int32_t least = max_int(abs(scheme->floor.of[LUMA] - scheme->wall.of[LUMA]), scheme->cut);
    plane known;
    /* The detail is in luma, and says nothing of walls that have a colour of their own. */
    if (!task->sheet->detail.levels || 4 * tone_distance(scheme->floor, scheme->wall) > 5 * least)
        return true;
    if (!select_levels(&seen->missed, &task->sheet->detail,
                       clamp_int(least * 3 / 4, 3 * task->edges->step, UINT8_MAX), UINT8_MAX) ||
        !plane_copy(&known, &seen->walls))
        return false;
    plane_add(&known, &task->colors->objects.all);
    grow_square(&known, 1);
    plane_subtract(&seen->missed, &known);
    plane_release(&known);
    return true;
}
