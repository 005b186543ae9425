#define _DEFAULT_SOURCE /* NOLINT: the name is the C library's, and declares madvise */
#include "core/memory.h"

#include <stdint.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* Faulting in small pages one at a time takes longer than most passes over a picture do. The advice
 * may be refused, which only costs that time. */
void *calloc_large(size_t count, size_t size)
{
    uint8_t *block = calloc(count, size);
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 1 << 21 };
    const size_t skipped = (0 - (uintptr_t)block) % HUGE_PAGE;
    if (block && count * size >= skipped + HUGE_PAGE)
        madvise(block + skipped, (count * size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return block;
}
