#include "cli/hash_set.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

/* The hashes are already well mixed. An empty slot is 0. */
static uint64_t *slot_for(const hash_set *set, uint64_t hash)
{
    size_t at = (size_t)(hash & (set->capacity - 1));
    while (set->slots[at] && set->slots[at] != hash)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

static bool grow(hash_set *set)
{
    hash_set larger = {.count = set->count,
                       .capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i]) *slot_for(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

bool hash_set_add(hash_set *set, uint64_t hash, bool *is_new)
{
    if (hash == 0) hash = 1;
    if (set->count >= set->capacity / 4 * 3 && !grow(set)) return false;
    uint64_t *slot = slot_for(set, hash);
    *is_new = *slot == 0;
    set->count += *is_new;
    *slot = hash;
    return true;
}
