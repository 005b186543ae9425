/* Reads a picture of a square maze back into cells and walls, trying each place where its lattice
 * may lie. */
#include "vision/extract/trace.h"
#include "vision/route/choice.h"
#include "vision/shapes/morphology.h"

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
                "{solve()} needs no lattice");
}

/* A pattern's cells have a colour of their own, and were read as things on floors that are cut off.
 */
static bool fill_pattern(floor_plan *plan, const proposal *seen, int32_t scale, point size)
{
    plane pattern, large = {0};
    if (!seen->things.words) return true;
    if (!plane_copy(&pattern, &seen->things)) return false;
    plane_add(&pattern, &seen->plan.loose);
    seal_cracks(&pattern, seen->plan.corridor / 2 + 1);
    grow_square(&pattern, 2);
    const bool ok = enlarge_plane(&large, &pattern, scale, size);
    if (ok) plane_subtract(&large, &plan->main), plane_add(&plan->walls, &large);
    plane_release(&pattern), plane_release(&large);
    return ok;
}

static bool enlarge_outline(const mazeimg_reading *reading, findings *found)
{
    const floor_plan *small = &found->maze.best.maze->plan;
    const point size = {reading->area.width, reading->area.height};
    return enlarge_plane(&found->plan.inside, &small->inside, reading->found.scale, size) &&
           enlarge_plane(&found->plan.main,
                         found->maze.best.route.is_blocked ? &small->floor : &small->main,
                         reading->found.scale, size) &&
           fill_pattern(&found->plan, found->maze.best.maze, reading->found.scale, size);
}

mazeimg_status mazeimg_reading_extract(mazeimg_context *context, const mazeimg_reading *reading,
                                       const mazeimg_solve_options *options, mazeimg_maze **board)
{
    findings found = {0};
    *board = NULL;
    mazeimg_status status = find_maze(context, reading, options, &found);
    const bool lacks_ends = status == MAZEIMG_NO_ENDS;
    if ((status == MAZEIMG_OK || lacks_ends) && !enlarge_outline(reading, &found))
        status = out_of_memory(context);
    if (status == MAZEIMG_OK || status == MAZEIMG_NO_ENDS)
        status = trace_any_way(context, &found, board);
    if (status == MAZEIMG_OK && lacks_ends)
        warn(context, "no_ends",
             "the picture shows no clear ends, so the maze has none; {start} and {end} set them, "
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

mazeimg_status mazeimg_picture_extract(mazeimg_context *context, const mazeimg_picture *picture,
                                       const mazeimg_solve_options *options, mazeimg_maze **board)
{
    mazeimg_reading *reading = NULL;
    *board = NULL;
    mazeimg_status status = mazeimg_picture_read(context, picture, options, &reading);
    if (status == MAZEIMG_OK) status = mazeimg_reading_extract(context, reading, options, board);
    mazeimg_reading_free(reading);
    return status;
}
