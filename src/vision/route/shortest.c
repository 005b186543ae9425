#include "vision/route/shortest.h"

#include "search/solvers.h"
#include "vision/shapes/morphology.h"

/* The middles of the squares of this side that touch no wall. Where a gap meets the outline, the
 * floor ends and the walls do not. */
static bool find_lanes(plane *lanes, const floor_plan *plan, int32_t side)
{
    if (!plane_copy(lanes, &plan->walls)) return false;
    grow_square(lanes, (side - 1) / 2);
    if (side % 2 == 0) plane_add_shifted(lanes, lanes, (point){-1, 0});
    if (side % 2 == 0) plane_add_shifted(lanes, lanes, (point){0, -1});
    plane_invert(lanes);
    plane_intersect(lanes, &plan->floor);
    return true;
}

/* Whether the lanes run beside all of a path, and so have a way that is at least as good. */
static bool run_beside(const plane *lanes, const index_list *path, int32_t side, bool *do_all)
{
    plane near;
    if (!plane_copy(&near, lanes)) return false;
    grow_square(&near, side / 2);
    *do_all = true;
    for (size_t i = (size_t)side; *do_all && i + (size_t)side < path->count; i++)
        *do_all = plane_has(&near, pixel_of_node(lanes, path->items[i]));
    plane_release(&near);
    return true;
}

static bool search_lanes(const plane *lanes, int32_t side, const index_list *path,
                         index_list *fewest)
{
    const uint32_t start = path->items[0], end = path->items[path->count - 1];
    const graph map = plane_graph(lanes, NULL);
    search_result way = {0};
    point from, to;
    bool ok = true;
    if (plane_nearest(lanes, pixel_of_node(lanes, start), 0.75 * side, &from) &&
        plane_nearest(lanes, pixel_of_node(lanes, end), 0.75 * side, &to))
        ok = search_plane(&map, MAZEIMG_SOLVER_BFS, from, to, NULL, &way);
    ok = ok && (!way.path.count || index_list_push(fewest, start));
    for (size_t i = 0; ok && i < way.path.count; i++)
        ok = index_list_push(fewest, way.path.items[i]);
    free(way.path.items);
    return ok && (!fewest->count || index_list_push(fewest, end));
}

bool find_fewest_cells(const floor_plan *plan, const index_list *path, index_list *fewest)
{
    /* Sealing cracks has filled the corners a little, so a square as wide as a corridor would
     * stick. */
    const int32_t sides[] = {plan->corridor - min_int(plan->corridor / 10, 3) - 1,
                             plan->corridor * 3 / 4};
    bool ok = true;
    for (size_t i = 0; ok && !fewest->count && i < COUNT_OF(sides) && sides[i] > 1; i++) {
        plane lanes;
        bool is_beside = false;
        ok = find_lanes(&lanes, plan, sides[i]) && run_beside(&lanes, path, sides[i], &is_beside) &&
             (!is_beside || search_lanes(&lanes, sides[i], path, fewest));
        plane_release(&lanes);
    }
    return ok;
}
