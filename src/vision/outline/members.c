#include "vision/outline/members.h"

#include "vision/outline/plan.h"
#include "vision/shapes/hull.h"
#include "vision/shapes/morphology.h"
#include "vision/shapes/widths.h"

enum { AXIS_LINE = 2 }; /* pixels round a plot, which may be as dark as its floor */

/* In corridors. The disc has sides long enough to lie flat across a gap. */
static const double DISC_RADIUS = 1.5, OUTER_WALL_WITHIN = 2.2;

static const double INTERLOCKED = 0.2;       /* of the smaller box lies in the other */
static const double NEARLY_RECTANGLE = 0.87; /* of its box */
static const double SIMILAR_DENSITY = 0.4;   /* to the seed's */

/* Corridors' worth of wall for each corridor's worth of its box: about 1 for a part of a maze, and
 * far less for a frame or the edge of the paper. */
static double density_of(const region *piece, int32_t corridor)
{
    return outline_length(piece) * corridor / rect_area(rect_grown(piece->box, corridor / 2));
}

/* A frame, however broken, is no longer than the way round its box. */
static bool has_branches(const region *piece)
{
    return piece->runs > 3 * (uint32_t)piece->box.height;
}

static void add_member(wall_group *group, const regions *pieces, size_t which)
{
    group->has[which] = true;
    group->box = rect_union(group->box, pieces->items[which].box);
}

static bool interlocks(const wall_group *group, const region *piece, const region *seed,
                       int32_t corridor)
{
    const double shared = rect_area(rect_overlap(rect_grown(group->box, corridor), piece->box));
    return has_branches(piece) && outline_length(piece) > 6 * corridor &&
           outline_length(piece) * 20 > outline_length(seed) &&
           shared >= INTERLOCKED * fmin(rect_area(group->box), rect_area(piece->box)) &&
           density_of(piece, corridor) >= SIMILAR_DENSITY * fmin(density_of(seed, corridor), 1);
}

/* Adds each piece that lies within the group's hull, or is long and reaches well into it. */
static bool add_enclosed(wall_group *group, const tidy_walls *tidy, bool *grew)
{
    const regions *pieces = &tidy->pieces;
    plane hull = {0};
    uint32_t *within = calloc(pieces->count, sizeof *within);
    bool ok = within && plane_create(&hull, tidy->walls.width, tidy->walls.height);
    if (ok) paint_regions(&hull, (point){0, 0}, pieces, group->has);
    ok = ok && fill_hull(&hull);
    /* A rectangle with a corner cut off has most likely lost a piece that stands alone. */
    if (ok && (double)plane_count(&hull) > NEARLY_RECTANGLE * rect_area(group->box))
        plane_fill_rect(&hull, group->box, true);
    if (ok) grow_square(&hull, tidy->corridor / 4);
    for (const run *each = pieces->runs; ok && each < pieces->runs + pieces->run_count; each++)
        within[each->region] +=
            plane_get(&hull, each->from, each->y) && plane_get(&hull, each->to - 1, each->y);
    for (size_t i = 0; ok && i < pieces->count; i++) {
        const region *piece = &pieces->items[i];
        const bool is_long = longer_side(piece->box) > 3 * tidy->corridor;
        if (group->has[i] || within[i] < (is_long ? INTERLOCKED : 1 - INTERLOCKED) * piece->runs)
            continue;
        *grew |= within[i] < piece->runs;
        add_member(group, pieces, i);
    }
    plane_release(&hull);
    free(within);
    return ok;
}

static bool close_group(wall_group *group, const tidy_walls *tidy, const region *seed)
{
    bool ok = true, grew = true;
    for (int round = 0; ok && grew && round < 4; round++) {
        for (size_t i = 0; seed && i < tidy->pieces.count; i++)
            if (!group->has[i] && interlocks(group, &tidy->pieces.items[i], seed, tidy->corridor))
                add_member(group, &tidy->pieces, i);
        grew = seed && round == 0;
        ok = add_enclosed(group, tidy, &grew);
    }
    return ok;
}

bool gather_group(wall_group *group, const tidy_walls *tidy, uint32_t seed)
{
    *group = (wall_group){.has = calloc(tidy->pieces.count, sizeof *group->has)};
    if (!group->has) return false;
    add_member(group, &tidy->pieces, seed);
    return close_group(group, tidy, &tidy->pieces.items[seed]);
}

/* How much of a piece runs within reach of the group, in rows. Both ends of a run count, so that a
 * dark table does by its inner edge. */
static void measure_facing(const tidy_walls *tidy, const plane *near, uint32_t *facing)
{
    const regions *pieces = &tidy->pieces;
    for (const run *each = pieces->runs; each < pieces->runs + pieces->run_count; each++)
        for (int32_t x = plane_find(near, each->y, each->from, true); x < each->to;) {
            const int32_t to = min_int(plane_find(near, each->y, x, false), each->to);
            facing[each->region] += (uint32_t)(to - x);
            x = plane_find(near, each->y, to, true);
        }
}

/* Sealing runs the letters of a small title together. */
static bool is_word(const region *piece, const wall_group *group, const tidy_walls *tidy)
{
    return longer_side(piece->box) < shorter_side(group->box) &&
           shorter_side(piece->box) > 2 * tidy->wall + 2 && 3 * piece->area > rect_area(piece->box);
}

bool add_outer_piece(wall_group *group, const tidy_walls *tidy, bool *added)
{
    const regions *pieces = &tidy->pieces;
    plane near = {0};
    uint32_t *facing = calloc(pieces->count, sizeof *facing), best = NO_REGION;
    const bool ok = facing && plane_create(&near, tidy->walls.width, tidy->walls.height);
    if (ok) {
        paint_regions(&near, (point){0, 0}, pieces, group->has);
        grow_square(&near, (int32_t)(OUTER_WALL_WITHIN * tidy->corridor));
        measure_facing(tidy, &near, facing);
    }
    for (uint32_t i = 0; ok && i < pieces->count; i++)
        if (!group->has[i] && facing[i] >= 2U * (uint32_t)(tidy->corridor * tidy->wall) &&
            4 * longer_side(pieces->items[i].box) >= shorter_side(group->box) &&
            !is_word(&pieces->items[i], group, tidy) &&
            (best == NO_REGION || facing[i] > facing[best]))
            best = i;
    plane_release(&near);
    free(facing);
    *added = best != NO_REGION;
    if (*added) add_member(group, pieces, best);
    return ok && (!*added || close_group(group, tidy, NULL));
}

/* Where two or more walls run out of the picture, its edge has cut off the outer wall, and stands
 * in for it. `walls` lies at `corner`, and reaches beyond the picture. */
static void close_cut_sides(plane *walls, point corner, rect box, const tidy_walls *tidy)
{
    const rect own = {box.x - corner.x, box.y - corner.y, box.width, box.height};
    for (size_t side = 0; side < SQUARE_SIDES; side++) {
        const point out = side_moves[side], along = {!out.x, !out.y};
        const point first = {own.x + (out.x > 0) * (own.width - 1),
                             own.y + (out.y > 0) * (own.height - 1)};
        const int32_t length = along.x ? own.width : own.height;
        if (rect_contains(plane_rect(&tidy->walls), point_plus(point_plus(first, corner), out)))
            continue;
        int32_t ends = 0, walled = 0;
        for (int32_t i = 0; i < length; i++) {
            const point p = {first.x + i * along.x, first.y + i * along.y};
            walled += plane_has(walls, p);
            ends += plane_has(walls, p) && !plane_has(walls, point_minus(p, along));
        }
        if (ends >= 2 && 3 * walled < length && walled <= ends * (2 * tidy->wall + 1))
            plane_fill_rect(walls,
                            (rect){first.x + out.x, first.y + out.y, along.x ? length : 1,
                                   along.y ? length : 1},
                            true);
    }
}

bool outline_group(plane *inside, const wall_group *group, const tidy_walls *tidy)
{
    const int32_t radius = (int32_t)ceil(DISC_RADIUS * tidy->corridor);
    const rect window = rect_grown(group->box, radius + 1);
    plane outside;
    regions places = {0};
    if (!plane_create(&outside, window.width, window.height)) return false;
    paint_regions(&outside, rect_corner(window), &tidy->pieces, group->has);
    close_cut_sides(&outside, rect_corner(window), group->box, tidy);
    grow_round(&outside, radius);
    plane_invert(&outside); /* now: everywhere that the disc's centre fits */
    const bool ok = find_regions(&places, &outside, JOIN_AT_SIDES) &&
                    plane_create(inside, tidy->walls.width, tidy->walls.height);
    if (ok) {
        plane_fill_rect(&outside, plane_rect(&outside), false);
        paint_region(&outside, (point){0, 0}, &places, 0); /* the one that holds the corner */
        grow_round(&outside, radius);
        plane_invert(&outside);
        plane_add_shifted(inside, &outside, rect_corner(window));
    }
    regions_release(&places);
    plane_release(&outside);
    return ok;
}

/* Scattered blocks may be too far apart for one place to hold them all, so the box takes in each
 * strip beside it that has about as many. */
static rect spread_over_blocks(const plane *walls, rect box, int32_t strip, plane *scratch)
{
    double count = (double)plane_count_shared(scratch, walls);
    for (size_t side = 0, idle = 0; idle < SQUARE_SIDES; side = (side + 1) % SQUARE_SIDES) {
        const point move = {side_moves[side].x * strip, side_moves[side].y * strip};
        const rect wider =
            rect_union(box, (rect){box.x + move.x, box.y + move.y, box.width, box.height});
        plane_fill_rect(scratch, wider, true);
        plane_intersect(scratch, walls);
        const double all = (double)plane_count(scratch),
                     share = (all - count) / (rect_area(wider) - rect_area(box)) /
                             (count / rect_area(box));
        const bool grows = share > 0.3 && share < 2;
        if (grows) box = plane_bounds(scratch), count = all;
        plane_fill_rect(scratch, plane_rect(scratch), false);
        idle = grows ? 0 : idle + 1;
    }
    return box;
}

/* A plot or a board whose floor has a colour of its own ends where that does. The page round it is
 * then one large thing, with the labels on it. */
static void find_colored_board(rect *board, const sketch *seen, rect box, int32_t corridor,
                               plane *floor)
{
    plane_fill_rect(floor, plane_rect(floor), false);
    plane_fill_rect(floor, box, true);
    plane_subtract(floor, &seen->walls);
    plane_subtract(floor, &seen->objects->all);
    drop_thin_parts(floor, corridor / 3 + 1);
    const rect own = plane_bounds(floor);
    plane_fill_rect(floor, box, true);
    plane_fill_rect(floor, own, false);
    if (shorter_side(own) > 2 * AXIS_LINE &&
        2 * plane_count_shared(floor, &seen->objects->all) > plane_count(floor))
        *board = rect_grown(own, -AXIS_LINE);
}

/* Widens the box round the walls in an area to all that stands with them. */
static rect guess_board(const sketch *seen, rect box, rect area, int32_t corridor, int32_t wall,
                        plane *scratch)
{
    if (box.width && wall > 4 && corridor == wall)
        box = spread_over_blocks(&seen->walls, box, 3 * wall, scratch);
    box = rect_union(
        box, rect_overlap(plane_bounds(&seen->objects->spots), rect_grown(box, 2 * corridor)));
    area = rect_overlap(rect_grown(area, 2 * corridor), plane_rect(scratch));
    find_colored_board(&box, seen, area, corridor, scratch);
    return box;
}

bool outline_board(plane *inside, tidy_walls *tidy, const sketch *seen, const regions *pieces,
                   rect area, bool seal)
{
    const plane *walls = &seen->walls;
    if (!plane_create(inside, walls->width, walls->height)) return false;
    plane_fill_rect(inside, area, true);
    plane_intersect(inside, walls);
    rect box = seen->board.width ? seen->board : plane_bounds(inside);
    const int32_t wall = usual_wall(walls, box),
                  corridor = seen->corridor ? seen->corridor
                                            : corridor_of_board(usual_corridor(walls, box), wall);
    if (!seen->board.width) box = guess_board(seen, box, area, corridor, wall, inside);
    plane_fill_rect(inside, plane_rect(inside), false);
    plane_fill_rect(inside, box, true);
    return !corridor || tidy_sketch(tidy, seen, pieces, NULL, corridor, wall, seal);
}
