#include "vision/readers/free_form.h"

#include "vision/shapes/morphology.h"
#include "vision/shapes/widths.h"

static const double MENDED_CRACK = 0.4; /* corridors */

/* Never so low that it would run through the floor's own grain. */
static int32_t cut_at(const subject *task, double share)
{
    const color_scheme *scheme = &task->colors->scheme;
    const int32_t lowest = min_int(scheme->cut, 2 * scheme->spread + task->edges->step / 2);
    return clamp_int((int32_t)(share * scheme->cut), lowest, UINT8_MAX);
}

bool read_free_form(const subject *task, double cut, sketch_list *out)
{
    const coloring *colors = task->colors;
    const plane *erased = things_on_floor(task);
    sketch *seen = add_sketch(out, READER_FREE_FORM, colors->scheme, &colors->objects);
    if (!select_levels(&seen->walls, &colors->contrast, cut_at(task, cut), UINT8_MAX) ||
        !select_levels(&seen->faint, &colors->contrast, cut_at(task, cut / 2), UINT8_MAX) ||
        !plane_copy(&seen->covered, erased))
        return false;
    grow_square(&seen->covered, 1); /* a thing's soft edge is too pale to have a colour */
    plane_subtract(&seen->faint, &seen->covered);
    plane_intersect(&seen->covered, erased);
    plane_intersect(&seen->covered, &seen->walls);
    plane_subtract(&seen->walls, erased);
    return find_fine_walls(seen, task);
}

void mend_walls(sketch *seen, rect box, int32_t corridor)
{
    if (!corridor) corridor = usual_corridor(&seen->walls, box);
    seen->thickened = min_int((int32_t)lround(MENDED_CRACK / 2 * corridor),
                              2 * usual_wall(&seen->walls, box) + 1);
    grow_square(&seen->walls, seen->thickened);
}

/* Gives one sketch in which only the spots are floor, and one in which all things are. */
static bool cut_luma(const subject *task, color_scheme scheme, int32_t least, int32_t most,
                     sketch_list *out)
{
    sketch *first = add_sketch(out, READER_FREE_FORM, scheme, NULL),
           *second = add_sketch(out, READER_FREE_FORM, scheme, &first->own_objects);
    if (!select_levels(&first->walls, &task->sheet->channels[LUMA], least, most) ||
        !complete_sketch(first, task->colors) || !plane_copy(&second->walls, &first->walls))
        return false;
    plane_subtract(&first->walls, &first->objects->spots);
    plane_subtract(&second->walls, &first->objects->all);
    return true;
}

bool read_at_threshold(const subject *task, const coloring_list *colorings, int32_t threshold,
                       sketch_list *out)
{
    const tone white = {{UINT8_MAX, NEUTRAL, NEUTRAL}}, black = {{0, NEUTRAL, NEUTRAL}};
    bool ok = true;
    for (int dark = 1; ok && dark >= 0; dark--) {
        color_scheme scheme = {dark ? white : black, dark ? black : white, NEUTRAL, 0};
        if (!suits_ink(&scheme, task->ink)) continue;
        for (size_t i = colorings->count; i-- > 0;)
            if (has_dark_walls(&colorings->items[i].scheme) == dark)
                scheme = colorings->items[i].scheme;
        ok = cut_luma(task, scheme, dark ? 0 : threshold, dark ? threshold - 1 : UINT8_MAX, out);
    }
    return ok;
}
