/* Helps a user with names: the one that was meant, and those that there are. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "mazeimg.h"

/* How many letters must be added, dropped or changed to turn `typed` into `word`, in any letter
 * case: Levenshtein's distance, one row of its table at a time. SIZE_MAX if either is long. */
static inline size_t count_slips(const char *typed, size_t typed_length, const char *word)
{
    enum { LONGEST = 40 };
    const size_t length = strlen(word);
    if (length >= LONGEST || typed_length >= LONGEST) return SIZE_MAX;
    size_t slips[LONGEST];
    for (size_t j = 0; j <= length; j++)
        slips[j] = j;
    for (size_t i = 0; i < typed_length; i++) {
        size_t diagonal = slips[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t changed = diagonal + (tolower((unsigned char)typed[i]) !=
                                               tolower((unsigned char)word[j - 1])),
                         skipped = (slips[j] < slips[j - 1] ? slips[j] : slips[j - 1]) + 1;
            diagonal = slips[j];
            slips[j] = changed < skipped ? changed : skipped;
        }
    }
    return slips[length];
}

/* The name that a mistyped or shortened word most likely stands for. */
typedef struct {
    const char *typed;
    size_t length;
    const char *best; /* NULL while none is near */
    size_t slips;
} name_guess;

static inline void consider_name(name_guess *guess, const char *name)
{
    const bool is_start = guess->length > 1 && strncmp(name, guess->typed, guess->length) == 0;
    const size_t slips = is_start ? 1 : count_slips(guess->typed, guess->length, name);
    if (slips <= (guess->length + 1) / 3 + (guess->length == 4 && name[0] == guess->typed[0]) &&
        (!guess->best || slips < guess->slips)) {
        guess->best = name;
        guess->slips = slips;
    }
}

typedef struct {
    char text[256];
} short_text;

/* The names that help lists for an option, between bars. */
static inline short_text choices_text(const mazeimg_option *option)
{
    short_text names = {""};
    for (int32_t i = (int32_t)option->least;
         option->kind == MAZEIMG_KIND_CHOICE && i < mazeimg_enum_count(option->choices); i++) {
        const size_t used = strlen(names.text);
        snprintf(names.text + used, sizeof names.text - used, "%s%s", used ? "|" : "",
                 mazeimg_enum_name(option->choices, i));
    }
    return names;
}

#endif
