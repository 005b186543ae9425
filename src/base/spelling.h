#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <ctype.h>
#include <stdint.h>
#include <string.h>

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

#endif
