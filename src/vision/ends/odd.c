#include "vision/ends/odd.h"

#include "vision/shapes/morphology.h"

enum {
    MOST_ALIKE = 26, /* more blobs of a size are pellets, numbers or a pattern, and no two words */
    MOST_BLOTS = 6,
    FEW_PIECES = 8, /* of wall */
};

/* In corridors, or for a fine maze as a share of its side. */
static const double SMALLEST_MARK = 0.12, LONGEST_MARK = 5, LONGEST_SHARE = 0.3;
static const double LARGEST_LETTER = 0.12; /* of the maze's side */

tone tone_of_oddity(const oddity *thing)
{
    tone mean;
    for (size_t i = 0; i < CHANNELS; i++)
        mean.of[i] = (int32_t)(thing->tone_sums[i] / thing->area);
    return mean;
}

static bool has_size_of_mark(const floor_plan *plan, const region *blob)
{
    const double side = SMALLEST_MARK * plan->corridor;
    return blob->area >= fmax(side * side, fmin(4, plan->corridor / 4.0)) &&
           longer_side(blob->box) <=
               fmax(LONGEST_MARK * plan->corridor, LONGEST_SHARE * longer_side(plan->box)) &&
           rect_overlap(blob->box, rect_grown(plan->box, (int32_t)pointing_range(plan))).width;
}

/* A patch of a gradient or of tinted paper fades into the floor round it, and a mark does not.
 * In a bent corridor a large patch has walls all round its middle, which prove nothing. */
static bool is_sharp(const end_search *maze, rect box, point middle)
{
    int sharp = 0, walled = 0;
    for (size_t side = 0; side < SQUARE_SIDES; side++) {
        point p = middle, wall;
        while (rect_contains(rect_grown(box, 2), p) && !plane_has(maze->edges, p))
            p = point_plus(p, side_moves[side]);
        sharp += plane_has(maze->edges, p) || !rect_contains(plane_rect(maze->edges), p);
        walled += plane_nearest(&maze->plan->walls, p, 2.5, &wall);
    }
    return sharp == SQUARE_SIDES &&
           (walled < SQUARE_SIDES || longer_side(box) <= 2 * maze->plan->corridor);
}

/* It would swallow the marks at its tips. A disc's outline is far shorter for its area, and a ring
 * is about as wide as high, with two runs in most rows. */
static bool is_route(const floor_plan *plan, const region *blob)
{
    const int32_t length = longer_side(blob->box);
    const bool is_ring = length < 4 * plan->corridor && 5 * shorter_side(blob->box) > 4 * length &&
                         fabs((double)blob->runs / blob->box.height - 1.9) < 0.2;
    return length > 2.5 * plan->corridor && !is_ring &&
           outline_length(blob) * outline_length(blob) > 8.0 * blob->area &&
           plane_has(&plan->inside, rect_middle(blob->box)) &&
           rect_area(rect_overlap(blob->box, plan->box)) > 0.9 * rect_area(blob->box);
}

/* A wall's soft side blends with a coloured floor into a hairline of some third colour, and JPEG
 * leaves small flat patches of grey between close walls. */
static bool is_artefact(const floor_plan *plan, const region *blob, point middle, hue color)
{
    point wall;
    if (color == HUE_GREY && shorter_side(blob->box) < max_int(plan->corridor / 3, 6)) return true;
    return plane_has(&plan->walls, middle) ||
           (plan->corridor > 6 && 2 * blob->area < 3 * (uint32_t)longer_side(blob->box) &&
            plane_nearest(&plan->walls, middle, 2, &wall));
}

/* The deepest part of a gradient is much like the floor next to it, which is no thing or one of
 * another hue; a route that leads to a mark has the mark's own hue. And where the floor has many
 * colours, nothing larger than a cell is odd. */
static bool is_band(const end_search *maze, rect box, tone own, hue color)
{
    enum { SAMPLES = 256, ALIKE_WITHIN = 20 /* levels */ };
    const int32_t within = min_int(tone_distance(own, maze->scheme.floor) / 2, ALIKE_WITHIN);
    const rect halo = rect_grown(box, 2), around = rect_grown(halo, 3 * maze->plan->corridor / 2);
    uint32_t floor = 0, alike = 0, colored = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const point p = scattered_point(around, i);
        if (rect_contains(halo, p) || !plane_has(&maze->plan->main, p)) continue;
        const tone seen = tone_at(maze->sheet, p);
        floor++, colored += plane_has(&maze->objects->all, p);
        alike += tone_distance(seen, own) < within &&
                 (!plane_has(&maze->objects->all, p) || hue_of(seen) != color);
    }
    return (alike > 2 && 10 * alike > floor) ||
           (3 * colored > floor && 2 * longer_side(box) > 3 * maze->plan->corridor);
}

static void add_blob(oddity_list *found, const end_search *maze, const regions *blobs,
                     uint32_t which, hue color)
{
    const floor_plan *plan = maze->plan;
    const region *blob = &blobs->items[which];
    const point middle = middle_of_region(blobs, which);
    oddity thing = {blob->box, blob->area, 1, .is_sharp = is_sharp(maze, blob->box, middle),
                    .is_patch = plane_has(&maze->objects->patches, middle)};
    const bool may_be_blurred =
        3 * shorter_side(blob->box) >= plan->corridor && is_compact(blob, 2 * plan->corridor);
    if (color != HUE_INK && !thing.is_patch &&
        (is_artefact(plan, blob, middle, color) || !(thing.is_sharp || may_be_blurred)))
        return;
    thing.area_of[color] = blob->area;
    if (color != HUE_INK) thing.colored = blob->box;
    thing.is_outside = !plane_has(&plan->inside, middle);
    const run *each = &blobs->runs[blob->first_run];
    for (uint32_t left = blob->runs; left > 0; left -= each++->region == which) {
        const tone seen = tone_at(maze->sheet, (point){(each->from + each->to) / 2, each->y});
        for (size_t i = 0; each->region == which && i < CHANNELS; i++)
            thing.tone_sums[i] += (double)seen.of[i] * (each->to - each->from);
    }
    if (color == HUE_INK || (thing.is_patch && maze->objects->has_cells) ||
        !is_band(maze, blob->box, tone_of_oddity(&thing), color))
        found->items[found->count++] = thing;
}

/* A title's letters must not make those of a word in the maze seem to repeat. */
static void add_blobs(oddity_list *found, const end_search *maze, const regions *blobs, hue color)
{
    const floor_plan *plan = maze->plan;
    size_census sizes[2] = {{{0}}, {{0}}};
    for (size_t i = 0; i < blobs->count; i++) {
        const region *blob = &blobs->items[i];
        if (has_size_of_mark(plan, blob))
            count_size(&sizes[plane_has(&plan->inside, rect_middle(blob->box))], blob->area);
    }
    for (uint32_t i = 0; i < blobs->count && found->count < MOST_ODDITIES; i++) {
        const region *blob = &blobs->items[i];
        const point middle = rect_middle(blob->box);
        if (has_size_of_mark(plan, blob) && (color == HUE_INK || !is_route(plan, blob)) &&
            (plane_has(&maze->objects->patches, middle) ||
             count_of_like_size(&sizes[plane_has(&plan->inside, middle)], blob->area) <=
                 MOST_ALIKE))
            add_blob(found, maze, blobs, i, color);
    }
}

/* Adds the blobs of a plane, unless there are more than `most`. */
static bool add_plane(oddity_list *found, const end_search *maze, const plane *bits, hue color,
                      size_t most)
{
    regions blobs;
    const bool ok = find_regions(&blobs, bits, JOIN_AT_CORNERS);
    if (ok && blobs.count <= most) add_blobs(found, maze, &blobs, color);
    regions_release(&blobs);
    return ok;
}

/* A ball may have the colour of the trail behind it, and then is the part that is far thicker. */
static bool add_colored(oddity_list *found, const end_search *maze, hue color, plane *scratch)
{
    const regions *blobs = &maze->objects->blobs[color];
    const region *route = NULL;
    add_blobs(found, maze, blobs, color);
    for (size_t i = 0; i < blobs->count; i++)
        if (is_route(maze->plan, &blobs->items[i]) &&
            (!route || blobs->items[i].area > route->area))
            route = &blobs->items[i];
    if (!route) return true;
    plane_fill_rect(scratch, plane_rect(scratch), false);
    paint_region(scratch, (point){0, 0}, blobs, (uint32_t)(route - blobs->items));
    drop_thin_parts(scratch, (int32_t)(1.6 * route->area / outline_length(route)) + 2);
    return add_plane(found, maze, scratch, color, 2);
}

/* A large letter or a drawing is a piece of wall that stands alone, and is no plain stroke. Where
 * loops leave many pieces alone, one that is drawn with the walls' pen is a wall. */
static bool paint_islands(plane *ink, const floor_plan *plan)
{
    regions pieces;
    const bool ok = find_regions(&pieces, &plan->walls, JOIN_AT_CORNERS);
    const double longest = fmax(1.5 * plan->corridor, LARGEST_LETTER * longer_side(plan->box));
    for (uint32_t i = 0, painted = 0; ok && i < pieces.count && painted < MOST_ODDITIES; i++) {
        const region *piece = &pieces.items[i];
        if (longer_side(piece->box) > longest || piece->runs < 1.3 * piece->box.height ||
            !plane_has(&plan->inside, rect_middle(piece->box)))
            continue;
        if (pieces.count > FEW_PIECES && piece->runs < 2 * (uint32_t)piece->box.height &&
            fabs(piece->area / outline_length(piece) - plan->wall) < 0.5 * plan->wall)
            continue;
        paint_region(ink, (point){0, 0}, &pieces, i);
        painted++;
    }
    regions_release(&pieces);
    return ok;
}

/* Where two walls meet at a sharp angle, closing the cracks between them makes a false blot. It has
 * no more ink than those walls. */
static bool is_inky(const end_search *maze, rect box)
{
    const floor_plan *plan = maze->plan;
    enum { SAMPLES = 64 };
    uint32_t inked = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const point p = scattered_point(box, i);
        inked += plane_has(&plan->walls, p) &&
                 2 * tone_distance(tone_at(maze->sheet, p), maze->scheme.floor) >= maze->scheme.cut;
    }
    return inked >= SAMPLES * fmin(fmax(0.3, 2.5 * plan->wall / longer_side(box)), 0.6);
}

/* A disc, a word or a drawing that touches a wall is part of it, but far thicker than walls are. */
static bool add_blots(oddity_list *found, const end_search *maze, plane *thick)
{
    const floor_plan *plan = maze->plan;
    if (2 * plan->corridor < 5 * plan->wall + 4) return true;
    plane_fill_rect(thick, plane_rect(thick), false);
    plane_add(thick, &plan->walls);
    seal_cracks(thick, plan->corridor / 3 + 1);
    plane_intersect(thick, &plan->inside);
    drop_thin_parts(thick, max_int(5 * plan->wall / 2 + 2, plan->corridor / 2));
    size_t kept = found->count;
    const bool ok = add_plane(found, maze, thick, HUE_INK, MOST_BLOTS);
    for (size_t i = kept; i < found->count; i++) {
        found->items[i].is_blot = true;
        /* One that reaches the outline is the ground round the maze. */
        const rect box = found->items[i].box;
        if (is_inky(maze, box) &&
            (!reaches_edge(box, plan->box) || longer_side(box) <= 1.5 * plan->corridor))
            found->items[kept++] = found->items[i];
    }
    found->count = kept;
    return ok;
}

/* The box of a border's ornaments, or of a table's grain, may take in a corner of the maze. */
static bool would_swallow(const oddity *thing, const oddity *other)
{
    return thing->is_outside && !other->is_outside &&
           longer_side(thing->box) > 2 * longer_side(other->box);
}

/* The letters of a word, or the parts of a sprite. A rare cell is whole as it is. */
static bool stand_together(const end_search *maze, const oddity *a, const oddity *b)
{
    const int32_t corridor = maze->plan->corridor;
    if ((maze->objects->has_cells && a->is_patch != b->is_patch) || would_swallow(a, b) ||
        would_swallow(b, a))
        return false;
    const int32_t size = min_int(longer_side(a->box), longer_side(b->box));
    const int32_t space =
        size >= corridor && 4 * a->area > 3 * rect_area(a->box) ? 1 : size / 2 + 1;
    return rect_overlap(rect_grown(a->box, space), b->box).width > 0;
}

static void add_part(oddity *whole, const oddity *part)
{
    whole->box = rect_union(whole->box, part->box);
    if (part->colored.width) whole->colored = rect_union(whole->colored, part->colored);
    whole->area += part->area, whole->parts += part->parts;
    whole->is_sharp |= part->is_sharp, whole->is_patch |= part->is_patch;
    whole->is_blot &= part->is_blot, whole->is_outside &= part->is_outside;
    for (size_t color = 0; color < HUE_COUNT; color++)
        whole->area_of[color] += part->area_of[color];
    for (size_t i = 0; i < CHANNELS; i++)
        whole->tone_sums[i] += part->tone_sums[i];
}

static void group_parts(oddity_list *found, const end_search *maze)
{
    for (size_t i = 1; i < found->count; i++) {
        for (size_t other = 0; other < i; other++) {
            if (!stand_together(maze, &found->items[other], &found->items[i])) continue;
            add_part(&found->items[other], &found->items[i]);
            found->items[i] = found->items[--found->count];
            i = other; /* the larger group may now reach a later one */
        }
    }
}

bool find_oddities(const end_search *maze, oddity_list *found)
{
    plane ink, scratch = {0};
    bool ok = plane_copy(&ink, &maze->plan->loose) && paint_islands(&ink, maze->plan) &&
              plane_copy(&scratch, &ink);
    for (hue color = HUE_RED; ok && color < HUE_INK; color++)
        ok = add_colored(found, maze, color, &scratch);
    ok = ok && add_plane(found, maze, &ink, HUE_INK, SIZE_MAX) && add_blots(found, maze, &scratch);
    group_parts(found, maze);
    plane_release(&ink), plane_release(&scratch);
    return ok;
}
