/* Where seeds come from. */
#include <stddef.h>
#include <sys/random.h>

#include "core/random.h"
#include "mazeimg.h"

uint64_t mazeimg_seed_from_text(const char *text)
{
    uint64_t number = 0, hash = 0;
    bool is_number = *text;
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        number = number * 10 + *c - '0';
        is_number &= *c >= '0' && *c <= '9' && number <= MAZEIMG_MAX_SEED;
        hash = hash_in(hash, *c);
    }
    return is_number ? number : hash & MAZEIMG_MAX_SEED;
}

uint64_t mazeimg_seed_for_batch(uint64_t seed, uint64_t index)
{
    return hash_in(hash_in(0, seed), index) & MAZEIMG_MAX_SEED;
}

uint64_t mazeimg_seed_fresh(void)
{
    uint64_t noise = 0;
    return getentropy(&noise, sizeof noise) == 0 ? noise & MAZEIMG_MAX_SEED : MAZEIMG_FRESH_SEED;
}
