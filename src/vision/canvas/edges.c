#include "vision/canvas/prepare.h"

/* Levels. JPEG's ripples stay under the first; no grain reaches the second. */
enum { LEAST_STEP = 12, LARGEST_STEP = 40, STEP_IN_GRAINS = 5 };

/* Raises each of `steps` to the difference between a pixel and the one `apart` after it. */
VECTORISED static void raise_steps(uint8_t *restrict steps, const canvas *sheet, size_t first,
                                   size_t count, size_t apart)
{
    const uint8_t *luma = sheet->channels[LUMA].levels + first,
                  *blueness = sheet->channels[BLUENESS].levels + first,
                  *redness = sheet->channels[REDNESS].levels + first;
    for (size_t i = 0; i < count; i++) {
        const uint8_t step = blend_distances(level_distance(luma[i], luma[i + apart]),
                                             level_distance(blueness[i], blueness[i + apart]),
                                             level_distance(redness[i], redness[i + apart]));
        steps[i] = step > steps[i] ? step : steps[i];
    }
}

bool find_edges(edge_map *edges, const canvas *sheet)
{
    const rect whole = canvas_rect(sheet);
    const size_t width = (size_t)whole.width;
    level_map steps;
    if (!level_map_create(&steps, whole.width, whole.height)) return false;
    for (int32_t y = 0; y < whole.height; y++) {
        raise_steps(level_row(&steps, y), sheet, (size_t)y * width, width - 1, 1);
        if (y + 1 < whole.height)
            raise_steps(level_row(&steps, y), sheet, (size_t)y * width, width, width);
    }
    double histogram[LEVELS] = {0};
    for (uint32_t i = 0; i < LEVELS * LEVELS / 4; i++) {
        const point p = scattered_point(whole, i);
        histogram[level_row(&steps, p.y)[p.x]]++;
    }
    /* A fine maze has an edge at most pixels, so the median would be no measure of its grain. */
    edges->grain = level_at_share(histogram, 0.25);
    edges->step = clamp_int(max_int(STEP_IN_GRAINS * edges->grain, best_cut(histogram, 0) / 4),
                            LEAST_STEP, LARGEST_STEP);
    const bool ok = select_levels(&edges->pixels, &steps, edges->step, UINT8_MAX);
    free(steps.levels);
    return ok;
}

/* A maze has mostly its floor's level, which skews the levels, or two tones with little between. */
static bool is_spread_evenly(const double histogram[LEVELS], double *variance)
{
    /* Two tones have a kurtosis of 1, and levels that are all as common have 1.8. */
    static const double MOST_SKEW = 0.15, LEAST_KURTOSIS = 1.7;
    double count = 0, sum = 0, moments[5] = {0};
    for (int32_t level = 0; level < LEVELS; level++)
        count += histogram[level], sum += histogram[level] * level;
    for (int32_t level = 0; level < LEVELS; level++)
        for (size_t power = 2; power < COUNT_OF(moments); power++)
            moments[power] += histogram[level] / count * pow(level - sum / count, (double)power);
    *variance = moments[2];
    return fabs(moments[3]) < MOST_SKEW * pow(*variance, 1.5) &&
           moments[4] > LEAST_KURTOSIS * *variance * *variance;
}

enum { NOISE_SAMPLES = 1 << 14 };

/* The mean square of the step in luma from a pixel of the box to one so far right or below. */
static double mean_square_step(const level_map *luma, rect box, int32_t apart)
{
    double steps = 0;
    for (uint32_t i = 0; i < NOISE_SAMPLES; i++) {
        const point p = scattered_point(box, i);
        const uint8_t *level = level_row(luma, p.y) + p.x;
        const int32_t step = *level - level[i % 2 ? apart : apart * luma->width];
        steps += step * step;
    }
    return steps / NOISE_SAMPLES;
}

/* In noise a pixel says nothing of those beyond its own speck. Nor does it in a maze that is tilted
 * or round, so the levels must look like noise too. */
bool is_all_noise(const canvas *sheet)
{
    enum { WIDEST_SPECK = 24, FURTHEST = 32 }; /* pixels */
    static const double LEAST_LIKENESS = 0.06;
    const level_map *luma = &sheet->channels[LUMA];
    const rect inner = {0, 0, luma->width - FURTHEST, luma->height - FURTHEST};
    double histogram[LEVELS] = {0}, variance;
    if (shorter_side(inner) < 1 || rect_area(inner) < NOISE_SAMPLES) return false;
    for (uint32_t i = 0; i < NOISE_SAMPLES; i++) {
        const point p = scattered_point(inner, i);
        histogram[level_row(luma, p.y)[p.x]]++;
    }
    bool is_noise = is_spread_evenly(histogram, &variance) && variance > LEAST_STEP * LEAST_STEP;
    for (int32_t apart = WIDEST_SPECK; is_noise && apart <= FURTHEST; apart++)
        is_noise = fabs(mean_square_step(luma, inner, apart) / (2 * variance) - 1) < LEAST_LIKENESS;
    return is_noise;
}
