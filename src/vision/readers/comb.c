#include "vision/readers/comb.h"

enum {
    MOST_REPEATS = 10, /* that are compared, so that a little drift does no harm */
    LINE_REACH = 3,    /* pixels from a peak to its foot */
    LONGEST_LAG = 2048,
};

bool profile_create(profile *along, rect box, int axis)
{
    *along =
        axis == ACROSS ? (profile){box.x, box.width, NULL} : (profile){box.y, box.height, NULL};
    along->sums = calloc((size_t)along->length + 1, sizeof *along->sums);
    return along->sums != NULL;
}

static void add_row(const profile *along, const uint8_t *levels, rect box, int32_t y, int axis)
{
    uint32_t sum = 0;
    for (int32_t x = 0; axis == ACROSS && x < box.width; x++)
        along->sums[x] += levels[x];
    for (int32_t x = 0; axis == DOWN && x < box.width; x++)
        sum += levels[x];
    if (axis == DOWN) along->sums[y - box.y] = (float)sum;
}

bool profile_of_levels(profile *along, const level_map *map, rect box, int axis)
{
    if (!profile_create(along, box, axis)) return false;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        add_row(along, level_row(map, y) + box.x, box, y, axis);
    return true;
}

bool profile_of_steps(profile *along, const canvas *sheet, rect box, int axis, int moving,
                      uint8_t most)
{
    box = (rect){box.x, box.y, box.width - 1, box.height - 1};
    uint8_t *restrict steps = malloc((size_t)box.width + 1);
    const bool ok = profile_create(along, box, axis) && steps;
    const int32_t apart = moving == ACROSS ? 1 : sheet->channels[LUMA].width;
    for (int32_t y = box.y; ok && y < box.y + box.height; y++) {
        const uint8_t *luma = level_row(&sheet->channels[LUMA], y) + box.x,
                      *u = level_row(&sheet->channels[BLUENESS], y) + box.x,
                      *v = level_row(&sheet->channels[REDNESS], y) + box.x;
        for (ptrdiff_t x = 0; x < box.width; x++) {
            const uint8_t step = blend_distances(level_distance(luma[x], luma[x + apart]),
                                                 level_distance(u[x], u[x + apart]),
                                                 level_distance(v[x], v[x + apart]));
            steps[x] = step < most ? step : most;
        }
        add_row(along, steps, box, y, axis);
    }
    free(steps);
    return ok;
}

static double between(const float *values, double at)
{
    const size_t whole = (size_t)at;
    return values[whole] + (values[whole + 1] - values[whole]) * (at - (double)whole);
}

static float smoothed(const profile *along, int32_t at)
{
    const int32_t last = along->length - 1;
    return along->sums[clamp_int(at - 1, 0, last)] + 2 * along->sums[clamp_int(at, 0, last)] +
           along->sums[clamp_int(at + 1, 0, last)];
}

bool likeness_create(likeness *alike, int32_t length)
{
    *alike = (likeness){length, min_int(length * 3 / 5, LONGEST_LAG), NULL};
    alike->sums = calloc((size_t)length + (size_t)alike->lags + 2, sizeof *alike->sums);
    return alike->sums != NULL;
}

/* Smoothing lets a pitch fall between pixels, and the root keeps a window's frame from outweighing
 * the maze. Narrow peaks count for more than the broad ones that a texture makes. */
void add_likeness(const likeness *alike, const profile *along)
{
    static const float SHARPENING = 0.85F;
    const int32_t length = along->length;
    float *restrict sums = alike->sums, *restrict values = sums + alike->lags + 2;
    float mean = 0;
    for (int32_t i = 0; i < length; i++) {
        const float base = fminf(smoothed(along, i - LINE_REACH), smoothed(along, i + LINE_REACH));
        mean += values[i] =
            sqrtf(smoothed(along, i)) - SHARPENING * sqrtf(fminf(base, smoothed(along, i)));
    }
    for (int32_t i = 0; i < length; i++)
        values[i] -= mean / (float)length;
    for (int32_t i = 0; i < length; i++)
        for (int32_t lag = 0, end = min_int(alike->lags + 2, length - i); lag < end; lag++)
            sums[lag] += values[i] * values[i + lag];
}

static double likeness_at(const likeness *alike, double lag)
{
    return between(alike->sums, lag) * alike->length / fmax(alike->length - lag, 1) /
           (alike->sums[0] + 1);
}

static int32_t repeats_of(double pitch, int32_t lags)
{
    return clamp_int((int32_t)(lags / pitch), 1, MOST_REPEATS);
}

/* How a kind of pitch is judged: by how far its first peaks stand above some points between them.
 * `shrinkage` is added to the count of peaks, so that a few say less than many. */
static const struct {
    int32_t most_peaks, parts;
    double shrinkage, nearly_best;
} judging[PITCH_KINDS] = {
    [PITCH_OF_LINES] = {MOST_REPEATS, 2, 1, 0.7}, [PITCH_OF_SIGNS] = {4, 8, 0.3, 0.75}};

static double strength_of(const likeness *alike, double pitch, pitch_kind kind)
{
    const int32_t peaks = min_int(repeats_of(pitch, alike->lags), judging[kind].most_peaks),
                  parts = judging[kind].parts;
    double sum = 0;
    for (int32_t i = 1; i <= peaks; i++) {
        sum += likeness_at(alike, i * pitch);
        for (int32_t j = 1; j < parts; j++)
            sum -= likeness_at(alike, (i - (double)j / parts) * pitch) / (parts - 1);
    }
    return sum / (peaks + judging[kind].shrinkage);
}

/* The first peak that reaches `enough`, or else the highest. */
static comb scan_pitches(const likeness *alike, pitch_kind kind, double enough)
{
    comb best = {0, 0, 0};
    double pitch = SMALLEST_PITCH;
    while (pitch <= alike->lags / 2.0 + 1 && (best.strength < enough || pitch < 1.1 * best.pitch)) {
        const double strength = strength_of(alike, pitch, kind);
        if (strength > best.strength) best = (comb){pitch, 0, strength};
        pitch += 0.3 / repeats_of(pitch, alike->lags);
    }
    return best;
}

/* A multiple of the pitch repeats as well as the pitch itself, so the first that is nearly the best
 * wins. */
comb find_pitch(const likeness *alike, pitch_kind kind)
{
    const double best = scan_pitches(alike, kind, INFINITY).strength;
    return scan_pitches(alike, kind, judging[kind].nearly_best * best);
}

void soften(const profile *along)
{
    for (int pass = 0; pass < 4; pass++) {
        float before = along->sums[0];
        for (int32_t i = 0; i + 1 < along->length; i++) {
            const float here = along->sums[i];
            along->sums[i] = (before + 6 * here + along->sums[i + 1]) / 8;
            before = here;
        }
    }
}

double height_at_teeth(const profile *along, comb teeth)
{
    const double start = teeth.phase - along->first - 0.5;
    double sum = 0;
    int32_t count = 0;
    for (double at = start - floor(start / teeth.pitch) * teeth.pitch; at < along->length - 1;
         count++) {
        sum += between(along->sums, at);
        at += teeth.pitch;
    }
    return count ? sum / count : 0;
}

comb fit_phase(const profile *along, comb teeth)
{
    comb best = teeth;
    double highest = -INFINITY;
    for (int32_t half = 0; half < 2 * teeth.pitch; half++) {
        teeth.phase = along->first + half / 2.0;
        const double height = height_at_teeth(along, teeth);
        if (height > highest) highest = height, best = teeth;
    }
    return best;
}

comb fit_comb(const profile *along, comb rough)
{
    /* The step moves the last tooth by a third of a pixel. */
    const double step = rough.pitch / along->length / 3;
    const int32_t steps = min_int((int32_t)((0.05 + 0.01 * rough.pitch) / step) + 1, LEVELS);
    comb best = rough;
    double highest = -1;
    for (int32_t i = -steps; i <= steps; i++) {
        const comb trial = fit_phase(along, (comb){rough.pitch + i * step, 0, rough.strength});
        const double height = height_at_teeth(along, trial);
        if (height > highest) highest = height, best = trial;
    }
    return best;
}
