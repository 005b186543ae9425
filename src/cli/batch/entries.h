/* Reads a manifest's entries, with any spacing and order of keys. */
#ifndef CLI_BATCH_ENTRIES_H
#define CLI_BATCH_ENTRIES_H

#include <stdio.h>

#include "mazeimg.h"

typedef enum {
    ENTRY_READ,
    ENTRY_NONE,    /* the file ends, perhaps in the middle of one */
    ENTRY_FOREIGN, /* what follows is no JSON, or lacks a key */
} entry_outcome;

typedef struct {
    uint64_t index;
    uint64_t batch_seed, fingerprint;
} manifest_entry;

/* Leaves the file just after the entry's closing brace. */
entry_outcome read_entry(FILE *file, manifest_entry *entry);

/* Where only one is known, it stands for both. */
typedef struct {
    uint64_t hash, layout;
} maze_hashes;

/* The same for any object that has a maze's hash or layout_hash. */
entry_outcome read_hashes(FILE *file, maze_hashes *found);

#endif
