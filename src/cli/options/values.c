#include "cli/options/values.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"

void consider_name(name_guess *guess, const char *name)
{
    const bool is_start = guess->length > 1 && strncmp(name, guess->typed, guess->length) == 0;
    const size_t slips = is_start ? 1 : count_slips(guess->typed, guess->length, name);
    if (slips <= (guess->length + 1) / 3 + (guess->length == 4 && name[0] == guess->typed[0]) &&
        (!guess->best || slips < guess->slips)) {
        guess->best = name;
        guess->slips = slips;
    }
}

bool refuse_value(invocation *call, option_id id, const char *text, const char *wanted)
{
    set_error(call, "--%s needs %s, not '%s'", options[id].name, wanted, text);
    return false;
}

bool read_fraction(invocation *call, option_id id, double least, double most, double *value)
{
    const char *text = call->values[id];
    if (!text) return true;
    char *rest = NULL;
    *value = strtod(text, &rest);
    if (rest != text && !*rest && *value >= least && *value <= most) return true;
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a number from %g to %g", least, most);
    return refuse_value(call, id, text, wanted);
}

bool read_count(invocation *call, option_id id, uint64_t least, uint64_t most, uint64_t *value)
{
    const char *text = call->values[id];
    if (!text) return true;
    char *rest = NULL;
    errno = 0;
    const uint64_t number = strtoull(text, &rest, 10);
    if (isdigit((unsigned char)text[0]) && !*rest && !errno && number >= least && number <= most) {
        *value = number;
        return true;
    }
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a whole number from %" PRIu64 " to %" PRIu64, least, most);
    return refuse_value(call, id, text, wanted);
}

bool read_integer(invocation *call, option_id id, int32_t least, int32_t most, int32_t *value)
{
    uint64_t number = 0;
    if (!read_count(call, id, (uint64_t)least, (uint64_t)most, &number)) return false;
    if (has_option(call, id)) *value = (int32_t)number;
    return true;
}

bool read_color(invocation *call, option_id id, mazeimg_color *color)
{
    const char *text = call->values[id];
    return !text || mazeimg_color_from_text(text, color) ||
           refuse_value(call, id, text, "'#rrggbb' (in quotes) or a basic CSS name such as blue");
}

bool parse_choice(invocation *call, option_id id, const char *text, size_t length, unsigned *choice)
{
    const choice_list *choices = options[id].choices;
    short_text name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)length, text);
    const int32_t value = mazeimg_enum_value(choices->kind, name.text);
    if (value >= choices->first) {
        *choice = (unsigned)value;
        return true;
    }
    name_guess guess = {text, length, NULL, 0};
    for (int32_t i = choices->first; i < mazeimg_enum_count(choices->kind); i++)
        consider_name(&guess, mazeimg_enum_name(choices->kind, i));
    refuse_value(call, id, name.text, value_text(&(option){.choices = choices}).text);
    if (guess.best) set_error(call, "%s; did you mean %s?", call->error, guess.best);
    return false;
}

bool read_choice(invocation *call, option_id id, unsigned *choice)
{
    const char *text = call->values[id];
    return !text || parse_choice(call, id, text, strlen(text), choice);
}

bool parse_numbers(invocation *call, option_id id, const char *text, size_t count, int32_t *numbers)
{
    const char *next = text;
    for (size_t i = 0; i < count; i++) {
        char *rest = NULL;
        const long long number = strtoll(next, &rest, 10);
        if (rest == next || *rest != (i + 1 < count ? ',' : '\0'))
            return refuse_value(call, id, text, options[id].value);
        if (number < 0 || number > INT32_MAX)
            return refuse_value(call, id, text, "numbers from 0 to 2147483647");
        numbers[i] = (int32_t)number;
        next = rest + 1;
    }
    return true;
}

bool parse_point(invocation *call, option_id id, const char *text, mazeimg_point *point)
{
    int32_t numbers[2];
    if (!parse_numbers(call, id, text, 2, numbers)) return false;
    *point = (mazeimg_point){numbers[0], numbers[1]};
    return true;
}

bool read_point(invocation *call, option_id id, mazeimg_point *storage,
                const mazeimg_point **chosen)
{
    if (!has_option(call, id)) return true;
    *chosen = storage;
    return parse_point(call, id, call->values[id], storage);
}

/* Returns what follows the number, or NULL. One too large to hold is over every limit anyway. */
static const char *parse_side(const char *text, int32_t *side)
{
    if (!isdigit((unsigned char)*text)) return NULL;
    char *rest = NULL;
    const long long number = strtoll(text, &rest, 10);
    *side = number < INT32_MAX ? (int32_t)number : INT32_MAX;
    return rest;
}

int parse_size(const char *text, mazeimg_point *size)
{
    const char *rest = parse_side(text, &size->x);
    size->y = size->x;
    if (!rest || !*rest) return rest != NULL;
    rest = *rest == 'x' || *rest == 'X' ? parse_side(rest + 1, &size->y) : NULL;
    return rest && !*rest ? 2 : 0;
}

bool read_choices(invocation *call, option_id id, unsigned *choices, size_t room, size_t *count)
{
    char wanted[32];
    snprintf(wanted, sizeof wanted, "at most %zu names", room);
    for (const char *item = call->values[id]; item;
         item = strchr(item, ',') ? strchr(item, ',') + 1 : NULL) {
        if (*count == room) return refuse_value(call, id, call->values[id], wanted);
        if (!parse_choice(call, id, item, strcspn(item, ","), &choices[(*count)++])) return false;
    }
    return true;
}
