#include "vision/locate/places.h"

#include "vision/shapes/morphology.h"
#include "vision/shapes/regions.h"

enum {
    BLOCKS_ACROSS = 96, /* the picture's longer side */
    TILT_SAMPLES = 4096,
    CROWD = 4, /* blocks: edges this close are a crowd, and a crowd is this wide */
};

static const double LEAST_SHARE = 0.1; /* of the edges */
static const double LEAST_AGREEMENT = 0.1, SQUARE_AGREEMENT = 0.55;
static const double CLOSER = 0.85; /* of a place's area */

static double share_within(const plane *edges, rect box, double total, bool *ok)
{
    plane part;
    *ok = plane_crop(&part, edges, box) && *ok;
    const double share = *ok ? (double)plane_count(&part) / total : 0;
    plane_release(&part);
    return share;
}

/* Four times the gradient's angle is the same for level and upright lines, so they add up.
 * Rings and hexagons cancel out, and have no tilt. */
static void measure_tilt(place *where, const level_map *luma, const plane *edges)
{
    const rect box = rect_overlap(where->box, rect_grown(plane_rect(edges), -2));
    position sum = {0, 0};
    double total = 0;
    for (uint32_t i = 0; i < TILT_SAMPLES && box.width; i++) {
        point p = scattered_point(box, i);
        p.x = plane_find(edges, p.y, p.x, true);
        if (!rect_contains(box, p)) continue;
        static const double smooth[] = {1, 4, 6, 4, 1}, slope[] = {-1, -2, 0, 2, 1};
        double x = 0, y = 0;
        for (int32_t row = 0; row < 5; row++) {
            for (int32_t column = 0; column < 5; column++) {
                const double level = level_row(luma, p.y + row - 2)[p.x + column - 2];
                x += level * slope[column] * smooth[row];
                y += level * smooth[column] * slope[row];
            }
        }
        const position twice = {x * x - y * y, 2 * x * y};
        const double square = x * x + y * y + 1, weight = 1 / (square * sqrt(square));
        sum.x += (twice.x * twice.x - twice.y * twice.y) * weight;
        sum.y += 2 * twice.x * twice.y * weight;
        total += sqrt(square);
    }
    const double agreement = length_of(sum.x, sum.y) / fmax(total, 1);
    where->is_square = agreement >= SQUARE_AGREEMENT;
    where->tilt = agreement >= LEAST_AGREEMENT ? atan2(sum.y, sum.x) / 4 : 0;
}

static void add_place(place_list *places, place found)
{
    size_t at = places->count;
    places->count = min_size(places->count + 1, MOST_PLACES - 1);
    for (; at > 0 && places->items[at - 1].share < found.share; at--)
        places->items[at] = places->items[at - 1];
    places->items[at] = found;
}

static rect box_of_blocks(rect blocks, point origin, int32_t block)
{
    return rect_grown((rect){origin.x + blocks.x * block, origin.y + blocks.y * block,
                             blocks.width * block, blocks.height * block},
                      block);
}

static bool find_crowds(regions *crowds, const plane *edges, int32_t block)
{
    plane busy;
    if (!shrink_plane(&busy, edges, plane_rect(edges), block)) return false;
    seal_cracks(&busy, CROWD);
    drop_thin_parts(&busy, CROWD + 1);
    const bool ok = find_regions(crowds, &busy, JOIN_AT_SIDES);
    plane_release(&busy);
    return ok;
}

/* A toolbar or a title may stand so close to a maze that they are one crowd. The largest web of
 * edges that touch is then a closer fit. */
static bool add_closer_place(place_list *places, const plane *edges, int32_t block)
{
    const place wider = places->items[0];
    plane busy = {0};
    regions webs = {0};
    bool ok =
        shrink_plane(&busy, edges, wider.box, block) && find_regions(&webs, &busy, JOIN_AT_CORNERS);
    const region *largest = webs.items;
    for (size_t i = 1; ok && i < webs.count; i++)
        if (webs.items[i].area > largest->area) largest = &webs.items[i];
    if (ok && webs.count && places->count < MOST_PLACES) {
        const rect box =
            rect_overlap(wider.box, box_of_blocks(largest->box, rect_corner(wider.box), block));
        const double share = share_within(edges, box, (double)plane_count(edges), &ok);
        if (share >= 2 * LEAST_SHARE && rect_area(box) < CLOSER * rect_area(wider.box))
            places->items[places->count++] = (place){box, .share = share};
    }
    regions_release(&webs);
    plane_release(&busy);
    return ok;
}

bool find_places(place_list *places, const canvas *sheet, const edge_map *edges)
{
    const rect whole = canvas_rect(sheet);
    const int32_t block = longer_side(whole) / BLOCKS_ACROSS + 1;
    const double total = (double)plane_count(&edges->pixels);
    regions crowds = {0};
    places->count = 0;
    bool ok = total == 0 || find_crowds(&crowds, &edges->pixels, block);
    for (size_t i = 0; ok && i < crowds.count; i++) {
        const rect box =
            rect_overlap(whole, box_of_blocks(crowds.items[i].box, (point){0, 0}, block));
        const double share = share_within(&edges->pixels, box, total, &ok);
        if (share >= LEAST_SHARE) add_place(places, (place){box, .share = share});
    }
    regions_release(&crowds);
    /* The walls of a maze with few cells stand too far apart to be a crowd. */
    if (total > 0 && (places->count == 0 || places->items[0].share < 0.5)) {
        memmove(places->items + 1, places->items, places->count++ * sizeof(place));
        places->items[0] = (place){
            rect_overlap(whole, rect_grown(plane_bounds(&edges->pixels), block)), .share = 1};
    }
    ok = ok && (places->count == 0 || add_closer_place(places, &edges->pixels, block / 3 + 1));
    for (place *each = places->items; each < places->items + places->count; each++)
        measure_tilt(each, &sheet->channels[LUMA], &edges->pixels);
    return ok;
}
