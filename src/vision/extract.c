/* Reads a picture of a square maze back into cells and walls, trying each place where its lattice
 * may lie. */
#include "vision/trace.h"

/* Of a row or column is ink, at least, where the outer wall runs. */
static const double RIM_SHARE = 0.25;

/* The walls within the outline. A plan read the short way has only its floor, whose rim they are.
 */
static bool isolate_ink(const floor_plan *plan, plane *ink)
{
    if (plan->walls.words) {
        if (!plane_copy(ink, &plan->walls)) return false;
        if (plan->inside.words) plane_intersect(ink, &plan->inside);
        return true;
    }
    if (!plane_create(ink, plan->floor.width, plan->floor.height)) return false;
    plane_fill_rect(ink, plan->box, true);
    plane_subtract(ink, &plan->floor);
    return true;
}

static bool is_rim(const plane *ink, point from, point move, int32_t length)
{
    int32_t inked = 0;
    for (int32_t i = 0; i < length; i++, from = point_plus(from, move))
        inked += plane_has(ink, from);
    return inked >= RIM_SHARE * length;
}

/* Leaves out words and arrows that hang on the outer wall. */
static rect trimmed(const plane *ink, rect whole)
{
    rect box = whole;
    const point right = {1, 0}, down = {0, 1};
    while (box.height > 1 && !is_rim(ink, rect_corner(box), right, box.width))
        box.y++, box.height--;
    while (box.height > 1 && !is_rim(ink, (point){box.x, box.y + box.height - 1}, right, box.width))
        box.height--;
    while (box.width > 1 && !is_rim(ink, rect_corner(box), down, box.height))
        box.x++, box.width--;
    while (box.width > 1 && !is_rim(ink, (point){box.x + box.width - 1, box.y}, down, box.height))
        box.width--;
    return 2 * box.width > whole.width && 2 * box.height > whole.height ? box : whole;
}

/* As it stands first, since trimming it or finding its corners would mistake a shaped maze. */
static mazeimg_status trace_any_way(mazeimg_context *context, const findings *found, maze **board)
{
    plane ink;
    if (!isolate_ink(&found->plan, &ink)) return out_of_memory(context);
    const rect box = plane_bounds(&ink);
    const projection maps[] = {projection_of_box(box), projection_of_corners(&ink),
                               projection_of_box(trimmed(&ink, box))};
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && box.width && !*board && i < COUNT_OF(maps); i++)
        status = trace_maze(context, found, &ink, maps[i], board);
    plane_release(&ink);
    if (status != MAZEIMG_OK || *board) return status;
    return FAIL(context, MAZEIMG_NO_MAZE,
                "the maze's walls do not keep to a square lattice, so no maze file can hold it; "
                "'mazeimg solve' needs no lattice");
}

mazeimg_status mazeimg_picture_extract(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options, mazeimg_maze **board)
{
    findings found = {0};
    *board = NULL;
    mazeimg_status status = find_maze(context, picture, options, &found);
    const bool lacks_ends = status == MAZEIMG_NO_ENDS;
    if (status == MAZEIMG_OK || lacks_ends) status = trace_any_way(context, &found, board);
    if (status == MAZEIMG_OK && lacks_ends)
        warn(context, "no_ends",
             "the picture shows no clear ends, so the maze has none; --start and --end set them, "
             "in pixels");
    if (status == MAZEIMG_OK && !lacks_ends && (*board)->solution.count == 0)
        warn(context, "no_route",
             "the maze as it was read has no route; compare the result with the picture");
    findings_release(&found);
    if (status != MAZEIMG_OK) {
        mazeimg_maze_free(*board);
        *board = NULL;
    }
    return status;
}
