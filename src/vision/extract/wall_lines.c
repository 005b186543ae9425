/* Adding up the wall pixels of each column gives a profile with a peak at every line of the
 * lattice. The outer walls fix its ends, so all that is left to find is the number of cells between
 * them. */
#include "vision/extract/wall_lines.h"

#include <stdlib.h>

/* Of the profile at the very edge, while still in the outer wall. */
static const double RIM_SHARE = 0.6;

/* Summed from the left, so that any stretch's total is one subtraction. */
static double *running_profile(const plane *walls, bool across)
{
    const int32_t length = across ? walls->width : walls->height;
    double *sums = calloc((size_t)length + 2, sizeof *sums);
    for (int32_t y = 0; sums && y < walls->height; y++) {
        for (int32_t from, to = 0; (from = plane_find(walls, y, to, true)) < walls->width;) {
            to = plane_find(walls, y, from, false);
            sums[1 + (across ? from : y)] += across ? 1 : to - from;
            if (across) sums[1 + to]--; /* so far, each column's change from the last */
        }
    }
    for (int pass = 0; sums && pass <= across; pass++)
        for (int32_t i = 0; i <= length; i++)
            sums[i + 1] += sums[i];
    return sums;
}

static double total_before(const double *sums, int32_t length, double at)
{
    at = at < 0 ? 0 : at < length ? at : length;
    const int32_t whole = (int32_t)at;
    return sums[whole] + (sums[whole + 1] - sums[whole]) * (at - whole);
}

static double mean_around(const double *sums, int32_t length, double middle, double width)
{
    return (total_before(sums, length, middle + width / 2) -
            total_before(sums, length, middle - width / 2)) /
           width;
}

/* `way` is 1 from the first edge and -1 from the last. A soft or skewed edge takes a few pixels to
 * reach the wall's full height. */
static int32_t rim_width(const double *sums, int32_t length, int32_t way)
{
    double peak = 0;
    int32_t width = 0;
    for (; width < length / 2; width++) {
        const int32_t at = way > 0 ? width : length - 1 - width;
        const double height = sums[at + 1] - sums[at];
        if (height < RIM_SHARE * peak) break;
        peak = fmax(peak, height);
    }
    return width;
}

/* How much more wall there is on the lines than midway between them. A divisor of the true count
 * can do as well for each line, so the score also grows with the lines. */
static double fit(const double *sums, int32_t length, wall_lines lines)
{
    const double width = fmin(fmax(lines.pitch - lines.corridor, 1), lines.pitch / 2);
    double contrast = 0;
    for (int32_t i = 1; i < lines.cells; i++)
        contrast += mean_around(sums, length, line_at(&lines, i), width) -
                    (mean_around(sums, length, line_at(&lines, i - 0.5), width) +
                     mean_around(sums, length, line_at(&lines, i + 0.5), width)) /
                        2;
    return contrast / sqrt(lines.cells);
}

static wall_lines lines_of(int32_t cells, int32_t length, double wall)
{
    const double pitch = (length - wall) / cells;
    return (wall_lines){cells, wall / 2, pitch, pitch - wall};
}

bool find_wall_lines(const plane *walls, bool across, int32_t wall_width, wall_lines *lines)
{
    const int32_t length = across ? walls->width : walls->height;
    double *sums = running_profile(walls, across);
    if (!sums) return false;
    const int32_t rim = min_int(rim_width(sums, length, 1), rim_width(sums, length, -1));
    wall_width =
        clamp_int(rim, 1, wall_width); /* a pattern's filled cells can mislead the estimate */
    *lines = lines_of(1, length, wall_width);
    double best = 0;
    /* The outer wall may be bolder than the rest. */
    for (int bold = 0; bold <= (rim > wall_width); bold++) {
        const int32_t wall = bold ? rim : wall_width;
        for (int32_t cells = 2; cells * (wall_width + 1) <= length - wall; cells++) {
            wall_lines trial = lines_of(cells, length, wall);
            trial.corridor = trial.pitch - wall_width;
            const double score = fit(sums, length, trial);
            if (score <= best) continue;
            best = score;
            *lines = trial;
        }
    }
    free(sums);
    return true;
}
