#include "vision/colors/coloring.h"

static void add_coloring(coloring_list *list, const canvas *sheet, color_scheme scheme,
                         mazeimg_ink ink)
{
    for (const coloring *each = list->items; each < list->items + list->count; each++)
        if (each->sheet == sheet && 2 * tone_distance(each->scheme.floor, scheme.floor) <
                                        min_int(each->scheme.cut, scheme.cut))
            return;
    if (scheme.cut > 0 && suits_ink(&scheme, ink))
        list->items[list->count++] = (coloring){.sheet = sheet, .scheme = scheme};
}

/* Light is only evened out under dark ink, so there the one coloring with a light floor will do. */
static bool add_colorings(coloring_list *list, const canvas *sheet, bool is_evened, rect box,
                          int32_t step, mazeimg_ink ink)
{
    swatch_list swatches = {0};
    tone classes[MOST_CLASSES];
    const bool ok = sample_swatches(&swatches, sheet, box, step);
    const size_t count = ok ? find_classes(&swatches, classes) : 0;
    if (count > 0) {
        const color_scheme usual = scheme_for_floor(&swatches, classes[0]),
                           negative = scheme_for_floor(&swatches, usual.wall);
        const bool dark = has_dark_walls(&usual);
        const tone plainest = find_plainest_class(&swatches);
        if (!is_evened && min_int(tone_distance(plainest, usual.floor),
                                  tone_distance(plainest, usual.wall)) > usual.cut)
            add_coloring(list, sheet, scheme_for_floor(&swatches, plainest), ink);
        add_coloring(list, sheet, dark ? usual : negative, ink);
        if (!is_evened) add_coloring(list, sheet, dark ? negative : usual, ink);
    }
    for (size_t i = 1; i < count && !is_evened; i++)
        add_coloring(list, sheet, scheme_for_floor(&swatches, classes[i]), ink);
    free(swatches.items);
    return ok;
}

bool list_colorings(coloring_list *list, const canvas *plain, const canvas *evened, rect box,
                    int32_t step, mazeimg_ink ink)
{
    return (!evened || add_colorings(list, evened, true, box, step, ink)) &&
           add_colorings(list, plain, false, box, step, ink);
}

bool complete_coloring(coloring *colors)
{
    return colors->contrast.levels ||
           (measure_contrast(&colors->contrast, colors->sheet, &colors->scheme) &&
            find_things(&colors->objects, colors->sheet, &colors->scheme,
                        (known_things){.patches = colors->patches}));
}

void coloring_release(coloring *colors)
{
    free(colors->contrast.levels);
    things_release(&colors->objects);
}
