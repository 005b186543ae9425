#include "vision/shapes/regions.h"

/* While runs are being joined, `region` names an earlier run of the same region, or the run itself
 * if it is the first. */
static uint32_t first_of(run *runs, uint32_t at)
{
    while (runs[at].region != at) {
        runs[at].region = runs[runs[at].region].region;
        at = runs[at].region;
    }
    return at;
}

static void join(run *runs, size_t a, size_t b)
{
    const uint32_t one = first_of(runs, (uint32_t)a), other = first_of(runs, (uint32_t)b);
    if (one < other)
        runs[other].region = one;
    else
        runs[one].region = other;
}

/* Joins the runs from `row` up to `end` to those from `above` up to `row`. */
static void join_rows(run *runs, size_t above, size_t row, size_t end, joining joins)
{
    const int32_t slack = joins == JOIN_AT_CORNERS;
    for (size_t a = above, b = row; b < end; b++) {
        while (a < row && runs[a].to + slack <= runs[b].from)
            a++;
        if (a == row || runs[a].from >= runs[b].to + slack) continue;
        runs[b].region = runs[a].region;
        while (a + 1 < row && runs[a + 1].from < runs[b].to + slack)
            join(runs, ++a, b);
    }
}

static void collect_runs(regions *found, const plane *bits, joining joins, int32_t *edges)
{
    run *runs = found->runs;
    size_t above = 0;
    for (int32_t y = 0; y < bits->height; y++) {
        const bool repeats = plane_row_repeats(bits, y);
        const size_t row = found->run_count,
                     count = repeats ? row - above : plane_list_edges(bits, y, edges) / 2;
        for (size_t i = 0; i < count; i++)
            runs[row + i] =
                repeats ? (run){y, runs[above + i].from, runs[above + i].to, runs[above + i].region}
                        : (run){y, edges[2 * i], edges[2 * i + 1], (uint32_t)(row + i)};
        if (!repeats) join_rows(runs, above, row, row + count, joins);
        above = row;
        found->run_count = row + count;
    }
}

static bool number_regions(regions *found)
{
    size_t count = 0;
    for (size_t i = 0; i < found->run_count; i++)
        count += found->runs[i].region == i;
    found->items = calloc(count + 1, sizeof *found->items);
    if (!found->items) return false;
    for (size_t i = 0; i < found->run_count; i++) {
        run *each = &found->runs[i];
        if (each->region == i) {
            found->items[found->count].first_run = (uint32_t)i;
            each->region = (uint32_t)found->count++;
        } else {
            each->region = found->runs[each->region].region; /* earlier, so already numbered */
        }
        region *owner = &found->items[each->region];
        owner->box = rect_union(owner->box, (rect){each->from, each->y, each->to - each->from, 1});
        owner->area += (uint32_t)(each->to - each->from);
        owner->runs++;
    }
    return true;
}

bool find_regions(regions *found, const plane *bits, joining joins)
{
    *found = (regions){.runs = malloc(plane_count_runs(bits) * sizeof(run))};
    int32_t *edges = malloc(((size_t)bits->width + 1) * sizeof *edges);
    if (edges && found->runs) collect_runs(found, bits, joins, edges);
    const bool ok = edges && found->runs && number_regions(found);
    free(edges);
    return ok;
}

void regions_release(regions *found)
{
    free(found->runs);
    free(found->items);
    *found = (regions){0};
}

static void paint_run(plane *bits, point corner, const run *each)
{
    plane_fill_span(bits, each->y - corner.y, each->from - corner.x, each->to - corner.x, true);
}

void paint_region(plane *bits, point corner, const regions *found, uint32_t which)
{
    const run *each = &found->runs[found->items[which].first_run];
    for (uint32_t left = found->items[which].runs; left > 0; each++) {
        if (each->region != which) continue;
        paint_run(bits, corner, each);
        left--;
    }
}

void paint_regions(plane *bits, point corner, const regions *found, const bool *chosen)
{
    for (size_t i = 0; i < found->run_count; i++)
        if (chosen[found->runs[i].region]) paint_run(bits, corner, &found->runs[i]);
}

/* Moves `nearest` onto the run if that is nearer to `target` than `distance`, which is squared. */
static bool comes_nearer(const run *each, point target, point *nearest, int64_t *distance)
{
    const point p = {clamp_int(target.x, each->from, each->to - 1), each->y};
    const int64_t dx = p.x - target.x, dy = p.y - target.y;
    if (dx * dx + dy * dy >= *distance) return false;
    *distance = dx * dx + dy * dy;
    *nearest = p;
    return true;
}

uint32_t region_at(const regions *found, point p)
{
    for (size_t i = 0; i < found->run_count && found->runs[i].y <= p.y; i++)
        if (found->runs[i].y == p.y && found->runs[i].from <= p.x && p.x < found->runs[i].to)
            return found->runs[i].region;
    return NO_REGION;
}

point middle_of_region(const regions *found, uint32_t which)
{
    const rect box = found->items[which].box;
    const point middle = rect_middle(box);
    point nearest = middle;
    int64_t distance = INT64_MAX;
    for (size_t i = found->items[which].first_run;
         i < found->run_count && found->runs[i].y < box.y + box.height; i++)
        if (found->runs[i].region == which)
            comes_nearer(&found->runs[i], middle, &nearest, &distance);
    return nearest;
}
