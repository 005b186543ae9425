#include "vision/colors/classes.h"

#include "core/array.h"

enum {
    SAMPLED_LINES = 48,    /* each way */
    MOST_PROBES = 96,      /* swatches that are tried as the middle of a cluster */
    MOST_WITNESSES = 1024, /* and that vote on them */
    LEAST_RADIUS = 8,      /* of a cluster, in levels */
};

static const double LEAST_CLASS = 0.06; /* of the weight */

bool swatch_list_push(swatch_list *swatches, swatch sample)
{
    swatch *items =
        array_reserve(swatches->items, &swatches->capacity, swatches->count + 1, sizeof *items);
    if (!items) return false;
    swatches->items = items;
    items[swatches->count++] = sample;
    return true;
}

/* A soft edge has a pixel or two of a colour that is neither side's. */
static bool is_blend(tone before, tone middle, tone after)
{
    return 10 * (tone_distance(before, middle) + tone_distance(middle, after)) <
           12 * tone_distance(before, after);
}

static bool sample_line(swatch_list *swatches, const canvas *sheet, point from, point move,
                        int32_t length, int32_t step)
{
    tone before = tone_at(sheet, from), last = before;
    for (int32_t start = 0, at = 1; at <= length; at++) {
        const tone here = at < length
                              ? tone_at(sheet, (point){from.x + at * move.x, from.y + at * move.y})
                              : last;
        if (at == length || tone_distance(here, last) >= step) {
            const int32_t middle = (start + at) / 2, width = at - start;
            const tone color =
                tone_at(sheet, (point){from.x + middle * move.x, from.y + middle * move.y});
            /* One that reaches the border is more often margin than maze. */
            const double weight = start == 0 || at == length ? 1 : sqrt(width);
            if ((width > 2 || !is_blend(before, color, here)) &&
                !swatch_list_push(swatches, (swatch){color, weight}))
                return false;
            before = last;
            start = at;
        }
        last = here;
    }
    return true;
}

bool sample_swatches(swatch_list *swatches, const canvas *sheet, rect box, int32_t step)
{
    bool ok = true;
    for (uint32_t i = 0; ok && i < SAMPLED_LINES; i++) {
        const point p = scattered_point(box, i);
        ok = sample_line(swatches, sheet, (point){box.x, p.y}, (point){1, 0}, box.width, step) &&
             sample_line(swatches, sheet, (point){p.x, box.y}, (point){0, 1}, box.height, step);
    }
    return ok;
}

/* A few swatches that stand for all. Those that a cluster has taken have no weight left. */
typedef struct {
    swatch items[MOST_WITNESSES];
    size_t count;
    int32_t radius;
} panel;

static swatch mean_near(const panel *few, tone middle, int32_t radius)
{
    double sums[CHANNELS] = {0}, weight = 0;
    for (const swatch *each = few->items; each < few->items + few->count; each++) {
        if (tone_distance(each->color, middle) > radius) continue;
        weight += each->weight;
        for (size_t i = 0; i < CHANNELS; i++)
            sums[i] += each->weight * each->color.of[i];
    }
    for (size_t i = 0; weight > 0 && i < CHANNELS; i++)
        middle.of[i] = (int32_t)(sums[i] / weight + 0.5);
    return (swatch){middle, weight};
}

/* Returns the weight. Clusters are sized by how far the colours spread. */
static double pick_panel(panel *few, const swatch_list *swatches)
{
    few->count = min_size(swatches->count, MOST_WITNESSES);
    for (uint32_t i = 0; i < few->count; i++)
        few->items[i] =
            swatches->items[few->count == swatches->count
                                ? (int32_t)i
                                : scattered_point((rect){0, 0, (int32_t)swatches->count, 1}, i).x];
    const swatch all = mean_near(few, (tone){{0}}, INT32_MAX);
    double spread = 0;
    for (size_t i = 0; i < few->count; i++)
        spread += few->items[i].weight * tone_distance(few->items[i].color, all.color) / all.weight;
    few->radius = max_int((int32_t)(spread / 2), LEAST_RADIUS);
    return all.weight;
}

/* The probes are weighed side by side, which the compiler vectorises. */
VECTORISED static swatch find_heaviest(const panel *few)
{
    const size_t spacing = few->count / MOST_PROBES + 1,
                 count = (few->count + spacing - 1) / spacing;
    int32_t probes[CHANNELS][MOST_PROBES];
    double weights[MOST_PROBES] = {0};
    for (size_t i = 0; i < count * CHANNELS; i++)
        probes[i / count][i % count] = few->items[i % count * spacing].color.of[i / count];
    for (const swatch *each = few->items; each < few->items + few->count; each++) {
        const swatch own = *each;
        for (size_t i = 0; i < count; i++) {
            const tone probe = {{probes[LUMA][i], probes[BLUENESS][i], probes[REDNESS][i]}};
            weights[i] +=
                own.weight * clamp_int(few->radius + 1 - tone_distance(own.color, probe), 0, 1);
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (weights[i] > weights[best]) best = i;
    return weights[best] > 0 ? mean_near(few, few->items[best * spacing].color, few->radius)
                             : (swatch){{{0}}, 0};
}

static swatch take_cluster(panel *few)
{
    swatch best = find_heaviest(few);
    best.color = mean_near(few, best.color, few->radius / 2).color;
    for (swatch *each = few->items; each < few->items + few->count; each++)
        if (2 * tone_distance(each->color, best.color) <= 3 * few->radius) each->weight = 0;
    return best;
}

size_t find_classes(const swatch_list *swatches, tone classes[MOST_CLASSES])
{
    panel few;
    const double total = pick_panel(&few, swatches);
    size_t count = 0;
    while (count < MOST_CLASSES) {
        const swatch cluster = take_cluster(&few);
        if (cluster.weight <= LEAST_CLASS * total) break;
        classes[count++] = cluster.color;
    }
    return count;
}

tone find_plainest_class(const swatch_list *swatches)
{
    panel few;
    pick_panel(&few, swatches);
    for (swatch *each = few.items; each < few.items + few.count; each++)
        each->weight *= each->weight * each->weight;
    return take_cluster(&few).color;
}

/* How many times a step in luma must be taken: -1 for dark walls, 1 for light ones, and 0 for
 * either way, where it is their colour that sets them apart. */
static int32_t luma_sign(const color_scheme *scheme)
{
    const int32_t apart = scheme->wall.of[LUMA] - scheme->floor.of[LUMA];
    return 2 * abs(apart) < tone_distance(scheme->wall, scheme->floor) ? 0 : apart < 0 ? -1 : 1;
}

static void cut_swatches(color_scheme *scheme, const swatch_list *swatches)
{
    const int32_t sign = luma_sign(scheme), floor = scheme->floor.of[LUMA];
    double histogram[LEVELS] = {0};
    for (const swatch *each = swatches->items; each < swatches->items + swatches->count; each++) {
        tone color = each->color;
        if (sign * (color.of[LUMA] - floor) < 0) color.of[LUMA] = floor;
        histogram[min_int(tone_distance(color, scheme->floor), UINT8_MAX)] += each->weight;
    }
    scheme->cut = best_cut(histogram, 0);
    memset(histogram + scheme->cut, 0, (size_t)(LEVELS - scheme->cut) * sizeof *histogram);
    scheme->spread = level_at_share(histogram, 0.7);
}

/* The walls have the colour that is met most often off the floor, however thin they are. */
color_scheme scheme_for_floor(const swatch_list *swatches, tone floor)
{
    panel few;
    pick_panel(&few, swatches);
    for (swatch *each = few.items; each < few.items + few.count; each++) {
        const int32_t apart = tone_distance(each->color, floor);
        each->weight = 2 * apart > 3 * few.radius ? sqrt(apart) : 0;
    }
    const swatch wall = take_cluster(&few);
    color_scheme scheme = {floor, wall.color, 0, 0};
    if (wall.weight > 0) cut_swatches(&scheme, swatches);
    return scheme;
}

VECTORISED bool measure_contrast(level_map *contrast, const canvas *sheet,
                                 const color_scheme *scheme)
{
    const level_map *channels = sheet->channels;
    if (!level_map_create(contrast, channels[LUMA].width, channels[LUMA].height)) return false;
    const int32_t sign = luma_sign(scheme);
    const uint8_t luma = (uint8_t)scheme->floor.of[LUMA],
                  blueness = (uint8_t)scheme->floor.of[BLUENESS],
                  redness = (uint8_t)scheme->floor.of[REDNESS];
    const uint8_t low = sign > 0 ? luma : 0, high = sign < 0 ? luma : UINT8_MAX;
    const uint8_t *y = channels[LUMA].levels, *u = channels[BLUENESS].levels,
                  *v = channels[REDNESS].levels;
    uint8_t *restrict out = contrast->levels;
    for (size_t i = 0, count = level_count(contrast); i < count; i++) {
        const uint8_t raised = y[i] < low ? low : y[i], level = raised > high ? high : raised;
        out[i] = blend_distances(level_distance(level, luma), level_distance(u[i], blueness),
                                 level_distance(v[i], redness));
    }
    return true;
}
