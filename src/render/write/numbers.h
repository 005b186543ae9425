/* Numbers in vector formats. By hand, because printf's decimal point depends on the caller's
 * locale.
 */
#ifndef RENDER_WRITE_NUMBERS_H
#define RENDER_WRITE_NUMBERS_H

#include "core/sink.h"

/* To `places` decimals, without zeros at the end. */
static inline void write_decimal(sink *out, const char *before, double value, int places)
{
    char digits[32], *first = digits + sizeof digits;
    double unit = 1;
    for (int i = 0; i < places; i++)
        unit *= 10;
    uint64_t rest = (uint64_t)(fabs(value) * unit + 0.5);
    const bool is_negative = value < 0 && rest;
    for (; places > 0 && rest % 10 == 0; places--)
        rest /= 10;
    for (int place = 0; rest || place <= places; place++, rest /= 10) {
        if (place == places && places) *--first = '.';
        *--first = (char)('0' + rest % 10);
    }
    if (is_negative) *--first = '-';
    sink_text(out, before);
    sink_write(out, first, (size_t)(digits + sizeof digits - first));
}

static inline void write_number(sink *out, const char *before, double value)
{
    write_decimal(out, before, value, 2);
}

static inline void write_position(sink *out, const char *before, position at)
{
    write_number(out, before, at.x);
    write_number(out, " ", at.y);
}

#endif
