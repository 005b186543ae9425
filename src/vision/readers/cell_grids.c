#include "vision/readers/cell_grids.h"

enum { SAMPLED_LINES = 64, LEAST_CELLS = 16, MOST_CELLS = UINT16_MAX, MOST_TRIALS = 14 };

static const double MOST_SURPRISES = 0.15; /* for each cell that differs from the usual */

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
static bool is_too_fine(const sign_grid *text, int axis, int32_t span, int32_t key)
{
    const point move = {axis == ACROSS, axis == DOWN};
    double surprises = 0, unusual = 0;
    for (int32_t other = -1; other <= 1; other += 2) {
        uint16_t pairs[MOST_SIGNS][MOST_SIGNS] = {{0}};
        for (int32_t y = move.y * (key + 1); y + move.y < text->rows; y += move.y ? span : 1) {
            for (int32_t x = move.x * (key + 1); x + move.x < text->columns;
                 x += move.x ? span : 1) {
                const uint8_t *sign = &text->signs[y * text->columns + x];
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
    return surprises < MOST_SURPRISES * unusual;
}

static void add_trial(trial_list *trials, comb across, comb down)
{
    for (size_t i = 0; i < trials->count; i++)
        if (fabs(trials->items[i][ACROSS].pitch / across.pitch - 1) < 0.03 &&
            fabs(trials->items[i][DOWN].pitch / down.pitch - 1) < 0.03)
            return;
    if (trials->count == MOST_TRIALS) return;
    trials->items[trials->count][ACROSS] = across;
    trials->items[trials->count++][DOWN] = down;
}

/* Seams are steps along an axis. Rows of letters are busy with steps the other way, which a
 * window's bars have none of. */
static bool find_pitches(comb pitches[PITCH_KINDS], profile *busy, const subject *task, int axis)
{
    const uint8_t most = (uint8_t)(4 * task->edges->step);
    profile seams = {0};
    bool ok = profile_of_steps(&seams, task->sheet, task->where.box, axis, axis, most) &&
              profile_of_steps(busy, task->sheet, task->where.box, axis, !axis, most);
    for (pitch_kind kind = PITCH_OF_LINES; ok && kind < PITCH_KINDS; kind++) {
        ok = find_pitch(kind == PITCH_OF_BANDS ? busy : &seams, kind, &pitches[kind]);
        if (ok && pitches[kind].pitch > 0) pitches[kind] = fit_comb(&seams, pitches[kind]);
    }
    free(seams.sums);
    return ok;
}

static bool list_trials(trial_list *trials, profile busy[AXES], const subject *task)
{
    comb across[PITCH_KINDS], down[PITCH_KINDS];
    if (!find_pitches(across, &busy[ACROSS], task, ACROSS) ||
        !find_pitches(down, &busy[DOWN], task, DOWN))
        return false;
    const comb clearer = across->strength > down->strength ? *across : *down;
    if (clearer.strength < LEAST_STRENGTH) return true;
    for (size_t i = 0; i < (size_t)PITCH_KINDS * PITCH_KINDS; i++) {
        const comb one = across[i / PITCH_KINDS], other = down[i % PITCH_KINDS];
        if (fmax(one.pitch, other.pitch) < MOST_OBLONG * fmin(one.pitch, other.pitch))
            add_trial(trials, one, other);
        if (i == 0) add_trial(trials, clearer, clearer);
    }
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
                if (is_too_fine(&groups->text, axis, span, offset)) factor = span;
        lines[axis].pitch *= factor;
        is_coarser |= factor > 1;
    }
    if (is_coarser) add_trial(trials, lines[ACROSS], lines[DOWN]);
    return is_coarser;
}

/* A multiple of the true pitch fits as well, with more groups. */
static double cost_of(const cell_groups *groups)
{
    return (groups->misfit + 0.02) *
           sqrt(sqrt(groups->grid.lines[ACROSS].pitch * groups->grid.lines[DOWN].pitch));
}

/* Leaves in `groups` the one that is dropped. */
static void keep_best(cell_groups grids[MOST_GRIDS], cell_groups *groups)
{
    for (size_t i = 0; i < MOST_GRIDS && groups->text.signs; i++) {
        if (grids[i].text.signs && cost_of(&grids[i]) <= cost_of(groups)) continue;
        const cell_groups worse = grids[i];
        grids[i] = *groups, *groups = worse;
    }
}

bool find_cell_grids(cell_groups grids[MOST_GRIDS], const subject *task)
{
    trial_list trials = {.count = 0};
    profile busy[AXES] = {{0}};
    bool ok = list_trials(&trials, busy, task);
    for (size_t i = 0; ok && i < trials.count; i++) {
        comb *lines = trials.items[i];
        ok = find_seams(task, &busy[ACROSS], ACROSS, &lines[ACROSS]) &&
             find_seams(task, &busy[DOWN], DOWN, &lines[DOWN]);
        cell_groups groups = {.grid =
                                  lattice_over(lines, task->where.box, canvas_rect(task->sheet))};
        const double cells = (double)groups.grid.columns * groups.grid.rows;
        if (!ok || cells < LEAST_CELLS || cells > MOST_CELLS || groups.grid.columns < 2) continue;
        ok = group_cells(&groups, task->sheet);
        if (groups.text.signs && !coarsen(&trials, &groups)) keep_best(grids, &groups);
        free(groups.text.signs);
    }
    if (grids[1].text.signs && cost_of(&grids[1]) > 1.6 * cost_of(&grids[0]))
        free(grids[1].text.signs), grids[1].text.signs = NULL;
    free(busy[ACROSS].sums), free(busy[DOWN].sums);
    return ok;
}
