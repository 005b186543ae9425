#include "vision/thresholds.h"

#include "core/numbers.h"

/* Where else to cut, as shares of the way from the paper's level to the ink's: for thin lines that
 * anti-aliasing has paled, for the faintest walls, and for walls on tinted or ruled paper. */
static const double other_cuts[MOST_THRESHOLDS - 1] = {0.25, 0.1, 0.75};

enum {
    LEAST_CONTRAST = 6,    /* levels; less is compression noise on a blank page */
    DIFFERENT_ONE_IN = 500 /* a cut must move this share of the ink to count as another */
};

typedef struct {
    double pixels, mean;
} tone;

static tone tone_between(const uint64_t *histogram, int from, int to)
{
    double pixels = 0, sum = 0;
    for (int level = from; level < to; level++) {
        pixels += (double)histogram[level];
        sum += (double)histogram[level] * level;
    }
    return (tone){pixels, pixels > 0 ? sum / pixels : 0};
}

/* Otsu's method: the cut that sets the two sides furthest apart. When several cuts do equally
 * well, because no pixel lies between them, the middle one. */
static int best_cut(const uint64_t *histogram)
{
    double best = 0;
    int first = 0, last = 0;
    for (int cut = 1; cut < LEVELS; cut++) {
        const tone dark = tone_between(histogram, 0, cut),
                   light = tone_between(histogram, cut, LEVELS);
        const double apart = light.mean - dark.mean;
        const double separation = dark.pixels * light.pixels * apart * apart;
        if (separation > best) {
            best = separation;
            first = last = cut;
        } else if (last == cut - 1 && first && histogram[last] == 0) {
            last = cut;
        }
    }
    return (first + last) / 2;
}

int paper_level(const uint64_t histogram[LEVELS], mazeimg_ink ink, int threshold)
{
    const bool light = ink == MAZEIMG_INK_LIGHT;
    int commonest = light ? 0 : LEVELS - 1;
    for (int level = light ? 0 : threshold; level < (light ? threshold : LEVELS); level++)
        if (histogram[level] > histogram[commonest]) commonest = level;
    return commonest;
}

static bool is_new_cut(const uint64_t *histogram, const threshold_list *list, int cut, tone ink)
{
    for (size_t i = 0; i < list->count; i++) {
        const int other = list->levels[i];
        const tone moved = tone_between(histogram, min_int(cut, other), max_int(cut, other));
        if (moved.pixels * DIFFERENT_ONE_IN < ink.pixels) return false;
    }
    return tone_between(histogram, 0, cut).pixels > 0;
}

static threshold_list cuts_for_dark_ink(const uint64_t *histogram)
{
    const int cut = best_cut(histogram);
    const tone ink = tone_between(histogram, 0, cut);
    const int paper = paper_level(histogram, MAZEIMG_INK_DARK, cut);
    if (cut == 0 || paper - ink.mean < LEAST_CONTRAST) return (threshold_list){0};
    threshold_list list = {{cut}, 1};
    for (size_t i = 0; i < COUNT_OF(other_cuts); i++) {
        const int other = (int)lround(paper - other_cuts[i] * (paper - ink.mean));
        if (is_new_cut(histogram, &list, other, ink)) list.levels[list.count++] = other;
    }
    return list;
}

threshold_list choose_thresholds(const uint64_t histogram[LEVELS], mazeimg_ink ink)
{
    if (ink != MAZEIMG_INK_LIGHT) return cuts_for_dark_ink(histogram);
    uint64_t negative[LEVELS];
    for (int level = 0; level < LEVELS; level++)
        negative[level] = histogram[LEVELS - 1 - level];
    threshold_list list = cuts_for_dark_ink(negative);
    for (size_t i = 0; i < list.count; i++)
        list.levels[i] = LEVELS - list.levels[i];
    return list;
}

threshold_list thresholds_to_try(const uint64_t histogram[LEVELS], mazeimg_ink ink, int given)
{
    return given == MAZEIMG_AUTO ? choose_thresholds(histogram, ink) : (threshold_list){{given}, 1};
}
