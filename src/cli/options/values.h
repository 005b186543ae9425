/* Turns options' text into values.
 *
 * Each reader leaves its result alone if the option was not given. After a bad value it records a
 * usage error and returns false, so that readers chain with &&. */
#ifndef CLI_OPTIONS_VALUES_H
#define CLI_OPTIONS_VALUES_H

#include "cli/invocation.h"

static inline mazeimg_status usage_status(bool understood)
{
    return understood ? MAZEIMG_OK : MAZEIMG_BAD_ARGUMENT;
}

/* The name that a mistyped or shortened word most likely stands for. */
typedef struct {
    const char *typed;
    size_t length;
    const char *best; /* NULL while none is near */
    size_t slips;
} name_guess;

void consider_name(name_guess *guess, const char *name);

/* Records that `text` is not what the option wants, and returns false. */
bool refuse_value(invocation *call, option_id id, const char *text, const char *wanted);

bool read_fraction(invocation *call, option_id id, double least, double most, double *value);
bool read_count(invocation *call, option_id id, uint64_t least, uint64_t most, uint64_t *value);
bool read_integer(invocation *call, option_id id, int32_t least, int32_t most, int32_t *value);
bool read_color(invocation *call, option_id id, mazeimg_color *color);

/* One of the values of the option's enum. */
bool read_choice(invocation *call, option_id id, unsigned *choice);

/* A list of them between commas, of at most `room`. */
bool read_choices(invocation *call, option_id id, unsigned *choices, size_t room, size_t *count);

/* The same for one of several, which has this length. */
bool parse_choice(invocation *call, option_id id, const char *text, size_t length,
                  unsigned *choice);

/* `count` whole numbers between commas, from `text`, which is a value of option `id`. */
bool parse_numbers(invocation *call, option_id id, const char *text, size_t count,
                   int32_t *numbers);
bool parse_point(invocation *call, option_id id, const char *text, mazeimg_point *point);

/* WxH, or N for NxN. Returns how many numbers there were, or 0 for anything else. */
int parse_size(const char *text, mazeimg_point *size);

/* Points `chosen` at `storage` if the option was given. */
bool read_point(invocation *call, option_id id, mazeimg_point *storage,
                const mazeimg_point **chosen);

#endif
