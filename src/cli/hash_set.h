/* The hashes of the mazes that a batch has accepted. */
#ifndef CLI_HASH_SET_H
#define CLI_HASH_SET_H

#include "mazeimg.h"

/* Starts zeroed; its owner frees `slots`. */
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} hash_set;

/* Returns false when out of memory. */
bool hash_set_add(hash_set *set, uint64_t hash, bool *is_new);

#endif
