/* Failures, warnings, progress and limits: all that a call tells or asks its caller.
 *
 * Functions that can fail in several ways take the context and return a status. Those that can
 * only run out of memory return false instead, and the caller reports it. */
#ifndef CORE_CONTEXT_H
#define CORE_CONTEXT_H

#include "base/macros.h"
#include "mazeimg.h"

enum { MESSAGE_CAPACITY = 2048 };

typedef struct {
    char text[96];
} spelling;

/* In the shell's words, which are empty if it has no such thing. */
spelling spell(const mazeimg_context *context, mazeimg_term term, const char *name,
               const char *value);

/* In the format of a message or a warning, {cell} and {pattern none} are options and {check()} is
 * an action. If the shell lacks one, the message ends at the semicolon before it. */
void set_message(mazeimg_context *context, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves a message and yields `status`. A macro, so that static analysis sees the result. */
#define FAIL(context, status, ...) (set_message(context, __VA_ARGS__), (status))

static inline mazeimg_status out_of_memory(mazeimg_context *context)
{
    return FAIL(context, MAZEIMG_NO_MEMORY, "out of memory");
}

static inline mazeimg_status status_of_allocation(mazeimg_context *context, bool succeeded)
{
    return succeeded ? MAZEIMG_OK : out_of_memory(context);
}

/* Puts "name: " before the message of a failure, unless `name` is NULL. Returns `status`. */
mazeimg_status blame(mazeimg_context *context, mazeimg_status status, const char *name);

/* A new context with the same limits and progress callback, that gives no warnings. NULL when out
 * of memory. */
mazeimg_context *silent_twin(const mazeimg_context *context);

void warn(mazeimg_context *context, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);

/* Returns CANCELLED when the caller has asked to stop. */
mazeimg_status report_progress(mazeimg_context *context, uint64_t done, uint64_t total);

/* A step may be told only if the caller wants them. */
bool wants_steps(const mazeimg_context *context);
void tell_step(mazeimg_context *context, mazeimg_step_kind kind, mazeimg_point at,
               mazeimg_point from);

mazeimg_backups backup_policy(const mazeimg_context *context);
uint32_t author_key(const mazeimg_context *context); /* a hash of its name */
uint64_t max_pixels(const mazeimg_context *context);
uint64_t max_cells(const mazeimg_context *context);
size_t thread_count(const mazeimg_context *context);
mazeimg_status check_pixel_limit(mazeimg_context *context, uint64_t width, uint64_t height);

/* Public option structs begin with their size and only grow at the end, so a caller built against
 * another release holds a prefix of ours, or we hold a prefix of theirs. */
void options_export(void *theirs, size_t their_size, const void *ours, size_t our_size);

/* Fails with BAD_ARGUMENT if theirs was never initialised. `name` is the struct's. */
mazeimg_status options_import(mazeimg_context *context, void *ours, size_t our_size,
                              const void *theirs, const char *name);

#endif
