#include "vision/outline/floors.h"

#include "vision/shapes/widths.h"

/* In squares of a corridor's width. A smaller floor is a flaw, and no place to stand. */
static const double LEAST_ROOM = 0.7, LEAST_MAZE = 4;
static const double OTHER_FLOOR = 0.3;   /* of the largest one's size, to be a maze as well */
static const double FOREIGN_SHARE = 0.3; /* of an arrow or a word in a gap lies outside */
/* In corridors. */
static const double NARROWEST_DOUBLE_GAP = 1.4, WIDEST_DOUBLE_GAP = 3.2, DEEPEST_TIP = 0.62;

/* What lies outside, or pokes in from there, is no wall of this maze. */
static bool set_aside_foreign(floor_list *maze)
{
    const regions *pieces = &maze->tidy->pieces;
    uint32_t *outside = calloc(pieces->count + 1, sizeof *outside);
    bool *foreign = calloc(pieces->count + 1, sizeof *foreign);
    const bool ok = outside && foreign && plane_copy(&maze->walls, &maze->tidy->walls) &&
                    plane_copy(&maze->loose, &maze->tidy->loose);
    for (const run *each = pieces->runs; ok && each < pieces->runs + pieces->run_count; each++)
        if (!plane_get(maze->inside, (each->from + each->to) / 2, each->y))
            outside[each->region] += (uint32_t)(each->to - each->from);
    const int32_t longest =
        max_int(longer_side(plane_bounds(maze->inside)) / 3, 4 * maze->tidy->corridor);
    for (size_t i = 0; ok && i < pieces->count; i++)
        foreign[i] = outside[i] >= FOREIGN_SHARE * pieces->items[i].area &&
                     longer_side(pieces->items[i].box) <= longest;
    if (ok) {
        plane_fill_rect(&maze->walls, plane_rect(&maze->walls), false);
        paint_regions(&maze->walls, (point){0, 0}, pieces, foreign);
        plane_add(&maze->loose, &maze->walls);
        plane_invert(&maze->walls);
        plane_intersect(&maze->walls, &maze->tidy->walls);
    }
    free(outside);
    free(foreign);
    return ok;
}

/* A run counts only as far as it crosses a corridor, so open space adds little. */
static bool find_floors(floor_list *maze)
{
    plane floor;
    if (!plane_copy(&floor, maze->inside)) return false;
    plane_subtract(&floor, &maze->walls);
    const bool found = find_regions(&maze->floors, &floor, JOIN_AT_SIDES);
    plane_release(&floor);
    const regions *floors = &maze->floors;
    maze->sizes = calloc(floors->count + 1, sizeof *maze->sizes);
    maze->kept = calloc(floors->count + 1, sizeof *maze->kept);
    if (!found || !maze->sizes || !maze->kept) return false;
    for (const run *each = floors->runs; each < floors->runs + floors->run_count; each++)
        maze->sizes[each->region] += min_int(each->to - each->from, 3 * maze->tidy->corridor);
    return true;
}

static uint32_t largest_floor(const floor_list *maze)
{
    uint32_t largest = 0;
    for (uint32_t i = 0; i < maze->floors.count; i++)
        if (maze->sizes[i] > maze->sizes[largest]) largest = i;
    return largest;
}

static bool find_mouths_of_largest(regions *mouths, const floor_list *maze)
{
    plane floor;
    if (!plane_create(&floor, maze->inside->width, maze->inside->height)) return false;
    paint_region(&floor, (point){0, 0}, &maze->floors, largest_floor(maze));
    const bool ok = find_mouths(mouths, maze->inside, &floor);
    plane_release(&floor);
    return ok;
}

static void draw_thin_wall(plane *walls, point from, point to)
{
    const int32_t steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    for (int32_t i = 0; steps > 0 && i <= steps; i++)
        plane_fill_rect(walls,
                        (rect){from.x + (to.x - from.x) * i / steps,
                               from.y + (to.y - from.y) * i / steps, 2, 2},
                        true);
}

/* Leaves the walls as they were if the new one would cut a floor in two. */
static bool try_thin_wall(floor_list *maze, point from, point to)
{
    floor_list other = {maze->tidy, maze->inside, .least = maze->least};
    bool ok = plane_copy(&other.walls, &maze->walls) && plane_copy(&other.loose, &maze->loose);
    if (ok) draw_thin_wall(&other.walls, from, to);
    ok = ok && find_floors(&other);
    if (ok && other.floors.count == maze->floors.count) {
        const floor_list before = *maze;
        *maze = other, other = before;
    }
    floor_list_release(&other);
    return ok;
}

/* A maze's only gap may be two, if it is wide and a wall ends just short of its middle, as happens
 * in a notch among triangles. That wall is drawn on, or the route would cut round its tip. */
static bool part_double_gap(floor_list *maze)
{
    const int32_t corridor = maze->tidy->corridor;
    regions mouths = {0};
    point tip;
    bool ok = maze->floors.count == 0 || find_mouths_of_largest(&mouths, maze);
    const rect box = ok && mouths.count == 1 ? mouths.items[0].box : (rect){0};
    const double width = length_of(box.width, box.height);
    if (width > NARROWEST_DOUBLE_GAP * corridor && width < WIDEST_DOUBLE_GAP * corridor &&
        plane_nearest(&maze->walls, rect_middle(box), fmin(DEEPEST_TIP * corridor, width / 3),
                      &tip))
        ok = try_thin_wall(maze, tip, middle_of_region(&mouths, 0));
    regions_release(&mouths);
    return ok;
}

/* Keeps the floors that lie among the main one's corridors or just across a wall from them, and
 * returns the box round the larger ones. */
static rect keep_neighbours(const floor_list *maze, uint32_t main)
{
    const tidy_walls *tidy = maze->tidy;
    const region *floors = maze->floors.items;
    const rect near = rect_grown(floors[main].box, tidy->wall * 3 / 2 + 2);
    rect box = floors[main].box;
    for (size_t i = 0; i < maze->floors.count; i++) {
        const double shared = rect_area(rect_overlap(near, floors[i].box));
        const bool surrounds = shared == rect_area(near);
        maze->kept[i] =
            i == main || (shared > 0 && !surrounds &&
                          floors[i].area >= LEAST_ROOM * tidy->corridor * tidy->corridor);
        if (maze->kept[i]) box = rect_union(box, floors[i].box);
    }
    return box;
}

bool draw_plan(floor_plan *plan, const floor_list *maze, uint32_t main)
{
    const rect whole = plane_rect(maze->inside);
    const rect box =
        rect_overlap(whole, rect_grown(keep_neighbours(maze, main), maze->tidy->wall + 1));
    if (!plane_copy(&plan->walls, &maze->walls) || !plane_copy(&plan->loose, &maze->loose) ||
        !plane_create(&plan->inside, whole.width, whole.height) ||
        !plane_copy(&plan->floor, &plan->inside) || !plane_copy(&plan->main, &plan->inside))
        return false;
    plane_fill_rect(&plan->inside, box, true);
    plane_intersect(&plan->inside, maze->inside);
    paint_regions(&plan->floor, (point){0, 0}, &maze->floors, maze->kept);
    paint_region(&plan->main, (point){0, 0}, &maze->floors, main);
    plan->box = plane_bounds(&plan->inside);
    plane_invert(&plan->main);
    plan->corridor = usual_corridor(&plan->main, plan->box);
    plane_invert(&plan->main);
    if (plan->corridor == 0) plan->corridor = maze->tidy->corridor;
    plan->wall = usual_wall(&plan->walls, plan->box);
    if (plan->is_board)
        plan->corridor = maze->tidy->has_blocks ? min_int(plan->corridor, plan->wall)
                                                : corridor_of_board(plan->corridor, plan->wall);
    plan->is_sealed = maze->tidy->is_sealed;
    return true;
}

bool list_floors(floor_list *maze, const tidy_walls *tidy, const plane *inside)
{
    *maze = (floor_list){tidy, inside, .least = LEAST_MAZE * tidy->corridor * tidy->corridor / 2};
    return set_aside_foreign(maze) && find_floors(maze) && part_double_gap(maze);
}

uint32_t next_floor(floor_list *maze)
{
    const uint32_t largest = largest_floor(maze);
    if (maze->sizes[largest] < maze->least) return NO_REGION;
    maze->least = fmax(maze->least, OTHER_FLOOR * maze->sizes[largest]);
    maze->sizes[largest] = 0;
    return largest;
}

void floor_list_release(floor_list *maze)
{
    plane_release(&maze->walls);
    plane_release(&maze->loose);
    regions_release(&maze->floors);
    free(maze->sizes);
    free(maze->kept);
}
