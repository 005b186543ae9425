/* Chooses how a picture is read: as it is, by the short way, or by a contest of readings. */
#include "vision/read.h"

#include "vision/boxed.h"
#include "vision/contest.h"
#include "vision/reduce.h"
#include "vision/thresholds.h"

enum { RAW_THRESHOLD = 128 };

/* All that is not ink is floor, and the gaps are where it meets the picture's edge. */
static bool read_raw(const reading_input *input, floor_plan *plan)
{
    const int given = input->options->threshold;
    shades levels;
    const bool ok = shades_create(&levels, input->picture, input->paper, SHADE_LUMA) &&
                    separate_ink(&levels, given == MAZEIMG_AUTO ? RAW_THRESHOLD : given,
                                 input->options->ink, &plan->walls) &&
                    plane_copy(&plan->floor, &plan->walls);
    shades_release(&levels);
    if (!ok) return false;
    plane_invert(&plan->floor);
    plan->corridor = max_int(measure_corridors(&plan->walls).likeliest, 1);
    plan->gaps = gaps_at_edges(&plan->walls);
    /* Where a margin runs along a whole side, that is no gap. */
    if (plan->gaps.items[0].width + 2 >= min_int(plan->walls.width, plan->walls.height))
        plan->gaps = (gap_list){.count = 0};
    return true;
}

static mazeimg_status read_whole(mazeimg_context *context, reading_input *input, floor_plan *plan)
{
    if (!find_markers(input->picture, input->paper, &input->markers) ||
        (has_flat_colors(input->picture) && !read_boxed_maze(input, plan)))
        return out_of_memory(context);
    return plan->floor.words ? MAZEIMG_OK : hold_contest(context, input, plan);
}

static mazeimg_status read_reduced(mazeimg_context *context, const reading_input *whole,
                                   const image *small, int32_t factor, floor_plan *plan)
{
    itinerary asked = *whole->asked;
    reading_input input = {small, whole->paper, whole->options, &asked, .markers.count = 0};
    asked.given = (point_list){0};
    bool ok = true;
    for (size_t i = 0; ok && i < whole->asked->given.count; i++)
        ok = point_list_push(&asked.given, (point){whole->asked->given.items[i].x / factor,
                                                   whole->asked->given.items[i].y / factor});
    const mazeimg_status status = ok ? read_whole(context, &input, plan) : out_of_memory(context);
    free(asked.given.items);
    return enlarge_plan(plan, factor, (point){whole->picture->width, whole->picture->height})
               ? status
               : out_of_memory(context);
}

mazeimg_status read_floor_plan(mazeimg_context *context, const image *picture,
                               const mazeimg_solve_options *options, const itinerary *asked,
                               floor_plan *plan)
{
    reading_input input = {picture, image_paper(picture), options, asked, .markers.count = 0};
    if (options->raw) return status_of_allocation(context, read_raw(&input, plan));
    image small = {0};
    int32_t factor = 1;
    mazeimg_status status =
        status_of_allocation(context, reduce_picture(picture, input.paper, &small, &factor));
    if (status == MAZEIMG_OK)
        status = factor > 1 ? read_reduced(context, &input, &small, factor, plan) : MAZEIMG_NO_MAZE;
    image_release(&small);
    if (status != MAZEIMG_NO_MAZE) return status;
    plan_release(plan); /* a very fine maze blurs away when it is reduced */
    return read_whole(context, &input, plan);
}
