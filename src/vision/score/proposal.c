#include "vision/score/proposal.h"

#include "vision/score/check.h"
#include "vision/score/network.h"
#include "vision/shapes/morphology.h"

enum { MOST_BLOCKS = 1 << 18 }; /* of a mesh: a finer maze is walked in longer moves */

static const float ONE_OF_SEVERAL = 0.15F; /* of the edges: one of eighty mazes is as good */
static const float WIDEST_ANSWER = 0.36F;  /* of the floor */
static const double WALLED_ROUND = 0.8;    /* of the way round a box */
static const double LONG_WALK = 24;        /* corridors */

typedef struct {
    proposal *maze;
    const sketch *seen;
    const plane *edges;
    double area, cells; /* of the main floor */
    plane scratch;
} measuring;

static float share(double part, double whole)
{
    return (float)(part / fmax(whole, 1));
}

static plane *copied(measuring *work, const plane *bits)
{
    memcpy(work->scratch.words, bits->words, plane_word_count(bits) * sizeof *bits->words);
    return &work->scratch;
}

static bool measure_widths(measuring *work)
{
    const floor_plan *plan = &work->maze->plan;
    float *out = work->maze->features;
    const double floor = (double)plane_count(&plan->floor);
    out[MAZE_CORRIDOR] = logf((float)min_int(plan->corridor, 32));
    out[MAZE_SIZE] = logf((float)fmin(work->cells, 2000) + 1);
    out[MAZE_WALL] = logf(share(plan->wall, plan->corridor) + 0.05F);
    out[MAZE_REACHED] = sqrtf(1 - share(work->area, floor));
    out[MAZE_FILL] = share(floor, (double)plane_count(&plan->inside));
    drop_thin_parts(copied(work, &plan->main), plan->corridor * 17 / 10 + 1);
    out[MAZE_OPEN] = sqrtf(share((double)plane_count(&work->scratch), work->area));
    drop_thin_parts(copied(work, &plan->main), plan->corridor / 2 + 1);
    out[MAZE_NARROW] = sqrtf(1 - share((double)plane_count(&work->scratch), work->area));
    shrink_square(copied(work, &plan->main), 1);
    out[MAZE_RAGGED] = logf(0.1F + share((work->area - (double)plane_count(&work->scratch)) *
                                             max_int(plan->corridor, 2),
                                         work->area));
    return true;
}

/* As a maze within a frame is, and the middle of a maze with loops is not. */
static bool is_walled_round(const floor_plan *plan, rect box)
{
    int32_t walled = 0;
    box = rect_grown(box, -plan->wall / 2);
    for (int32_t i = 0; i < box.width; i++)
        walled += !plane_has(&plan->main, (point){box.x + i, box.y}) +
                  !plane_has(&plan->main, (point){box.x + i, box.y + box.height - 1});
    for (int32_t i = 0; i < box.height; i++)
        walled += !plane_has(&plan->main, (point){box.x, box.y + i}) +
                  !plane_has(&plan->main, (point){box.x + box.width - 1, box.y + i});
    return walled > WALLED_ROUND * 2 * (box.width + box.height);
}

/* Each piece that the main floor runs right round is a loop. */
static bool measure_loops(measuring *work)
{
    const floor_plan *plan = &work->maze->plan;
    float *out = work->maze->features;
    regions pieces = {0}, specks = {0}, floors = {0};
    plane_invert(copied(work, &plan->main));
    bool ok = find_regions(&pieces, &work->scratch, JOIN_AT_CORNERS);
    plane_intersect(copied(work, &plan->loose), &plan->main);
    ok = ok && find_regions(&specks, &work->scratch, JOIN_AT_CORNERS);
    plane_subtract(copied(work, &plan->floor), &plan->main);
    ok = ok && find_regions(&floors, &work->scratch, JOIN_AT_SIDES);
    double loops = 0, encircled = 0;
    for (size_t i = 0; ok && i < pieces.count; i++) {
        const rect box = pieces.items[i].box;
        if (reaches_edge(box, plan->box)) continue;
        loops++;
        if (2 * rect_area(box) > rect_area(plan->box) && is_walled_round(plan, box))
            work->maze->island = box;
        encircled += outline_length(&pieces.items[i]);
    }
    work->maze->loops = (size_t)loops;
    out[MAZE_LOOPS] = log1pf((float)fmin(loops, MOST_LOOPS));
    out[MAZE_LOOP_DENSITY] = sqrtf(fminf(share(loops, work->cells), 1));
    out[MAZE_ENCIRCLED] = fminf(share(encircled, work->cells * plan->corridor), 1.5F);
    out[MAZE_SPECKS] = sqrtf(fminf(share((double)specks.count, work->cells), 4));
    out[MAZE_FLOORS] = log1pf((float)min_size(floors.count, 50));
    regions_release(&pieces), regions_release(&specks), regions_release(&floors);
    return ok;
}

static bool measure_walks(measuring *work)
{
    proposal *maze = work->maze;
    const floor_plan *plan = &maze->plan;
    const int32_t top = plane_bounds(&plan->main).y,
                  block = max_int(plan->corridor / 2,
                                  (int32_t)sqrt(rect_area(plan->box) / MOST_BLOCKS) + 1);
    if (!mesh_create(&maze->net, &plan->floor, block)) return false;
    uint32_t from = mesh_node_at(&maze->net, (point){plane_find(&plan->main, top, 0, true), top});
    mesh_walk walk = {0};
    bool ok = walk_from(&walk, &maze->net, &from, 1);
    if (ok) from = furthest_node(&walk);
    ok = ok && walk_from(&walk, &maze->net, &from, 1) &&
         count_branches(&walk, &maze->net, (uint32_t)(plan->corridor * 5 / 4 / maze->net.block + 1),
                        &maze->dead_ends);
    if (ok) maze->longest_walk = (walk.moves[furthest_node(&walk)] + 1.0) * maze->net.block;
    maze->features[MAZE_WINDING] =
        logf((float)fmin(maze->longest_walk / sqrt(rect_area(plan->box)), 20) + 0.2F);
    maze->features[MAZE_DEAD_ENDS] = log1pf((float)min_size(maze->dead_ends, 200));
    maze->features[MAZE_DEAD_END_DENSITY] = sqrtf(share((double)maze->dead_ends, work->cells));
    walk_release(&walk);
    return ok;
}

static bool measure_rim(measuring *work)
{
    const floor_plan *plan = &work->maze->plan;
    float *out = work->maze->features;
    plane rim = {0};
    regions mouths = {0};
    bool ok = find_rim(&rim, &plan->inside);
    if (ok) {
        const double length = (double)plane_count(&rim);
        plane_intersect(&rim, &plan->main);
        out[MAZE_OPEN_RIM] = sqrtf(share((double)plane_count(&rim), length));
    }
    ok = ok && find_regions(&mouths, &rim, JOIN_AT_CORNERS);
    size_t gaps = 0;
    for (size_t i = 0; ok && i < mouths.count; i++)
        gaps += 3 * longer_side(mouths.items[i].box) >= plan->corridor;
    out[MAZE_GAPS] = log1pf((float)min_size(gaps, 30));
    out[MAZE_TWO_GAPS] = gaps == 2;
    regions_release(&mouths);
    plane_release(&rim);
    return ok;
}

/* What was set aside as loose may be the remains of a wall. */
static void close_broken_walls(measuring *work)
{
    proposal *maze = work->maze;
    plane_invert(copied(work, &maze->wary_floor));
    plane_add(&work->scratch, &maze->plan.loose);
    seal_cracks(&work->scratch, maze->plan.corridor / 4 + 1);
    plane_subtract(&maze->wary_floor, &work->scratch);
}

/* Walls that are painted from a lattice, or thickened, lie a little off their edges. */
static bool measure_edges(measuring *work)
{
    const floor_plan *plan = &work->maze->plan;
    float *out = work->maze->features;
    const int32_t slack = plan->corridor / 8 + 1 + work->seen->thickened;
    const double within = (double)plane_count_shared(work->edges, &plan->inside),
                 inside = (double)plane_count(&plan->inside);
    out[MAZE_DENTED] = sqrtf(1 - share(inside, rect_area(plan->box)));
    out[MAZE_DENSITY] = logf(fminf(share(within, sqrt(inside)), 100) + 1);
    out[MAZE_EXTENT] = fmaxf(share(within, (double)plane_count(work->edges)), ONE_OF_SEVERAL);
    grow_square(copied(work, &plan->inside), 2 * plan->corridor + 2);
    plane band;
    if (!plane_copy(&band, &plan->inside)) return false;
    grow_square(&band, slack + 1);
    plane_subtract(&work->scratch, &band);
    const double beyond = (double)plane_count_shared(work->edges, &work->scratch);
    out[MAZE_CUT_OUT] = sqrtf(
        fminf(2, share(beyond * inside / fmax(within, 1), (double)plane_count(&work->scratch))));
    plane_fill_rect(&band, plane_rect(&band), false);
    plane_add(&band, &plan->floor);
    shrink_square(&band, slack); /* now: the floor away from the walls */
    out[MAZE_FAINT] =
        sqrtf(1 - share((double)plane_count_shared(&band, &work->maze->wary_floor) + 1,
                        (double)plane_count(&band) + 1));
    grow_square(copied(work, &work->seen->objects->spots), 2);
    plane_subtract(&band, &work->scratch);
    plane_intersect(&work->maze->stray_edges, &band);
    grow_square(copied(work, &work->maze->things), 2);
    plane_subtract(&band, &work->scratch);
    out[MAZE_EXPLAINED] = sqrtf(share((double)plane_count_shared(&band, work->edges), within));
    plane_fill_rect(&band, plane_rect(&band), false);
    plane_add(&band, &plan->main);
    grow_square(&band, 1);
    plane_intersect(&band, &plan->walls); /* now: the walls' sides */
    grow_square(copied(work, work->edges), slack);
    out[MAZE_SUPPORTED] = sqrtf(
        1 - share((double)plane_count_shared(&band, &work->scratch), (double)plane_count(&band)));
    plane_release(&band);
    close_broken_walls(work);
    return true;
}

static bool count_spots(measuring *work)
{
    const floor_plan *plan = &work->maze->plan;
    regions spots;
    plane_intersect(copied(work, &work->seen->objects->spots), &plan->main);
    const bool ok = find_regions(&spots, &work->scratch, JOIN_AT_CORNERS);
    size_t count = 0;
    work->maze->features[MAZE_SPOTS] = log1pf((float)min_size(spots.count, 30));
    for (size_t i = 0; ok && i < spots.count; i++)
        count += 4 * longer_side(spots.items[i].box) >= plan->corridor &&
                 longer_side(spots.items[i].box) <= 2 * plan->corridor;
    work->maze->features[MAZE_TWO_SPOTS] = count < 2 ? 0 : (float)rarity(count);
    regions_release(&spots);
    return ok;
}

static bool describe_reader(measuring *work)
{
    const sketch *seen = work->seen;
    proposal *maze = work->maze;
    float *out = maze->features;
    if (!find_barriers(&maze->barriers, &maze->plan, seen)) return false;
    out[MAZE_THINGS] =
        sqrtf(share((double)plane_count_shared(&maze->things, &maze->plan.main), work->area));
    out[MAZE_DARK_WALLS] =
        (float)clamp_int(seen->scheme.floor.of[LUMA] - seen->scheme.wall.of[LUMA], -NEUTRAL,
                         NEUTRAL) /
        NEUTRAL;
    out[MAZE_IS_CELLS] = seen->reader == READER_CELLS;
    out[MAZE_MISFIT] = sqrtf(seen->misfit), out[MAZE_OUTDONE] = seen->outdone;
    out[MAZE_RULED] = seen->ruled;
    out[MAZE_BARRIERS] = maze->barriers.words
                             ? sqrtf(sqrtf(share((double)plane_count(&maze->barriers), work->area)))
                             : 0;
    out[MAZE_IS_EDGES] = seen->reader == READER_EDGES;
    out[MAZE_IS_BOARD] = maze->plan.is_board;
    out[MAZE_RETOUCHED] = seen->thickened > 0;
    return true;
}

/* Each sets features of its own, so they can run side by side. The slowest come first. */
static bool (*const measures[])(measuring *work) = {measure_walks,   measure_edges,  measure_loops,
                                                    describe_reader, measure_widths, measure_rim,
                                                    count_spots};

static bool take_measure(void *shared, size_t which)
{
    measuring own = *(const measuring *)shared;
    const bool ok =
        plane_create(&own.scratch, own.edges->width, own.edges->height) && measures[which](&own);
    plane_release(&own.scratch);
    return ok;
}

/* Cells make a neat corridor of any stroke, but a maze has choices. In a tiny maze, the dead
 * ends are too shallow to be counted. */
static bool is_line_of_cells(const proposal *maze)
{
    return maze->reader == READER_CELLS && maze->loops == 0 && maze->dead_ends <= 1 &&
           maze->longest_walk > LONG_WALK * maze->plan.corridor;
}

/* A route that is drawn already shows its way to be open, however narrow or faint, and its sides
 * are no lines to keep from crossing. Colours that cover much of the floor show nothing. */
static bool trust_drawn_route(proposal *maze)
{
    if (!maze->ends.is_solved || maze->features[MAZE_THINGS] > sqrtf(WIDEST_ANSWER)) return true;
    if (!plane_copy(&maze->answer, &maze->things)) return false;
    grow_square(&maze->answer, 2);
    plane_subtract(&maze->stray_edges, &maze->answer);
    plane_intersect(&maze->answer, &maze->things);
    plane_intersect(&maze->answer, &maze->plan.floor);
    plane_add(&maze->wary_floor, &maze->answer);
    return true;
}

bool make_proposal(proposal *maze, floor_plan *plan, const sketch *seen, const edge_map *edges,
                   double tilt, thread_pool *threads)
{
    *maze = (proposal){.reader = seen->reader, .plan = *plan};
    *plan = (floor_plan){0};
    plan = &maze->plan;
    measuring work = {maze, seen, &edges->pixels, (double)plane_count(&plan->main), 0, {0}};
    work.cells = work.area / plan->corridor / plan->corridor;
    bool ok = plane_copy(&maze->things, &seen->objects->all) &&
              plane_copy(&maze->stray_edges, &edges->pixels) &&
              plane_copy(&maze->wary_floor, &plan->floor);
    if (ok && seen->faint.words) plane_subtract(&maze->wary_floor, &seen->faint);
    ok = ok && run_tasks(threads, take_measure, &work, COUNT_OF(measures));
    maze->maze_odds = log_odds(&maze_network, maze->features);
    if (is_line_of_cells(maze)) maze->maze_odds = fmin(maze->maze_odds, UNLIKELY_MAZE - 1);
    if (!ok || maze->maze_odds < UNLIKELY_MAZE) return ok;
    const end_search search = {plan, &maze->net,  seen->objects, &edges->pixels,
                               tilt, seen->sheet, seen->scheme,  threads};
    return find_candidates(&search, &maze->ends) && trust_drawn_route(maze);
}

void forget_mesh(proposal *maze)
{
    const int32_t block = maze->net.block;
    mesh_release(&maze->net);
    maze->net.block = block;
}

static rect enlarged_rect(rect box, int32_t zoom, point size)
{
    return rect_overlap((rect){0, 0, size.x, size.y},
                        (rect){box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom});
}

bool enlarge_proposal(proposal *maze, int32_t zoom, point size)
{
    floor_plan *plan = &maze->plan;
    plane *const planes[] = {&plan->floor,       &plan->main,       &plan->walls,  &plan->inside,
                             &plan->loose,       &maze->wary_floor, &maze->things, &maze->barriers,
                             &maze->stray_edges, &maze->answer};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        plane large = {0};
        const bool ok = enlarge_plane(&large, planes[i], zoom, size);
        plane_release(planes[i]);
        *planes[i] = large;
        if (!ok) return false;
    }
    for (size_t i = 0; i < maze->ends.count; i++) {
        maze->ends.items[i].at = enlarged_point(maze->ends.items[i].at, zoom, size);
        maze->ends.items[i].mark = enlarged_rect(maze->ends.items[i].mark, zoom, size);
        for (size_t j = 0; j < maze->ends.count; j++)
            maze->ends.walks[i][j] *= (float)zoom;
    }
    plan->box = enlarged_rect(plan->box, zoom, size);
    maze->island = enlarged_rect(maze->island, zoom, size);
    plan->corridor *= zoom, plan->wall *= zoom;
    maze->net.block *= zoom, maze->longest_walk *= zoom;
    maze->is_distant = true;
    return true;
}

void proposal_release(proposal *maze)
{
    plan_release(&maze->plan);
    mesh_release(&maze->net);
    plane_release(&maze->wary_floor);
    plane_release(&maze->things);
    plane_release(&maze->barriers);
    plane_release(&maze->answer);
    plane_release(&maze->stray_edges);
}
