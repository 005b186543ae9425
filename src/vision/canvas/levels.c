#include "vision/canvas/levels.h"

#include <stdlib.h>

bool level_map_create(level_map *map, int32_t width, int32_t height)
{
    *map = (level_map){width, height, calloc((size_t)width, (size_t)height)};
    return map->levels != NULL;
}

/* Eight flags at a time: the product gathers the low bit of each byte in its top byte. */
static inline uint64_t pack_flags(const uint8_t flags[WORD_BITS])
{
    uint64_t word = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < WORD_BITS; i += 8) {
        const uint8_t *f = flags + i;
        const uint64_t eight = f[0] | (uint64_t)f[1] << 8 | (uint64_t)f[2] << 16 |
                               (uint64_t)f[3] << 24 | (uint64_t)f[4] << 32 | (uint64_t)f[5] << 40 |
                               (uint64_t)f[6] << 48 | (uint64_t)f[7] << 56;
        word |= eight * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    return word;
}

VECTORISED bool select_levels(plane *selected, const level_map *map, int32_t least, int32_t most)
{
    if (!plane_create(selected, map->width, map->height)) return false;
    const uint8_t low = (uint8_t)least, range = (uint8_t)(most - least);
    for (int32_t y = 0; least <= most && y < map->height; y++) {
        for (size_t word = 0; word < selected->stride; word++) {
            const uint8_t *levels = level_row(map, y) + word * WORD_BITS;
            const size_t count = min_size(WORD_BITS, (size_t)map->width - word * WORD_BITS);
            uint8_t flags[WORD_BITS], last[WORD_BITS];
            if (count < WORD_BITS) levels = memcpy(memset(last, 0, WORD_BITS), levels, count);
            for (size_t i = 0; i < WORD_BITS; i++)
                flags[i] = (uint8_t)(levels[i] - low) <= range;
            plane_row(selected, y)[word] = pack_flags(flags);
        }
    }
    plane_trim(selected);
    return true;
}

/* When several cuts do equally well, because no level lies between them, the middle one. */
int32_t best_cut(const double histogram[LEVELS], int32_t least)
{
    double count = 0, sum = 0, lower_count = 0, lower_sum = 0, best = 0;
    int32_t first = 0, last = 0, highest = 0;
    for (int32_t level = least; level < LEVELS; level++) {
        count += histogram[level];
        sum += histogram[level] * level;
        if (histogram[level] > 0) highest = level;
    }
    for (int32_t cut = least + 1; cut <= highest; cut++) {
        lower_count += histogram[cut - 1];
        lower_sum += histogram[cut - 1] * (cut - 1);
        if (lower_count == 0) continue;
        const double apart = (sum - lower_sum) / (count - lower_count) - lower_sum / lower_count,
                     separation = lower_count * (count - lower_count) * apart * apart;
        if (separation > best) {
            best = separation;
            first = last = cut;
        } else if (last == cut - 1 && histogram[last] == 0) {
            last = cut;
        }
    }
    return (first + last) / 2;
}

int32_t level_at_share(const double histogram[LEVELS], double share)
{
    double count = 0, seen = 0;
    for (int32_t level = 0; level < LEVELS; level++)
        count += histogram[level];
    int32_t level = 0;
    while (level < LEVELS - 1 && (seen += histogram[level]) < share * count)
        level++;
    return level;
}
