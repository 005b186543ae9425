#include "core/context.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/numbers.h"
#include "core/random.h"

enum { DEFAULT_MAX_PIXELS = 1 << 28, DEFAULT_MAX_CELLS = 1 << 26 };

struct mazeimg_context {
    uint64_t max_pixels, max_cells, threads;
    mazeimg_backups backups;
    uint32_t author;
    mazeimg_warning_callback *on_warning;
    void *warning_user;
    mazeimg_progress_callback *on_progress;
    void *progress_user;
    mazeimg_step_callback *on_step;
    void *step_user;
    mazeimg_spelling_callback *on_spelling;
    void *spelling_user;
    char message[MESSAGE_CAPACITY];
};

const char *mazeimg_version(void)
{
    return MAZEIMG_VERSION;
}

const char *mazeimg_status_code(mazeimg_status status)
{
    static const char *const codes[] = {"ok",           "no_route",  "no_ends",   "no_maze",
                                        "bad_argument", "bad_input", "too_large", "cannot_write",
                                        "no_memory",    "cancelled", "exhausted"};
    return (size_t)status < COUNT_OF(codes) ? codes[status] : "unknown";
}

mazeimg_context *mazeimg_context_new(void)
{
    mazeimg_context *context = calloc(1, sizeof *context);
    if (!context) return NULL;
    context->max_pixels = DEFAULT_MAX_PIXELS;
    context->max_cells = DEFAULT_MAX_CELLS;
    context->threads = 1;
    return context;
}

void mazeimg_context_free(mazeimg_context *context)
{
    free(context);
}

const char *mazeimg_context_message(const mazeimg_context *context)
{
    return context ? context->message : "no context was given to keep the message in";
}

void mazeimg_context_on_warning(mazeimg_context *context, mazeimg_warning_callback *callback,
                                void *user)
{
    if (!context) return;
    context->on_warning = callback;
    context->warning_user = user;
}

void mazeimg_context_on_progress(mazeimg_context *context, mazeimg_progress_callback *callback,
                                 void *user)
{
    if (!context) return;
    context->on_progress = callback;
    context->progress_user = user;
}

void mazeimg_context_on_step(mazeimg_context *context, mazeimg_step_callback *callback, void *user)
{
    if (!context) return;
    context->on_step = callback;
    context->step_user = user;
}

void mazeimg_context_on_spelling(mazeimg_context *context, mazeimg_spelling_callback *callback,
                                 void *user)
{
    if (!context) return;
    context->on_spelling = callback;
    context->spelling_user = user;
}

bool wants_steps(const mazeimg_context *context)
{
    return context && context->on_step;
}

void tell_step(mazeimg_context *context, mazeimg_step_kind kind, point at, point from)
{
    context->on_step(context->step_user, kind, &at, &from);
}

static mazeimg_status set_limit(mazeimg_context *context, uint64_t *limit, uint64_t value,
                                uint64_t ceiling)
{
    if (value < 1 || value > ceiling)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the limit %" PRIu64 " is not in 1..%" PRIu64,
                    value, ceiling);
    *limit = value;
    return MAZEIMG_OK;
}

mazeimg_status mazeimg_context_set_max_pixels(mazeimg_context *context, uint64_t pixels)
{
    return context ? set_limit(context, &context->max_pixels, pixels, MAZEIMG_PIXEL_CEILING)
                   : MAZEIMG_BAD_ARGUMENT;
}

mazeimg_status mazeimg_context_set_max_cells(mazeimg_context *context, uint64_t cells)
{
    return context ? set_limit(context, &context->max_cells, cells, MAZEIMG_CELL_CEILING)
                   : MAZEIMG_BAD_ARGUMENT;
}

mazeimg_status mazeimg_context_set_threads(mazeimg_context *context, uint64_t threads)
{
    return context ? set_limit(context, &context->threads, threads, MAZEIMG_THREAD_CEILING)
                   : MAZEIMG_BAD_ARGUMENT;
}

void mazeimg_context_set_backups(mazeimg_context *context, mazeimg_backups policy)
{
    if (context) context->backups = policy;
}

void mazeimg_context_set_author(mazeimg_context *context, const char *author)
{
    if (!context) return;
    context->author = 0;
    while (*author)
        context->author = (uint32_t)hash_in(context->author, (unsigned char)*author++);
}

uint32_t author_key(const mazeimg_context *context)
{
    return context ? context->author : 0;
}

mazeimg_backups backup_policy(const mazeimg_context *context)
{
    return context ? context->backups : MAZEIMG_BACKUPS_NONE;
}

spelling spell(const mazeimg_context *context, mazeimg_term term, const char *name,
               const char *value)
{
    spelling words = {""};
    if (context && context->on_spelling)
        context->on_spelling(context->spelling_user, term, name, value, words.text,
                             sizeof words.text);
    else
        snprintf(words.text, sizeof words.text,
                 term == MAZEIMG_TERM_SOURCE ? "%s(%s%s%s)" : "%s'%s%s%s'",
                 term == MAZEIMG_TERM_NEXT_OPTION ? " " : "", name, value ? " " : "",
                 value ? value : "");
    return words;
}

/* `term` is what follows an opening brace. */
static spelling spell_braces(const mazeimg_context *context, const char *term)
{
    char name[40];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(term, "}"), term);
    char *rest = strpbrk(name, " (");
    const bool is_action = rest && *rest == '(';
    if (rest) *rest++ = '\0';
    return spell(context, is_action ? MAZEIMG_TERM_ACTION : MAZEIMG_TERM_OPTION, name,
                 is_action ? NULL : rest);
}

/* Terms are replaced in the format and not in the message, where braces may be a user's text. */
static void spell_format(const mazeimg_context *context, const char *format, char *spelled,
                         size_t capacity)
{
    size_t used = 0, clause = 0;
    for (; *format && used + 2 * sizeof(spelling) < capacity; format++) {
        if (*format == ';') clause = used;
        if (*format != '{' || !strchr(format, '}')) {
            spelled[used++] = *format;
            continue;
        }
        const spelling words = spell_braces(context, format + 1);
        if (!words.text[0] && clause) {
            used = clause;
            break;
        }
        for (const char *c = words.text; *c; c++) {
            if (*c == '%') spelled[used++] = '%';
            spelled[used++] = *c;
        }
        format = strchr(format, '}');
    }
    spelled[used] = '\0';
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* its conversions were checked in the call   \
                                                      */
static void compose(const mazeimg_context *context, char message[MESSAGE_CAPACITY],
                    const char *format, va_list arguments)
{
    char spelled[MESSAGE_CAPACITY];
    spell_format(context, format, spelled, sizeof spelled);
    vsnprintf(message, MESSAGE_CAPACITY, spelled, arguments);
}
#pragma GCC diagnostic pop

void set_message(mazeimg_context *context, const char *format, ...)
{
    if (!context) return;
    char message[MESSAGE_CAPACITY]; /* the arguments may quote the old message */
    va_list arguments;
    va_start(arguments, format);
    compose(context, message, format, arguments);
    va_end(arguments);
    memcpy(context->message, message, strlen(message) + 1);
}

mazeimg_status blame(mazeimg_context *context, mazeimg_status status, const char *name)
{
    if (status != MAZEIMG_OK && name)
        set_message(context, "%s: %s", name, mazeimg_context_message(context));
    return status;
}

mazeimg_context *silent_twin(const mazeimg_context *context)
{
    mazeimg_context *twin = mazeimg_context_new();
    if (twin && context) *twin = *context;
    mazeimg_context_on_warning(twin, NULL, NULL);
    return twin;
}

void warn(mazeimg_context *context, const char *code, const char *format, ...)
{
    if (!context || !context->on_warning) return;
    char message[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    compose(context, message, format, arguments);
    va_end(arguments);
    context->on_warning(context->warning_user, code, message);
}

mazeimg_status report_progress(mazeimg_context *context, uint64_t done, uint64_t total)
{
    if (context && context->on_progress &&
        !context->on_progress(context->progress_user, done, total))
        return FAIL(context, MAZEIMG_CANCELLED, "cancelled");
    return MAZEIMG_OK;
}

uint64_t max_pixels(const mazeimg_context *context)
{
    return context ? context->max_pixels : DEFAULT_MAX_PIXELS;
}

uint64_t max_cells(const mazeimg_context *context)
{
    return context ? context->max_cells : DEFAULT_MAX_CELLS;
}

size_t thread_count(const mazeimg_context *context)
{
    return context ? (size_t)context->threads : 1;
}

mazeimg_status check_pixel_limit(mazeimg_context *context, uint64_t width, uint64_t height)
{
    if (width == 0 || height == 0)
        return FAIL(context, MAZEIMG_BAD_INPUT, "the picture has no pixels");
    if (width > max_pixels(context) / height)
        return FAIL(context, MAZEIMG_TOO_LARGE,
                    "%" PRIu64 "x%" PRIu64 " is over the limit of %" PRIu64
                    " pixels; {max-pixels} raises it",
                    width, height, max_pixels(context));
    return MAZEIMG_OK;
}

void options_export(void *theirs, size_t their_size, const void *ours, size_t our_size)
{
    if (their_size < sizeof their_size) return;
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, min_size(their_size, our_size));
    memcpy(theirs, &their_size, sizeof their_size);
}

mazeimg_status options_import(mazeimg_context *context, void *ours, size_t our_size,
                              const void *theirs, const char *name)
{
    if (!theirs) return MAZEIMG_OK;
    size_t their_size = 0;
    memcpy(&their_size, theirs, sizeof their_size);
    if (their_size < sizeof their_size)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "a mazeimg_%s has the size %zu; call mazeimg_%s_init first", name, their_size,
                    name);
    memcpy(ours, theirs, min_size(their_size, our_size));
    return MAZEIMG_OK;
}
