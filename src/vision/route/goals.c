#include "vision/route/goals.h"

#include "maze/typed/ends.h"
#include "search/methods.h"

/* Leaves `nearest` as it is if none can be reached. */
static mazeimg_status find_nearest(mazeimg_context *context, const findings *found, point from,
                                   const point_list *goals, point *nearest)
{
    const plane *floor = &found->plan.floor;
    const graph map = graph_of_findings(found);
    index_list nodes = {0};
    mazeimg_status status = MAZEIMG_OK;
    uint32_t best = node_of_pixel(floor, *nearest);
    for (size_t i = 0; status == MAZEIMG_OK && i < goals->count; i++)
        status = status_of_allocation(
            context, index_list_push(&nodes, node_of_pixel(floor, goals->items[i])));
    if (status == MAZEIMG_OK && nodes.count > 1)
        status = find_nearest_goal(context, &map, node_of_pixel(floor, from), &nodes, &best);
    *nearest = pixel_of_node(floor, best);
    free(nodes.items);
    return status;
}

mazeimg_status head_for_nearest_goal(mazeimg_context *context, findings *found)
{
    point *end = &found->stops.items[found->stops.count - 1];
    return find_nearest(context, found, end[-1], &found->goals, end);
}

static end_candidate typed_end(point at, bool is_gap, hue color)
{
    end_candidate end = {at, .size = 1, .color = is_gap ? HUE_INK : color};
    end.evidence[is_gap ? EVIDENCE_GAP : EVIDENCE_MARK] = 1;
    return end;
}

/* With goals and no start, the way in is a gap, or else the first of two marks that are alike. */
static mazeimg_status find_way_in(mazeimg_context *context, findings *found, point_list *starts,
                                  bool *is_gap)
{
    point_list *goals = &found->goals;
    if (!list_exits(&found->plan.floor, goals, starts)) return out_of_memory(context);
    if ((*is_gap = starts->count > 0))
        return find_nearest(context, found, goals->items[0], starts, starts->items);
    if (goals->count != 2) return MAZEIMG_OK;
    if (!point_list_push(starts, goals->items[0])) return out_of_memory(context);
    goals->items[0] = goals->items[--goals->count];
    return MAZEIMG_OK;
}

mazeimg_status take_typed_ends(mazeimg_context *context, const mazeimg_reading *reading,
                               const itinerary *asked, findings *found)
{
    const typed_maze *typed = &reading->typed;
    route_score *route = &found->maze.best.route;
    point_list starts = {0}, *goals = &found->goals;
    bool are_gaps[2] = {false, false};
    if (!typed->blocks.pixels || (asked->has_start && asked->has_end)) return MAZEIMG_OK;
    bool ok = (asked->has_start ? point_list_push(&starts, route->ends[0].at)
                                : list_blocks(typed, reading->area, BLOCK_START, &starts)) &&
              (asked->has_end || list_blocks(typed, reading->area, BLOCK_END, goals));
    if ((are_gaps[1] = ok && starts.count && !goals->count && !asked->has_end && !typed->is_map))
        ok = list_exits(&found->plan.floor, &starts, goals);
    mazeimg_status status = status_of_allocation(context, ok);
    if (ok && !starts.count && goals->count)
        status = find_way_in(context, found, &starts, are_gaps);
    if (starts.count || goals->count || typed->is_map) {
        route->has_ends = starts.count && (goals->count || asked->has_end);
        found->maze.best.confidence = 1;
        found->has_typed_ends = true;
    }
    if (starts.count && !asked->has_start)
        route->ends[0] = typed_end(starts.items[0], are_gaps[0], HUE_GREEN);
    if (goals->count) route->ends[1] = typed_end(goals->items[0], are_gaps[1], HUE_RED);
    free(starts.items);
    return status;
}
