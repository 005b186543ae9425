/* Dots, sprites, words and arrows. One on the floor is a candidate itself; one outside points at
 * the way in that is nearest. Words are not read. */
#include "vision/ends/candidates.h"
#include "vision/shapes/morphology.h"

enum {
    MOST_MARKS = 160,
    MOST_ALIKE = 26, /* more blobs of a size are pellets, numbers or a pattern, and no two words */
};

/* In corridors, or for a fine maze as a share of its side. */
static const double SMALLEST_MARK = 0.12, LONGEST_MARK = 5, LONGEST_SHARE = 0.3;
static const double POINTS_WITHIN = 3, POINTS_WITHIN_SHARE = 0.07;

typedef struct {
    rect box;
    uint32_t area;
    uint32_t area_of[HUE_COUNT];
} mark;

typedef struct {
    mark items[MOST_MARKS];
    size_t count;
} mark_list;

static double pointing_range(const floor_plan *plan)
{
    return fmax(POINTS_WITHIN * plan->corridor, POINTS_WITHIN_SHARE * longer_side(plan->box));
}

static bool may_be_mark(const floor_plan *plan, const region *blob)
{
    const double side = SMALLEST_MARK * plan->corridor;
    return blob->area >= fmax(side * side, fmin(4, plan->corridor / 4.0)) &&
           longer_side(blob->box) <=
               fmax(LONGEST_MARK * plan->corridor, LONGEST_SHARE * longer_side(plan->box)) &&
           rect_overlap(blob->box, rect_grown(plan->box, (int32_t)pointing_range(plan))).width;
}

/* A patch of a gradient or of tinted paper fades into the floor round it, and a mark does not.
 * In a bent corridor a large patch has walls all round its middle, which prove nothing. */
static bool stands_out(const end_search *maze, const regions *blobs, uint32_t which)
{
    const region *blob = &blobs->items[which];
    const point middle = middle_of_region(blobs, which);
    int sharp = 0, walled = 0;
    for (size_t side = 0; side < SQUARE_SIDES; side++) {
        point p = middle;
        while (rect_contains(rect_grown(blob->box, 2), p) && !plane_has(maze->edges, p))
            p = point_plus(p, side_moves[side]);
        sharp += plane_has(maze->edges, p) || !rect_contains(plane_rect(maze->edges), p);
        point wall;
        walled += plane_nearest(&maze->plan->walls, p, 2.5, &wall);
    }
    if (walled == SQUARE_SIDES && longer_side(blob->box) > 2 * maze->plan->corridor) return false;
    return sharp == SQUARE_SIDES && !plane_has(&maze->plan->walls, middle);
}

/* A wall's soft side blends with a coloured floor, into a hairline of some third colour. */
static bool is_fringe(const floor_plan *plan, const regions *blobs, uint32_t which)
{
    const region *blob = &blobs->items[which];
    point wall;
    return plan->corridor > 6 && 2 * blob->area < 3 * (uint32_t)longer_side(blob->box) &&
           plane_nearest(&plan->walls, middle_of_region(blobs, which), 2, &wall);
}

/* It would swallow the marks at its tips. A disc's outline is far shorter for its area. */
static bool is_route(const floor_plan *plan, const region *blob)
{
    return longer_side(blob->box) > 2.5 * plan->corridor &&
           outline_length(blob) * outline_length(blob) > 8.0 * blob->area &&
           plane_has(&plan->inside, rect_middle(blob->box)) &&
           rect_area(rect_overlap(blob->box, plan->box)) > 0.9 * rect_area(blob->box);
}

/* A title's letters must not make those of a word in the maze seem to repeat. */
static void add_blobs(mark_list *marks, const end_search *maze, const regions *blobs, hue color)
{
    const floor_plan *plan = maze->plan;
    size_census sizes[2] = {{{0}}, {{0}}};
    for (size_t i = 0; i < blobs->count; i++) {
        const region *blob = &blobs->items[i];
        if (may_be_mark(plan, blob))
            count_size(&sizes[plane_has(&plan->inside, rect_middle(blob->box))], blob->area);
    }
    for (size_t i = 0; i < blobs->count && marks->count < MOST_MARKS; i++) {
        const region *blob = &blobs->items[i];
        if (!may_be_mark(plan, blob) ||
            count_of_like_size(&sizes[plane_has(&plan->inside, rect_middle(blob->box))],
                               blob->area) > MOST_ALIKE)
            continue;
        /* JPEG leaves small flat patches of grey between close walls. */
        if (color == HUE_GREY && shorter_side(blob->box) < max_int(plan->corridor / 3, 6)) continue;
        if (color != HUE_INK && (is_route(plan, blob) || is_fringe(plan, blobs, (uint32_t)i) ||
                                 !stands_out(maze, blobs, (uint32_t)i)))
            continue;
        marks->items[marks->count] = (mark){blob->box, blob->area, {0}};
        marks->items[marks->count++].area_of[color] = blob->area;
    }
}

/* The letters of a word, or the parts of a sprite. */
static bool stand_together(const mark *a, const mark *b, int32_t corridor)
{
    const int32_t size = min_int(longer_side(a->box), longer_side(b->box));
    const int32_t space =
        size >= corridor && 4 * a->area > 3 * rect_area(a->box) ? 1 : size / 2 + 1;
    return rect_overlap(rect_grown(a->box, space), b->box).width > 0;
}

static void group_marks(mark_list *marks, int32_t corridor)
{
    for (size_t i = 1; i < marks->count; i++) {
        for (mark *other = marks->items; other < marks->items + i; other++) {
            const mark *part = &marks->items[i];
            if (!stand_together(other, part, corridor)) continue;
            other->box = rect_union(other->box, part->box);
            other->area += part->area;
            for (size_t color = 0; color < HUE_COUNT; color++)
                other->area_of[color] += part->area_of[color];
            marks->items[i] = marks->items[--marks->count];
            i = (size_t)(other - marks->items); /* the larger group may now reach a later one */
            break;
        }
    }
}

/* A sprite's black outline does not make it ink. */
static hue color_of(const mark *spot)
{
    hue most = HUE_RED;
    for (hue color = HUE_RED; color < HUE_INK; color++)
        if (spot->area_of[color] > spot->area_of[most]) most = color;
    return 4 * spot->area_of[most] >= spot->area_of[HUE_INK] ? most : HUE_INK;
}

static size_t count_twins(const mark_list *marks, const floor_plan *plan, const mark *spot)
{
    const bool inside = plane_has(&plan->inside, rect_middle(spot->box));
    size_t count = 0;
    for (const mark *other = marks->items; other < marks->items + marks->count; other++)
        count += color_of(other) == color_of(spot) && 3 * other->area > spot->area &&
                 plane_has(&plan->inside, rect_middle(other->box)) == inside;
    return count;
}

/* Returns false if no way in is near. */
static bool point_at_way_in(candidate_list *list, const floor_plan *plan, const mark *spot,
                            double strength)
{
    end_candidate *nearest = NULL;
    double distance = pointing_range(plan);
    for (end_candidate *end = list->items; end < list->items + list->count; end++) {
        const double apart = point_distance(end->at, nearest_in_rect(spot->box, end->at));
        if (end->evidence[EVIDENCE_GAP] + end->evidence[EVIDENCE_STUB] > 0 && apart < distance)
            distance = apart, nearest = end;
    }
    strength *= 1 - distance / pointing_range(plan) / 2;
    if (nearest && strength > nearest->evidence[EVIDENCE_POINTER]) {
        nearest->evidence[EVIDENCE_POINTER] = (float)strength;
        nearest->color = color_of(spot);
    }
    return nearest != NULL;
}

static void add_mark(candidate_list *list, const end_search *maze, const mark *spot, size_t twins)
{
    const floor_plan *plan = maze->plan;
    const hue color = color_of(spot);
    const point middle = rect_middle(spot->box);
    const double size = sqrt(spot->area) / plan->corridor,
                 bulk = fmin(1, 2.0 * longer_side(spot->box) / plan->corridor);
    const double reach = shorter_side(spot->box) / 2.0 + 1;
    point at;
    /* The middle of a pattern's figure may be floor that it only stands round. */
    if (color != HUE_INK && size > 1 &&
        !plane_nearest(&maze->objects->all, middle, plan->corridor / 3.0 + 1, &at))
        return;
    if (plane_has(&plan->inside, middle) && (plane_nearest(&plan->main, middle, reach, &at) ||
                                             plane_nearest(&plan->floor, middle, reach, &at))) {
        if (twins <= 8)
            add_candidate(list, at, color == HUE_INK ? EVIDENCE_INK : EVIDENCE_MARK,
                          rarity(twins) * (1 + bulk) / 2, size, color);
    } else if (!point_at_way_in(list, plan, spot, bulk) && twins <= 4 && bulk == 1 &&
               plane_nearest(&plan->main, middle,
                             longer_side(spot->box) / 2.0 + plan->corridor + plan->wall, &at)) {
        add_candidate(list, at, EVIDENCE_POINTER, rarity(twins), size, color);
    }
}

bool find_marks(const end_search *maze, candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    mark_list marks = {.count = 0};
    regions ink;
    const bool ok = find_regions(&ink, &plan->loose, JOIN_AT_CORNERS);
    for (hue color = HUE_RED; color < HUE_INK; color++)
        if (maze->objects->blobs[color].count)
            add_blobs(&marks, maze, &maze->objects->blobs[color], color);
    if (ok) add_blobs(&marks, maze, &ink, HUE_INK);
    regions_release(&ink);
    group_marks(&marks, plan->corridor);
    for (const mark *spot = marks.items; spot < marks.items + marks.count; spot++)
        add_mark(list, maze, spot, count_twins(&marks, plan, spot));
    return ok;
}

/* Where two walls cross, or meet at a sharp angle, closing the cracks between them makes a false
 * one. It has no more ink than those walls. */
static bool is_inky(const floor_plan *plan, rect box)
{
    enum { SAMPLES = 64 };
    uint32_t inked = 0;
    for (uint32_t i = 0; i < SAMPLES; i++)
        inked += plane_has(&plan->walls, scattered_point(box, i));
    return inked >= SAMPLES * fmax(0.4, 2.5 * plan->wall / longer_side(box));
}

/* A disc or a word that touches a wall is part of it, but far thicker than walls are. */
bool find_blots(const end_search *maze, candidate_list *list)
{
    const floor_plan *plan = maze->plan;
    plane thick;
    regions blots = {0};
    if (plan->corridor < 3 * plan->wall + 2) return true;
    if (!plane_copy(&thick, &plan->walls)) return false;
    seal_cracks(&thick, plan->corridor / 3 + 1);
    plane_intersect(&thick, &plan->inside);
    drop_thin_parts(&thick, max_int(3 * plan->wall + 1, plan->corridor / 2));
    const bool ok = find_regions(&blots, &thick, JOIN_AT_CORNERS);
    for (size_t i = 0; ok && blots.count <= 6 && i < blots.count; i++) {
        const region *blot = &blots.items[i];
        point at;
        if (may_be_mark(plan, blot) && is_inky(plan, blot->box) &&
            plane_nearest(&plan->main, rect_middle(blot->box),
                          longer_side(blot->box) / 2.0 + plan->corridor, &at))
            add_candidate(list, at, EVIDENCE_INK, 0.7 * rarity(blots.count),
                          sqrt(blot->area) / plan->corridor, HUE_INK);
    }
    regions_release(&blots);
    plane_release(&thick);
    return ok;
}
