/* Arrays that grow. Each starts zeroed. */
#ifndef CORE_ARRAY_H
#define CORE_ARRAY_H

#include <stdlib.h>

#include "core/numbers.h"

/* Returns `items`, moved if need be, with room for `needed` of them (at least one). Returns NULL
 * and leaves the array as it was when out of memory. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

typedef struct {
    uint8_t *items;
    size_t count, capacity;
} byte_list;

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} index_list;

typedef struct {
    point *items;
    size_t count, capacity;
} point_list;

bool byte_list_append(byte_list *list, const void *bytes, size_t count);
bool point_list_push(point_list *list, point p);

bool index_list_grow(index_list *list, size_t needed);
void index_list_reverse(index_list *list);

/* Makes room for `needed` in all. */
static inline bool index_list_reserve(index_list *list, size_t needed)
{
    return (list->items && needed <= list->capacity) || index_list_grow(list, needed);
}

static inline bool index_list_push(index_list *list, uint32_t index)
{
    if (!index_list_reserve(list, list->count + 1)) return false;
    list->items[list->count++] = index;
    return true;
}

#endif
