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

/* The share of the levels' variance that lies between the two sides of their best cut. */
static double share_between_tones(const double histogram[LEVELS], double *variance)
{
    const int32_t cut = best_cut(histogram, 0);
    double counts[2] = {0, 0}, sums[2] = {0, 0}, squares = 0;
    for (int32_t level = 0; level < LEVELS; level++) {
        counts[level >= cut] += histogram[level];
        sums[level >= cut] += histogram[level] * level;
        squares += histogram[level] * level * level;
    }
    const double count = counts[0] + counts[1], mean = (sums[0] + sums[1]) / count;
    *variance = squares / count - mean * mean;
    const double apart = sums[1] / fmax(counts[1], 1) - sums[0] / fmax(counts[0], 1);
    return counts[0] * counts[1] / (count * count) * apart * apart / fmax(*variance, 1);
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

/* In noise a pixel says nothing of those beyond its own speck, whereas a fine maze repeats. One of
 * single pixels may not, but has two tones. Evenly spread levels would have 0.75 of their variance
 * between two. */
bool is_all_noise(const canvas *sheet)
{
    enum { WIDEST_SPECK = 24, FURTHEST = 32 }; /* pixels */
    static const double TWO_TONES = 0.8, LEAST_LIKENESS = 0.06;
    const level_map *luma = &sheet->channels[LUMA];
    const rect inner = {0, 0, luma->width - FURTHEST, luma->height - FURTHEST};
    double histogram[LEVELS] = {0}, variance;
    if (shorter_side(inner) < 1 || rect_area(inner) < NOISE_SAMPLES) return false;
    for (uint32_t i = 0; i < NOISE_SAMPLES; i++) {
        const point p = scattered_point(inner, i);
        histogram[level_row(luma, p.y)[p.x]]++;
    }
    bool is_noise =
        share_between_tones(histogram, &variance) < TWO_TONES && variance > LEAST_STEP * LEAST_STEP;
    for (int32_t apart = WIDEST_SPECK; is_noise && apart <= FURTHEST; apart++)
        is_noise = fabs(mean_square_step(luma, inner, apart) / (2 * variance) - 1) < LEAST_LIKENESS;
    return is_noise;
}
