/* Along each axis, a weave's walls come in pairs: one on each side of a corridor, and so also one
 * on each side of the ground between two. Either may be the cells' middle, so both are tried. */
#include "vision/weave/fit.h"

#include "vision/weave/board.h"

enum {
    MOST_MULTIPLE =
        8, /* the sides of walls that are evenly spaced repeat at a fraction of the pitch */
    LEAST_PITCH = 8,    /* pixels */
    FEWEST_ACROSS = 3,  /* cells */
    BINS = 96,          /* of one pitch */
    NEAREST_WALL = 10,  /* bins from the middle of a corridor */
    NEAREST_GROUND = 3, /* and from that of the ground */
};

static const double PITCH_ERROR = 0.02; /* of a rough one */

/* The one near it at which the profile, laid over itself, is sharpest. A comb with one tooth could
 * slide from one wall of a pair to the other. */
static double refine_pitch(const profile *along, double rough)
{
    const double step = rough / along->length / 2; /* moves the last wall by half a pixel */
    const int32_t steps = min_int((int32_t)(PITCH_ERROR * rough / step) + 1, LEVELS),
                  bins = min_int((int32_t)rough, BINS);
    double best = rough, sharpest = 0;
    for (int32_t i = -steps; i <= steps; i++) {
        const double pitch = rough + i * step, stride = bins / pitch;
        float sums[BINS] = {0}, counts[BINS] = {0};
        double bin = 0, sharpness = 0;
        for (int32_t at = 0; at < along->length; at++) {
            sums[(int32_t)bin] += along->sums[at], counts[(int32_t)bin]++;
            bin += bin + stride < bins ? stride : stride - bins;
        }
        for (int32_t j = 0; j < bins; j++)
            sharpness += sums[j] * sums[j] / fmaxf(counts[j], 1);
        if (sharpness > sharpest) sharpest = sharpness, best = pitch;
    }
    return best;
}

/* The profile over one pitch, from the comb's phase on. */
static void fold(const profile *along, comb teeth, double heights[BINS])
{
    double least = INFINITY;
    for (int32_t bin = 0; bin < BINS; bin++) {
        const comb shifted = {teeth.pitch, tooth_at(teeth, (double)bin / BINS), 0};
        least = fmin(least, heights[bin] = height_at_teeth(along, shifted));
    }
    for (int32_t bin = 0; bin < BINS; bin++)
        heights[bin] -= least;
}

static double pair_at(const double heights[BINS], int32_t middle, int32_t apart)
{
    return heights[(middle + apart) % BINS] * heights[(middle + BINS - apart) % BINS];
}

/* The bin about which the walls lie most evenly. So they do about the one half a pitch on. */
static int32_t find_mirror(const double heights[BINS])
{
    int32_t best = 0;
    double most = 0;
    for (int32_t middle = 0; middle < BINS / 2; middle++) {
        double sum = 0;
        for (int32_t apart = NEAREST_GROUND; apart <= BINS / 2 - NEAREST_GROUND; apart++)
            sum += pair_at(heights, middle, apart);
        if (sum > most) most = sum, best = middle;
    }
    return best;
}

/* In pitches. */
static double distance_to_walls(const double heights[BINS], int32_t middle)
{
    double sum = 0, weight = 0;
    for (int32_t apart = 1; apart < BINS / 2; apart++) {
        sum += apart * pair_at(heights, middle, apart);
        weight += pair_at(heights, middle, apart);
    }
    return weight > 0 ? sum / weight / BINS : 0;
}

typedef struct {
    comb lines; /* between the cells */
    double half;
} axis_fit;

/* A step is summed at the pixel before it, which is half a pixel early. */
static axis_fit fit_axis(const profile *along, comb teeth)
{
    double heights[BINS];
    teeth.pitch = refine_pitch(along, teeth.pitch);
    fold(along, teeth, heights);
    const int32_t middle = find_mirror(heights);
    teeth.phase = tooth_at(teeth, (double)middle / BINS + 0.5) + 0.5;
    return (axis_fit){teeth, distance_to_walls(heights, middle)};
}

static axis_fit other_way(axis_fit fit)
{
    fit.lines.phase = tooth_at(fit.lines, 0.5);
    return (axis_fit){fit.lines, 0.5 - fit.half};
}

static bool try_fits(const canvas *sheet, rect box, const axis_fit fits[AXES], weave *woven)
{
    static const double MOST_UNLIKE = 0.07; /* of a pitch */
    bool ok = true;
    for (int i = 0; ok && !woven->board && i < 4; i++) {
        const axis_fit across = i % 2 ? other_way(fits[ACROSS]) : fits[ACROSS],
                       down = i / 2 ? other_way(fits[DOWN]) : fits[DOWN];
        if (fabs(across.half - down.half) > MOST_UNLIKE || across.half * BINS < NEAREST_WALL)
            continue;
        woven->grid = lattice_over((comb[]){across.lines, down.lines}, box, canvas_rect(sheet));
        woven->half = (across.half + down.half) / 2;
        ok = read_board(&sheet->channels[LUMA], woven);
    }
    return ok;
}

static bool try_spacing(const canvas *sheet, rect box, const profile along[AXES],
                        const comb spacing[AXES], weave *woven)
{
    bool ok = true;
    for (int32_t times = 1; ok && !woven->board && times <= MOST_MULTIPLE; times++) {
        const comb across = {times * spacing[ACROSS].pitch, 0, 0},
                   down = {times * spacing[DOWN].pitch, 0, 0};
        if (fmin(across.pitch, down.pitch) < LEAST_PITCH ||
            fmin(box.width / across.pitch, box.height / down.pitch) < FEWEST_ACROSS)
            continue;
        const axis_fit fits[] = {fit_axis(&along[ACROSS], across), fit_axis(&along[DOWN], down)};
        ok = try_fits(sheet, box, fits, woven);
    }
    return ok;
}

static bool make_profiles(profile along[AXES], const canvas *sheet, rect box)
{
    return profile_of_steps(&along[ACROSS], sheet, box, ACROSS, ACROSS, UINT8_MAX) &&
           profile_of_steps(&along[DOWN], sheet, box, DOWN, DOWN, UINT8_MAX);
}

bool fit_weave(const canvas *sheet, rect box, weave *woven, double *pitch)
{
    profile along[AXES] = {{0}};
    comb spacings[MOST_SPACINGS][AXES];
    size_t count = 0;
    *pitch = 0;
    if (shorter_side(box) < FEWEST_ACROSS * LEAST_PITCH) return true;
    bool ok = make_profiles(along, sheet, box) && find_spacings(along, spacings, &count);
    if (count) *pitch = spacings[count - 1][ACROSS].pitch;
    for (int axis = ACROSS; count && axis < AXES; axis++)
        soften(&along[axis]);
    for (size_t i = 0; ok && !woven->board && i < count; i++)
        ok = try_spacing(sheet, box, along, spacings[i], woven);
    free(along[ACROSS].sums);
    free(along[DOWN].sums);
    return ok;
}

static bool fills_box(const weave *woven, rect box)
{
    const double pitch = woven->grid.lines[ACROSS].pitch;
    return woven->grid.columns + 1 > box.width / pitch && woven->grid.rows + 1 > box.height / pitch;
}

/* Among so many pitches, one may make sense of a corner of the picture by chance. */
bool fit_small_weave(const canvas *sheet, rect box, weave *woven)
{
    profile along[AXES] = {{0}};
    const double side = shorter_side(box), least = fmax(side / (FEW_ACROSS + 1), LEAST_PITCH);
    comb teeth = {side / FEWEST_ACROSS, 0, 0};
    if (teeth.pitch < least) return true;
    bool ok = make_profiles(along, sheet, box);
    for (int axis = ACROSS; ok && axis < AXES; axis++)
        soften(&along[axis]);
    while (ok && !woven->board && teeth.pitch >= least) {
        const axis_fit fits[] = {fit_axis(&along[ACROSS], teeth), fit_axis(&along[DOWN], teeth)};
        ok = try_fits(sheet, box, fits, woven);
        if (woven->board && !fills_box(woven, box)) weave_release(woven);
        teeth.pitch *= 1 - 2 * PITCH_ERROR;
    }
    woven->shows_bridges = false;
    free(along[ACROSS].sums);
    free(along[DOWN].sums);
    return ok;
}
