#ifndef BASE_CHOICES_H
#define BASE_CHOICES_H

#include <stdio.h>
#include <string.h>

#include "mazeimg.h"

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
