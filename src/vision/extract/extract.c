/* Reads a picture of a square maze back into cells and walls. */
#include "vision/extract/trace.h"
#include "vision/route/choice.h"
#include "vision/route/notices.h"
#include "vision/shapes/morphology.h"
#include "vision/weave/proposal.h"

static maze_end nearest_cell(const traced_maze *traced, point pixel)
{
    const maze *board = traced->board;
    maze_end end = {0};
    double nearest = INFINITY;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const point p = grid_point_of(&board->cells, cell);
        const double distance = point_distance(pixel_of_cell(traced, p), pixel);
        if (distance >= nearest || !is_present(board, cell) || is_closed(board, cell)) continue;
        nearest = distance;
        end = (maze_end){true, p};
    }
    return end;
}

static mazeimg_status trace_maze(mazeimg_context *context, const findings *found, maze **board)
{
    const point_list *stops = &found->stops;
    traced_maze traced = {.board = NULL};
    const mazeimg_status status = trace_lattice(context, &found->plan, &traced);
    if (status != MAZEIMG_OK) return status;
    if (!(*board = traced.board))
        return FAIL(
            context, MAZEIMG_NO_MAZE,
            "the maze's walls do not keep to a square lattice, so no maze file can hold it; "
            "{solve()} needs no lattice");
    if (stops->count) (*board)->start = nearest_cell(&traced, stops->items[0]);
    if (stops->count) (*board)->end = nearest_cell(&traced, stops->items[stops->count - 1]);
    if (traced.unclear)
        warn(context, "unclear_walls",
             "%zu cells or walls were unclear; compare the result with the picture",
             traced.unclear);
    return status_of_allocation(context, maze_finish(*board));
}

static mazeimg_status copy_weave(mazeimg_context *context, const findings *found, maze **board)
{
    const weave *woven = found->woven;
    const point_list *stops = &found->stops;
    point ends[2];
    for (size_t i = 0; i < 2 && stops->count; i++)
        ends[i] = point_in_rows(&woven->board->cells,
                                cell_at_pixel(woven, stops->items[i * (stops->count - 1)]));
    if (woven->unclear)
        warn(context, "unclear_walls",
             "%zu cells were unclear, and are closed; compare the result with the picture",
             woven->unclear);
    return mazeimg_maze_change(context, woven->board, NULL, 0, NULL, 0,
                               stops->count ? &ends[0] : NULL, stops->count ? &ends[1] : NULL,
                               board);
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
    if (status <= MAZEIMG_NO_MAZE) status = refuse_a_weave(context, reading, &found, status);
    const bool lacks_ends = status == MAZEIMG_NO_ENDS;
    if ((status == MAZEIMG_OK || lacks_ends) && !enlarge_outline(reading, &found))
        status = out_of_memory(context);
    if (status == MAZEIMG_OK || status == MAZEIMG_NO_ENDS)
        status = (found.woven ? copy_weave : trace_maze)(context, &found, board);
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
