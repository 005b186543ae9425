#include "core/array.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity) return items;
    if (needed > SIZE_MAX / 2 / item_size) return NULL;
    const size_t larger = max_size(max_size(needed, 2 * *capacity), FIRST_CAPACITY);
    void *moved = realloc(items, larger * item_size);
    if (moved) *capacity = larger;
    return moved;
}

bool byte_list_append(byte_list *list, const void *bytes, size_t count)
{
    uint8_t *items = array_reserve(list->items, &list->capacity, list->count + count, 1);
    if (!items) return false;
    list->items = items;
    memcpy(items + list->count, bytes, count);
    list->count += count;
    return true;
}

bool index_list_grow(index_list *list, size_t needed)
{
    uint32_t *items = array_reserve(list->items, &list->capacity, needed, sizeof *items);
    if (items) list->items = items;
    return items != NULL;
}

void index_list_reverse(index_list *list)
{
    for (size_t i = 0; i < list->count / 2; i++) {
        const uint32_t early = list->items[i];
        list->items[i] = list->items[list->count - 1 - i];
        list->items[list->count - 1 - i] = early;
    }
}

bool point_list_push(point_list *list, point p)
{
    point *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) return false;
    list->items = items;
    items[list->count++] = p;
    return true;
}
