#include "options/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/spelling.h"

mazeimg_status refuse_value(mazeimg_context *context, const char *name, const char *text,
                            const char *wanted)
{
    return FAIL(context, MAZEIMG_BAD_ARGUMENT, "%s needs %s, not '%.200s'",
                spell(context, MAZEIMG_TERM_OPTION, name, NULL).text, wanted, text);
}

static mazeimg_status refuse_number(mazeimg_context *context, const mazeimg_option *option,
                                    const char *text, const char *noun, const char *unit)
{
    char wanted[120];
    snprintf(wanted, sizeof wanted, "%s from %" PRId64 " to %" PRId64 "%s", noun, option->least,
             option->most, unit);
    return refuse_value(context, option->name, text, wanted);
}

static mazeimg_status refuse_choice(mazeimg_context *context, const mazeimg_option *option,
                                    const char *text)
{
    name_guess guess = {text, strlen(text), NULL, 0};
    for (int32_t i = (int32_t)option->least; i < mazeimg_enum_count(option->choices); i++)
        consider_name(&guess, mazeimg_enum_name(option->choices, i));
    refuse_value(context, option->name, text, choices_text(option).text);
    if (guess.best)
        set_message(context, "%s; did you mean %s?", mazeimg_context_message(context), guess.best);
    return MAZEIMG_BAD_ARGUMENT;
}

mazeimg_status mazeimg_option_read(mazeimg_context *context, const mazeimg_option *option,
                                   const char *text, int64_t *value)
{
    if (option->kind == MAZEIMG_KIND_CHOICE) {
        *value = mazeimg_enum_value(option->choices, text);
        return *value < 0 ? refuse_choice(context, option, text) : MAZEIMG_OK;
    }
    char *rest = NULL;
    errno = 0;
    *value = strtoll(text, &rest, 10);
    return isdigit((unsigned char)text[0]) && !*rest && !errno && *value >= option->least &&
                   *value <= option->most
               ? MAZEIMG_OK
               : refuse_number(context, option, text, "a whole number", "");
}

static mazeimg_status read_whole(mazeimg_context *context, const mazeimg_option *option,
                                 const char *text, void *value, size_t size)
{
    int64_t wide = 0;
    const mazeimg_status status = mazeimg_option_read(context, option, text, &wide);
    const int32_t narrow = (int32_t)wide;
    memcpy(value, size == sizeof wide ? (const void *)&wide : &narrow, size);
    return status;
}

static bool parse_share(span text, double *share)
{
    const bool is_percent = text.length && text.at[text.length - 1] == '%';
    if (!parse_number((span){text.at, text.length - is_percent}, share)) return false;
    if (is_percent) *share /= 100;
    return true;
}

static mazeimg_status read_real(mazeimg_context *context, const mazeimg_option *option,
                                const char *text, double *value)
{
    const span whole = {text, strlen(text)}, number = {text, span_find(whole, "mMiI")};
    const bool is_length = option->kind == MAZEIMG_KIND_LENGTH;
    if ((is_length           ? parse_length(number, span_after(whole, number.length), value)
         : option->most == 1 ? parse_share(whole, value)
                             : parse_number(whole, value)) &&
        *value >= (double)option->least && *value <= (double)option->most)
        return MAZEIMG_OK;
    return is_length ? refuse_number(context, option, text, "a length in mm or in,", " mm")
                     : refuse_number(context, option, text, "a number",
                                     option->most == 1 ? ", or 0% to 100%" : "");
}

/* A name or percentages, which only a picture gives a meaning to. */
static bool needs_picture(const char *text)
{
    return isalpha((unsigned char)text[0]) || strchr(text, '%');
}

/* `count` whole numbers between commas. */
static mazeimg_status read_numbers(mazeimg_context *context, const char *name, const char *text,
                                   size_t count, int32_t *numbers)
{
    const char *next = text;
    for (size_t i = 0; i < count; i++) {
        char *rest = NULL;
        const long long number = strtoll(next, &rest, 10);
        if (rest == next || *rest != (i + 1 < count ? ',' : '\0'))
            return refuse_value(context, name, text, count == 2 ? "X,Y" : "X,Y,W,H");
        if (number < 0 || number > INT32_MAX)
            return refuse_value(context, name, text, "numbers from 0 to 2147483647");
        numbers[i] = (int32_t)number;
        next = rest + 1;
    }
    return MAZEIMG_OK;
}

mazeimg_status read_value(mazeimg_context *context, const mazeimg_option *option, const char *text,
                          void *value, size_t size)
{
    int32_t numbers[4] = {0};
    mazeimg_status status = MAZEIMG_OK;
    switch (option->kind) {
    case MAZEIMG_KIND_SWITCH: *(bool *)value = true; return MAZEIMG_OK;
    case MAZEIMG_KIND_WHOLE:
    case MAZEIMG_KIND_CHOICE: return read_whole(context, option, text, value, size);
    case MAZEIMG_KIND_NUMBER:
    case MAZEIMG_KIND_LENGTH: return read_real(context, option, text, value);
    case MAZEIMG_KIND_COLOR:
        return mazeimg_color_from_text(text, value)
                   ? MAZEIMG_OK
                   : refuse_value(context, option->name, text,
                                  "'#rrggbb' (in quotes) or a basic CSS name such as blue");
    case MAZEIMG_KIND_SEED:
        *(uint64_t *)value = mazeimg_seed_from_text(text);
        return *text ? MAZEIMG_OK
                     : refuse_value(context, option->name, text, "a number or some text");
    case MAZEIMG_KIND_RECT:
        status = read_numbers(context, option->name, text, 4, numbers);
        *(mazeimg_rect *)value = (mazeimg_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
        return status;
    default:
        *(const char **)value = text;
        return option->kind == MAZEIMG_KIND_POINT && !needs_picture(text)
                   ? read_numbers(context, option->name, text, 2, numbers)
                   : MAZEIMG_OK;
    }
}

static bool parse_side(span text, int32_t *side)
{
    return text.length && isdigit((unsigned char)text.at[0]) && parse_whole(text, side);
}

int parse_size(span text, point *size)
{
    const size_t cross = span_find(text, "xX");
    if (!parse_side((span){text.at, cross}, &size->x)) return 0;
    size->y = size->x;
    return cross == text.length ? 1 : parse_side(span_after(text, cross + 1), &size->y) ? 2 : 0;
}
