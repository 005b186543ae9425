/* An odd thing on the floor is a candidate itself, and one outside points at the way in that is
 * nearest. Its looks are only evidence. Words are not read. */
#include "vision/ends/odd.h"

enum { MOST_TWINS = 8, MOST_POINTER_TWINS = 4, ALIKE_WITHIN = 45 /* levels */ };

/* A sprite's black outline does not make it ink. */
static hue hue_of_oddity(const oddity *thing)
{
    hue most = HUE_RED;
    for (hue color = HUE_RED; color < HUE_INK; color++)
        if (thing->area_of[color] > thing->area_of[most]) most = color;
    return 4 * thing->area_of[most] >= thing->area_of[HUE_INK] ? most : HUE_INK;
}

static size_t count_twins(const oddity_list *all, const floor_plan *plan, const oddity *thing)
{
    const bool inside = plane_has(&plan->inside, rect_middle(thing->box));
    const hue color = hue_of_oddity(thing);
    size_t count = 0;
    for (const oddity *other = all->items; other < all->items + all->count; other++)
        count += hue_of_oddity(other) == color && 3 * other->area > thing->area &&
                 (color == HUE_INK ||
                  tone_distance(tone_of_oddity(other), tone_of_oddity(thing)) < ALIKE_WITHIN) &&
                 plane_has(&plan->inside, rect_middle(other->box)) == inside;
    return count;
}

/* An arrow widens at once behind its head, and narrows slowly to its tip. Returns 1 if the thing is
 * one that points at `target`, -1 if it points away, and otherwise 0. */
static int heading_of(const end_search *maze, const oddity *thing, point target)
{
    enum { SLICES = 10 };
    const rect box = thing->box;
    const point middle = rect_middle(box);
    const double apart = fmax(point_distance(middle, target), 1);
    const position way = {(target.x - middle.x) / apart, (target.y - middle.y) / apart};
    const double length = box.width * fabs(way.x) + box.height * fabs(way.y) + 1;
    double left[SLICES + 4] = {0}, right[SLICES + 4] = {0}, rise = 0, fall = 0;
    for (point p = rect_corner(box); thing->parts <= 2 && p.y < box.y + box.height; p.y++) {
        for (p.x = box.x; p.x < box.x + box.width; p.x++) {
            if (!plane_has(&maze->plan->loose, p) && !plane_has(&maze->objects->all, p)) continue;
            const point off = point_minus(p, middle);
            const int32_t slice =
                2 + clamp_int((int32_t)(((off.x * way.x + off.y * way.y) / length + 0.5) * SLICES),
                              0, SLICES - 1);
            left[slice] = fmax(left[slice], off.x * way.y - off.y * way.x + 0.5);
            right[slice] = fmax(right[slice], off.y * way.x - off.x * way.y + 0.5);
        }
    }
    for (size_t i = 0; i < SLICES + 2; i++) {
        const double change = fmin(left[i + 2], right[i + 2]) - fmin(left[i], right[i]);
        rise = fmax(rise, change), fall = fmax(fall, -change);
    }
    return fmax(rise, fall) > length * 0.75 ? 0 : (rise > 1.3 * fall) - (fall > 1.3 * rise);
}

/* Returns false if no way in is near. */
static bool point_at_way_in(candidate_list *list, const end_search *maze, const oddity *thing,
                            double strength)
{
    end_candidate *nearest = NULL;
    double distance = pointing_range(maze->plan);
    for (end_candidate *end = list->items; end < list->items + list->count; end++) {
        const double apart = point_distance(end->at, nearest_in_rect(thing->box, end->at));
        if (end->evidence[EVIDENCE_GAP] + end->evidence[EVIDENCE_STUB] > 0 && apart < distance)
            distance = apart, nearest = end;
    }
    strength *= 1 - distance / pointing_range(maze->plan) / 2;
    if (nearest && strength > nearest->evidence[EVIDENCE_POINTER]) {
        nearest->evidence[EVIDENCE_POINTER] = (float)strength;
        nearest->color = hue_of_oddity(thing);
        nearest->heading =
            2 * distance < pointing_range(maze->plan) ? heading_of(maze, thing, nearest->at) : 0;
    }
    return nearest != NULL;
}

static void describe_looks(float looks[LOOKS], const end_search *maze, const oddity *thing)
{
    const tone color = tone_of_oddity(thing);
    const int32_t apart =
        min_int(tone_distance(color, maze->scheme.floor), tone_distance(color, maze->scheme.wall));
    looks[LOOK_CONTRAST] = fminf((float)apart / 80, 1);
    looks[LOOK_SOLID] = (float)fmin(thing->area / rect_area(thing->box), 1);
    looks[LOOK_ROUND] = (float)shorter_side(thing->box) / (float)longer_side(thing->box);
    looks[LOOK_PARTS] = logf((float)min_size(thing->parts, 12));
    looks[LOOK_SHARP] = thing->is_sharp;
    looks[LOOK_PATCH] = thing->is_patch;
    looks[LOOK_BLOT] = thing->is_blot;
}

static void add_mark(candidate_list *list, const end_search *maze, const oddity *thing,
                     size_t twins)
{
    const floor_plan *plan = maze->plan;
    const hue color = hue_of_oddity(thing);
    /* Ink that stands with a coloured mark may be a wall, with another corridor beyond it. */
    const point middle = rect_middle(color == HUE_INK ? thing->box : thing->colored);
    const double size = sqrt(thing->area) / plan->corridor,
                 bulk = fmin(1, 2.0 * longer_side(thing->box) / plan->corridor),
                 reach = longer_side(thing->box) / 2.0 + plan->corridor;
    const double near =
        color == HUE_INK || thing->is_patch ? reach : shorter_side(thing->box) / 2.0 + 1;
    const double clarity = thing->is_sharp || thing->is_patch || color == HUE_INK ? 1 : 0.6;
    end_candidate *added = NULL;
    point at;
    /* The ornaments of a border may stand round a corner of the maze. */
    if (thing->is_outside && plane_has(&plan->inside, middle) &&
        longer_side(thing->box) > 3 * plan->corridor)
        return;
    if (plane_has(&plan->inside, middle) && (plane_nearest(&plan->main, middle, near, &at) ||
                                             plane_nearest(&plan->floor, middle, near, &at))) {
        if (twins <= MOST_TWINS)
            added = add_candidate(list, at, color == HUE_INK ? EVIDENCE_INK : EVIDENCE_MARK,
                                  clarity * rarity(twins) * (1 + bulk) / 2, size, color);
    } else if (!point_at_way_in(list, maze, thing, clarity * bulk) && twins <= MOST_POINTER_TWINS &&
               bulk == 1 && plane_nearest(&plan->main, middle, reach + plan->wall, &at)) {
        added = add_candidate(list, at, EVIDENCE_POINTER, clarity * rarity(twins), size, color);
    }
    if (!added) return;
    added->mark = thing->box;
    describe_looks(added->looks, maze, thing);
}

bool find_marks(const end_search *maze, candidate_list *list)
{
    oddity_list all = {.count = 0};
    if (!find_oddities(maze, &all)) return false;
    for (const oddity *thing = all.items; thing < all.items + all.count; thing++)
        add_mark(list, maze, thing, count_twins(&all, maze->plan, thing));
    return true;
}
