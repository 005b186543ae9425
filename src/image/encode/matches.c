/* In a maze, most bytes repeat the one before or the one above, and in a very fine maze or a photo
 * hardly any repeat at all. So there is no search: three places are looked at, and ever less often
 * while they give nothing. */
#include "image/encode/matches.h"

#include <string.h>

#include "core/array.h"
#include "core/random.h"

enum {
    SHORTEST = sizeof(uint32_t),
    WORD = sizeof(uint64_t),
    FURTHEST = 1 << 15,
    HASH_BITS = 13,
    MISSES_A_STEP = 16,
    LONGEST_STEP = 47,
    SAMPLES = 1024,
    MATCH_BITS = 10, /* what one usually takes, besides the bits that its distance needs */
};

/* The first byte is the lowest on any machine. Compilers make one load of each. */
static inline uint32_t start_of(const uint8_t *data)
{
    return data[0] | (uint32_t)data[1] << 8 | (uint32_t)data[2] << 16 | (uint32_t)data[3] << 24;
}

static inline uint64_t word_at(const uint8_t *data)
{
    return start_of(data) | (uint64_t)start_of(data + SHORTEST) << 32;
}

static inline uint32_t count_equal(const uint8_t *here, const uint8_t *there, uint32_t most)
{
    uint32_t length = 0;
    for (; length + WORD <= most; length += WORD) {
        const uint64_t differs = word_at(here + length) ^ word_at(there + length);
        if (differs) return length + (uint32_t)__builtin_ctzll(differs) / 8;
        if (length == 3 * WORD && memcmp(here, there, most) == 0) return most;
    }
    while (length < most && here[length] == there[length])
        length++;
    return length;
}

static inline __attribute__((always_inline)) void keep_longer(match *best, bytes rows,
                                                              size_t distance)
{
    const uint8_t *here = rows.data + best->at;
    if (distance - 1 >= min_size(best->at, FURTHEST) || distance == best->distance ||
        best->length == LONGEST_MATCH || start_of(here) != start_of(here - distance))
        return;
    const uint32_t length =
        count_equal(here, here - distance, (uint32_t)min_size(rows.size - best->at, LONGEST_MATCH));
    if (length > best->length) best->length = length, best->distance = (uint32_t)distance;
}

static unsigned log_two(uint32_t number)
{
    return 31 - (unsigned)__builtin_clz(number);
}

/* About what each byte will take if it is in no match, as those in runs will be. */
static void guess_bits(bytes rows, uint8_t bits[UINT8_MAX + 1])
{
    uint32_t counts[UINT8_MAX + 1] = {0}, total = 1;
    for (size_t at = 0; at + WORD < rows.size; at += (rows.size / SAMPLES) | 1) {
        const bool is_in_run = word_at(rows.data + at) == word_at(rows.data + at + 1);
        counts[rows.data[at]] += !is_in_run, total += !is_in_run;
    }
    for (size_t i = 0; i <= UINT8_MAX; i++)
        bits[i] = (uint8_t)log_two(total * 3 / (2 * counts[i] + 1) + 1);
}

static inline bool is_worth_it(const match *each, bytes rows, const uint8_t *bits)
{
    const unsigned cost = MATCH_BITS + log_two(each->distance);
    if (each->length > cost) return true;
    unsigned saved = 0;
    for (size_t i = 0; i < each->length && saved <= cost; i++)
        saved += bits[rows.data[each->at + i]];
    return saved > cost;
}

bool find_matches(match_list *matches, bytes rows, size_t pitch)
{
    uint16_t last_seen[1 << HASH_BITS] = {0}; /* the low bits of where */
    uint8_t bits[UINT8_MAX + 1];
    guess_bits(rows, bits);
    for (size_t at = 0, done = 0, misses = 0; at + SHORTEST <= rows.size;) {
        uint16_t *seen = &last_seen[start_of(rows.data + at) * GOLDEN_GAMMA >> (64 - HASH_BITS)];
        match best = {.at = at};
        keep_longer(&best, rows, 1);
        keep_longer(&best, rows, pitch);
        keep_longer(&best, rows, (uint16_t)(at - *seen));
        *seen = (uint16_t)at;
        if (!best.length || !is_worth_it(&best, rows, bits)) {
            at += min_size(1 + misses++ / MISSES_A_STEP, LONGEST_STEP);
            continue;
        }
        while (best.length < LONGEST_MATCH && best.at > max_size(done, best.distance) &&
               rows.data[best.at - 1] == rows.data[best.at - 1 - best.distance])
            best.at--, best.length++;
        match *items =
            array_reserve(matches->items, &matches->capacity, matches->count + 1, sizeof *items);
        if (!items) return false;
        matches->items = items;
        items[matches->count++] = best;
        at = done = best.at + best.length;
        misses -= min_size(misses, best.length);
    }
    return true;
}
