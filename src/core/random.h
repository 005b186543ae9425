/* Seeded random numbers that are the same on every machine.
 *
 * This is SplitMix64. A seed's maze is kept for good, so nothing here may change: not the
 * constants, and not how many numbers a draw consumes. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} rng;

/* Scrambles a number one to one, so that close inputs give unrelated outputs. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

#define GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

/* Folds one more value into a hash, which starts at 0. Not for secrets. */
static inline uint64_t hash_in(uint64_t hash, uint64_t value)
{
    return scramble((hash ^ value) + GOLDEN_GAMMA);
}

/* The hash as it was before `value` was folded in. The factors are the inverses of scramble's. */
static inline uint64_t hash_out(uint64_t hash, uint64_t value)
{
    hash = (hash ^ hash >> 31 ^ hash >> 62) * UINT64_C(0x319642B2D24D8EC3);
    hash = (hash ^ hash >> 27 ^ hash >> 54) * UINT64_C(0x96DE1B173F119089);
    return ((hash ^ hash >> 30 ^ hash >> 60) - GOLDEN_GAMMA) ^ value;
}

static inline rng rng_from_seed(uint64_t seed)
{
    return (rng){scramble(seed)};
}

static inline uint64_t rng_next(rng *random)
{
    random->state += GOLDEN_GAMMA;
    return scramble(random->state);
}

/* Uniform in 0..bound-1, for a bound of at least 1. Scaling alone would favour some results, so
 * the few products that cause this are drawn again. */
static inline uint32_t rng_below(rng *random, uint32_t bound)
{
    for (;;) {
        const uint64_t product = (rng_next(random) >> 32) * bound;
        const uint32_t fraction = (uint32_t)product;
        if (fraction >= bound || fraction >= (0 - bound) % bound) return (uint32_t)(product >> 32);
    }
}

#endif
