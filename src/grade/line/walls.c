#include "grade/line/walls.h"

/* A side is probed at this many points, which keep away from the walls that meet its ends. */
enum { PROBES = 7, LEAST_ERASED = 2, LEAST_THIN = 3 };
static const double FIRST_PROBE = 0.2, PROBE_STEP = 0.1;
static const double FAINTEST_WALL = 0.35; /* of the usual contrast */

typedef struct {
    const sheet *page;
    const ink_map *ink;
    wall_survey found;
    size_t contrasts[LEVELS];
} surveyor;

typedef void side_visitor(surveyor *work, uint32_t cell, curve side);

static pose probe_of(curve side, int index)
{
    const pose on = pose_along(side, FIRST_PROBE + PROBE_STEP * index);
    return (pose){on.at, to_the_right(on.way)};
}

/* The most that a picture differs, across a wall, from the floor on either side of it. */
static int contrast_across(const sheet *page, const rgba *colors, pose probe)
{
    const double beside = page->wall / 2 + CLEAR_OF_WALLS * page->corridor;
    const rgba one = page->own[pixel_index(page, position_along(probe.at, probe.way, beside))],
               other = page->own[pixel_index(page, position_along(probe.at, probe.way, -beside))];
    const int reach = (int)fmax(page->wall / 4, 1);
    int most = 0;
    for (int aside = -reach; aside <= reach; aside++) {
        const rgba seen = colors[pixel_index(page, position_along(probe.at, probe.way, aside))];
        most = max_int(most, min_int(contrast_of(seen, one), contrast_of(seen, other)));
    }
    return most;
}

/* Where the own picture shows none, as between closed cells, there is nothing to miss. */
static bool is_visible(const surveyor *work, pose probe)
{
    return contrast_across(work->page, work->page->own, probe) > 2 * LEAST_THRESHOLD;
}

static void measure_wall(surveyor *work, uint32_t cell, curve side)
{
    const pose probe = probe_of(side, PROBES / 2);
    (void)cell;
    if (!is_visible(work, probe)) return;
    work->contrasts[contrast_across(work->page, work->page->answer, probe)]++;
    work->found.all++;
}

static void note_change(surveyor *work, uint32_t cell, size_t *count)
{
    if (work->found.erased + work->found.added == 0) work->found.cell = cell;
    ++*count;
}

/* A pale pen may cover a wall, so only the floor's own colour counts as none. */
static void look_for_hole(surveyor *work, uint32_t cell, curve side)
{
    const double least = fmin(FAINTEST_WALL * work->found.contrast, work->ink->threshold);
    int missing = 0;
    for (int i = 0; i < PROBES; i++)
        missing += contrast_across(work->page, work->page->answer, probe_of(side, i)) < least &&
                   is_visible(work, probe_of(side, i));
    if (missing >= LEAST_ERASED) note_change(work, cell, &work->found.erased);
}

static bool is_like_wall(const surveyor *work, position at)
{
    const size_t pixel = pixel_index(work->page, at);
    const rgba seen = work->page->answer[pixel], floor = work->page->own[pixel];
    return 2 * contrast_of(seen, floor) > work->found.contrast &&
           contrast_with_blends(seen, floor, work->page->wall_color) < 2 * LEAST_THRESHOLD;
}

static bool has_wall_at(const surveyor *work, pose probe)
{
    for (int aside = -1; aside <= 1; aside++) {
        const position at = position_along(probe.at, probe.way, aside);
        if (work->page->clearance[pixel_index(work->page, at)] <= 1 || is_like_wall(work, at))
            return true;
    }
    return false;
}

/* A line goes through a door. A new wall goes all along it, and is no thicker than the others,
 * unless it closes a cell that is then filled. */
static void look_for_new_wall(surveyor *work, uint32_t cell, curve side)
{
    const double aside = work->page->wall / 2 + work->page->grain + 1;
    int thin = 0, lopsided = 0;
    for (int i = -1; i <= PROBES; i++) {
        const pose probe = probe_of(side, i);
        if (!has_wall_at(work, probe)) return;
        const bool right = is_like_wall(work, position_along(probe.at, probe.way, aside)),
                   left = is_like_wall(work, position_along(probe.at, probe.way, -aside));
        thin += !right && !left;
        lopsided += right - left;
    }
    if (thin >= LEAST_THIN || abs(lopsided) >= PROBES) note_change(work, cell, &work->found.added);
}

/* Each side once. `open` may be NULL. */
static void visit_sides(surveyor *work, side_visitor *closed, side_visitor *open)
{
    const scene *view = &work->page->view;
    const maze *board = view->board;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        const point p = grid_point_of(&board->cells, cell);
        for (unsigned side = grid_neighbours(&board->cells, cell, next);
             is_present(board, cell) && side-- > 0;) {
            const bool is_inner = is_present(board, next[side]);
            const bool is_mine = !is_inner || next[side] > cell;
            if (shows_wall(view, cell, side)) {
                if (is_mine || view->inset) closed(work, cell, wall_curve(view, p, side));
            } else if (open && is_inner && is_mine) {
                open(work, cell, side_curve(view, p, side));
            }
        }
    }
}

wall_survey survey_walls(const sheet *page, const ink_map *ink)
{
    surveyor work = {.page = page, .ink = ink};
    visit_sides(&work, measure_wall, NULL);
    work.found.contrast = quantile_of(work.contrasts, 0.5);
    visit_sides(&work, look_for_hole, look_for_new_wall);
    return work.found;
}
