/* The Makefile wraps each function that has a WRAP here. */
#include "faults.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/random.h"

enum { MOST_BLOCKS = 4096, PLACE_SLOTS = 1 << 20, PLACE_DEPTH = 5 };

static struct {
    bool planted, struck;
    fault_kind kind;
    size_t countdown;
    void *blocks[MOST_BLOCKS];
    size_t block_count;
} fault;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards all of that once it is planted */

void plant_fault(fault_kind kind, size_t number)
{
    fault.planted = true;
    fault.kind = kind;
    fault.countdown = number;
}

bool fault_has_struck(void)
{
    return fault.struck;
}

size_t blocks_in_use(void)
{
    return fault.block_count;
}

/* A place is the allocating function and its nearest callers. */
static __attribute__((noinline)) bool is_new_place(void)
{
    static bool seen[PLACE_SLOTS];
    void *frames[PLACE_DEPTH];
    uint64_t hash = 0;
    for (int depth = backtrace(frames, PLACE_DEPTH); depth-- > 0;)
        hash = hash_in(hash, (uintptr_t)frames[depth]);
    const bool is_new = !seen[hash % PLACE_SLOTS];
    seen[hash % PLACE_SLOTS] = true;
    return is_new;
}

static inline __attribute__((always_inline)) bool strikes(fault_kind kind)
{
    if (!fault.planted || (kind == WRITES) != (fault.kind == WRITES)) return false;
    pthread_mutex_lock(&lock);
    const bool is_due = !fault.struck && (fault.kind != NEW_ALLOCATIONS || is_new_place()) &&
                        fault.countdown-- == 0;
    fault.struck |= is_due;
    pthread_mutex_unlock(&lock);
    if (is_due) errno = kind == ALLOCATIONS ? ENOMEM : ENOSPC;
    return is_due;
}

static void *remember(void *block)
{
    pthread_mutex_lock(&lock);
    if (fault.block_count == MOST_BLOCKS) abort();
    if (block && fault.planted) fault.blocks[fault.block_count++] = block;
    pthread_mutex_unlock(&lock);
    return block;
}

static void forget(const void *block)
{
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < fault.block_count; i++)
        if (fault.blocks[i] == block) fault.blocks[i] = fault.blocks[--fault.block_count];
    pthread_mutex_unlock(&lock);
}

/* The linker chooses these names, and the two for each function need no header. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size)
{
    return strikes(ALLOCATIONS) ? NULL : remember(__real_malloc(size));
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return strikes(ALLOCATIONS) ? NULL : remember(__real_calloc(count, size));
}

WRAP(char *, strdup, const char *text)
{
    return strikes(ALLOCATIONS) ? NULL : remember(__real_strdup(text));
}

WRAP(char *, strndup, const char *text, size_t length)
{
    return strikes(ALLOCATIONS) ? NULL : remember(__real_strndup(text, length));
}

WRAP(char *, realpath, const char *path, char *resolved)
{
    return strikes(ALLOCATIONS) ? NULL : remember(__real_realpath(path, resolved));
}

WRAP(void *, realloc, void *block, size_t size)
{
    if (strikes(ALLOCATIONS)) return NULL;
    forget(block);
    return remember(__real_realloc(block, size));
}

WRAP(void, free, void *block)
{
    forget(block);
    __real_free(block);
}

WRAP(FILE *, open_memstream, char **text, size_t *size)
{
    return strikes(ALLOCATIONS) ? NULL : __real_open_memstream(text, size);
}

WRAP(FILE *, fdopen, int descriptor, const char *mode)
{
    return strikes(ALLOCATIONS) ? NULL : __real_fdopen(descriptor, mode);
}

WRAP(size_t, fwrite, const void *data, size_t size, size_t count, FILE *file)
{
    const bool is_file = file != stdout && file != stderr && fileno(file) >= 0;
    return is_file && strikes(WRITES) ? 0 : __real_fwrite(data, size, count, file);
}

WRAP(int, fclose, FILE *file)
{
    const bool is_output =
        fileno(file) >= 0 && (fcntl(fileno(file), F_GETFL) & O_ACCMODE) != O_RDONLY;
    const int result = __real_fclose(file);
    return is_output && strikes(WRITES) ? EOF : result;
}

WRAP(ssize_t, write, int file, const void *data, size_t size)
{
    return strikes(WRITES) ? -1 : __real_write(file, data, size);
}

WRAP(int, rename, const char *from, const char *to)
{
    return strikes(WRITES) ? -1 : __real_rename(from, to);
}

WRAP(int, mkdir, const char *path, mode_t mode)
{
    return strikes(WRITES) ? -1 : __real_mkdir(path, mode);
}

WRAP(int, open, const char *path, int flags, mode_t mode)
{
    return strikes(WRITES) ? -1 : __real_open(path, flags, mode);
}

/* NOLINTEND(bugprone-reserved-identifier) */
