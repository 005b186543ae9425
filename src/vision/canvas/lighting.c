/* The paper's level is taken in blocks, as the brightest that each has. A closing over the blocks
 * then bridges those that lie wholly in a thick wall, and yet keeps a shadow's edge where it is. */
#include "vision/canvas/prepare.h"

#include <stdlib.h>

enum {
    BLOCKS_ACROSS = 96, /* the picture's longer side */
    SMALLEST_BLOCK = 4, /* pixels */
    EVEN_PAPER = 232,   /* what the paper becomes, with room above for its grain */
    FIXED_ONE = 1 << 12,
};

/* Of the usual level: darker is no paper, and is only raised this much. */
static const double DARKEST_PAPER = 0.3;
static const double EVEN_ENOUGH = 0.94; /* of the usual level, for nineteen blocks in twenty */

typedef struct {
    int32_t size, columns, rows;
    uint8_t *levels, *spare;
} block_map;

static uint8_t *block_at(const block_map *map, int32_t column, int32_t row)
{
    return &map->levels[(size_t)clamp_int(row, 0, map->rows - 1) * (size_t)map->columns +
                        (size_t)clamp_int(column, 0, map->columns - 1)];
}

/* Of pairs of pixels, so that one bright speck of noise does not count. */
static void find_brightest(const block_map *map, const level_map *grey)
{
    for (int32_t y = 0; y < grey->height; y++) {
        const uint8_t *row = level_row(grey, y);
        for (int32_t column = 0; column < map->columns; column++) {
            uint8_t *block = block_at(map, column, y / map->size);
            int32_t brightest = *block;
            for (int32_t x = max_int(column * map->size, 1),
                         end = min_int((column + 1) * map->size, grey->width);
                 x < end; x++)
                brightest = max_int(brightest, (row[x - 1] + row[x]) / 2);
            *block = (uint8_t)brightest;
        }
    }
}

/* Ink is the exception on paper, so its level lies further from the mean of a stretch than the
 * paper's does. Evening out the wrong one of the two would make walls out of nothing. */
static bool has_dark_ink(const level_map *grey, int32_t stretch)
{
    int64_t lean = 0;
    for (int32_t y = 0; y < grey->height; y += 3) {
        const uint8_t *row = level_row(grey, y);
        for (int32_t from = 0; from + stretch <= grey->width; from += stretch) {
            int32_t darkest = UINT8_MAX, brightest = 0;
            for (int32_t x = from; x < from + stretch; x++) {
                darkest = min_int(darkest, row[x]);
                brightest = max_int(brightest, row[x]);
                lean += 2 * row[x];
            }
            lean -= (int64_t)stretch * (darkest + brightest);
        }
    }
    return lean > 0;
}

static void filter_blocks(block_map *map, int32_t (*choose)(int32_t, int32_t))
{
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t column = 0; column < map->columns; column++) {
            int32_t level = *block_at(map, column, row);
            for (int32_t i = 0; i < 9; i++)
                level = choose(level, *block_at(map, column + i % 3 - 1, row + i / 3 - 1));
            map->spare[row * map->columns + column] = (uint8_t)level;
        }
    }
    memcpy(map->levels, map->spare, (size_t)map->rows * (size_t)map->columns);
}

/* The gain changes linearly from one block's middle to the next. */
static void divide_row(const block_map *map, uint8_t *row, int32_t width, int32_t y, double darkest)
{
    const double down = (y + 0.5) / map->size - 0.5, below = down - floor(down);
    const int32_t upper = (int32_t)floor(down);
    int32_t gain = 0;
    for (int32_t column = 0; column <= map->columns; column++) {
        const double paper =
            *block_at(map, column, upper) * (1 - below) + *block_at(map, column, upper + 1) * below;
        const int32_t next = (int32_t)(FIXED_ONE * EVEN_PAPER / fmax(paper, darkest)),
                      to = column * map->size + map->size / 2;
        const int32_t slope = column ? (next - gain) / map->size : 0;
        for (int32_t x = max_int(to - map->size, 0); x < min_int(to, width); x++)
            row[x] = (uint8_t)min_int(row[x] * (next - slope * (to - x)) / FIXED_ONE, UINT8_MAX);
        gain = next;
    }
}

bool even_out_light(level_map *even, const level_map *luma)
{
    block_map map = {
        .size = max_int(max_int(luma->width, luma->height) / BLOCKS_ACROSS, SMALLEST_BLOCK)};
    map.columns = (luma->width + map.size - 1) / map.size;
    map.rows = (luma->height + map.size - 1) / map.size;
    map.levels = calloc(2 * (size_t)map.rows, (size_t)map.columns);
    if (!map.levels) return false;
    map.spare = block_at(&map, map.columns, map.rows) + 1;
    find_brightest(&map, luma);
    filter_blocks(&map, max_int);
    filter_blocks(&map, min_int);
    double histogram[LEVELS] = {0};
    for (const uint8_t *each = map.levels; each < map.spare; each++)
        histogram[*each]++;
    const int32_t usual = level_at_share(histogram, 0.75);
    const bool uneven =
        level_at_share(histogram, 0.05) < EVEN_ENOUGH * usual && has_dark_ink(luma, 4 * map.size);
    const bool ok = !uneven || level_map_create(even, luma->width, luma->height);
    if (ok && uneven) memcpy(even->levels, luma->levels, level_count(luma));
    for (int32_t y = 0; ok && uneven && y < luma->height; y++)
        divide_row(&map, level_row(even, y), luma->width, y, fmax(DARKEST_PAPER * usual, 1));
    free(map.levels);
    return ok;
}
