#include "vision/readers/cell_grids.h"

enum { SAMPLED_LINES = 64, STRIP_WIDTH = 4 /* pixels */ };
enum { LEAST_CELLS = 16, MOST_CELLS = UINT16_MAX, MOST_TRIALS = 14 };

static const double BEYOND_PLACE = 12; /* cells: large ones may have too few edges to be a crowd */
static const double LEAST_SHOWN = 0.6; /* of a cell at the picture's edge, for it to have a look */
static const double MOST_SURPRISES = 0.15; /* for each cell that differs from the usual */

static const double DEAREST = 1.8; /* times the cost of the cheapest grid, for another to be read */

/* The pitches to try, which grow as they are tried. */
typedef struct {
    comb items[MOST_TRIALS][AXES];
    size_t count;
} trial_list;

/* Adds how much the `width` pixels before each point of a line differ from those after it. */
static void add_differences(const profile *along, const canvas *sheet, point from, point move,
                            int32_t width)
{
    const ptrdiff_t pitch = sheet->channels[LUMA].width, leap = move.y * pitch + move.x,
                    first = from.y * pitch + from.x, last = along->length - 1;
    tone apart = {{0}};
    for (ptrdiff_t at = -width; at <= last; at++) {
        const ptrdiff_t behind = first + (at > width ? at - width : 0) * leap,
                        here = first + (at > 0 ? at : 0) * leap,
                        ahead = first + (at + width < last ? at + width : last) * leap;
        if (at >= 0) along->sums[at] += (float)tone_distance(apart, (tone){{0}});
#pragma GCC unroll 3
        for (size_t i = 0; i < CHANNELS; i++) {
            const uint8_t *levels = sheet->channels[i].levels;
            apart.of[i] += levels[ahead] - 2 * levels[here] + levels[behind];
        }
    }
}

static double total_of(const profile *along)
{
    double total = 1;
    for (int32_t i = 0; i < along->length; i++)
        total += along->sums[i];
    return total;
}

/* Cells meet where one whole cell differs most from the next, whatever is drawn within them.
 * Between letters that is anywhere in the space, and the seam goes where it is quietest. */
static bool find_seams(const subject *task, const profile *busy, int axis, comb *teeth)
{
    const rect box = task->where.box;
    profile along;
    if (!profile_create(&along, box, axis)) return false;
    for (uint32_t i = 0; i < SAMPLED_LINES; i++) {
        const point p = scattered_point(box, i);
        add_differences(&along, task->sheet,
                        axis == ACROSS ? (point){box.x, p.y} : (point){p.x, box.y},
                        (point){axis == ACROSS, axis == DOWN}, (int32_t)lround(teeth->pitch));
    }
    const float weight = (float)(0.3 * total_of(&along) / total_of(busy));
    for (int32_t i = 0; i < busy->length; i++)
        along.sums[i] -= weight * busy->sums[i];
    soften(&along);
    *teeth = fit_phase(&along, *teeth);
    teeth->phase -= 0.5; /* each sum is that of a pixel's near side */
    free(along.sums);
    return true;
}

/* Whether, in blocks of `span` cells along an axis, the one at `key` tells what the others are.
 * Then a block is one thing, such as a letter and the space below it. */
static bool is_too_fine(const cell_groups *groups, int axis, int32_t span, int32_t key)
{
    const sign_grid *text = &groups->text;
    const rect board = groups->board;
    const point move = {axis == ACROSS, axis == DOWN},
                step = {move.x ? span : 1, move.y ? span : 1};
    double surprises = 0, unusual = 0;
    for (int32_t other = -1; other <= 1; other += 2) {
        uint16_t pairs[MOST_SIGNS][MOST_SIGNS] = {{0}};
        for (int32_t y = move.y * (key + 1); y + move.y < board.height; y += step.y) {
            for (int32_t x = move.x * (key + 1); x + move.x < board.width; x += step.x) {
                const uint8_t *sign = &text->signs[(board.y + y) * text->columns + board.x + x];
                pairs[*sign][sign[other * (move.y * text->columns + move.x)]]++;
            }
        }
        int32_t missed = 0, total = 0, usual = 0;
        for (size_t sign = 0; sign < MOST_SIGNS; sign++) {
            int32_t count = 0, most = 0;
            for (size_t next = 0; next < MOST_SIGNS; next++)
                count += pairs[sign][next], most = max_int(most, pairs[sign][next]);
            missed += count - most, total += count, usual = max_int(usual, count);
        }
        unusual = total - usual;
        surprises = other < 0 ? missed : span == 2 ? fmin(surprises, missed) : surprises + missed;
    }
    /* Where the groups fit well, a surprise is no cell that was misread, but the end of a wall. */
    return surprises < fmin(MOST_SURPRISES / 3 + 2 * groups->misfit, MOST_SURPRISES) * unusual;
}

static void add_trial(trial_list *trials, comb across, comb down)
{
    for (size_t i = 0; i < trials->count; i++)
        if (fabs(trials->items[i][ACROSS].pitch / across.pitch - 1) < 0.03 &&
            fabs(trials->items[i][DOWN].pitch / down.pitch - 1) < 0.03)
            return;
    const double shorter = fmin(across.pitch, down.pitch);
    if (trials->count == MOST_TRIALS || shorter < SMALLEST_PITCH - 0.1 ||
        fmax(across.pitch, down.pitch) > MOST_OBLONG * shorter)
        return;
    trials->items[trials->count][ACROSS] = across;
    trials->items[trials->count++][DOWN] = down;
}

/* Along one strip of the picture a sign is like its next repeat, and much less like its own other
 * strokes. Summed over all the strips, those would look alike too. */
static bool find_pitches(comb pitches[PITCH_KINDS], profile *busy, const subject *task, int axis)
{
    const uint8_t most = (uint8_t)(4 * task->edges->step);
    const rect box = task->where.box;
    profile seams = {0};
    likeness alike = {0};
    bool ok = profile_of_steps(&seams, task->sheet, box, axis, axis, most) &&
              profile_of_steps(busy, task->sheet, box, axis, !axis, most) &&
              likeness_create(&alike, seams.length);
    for (uint32_t i = 0; ok && i < SAMPLED_LINES; i++) {
        const point p = scattered_point(box, i);
        const rect strip = axis == ACROSS ? (rect){box.x, p.y, box.width, STRIP_WIDTH}
                                          : (rect){p.x, box.y, STRIP_WIDTH, box.height};
        profile along;
        ok = profile_of_steps(&along, task->sheet, rect_overlap(strip, box), axis, axis, UINT8_MAX);
        if (ok) add_likeness(&alike, &along);
        free(along.sums);
    }
    for (pitch_kind kind = PITCH_OF_LINES; ok && kind < PITCH_KINDS; kind++) {
        pitches[kind] = find_pitch(&alike, kind);
        if (pitches[kind].pitch > 0) pitches[kind] = fit_comb(&seams, pitches[kind]);
    }
    free(seams.sums), free(alike.sums);
    return ok;
}

typedef struct {
    const subject *task;
    trial_list trials;
    profile busy[AXES];
    comb pitches[AXES][PITCH_KINDS];
    size_t first; /* of the trials that are run now */
    cell_groups results[MOST_TRIALS];
} grid_search;

static bool find_pitches_of_axis(void *shared, size_t axis)
{
    grid_search *search = shared;
    return find_pitches(search->pitches[axis], &search->busy[axis], search->task, (int)axis);
}

static bool list_trials(grid_search *search)
{
    trial_list *trials = &search->trials;
    const comb *across = search->pitches[ACROSS], *down = search->pitches[DOWN];
    if (!run_tasks(search->task->threads, find_pitches_of_axis, search, AXES)) return false;
    const comb clearer = across->strength > down->strength ? *across : *down;
    if (clearer.strength < LEAST_STRENGTH) return true;
    /* A post and a cell together repeat best, and in +---+ they are four letters. */
    static const point parts[] = {{1, 1}, {2, 2}, {2, 1}, {1, 2}, {3, 2}, {4, 2}, {3, 3}};
    position pitch = {across[PITCH_OF_SIGNS].pitch, down[PITCH_OF_SIGNS].pitch};
    if (pitch.y > MOST_OBLONG * pitch.x) pitch.x *= 2; /* the two strokes of a # */
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        add_trial(trials, (comb){.pitch = pitch.x / parts[i].x},
                  (comb){.pitch = pitch.y / parts[i].y});
    add_trial(trials, across[PITCH_OF_LINES], down[PITCH_OF_LINES]);
    add_trial(trials, clearer, clearer);
    return true;
}

/* Lists a coarser trial if this one is too fine, and returns whether it is. */
static bool coarsen(trial_list *trials, const cell_groups *groups)
{
    comb lines[AXES] = {groups->grid.lines[ACROSS], groups->grid.lines[DOWN]};
    bool is_coarser = false;
    for (int axis = ACROSS; axis < AXES; axis++) {
        int32_t factor = 1;
        for (int32_t span = 2; span <= 3 && factor == 1; span++)
            for (int32_t offset = 0; offset < span; offset++)
                if (is_too_fine(groups, axis, span, offset)) factor = span;
        lines[axis].pitch *= factor;
        is_coarser |= factor > 1;
    }
    if (is_coarser) add_trial(trials, lines[ACROSS], lines[DOWN]);
    return is_coarser;
}

/* How many signs those cells have, where a rare one counts for less than a common one. */
static double variety_of(const sign_grid *text, rect cells)
{
    double counts[MOST_SIGNS] = {0}, squares = 0;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            counts[text->signs[y * text->columns + x]]++;
    for (size_t sign = 0; sign < MOST_SIGNS; sign++)
        squares += counts[sign] * counts[sign];
    return rect_area(cells) * rect_area(cells) / fmax(squares, 1);
}

/* A multiple or a fraction of the true pitch may fit as well, with more groups. But over
 * a multiple, thin strokes blur until all cells look nearly alike. */
static double cost_of(const cell_groups *groups)
{
    return (groups->misfit + 0.02 + pow(1.3 / groups->contrast, 2)) *
           pow(fmax(variety_of(&groups->text, groups->board), 2), 0.7);
}

/* Cells that fit worse than a multiple of themselves cut through what is drawn in the true ones,
 * and may take a drawn route for a wall. */
static bool cuts_through(const cell_groups *finer, const cell_groups *other)
{
    return other->grid.lines[DOWN].pitch > 2.5 * finer->grid.lines[DOWN].pitch &&
           other->misfit < finer->misfit;
}

static bool is_outdone(const cell_groups *results, size_t count, const cell_groups *groups)
{
    for (const cell_groups *other = results; other < results + count; other++) {
        const double ratio = other->text.signs ? groups->cost / other->cost : 0;
        if (ratio > DEAREST || (ratio > 1 / DEAREST && cuts_through(groups, other))) return true;
    }
    return false;
}

/* Moves the cheapest few out of the results. */
static void choose_grids(cell_groups grids[MOST_GRIDS], cell_groups *results, size_t count)
{
    bool is_left[MOST_TRIALS];
    for (size_t i = 0; i < count; i++)
        is_left[i] = results[i].text.signs && !is_outdone(results, count, &results[i]);
    for (size_t chosen = 0; chosen < MOST_GRIDS; chosen++) {
        size_t best = count;
        for (size_t i = 0; i < count; i++)
            if (is_left[i] && (best == count || results[i].cost < results[best].cost)) best = i;
        if (best == count) return;
        grids[chosen] = results[best];
        results[best].text.signs = NULL, is_left[best] = false;
    }
}

static bool run_trial(void *shared, size_t which)
{
    grid_search *search = shared;
    const subject *task = search->task;
    comb *lines = search->trials.items[search->first + which];
    cell_groups *groups = &search->results[search->first + which];
    if (!find_seams(task, &search->busy[ACROSS], ACROSS, &lines[ACROSS]) ||
        !find_seams(task, &search->busy[DOWN], DOWN, &lines[DOWN]))
        return false;
    const point sliver = {(int32_t)(LEAST_SHOWN * lines[ACROSS].pitch),
                          (int32_t)(LEAST_SHOWN * lines[DOWN].pitch)};
    const rect whole = canvas_rect(task->sheet),
               shown = {sliver.x, sliver.y, whole.width - 2 * sliver.x,
                        whole.height - 2 * sliver.y},
               box = rect_grown(task->where.box, (int32_t)(BEYOND_PLACE * lines[DOWN].pitch));
    groups->grid = lattice_over(lines, rect_overlap(box, shown), whole);
    const double cells = (double)groups->grid.columns * groups->grid.rows;
    return cells < LEAST_CELLS || cells > MOST_CELLS || groups->grid.columns < 2 ||
           group_cells(groups, task->sheet);
}

bool find_cell_grids(cell_groups grids[MOST_GRIDS], const subject *task)
{
    grid_search search = {.task = task};
    bool ok = list_trials(&search);
    while (ok && search.first < search.trials.count) {
        const size_t end = search.trials.count;
        ok = run_tasks(task->threads, run_trial, &search, end - search.first);
        for (; search.first < end; search.first++) {
            cell_groups *groups = &search.results[search.first];
            if (ok && groups->text.signs && coarsen(&search.trials, groups))
                free(groups->text.signs), groups->text.signs = NULL;
            if (ok && groups->text.signs) groups->cost = cost_of(groups);
        }
    }
    if (ok) choose_grids(grids, search.results, search.first);
    for (size_t i = 0; i < search.first; i++)
        free(search.results[i].text.signs);
    free(search.busy[ACROSS].sums), free(search.busy[DOWN].sums);
    return ok;
}
