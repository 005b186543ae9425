/* Small type has lines as close as a fine maze's, but only a maze has them in row after row, with
 * no blank between. So the rows are looked at in bands. */
#include "cli/input/detail.h"

#include <math.h>
#include <stdlib.h>

/* Pixels from one line to the next: the least that is read reliably, and what is aimed at. */
enum { CLOSEST_PITCH = 8, WANTED_PITCH = 11 };
enum { LEAST_CONTRAST = 40 }; /* levels of 255; paper's grain and JPEG's ripples have less */
enum { ROW_STEP = 7, BAND_ROWS = 24, LEAST_PAIRS = 10 /* of close lines, in a fine row */ };

/* Of a row's neighbouring lines, those that are too close, and the sum of their distances. */
typedef struct {
    uint32_t count, distance;
} close_pairs;

/* As if on white. */
static int lightness(const uint8_t *pixel)
{
    return UINT8_MAX -
           (UINT8_MAX - (pixel[0] + 2 * pixel[1] + pixel[2]) / 4) * pixel[3] / UINT8_MAX;
}

/* A line starts where the row has darkened by the contrast, after it has lightened by as much. */
static close_pairs measure_row(const uint8_t *row, int32_t width)
{
    int extreme = lightness(row);
    bool in_line = false;
    close_pairs pairs = {0};
    for (int32_t x = 0, last = -CLOSEST_PITCH; x < width; x++) {
        const int level = lightness(row + 4 * (size_t)x),
                  change = in_line ? level - extreme : extreme - level;
        if (change < 0 || change >= LEAST_CONTRAST) extreme = level;
        if (change < LEAST_CONTRAST || !(in_line = !in_line)) continue;
        if (x - last < CLOSEST_PITCH) pairs.count++, pairs.distance += (uint32_t)(x - last);
        last = x;
    }
    return pairs;
}

/* A few rows may run along walls, and so cross none. */
static double enlargement_for(const close_pairs band[BAND_ROWS])
{
    uint64_t coarse_rows = 0, count = 0, distance = 0;
    for (size_t i = 0; i < BAND_ROWS; i++) {
        coarse_rows += band[i].count < LEAST_PAIRS;
        count += band[i].count;
        distance += band[i].distance;
    }
    return coarse_rows > BAND_ROWS / 6 ? 1 : WANTED_PITCH * (double)count / (double)distance;
}

bool find_enlargement(const mazeimg_picture *picture, double *enlargement)
{
    const int32_t width = mazeimg_picture_width(picture), height = mazeimg_picture_height(picture);
    uint8_t *row = malloc(4 * (size_t)width);
    if (!row) return false;
    *enlargement = 1;
    close_pairs band[BAND_ROWS] = {{0}}; /* the last rows that were measured, in turn */
    for (int32_t y = 0; y < height; y += ROW_STEP) {
        mazeimg_picture_row(picture, y, row);
        band[y / ROW_STEP % BAND_ROWS] = measure_row(row, width);
        *enlargement = fmax(*enlargement, enlargement_for(band));
    }
    free(row);
    return true;
}
