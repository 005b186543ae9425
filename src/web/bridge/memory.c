/* The C library copies a word at a time. Built with bulk memory, these are one instruction each.
 * The rest is built without it, as clang then cannot compile a use of errno. */
#include <string.h>

#ifdef __wasm_bulk_memory__
void *memcpy(void *restrict to, const void *restrict from, size_t size)
{
    return __builtin_memcpy(to, from, size);
}

void *memmove(void *to, const void *from, size_t size)
{
    return __builtin_memmove(to, from, size);
}

void *memset(void *to, int byte, size_t size)
{
    return __builtin_memset(to, byte, size);
}
#endif
