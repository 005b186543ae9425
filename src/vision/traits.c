#include "vision/traits.h"

#include "vision/morphology.h"

/* Lengths are in corridors. */
static const double LEAST_WALL = 1.5;      /* a smaller piece of ink may be a letter */
static const double OPEN_SPACE = 2.3;      /* wider than two corridors with no wall between */
static const double HOLLOW_SHARE = 0.9;    /* of the floor is in three pieces */
static const double LARGE_ISLAND = 0.05;   /* of the floor's box */
static const double PLAIN_LOOP_RUNS = 2.2; /* to a row */

uint32_t largest_floor(const interior *inside, bool kept)
{
    uint32_t largest = NO_REGION;
    for (uint32_t i = 0; i < inside->floors.count; i++)
        if (inside->kept[i] == kept &&
            (largest == NO_REGION || inside->sizes[i] > inside->sizes[largest]))
            largest = i;
    return largest;
}

/* `box` is the floor's. A large piece of ink with floor all round it is the maze, and that floor
 * the page. */
static void weigh_islands(const survey_brief *brief, rect box, survey *result)
{
    const rect core = rect_grown(box, -brief->corridor / 3);
    const double area = result->cells * brief->corridor * brief->corridor;
    double count = 0, all = 1, encircled = 0;
    for (size_t i = 0; i < brief->pieces->count; i++) {
        const region *piece = &brief->pieces->items[i];
        if (result->foreign[i] || !rect_overlap(box, piece->box).width) continue;
        const rect within = rect_overlap(core, piece->box);
        const bool afloat = within.width == piece->box.width && within.height == piece->box.height;
        count++;
        result->piece_count += longer_side(piece->box) > LEAST_WALL * brief->corridor;
        all += piece->runs;
        if (afloat && (double)within.width * within.height >= LARGE_ISLAND * box.width * box.height)
            encircled += piece->runs;
    }
    result->islands = count * brief->unit * brief->unit / area;
    result->encircled = encircled / all;
}

static void note_rival(survey *result, rect box, double size)
{
    result->rival = (point){result->window.x + box.x + box.width / 2,
                            result->window.y + box.y + box.height / 2};
    result->rival_size = size;
}

void weigh_floors(const interior *inside, survey *result)
{
    const regions *floors = &inside->floors;
    const double corridor = inside->brief->corridor;
    rect box = {0};
    for (size_t i = 0; i < floors->count; i++) {
        if (!inside->kept[i]) continue;
        box = rect_union(box, floors->items[i].box);
        result->size += inside->sizes[i];
        result->cells += floors->items[i].area / (corridor * corridor);
    }
    double around = 0, all = 0, largest_others[2] = {0};
    for (size_t i = 0; i < floors->count; i++) {
        all += inside->sizes[i];
        double *lesser = &largest_others[largest_others[1] < largest_others[0]];
        if (!inside->kept[i]) *lesser = fmax(*lesser, inside->sizes[i]);
        if (rect_overlap(box, floors->items[i].box).width)
            around += inside->sizes[i];
        else if (inside->sizes[i] > result->rival_size)
            note_rival(result, floors->items[i].box, inside->sizes[i]);
    }
    weigh_islands(inside->brief,
                  (rect){box.x + result->window.x, box.y + result->window.y, box.width, box.height},
                  result);
    result->fill = result->cells * corridor * corridor / inside->area;
    result->cut_off = 1 - inside->sizes[largest_floor(inside, true)] / result->size;
    result->coverage = result->size / around;
    result->hollow = result->size + largest_others[0] + largest_others[1] >= HOLLOW_SHARE * all;
    result->share = result->size / all;
}

/* A plain closed line has two runs to a row. A maze's own wall has more, where others join it. */
bool is_plain_loop(const region *shape)
{
    return shape->runs <= PLAIN_LOOP_RUNS * shape->box.height;
}

bool is_framed(const regions *pieces, const bool *members)
{
    const region *widest = NULL;
    for (size_t i = 0; i < pieces->count; i++)
        if (members[i] && (!widest || pieces->items[i].box.width > widest->box.width))
            widest = &pieces->items[i];
    return widest && is_plain_loop(widest);
}

/* The page round a maze is open space, and a maze has little. */
bool measure_openness(const interior *inside, survey *result)
{
    plane narrow;
    if (!plane_copy(&narrow, &result->floor)) return false;
    plane_invert(&narrow);
    seal_cracks(&narrow, (int32_t)(OPEN_SPACE * inside->brief->unit) + 2);
    const double area = (double)narrow.width * narrow.height;
    result->openness = (area - (double)plane_count(&narrow)) / (double)plane_count(&result->floor);
    plane_release(&narrow);
    return true;
}
